#include "cli/maze_flags.h"

#include "cli/terrain_flags.h"
#include "judge/oracle/oracle.h"
#include "judge/trial/published.h"
#include "maze/read/image.h"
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

static struct chosen_places from, to;

const struct flag end_flags[] = {
    {"from", "R,C", "Start at this row and column, counted from 0; R,C+R,C gives several starts",
     parse_places, &from, 1, MOST_STARTS},
    {"to", "R,C", "End at this row and column", parse_places, &to, 1, 1},
    {"map", "FILE", "The map for a Moving AI scenario (default: the one that it names, beside it)",
     parse_text, &scenario_map_path, 0, 0},
    {0},
};

const char *given_end_flag(void)
{
    return from.count > 0 ? "from" : to.count > 0 ? "to" : scenario_map_path ? "map" : NULL;
}

static uint32_t chosen_cell(const struct maze *maze, uint64_t number, const char *flag,
                            struct place place)
{
    if (!maze_holds(maze, place))
        die("--%s %u,%u is outside maze %" PRIu64 ", which has %u rows and %u columns", flag,
            place.row, place.col, number, maze->rows, maze->cols);
    return maze_cell(maze, place);
}

static void note_other_rules(const struct maze *maze)
{
    static bool is_said;
    if (is_said || !needs_diagonals(maze->published) || maze->rules.wants_field ||
        are_published_rules(maze->rules))
        return;
    is_said = true;
    note("The scenario's own lengths are for eight neighbours%s, so these answers differ from "
         "them. %s",
         maze->rules.diagonal ? ", diagonals of the square root of 2 and no cut corners" : "",
         maze->rules.diagonal ? "--moves 8 alone gives them." : "--moves 8 gives them.");
}

static void apply_starts(struct maze *maze, uint64_t number)
{
    uint32_t in_water = 0;
    for (uint32_t i = 0; i < from.count; i++)
        in_water += is_water(maze, chosen_cell(maze, number, "from", from.place[i]));
    if (in_water > 0 && in_water < from.count)
        die("--from has starts in water (W) and on land, and no route joins the two: give each "
            "kind alone");
    if (in_water > 0) {
        struct maze waters = waters_of(maze);
        waters.goal = maze->goal;
        maze_free(maze);
        *maze = waters;
    }
    for (uint32_t i = 0; i < from.count; i++) {
        maze->starts[i] = maze_cell(maze, from.place[i]);
        maze->other_start_count = i;
    }
}

/* A picture says nothing of ends, so a wall in its corner means that the user has others in mind.
 */
static void require_open_corners(const struct maze *image)
{
    bool lacks_start = from.count == 0 && image->cost[image->start] == COST_WALL;
    bool lacks_goal =
        to.count == 0 && !image->rules.wants_field && image->cost[image->goal] == COST_WALL;
    if (lacks_start && lacks_goal)
        die("the picture has walls at the top left and the bottom right: choose the ends with "
            "--from ROW,COLUMN and --to ROW,COLUMN");
    if (lacks_start || lacks_goal)
        die("the picture has a wall at the %s ROW,COLUMN",
            lacks_start ? "top left: choose the start with --from"
                        : "bottom right: choose the goal with --to");
}

/* `number` counts mazes from 1, for the message. */
static void apply_ends(struct maze *maze, uint64_t number)
{
    if (scenario_map_path && !maze->sharers)
        die("--map gives the map of a Moving AI scenario, and the input is no scenario");
    if (from.count > 0)
        drop_further_starts(maze);
    if (from.count > 1)
        require_terrain_problem(maze->problem, "--from with several starts");
    if (to.count > 0 && maze->rules.wants_field)
        die("--to gives a goal, and --field has none: it asks for the time of every cell");
    if (maze->is_image)
        require_open_corners(maze);
    apply_starts(maze, number);

    if (to.count > 0)
        maze->goal = chosen_cell(maze, number, "to", to.place[0]);
    if (from.count + to.count > 0)
        maze->published.length = 0;
    note_other_rules(maze);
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
    enum read_status status = next_maze_or_image(reader, maze, &error);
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
    if (!read_mazes_or_images(problem, path, &batch, &error))
        die_with(&error);
    for (size_t i = 0; i < batch.count; i++)
        apply_ends(&batch.maze[i], i + 1);
    return batch;
}
