#include "cli/maze_flags.h"

#include "judge/oracle/oracle.h"
#include "maze/read/map.h"

#include <inttypes.h>

struct chosen_families chosen_families;

const struct flag family_flags[] = {
    {"family", "A,B", "Only these families of mazes; see 'mazebench list families'", parse_list,
     &chosen_families.names, 0, 0},
    {"generator", "COMMAND",
     "A family of your own: a shell command that prints mazes, given {size} and {seed}; may be "
     "repeated",
     parse_repeated, &chosen_families.generators, 0, 0},
    {0},
};

bool has_chosen_families(void)
{
    return chosen_families.names.count > 0 || chosen_families.generators.count > 0;
}

static struct chosen_place from, to;

const struct flag end_flags[] = {
    {"from", "R,C", "Start at this row and column, counted from 0", parse_place, &from, 0, 0},
    {"to", "R,C", "End at this row and column", parse_place, &to, 0, 0},
    {"map", "FILE", "The map for a Moving AI scenario (default: the one that it names, beside it)",
     parse_text, &scenario_map_path, 0, 0},
    {0},
};

const char *given_end_flag(void)
{
    return from.given ? "from" : to.given ? "to" : scenario_map_path ? "map" : NULL;
}

static void apply_end(const struct maze *maze, uint64_t number, const char *flag,
                      struct chosen_place chosen, uint32_t *cell)
{
    if (!chosen.given)
        return;
    if (!maze_holds(maze, chosen.place))
        die("--%s %u,%u is outside maze %" PRIu64 ", which has %u rows and %u columns", flag,
            chosen.place.row, chosen.place.col, number, maze->rows, maze->cols);
    *cell = maze_cell(maze, chosen.place);
}

/* `number` counts mazes from 1, for the message. */
static void apply_ends(struct maze *maze, uint64_t number)
{
    if (scenario_map_path && !maze->sharers)
        die("--map gives the map of a Moving AI scenario, and the input is no scenario");
    if (from.given)
        drop_further_starts(maze);
    apply_end(maze, number, "from", from, &maze->start);
    if (is_water(maze, maze->start))
        die("--from %u,%u " STARTS_IN_WATER, from.place.row, from.place.col);
    apply_end(maze, number, "to", to, &maze->goal);
    choose_nearest_start(maze);
}

struct reader open_mazes(const struct problem *problem, const char *path)
{
    struct reader reader;
    struct error error;
    if (!reader_open(&reader, problem, path, &error))
        die_with(&error);
    return reader;
}

bool next_maze(struct reader *reader, struct maze *maze)
{
    struct error error;
    enum read_status status = reader_next(reader, maze, &error);
    if (status == READ_FAILED)
        die_with(&error);
    if (status == READ_MAZE)
        apply_ends(maze, reader->mazes);
    return status == READ_MAZE;
}

struct batch load_mazes(const struct problem *problem, const char *path)
{
    struct batch batch;
    struct error error;
    if (!read_batch(problem, path, &batch, &error))
        die_with(&error);
    for (size_t i = 0; i < batch.count; i++)
        apply_ends(&batch.maze[i], i + 1);
    return batch;
}
