#include "cli/flags.h"
#include "maze/read/parts.h"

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
            place.row, place.col, number, maze->grid.rows, maze->grid.cols);
    return maze_cell(maze, place);
}

static void note_other_rules(const struct maze *maze)
{
    static bool is_said;
    if (is_said || !needs_diagonals(maze->query.published) || maze->query.rules.wants_field ||
        are_published_rules(maze->query.rules))
        return;
    is_said = true;
    note("The scenario's own lengths are for eight neighbours%s, so these answers differ from "
         "them. %s",
         maze->query.rules.diagonal ? ", diagonals of the square root of 2 and no cut corners" : "",
         maze->query.rules.diagonal ? "--moves 8 alone gives them." : "--moves 8 gives them.");
}

static void apply_starts(struct maze *maze, struct maze *waters, uint64_t number)
{
    uint64_t in_water = SUM_OF(at, from.place, from.count,
                               is_water(waters, chosen_cell(maze, number, "from", *at)));
    if (in_water > 0 && in_water < from.count)
        die("--from has starts in water (W) and on land, and no route joins the two: give each "
            "kind alone");
    if (in_water > 0) {
        waters->query = maze->query;
        maze_free(maze);
        *maze = maze_clone(waters);
    }
    for (uint32_t i = 0; i < from.count; i++) {
        maze->query.starts[i] = maze_cell(maze, from.place[i]);
        maze->query.other_start_count = i;
    }
}

/* A picture says nothing of ends, so a wall in its corner means that the user wants others. */
static void require_open_corners(const struct maze *image)
{
    bool lacks_start = from.count == 0 && is_wall(image, image->query.start);
    bool lacks_goal =
        to.count == 0 && !image->query.rules.wants_field && is_wall(image, image->query.goal);
    if (lacks_start && lacks_goal)
        die("the picture has walls at the top left and the bottom right: choose the ends with "
            "--from ROW,COLUMN and --to ROW,COLUMN");
    if (lacks_start || lacks_goal)
        die("the picture has a wall at the %s ROW,COLUMN",
            lacks_start ? "top left: choose the start with --from"
                        : "bottom right: choose the goal with --to");
}

static void apply_ends(struct maze *maze, struct reader *reader)
{
    if (scenario_map_path && !reader->scenario.has_begun)
        die("--map gives the map of a Moving AI scenario, and the input is no scenario");
    if (from.count > 0)
        drop_further_starts(maze);
    if (from.count > 1)
        require_terrain_problem(maze->problem, "--from with several starts");
    if (to.count > 0 && maze->query.rules.wants_field)
        die("--to gives a goal, and --field has none: it asks for the time of every cell");
    if (reader->holds_images)
        require_open_corners(maze);
    apply_starts(maze, &reader->waters, reader->mazes);
    if (to.count > 0)
        maze->query.goal = chosen_cell(maze, reader->mazes, "to", to.place[0]);
    if (from.count + to.count > 0)
        maze->query.published.length = 0;
    note_other_rules(maze);
    choose_nearest_start(maze);
}

struct reader open_mazes(const struct problem *problem, const char *path)
{
    struct reader reader;
    or_die(reader_open(&reader, problem, path, &fatal));
    return reader;
}

bool next_maze(struct reader *reader, struct maze *maze)
{
    enum read_status status = next_maze_or_image(reader, maze, &fatal);
    or_die(status != READ_FAILED);
    if (status == READ_MAZE)
        apply_ends(maze, reader);
    return status == READ_MAZE;
}

struct batch load_mazes(const struct problem *problem, const char *path)
{
    struct batch batch = {0};
    struct reader reader = open_mazes(problem, path);
    for (struct maze maze = {0}; next_maze(&reader, &maze); maze = (struct maze){0})
        batch_add(&batch, maze);
    reader_close(&reader);
    return batch;
}
