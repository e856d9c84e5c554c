#include "cli/flags.h"
#include "maze/write/writer.h"

static const char *family_name, *png_path;
static struct size size;
static uint64_t maze_count = 1, hp, max_cost;
static struct recipe recipe = {.seed = 1, .walls = SHARE_DEFAULT, .monsters = SHARE_DEFAULT};

static const struct flag flags[] = {
    {"family", "NAME", "The kind of maze; see 'mazebench list families'", parse_text, &family_name,
     0, 0},
    {"size", "N|RxC", "The side, or rows and columns", parse_size, &size, 0, 0},
    {"seed", "S", "Chooses the mazes (default 1)", parse_count, &recipe.seed, 0, 0},
    {"count", "K", "How many mazes (default 1)", parse_count, &maze_count, 0, 0},
    {"walls", "P", "The share of open cells to turn into walls, such as 0.2 or 20%", parse_share,
     &recipe.walls, 0, 0},
    {"monsters", "P", "The share of the open cells that hold monsters", parse_share,
     &recipe.monsters, 0, 0},
    {"hp", "N", "Give the monsters this many HP, not 1 to 9 at random", parse_count, &hp, 1,
     SOLVER_MAX_WIDE_COST - 1},
    {"max-cost", "N",
     "The cost of the costliest cell (default 10, which is a monster of 9 HP); above 10 it needs "
     "--png",
     parse_count, &max_cost, 1, SOLVER_MAX_WIDE_COST},
    {"png", "FILE", "Write a grey PNG, in which a pixel is a cell's cost and 0 a wall", parse_text,
     &png_path, 0, 0},
    {"transpose", NULL, "Swap the rows and columns of the family's pattern", parse_switch,
     &recipe.transpose, 0, 0},
    {"reachable", NULL,
     "Generate again until the goal can be reached, except in the family blocked", parse_switch,
     &recipe.reachable, 0, 0},
    {0},
};

static void write_images(void)
{
    bool is_piped = strcmp(png_path, "-") == 0;
    if (!recipe.problem->is_as_drawn)
        die("--png writes no problem's format: leave out --problem");
    if (maze_count != 1 && !is_piped)
        die("--png FILE holds one maze: leave out --count, or choose another maze with --seed");
    if (!is_piped)
        claim_file(png_path, "terrain.png");
    AUTO_MAZE maze = {0};
    AUTO_BUFFER png = {0};
    for (uint64_t i = 0; i < maze_count; i++) {
        generate(&maze, &recipe, i);
        add_maze_as_image(&png, &maze);
        if (is_piped)
            print_buffer(&png);
    }
    if (!is_piped)
        write_file(png_path, png.data, png.length);
}

static int run(const struct problem *problem, char **arguments, size_t count)
{
    (void)arguments, (void)count;
    recipe.family = family_name ? family_named(family_name) : NULL;
    if (!recipe.family || size.rows == 0)
        die("gen needs --family and --size, as in: mazebench gen --family random --size 100");
    recipe.problem = problem;
    recipe.rows = size.rows;
    recipe.cols = size.cols;
    recipe.hp = (uint32_t)hp;
    recipe.max_cost = (uint32_t)max_cost;
    if (recipe.hp >= max_cost_of(&recipe))
        die("--hp %u makes cells that cost %u, which is more than --max-cost", recipe.hp,
            recipe.hp + 1);
    require_size_in(problem, SCOPE_BEYOND, size.rows, size.cols, "--size");
    if (maze_count != 1 && has_any_shape(problem))
        die("--count: nothing would show where one of this problem's grids ends");
    if (png_path) {
        write_images();
        return 0;
    }
    if (max_cost > SOLVER_MAX_COST)
        die("--max-cost %u: text has no cell that costs more than %d, so add --png FILE",
            recipe.max_cost, SOLVER_MAX_COST);
    AUTO_MAZE maze = {0};
    struct buffer text = {0};
    write_input_opening(&text, problem, maze_count);
    for (uint64_t i = 0; i < maze_count; i++) {
        generate(&maze, &recipe, i);
        maze_write(&text, &maze, i);
        if (text.length >= 1 << 16)
            print_buffer(&text);
    }
    write_input_closing(&text, problem);
    print_buffer(&text);
    return 0;
}

const struct command command_gen = {
    .name = "gen",
    .summary = "Print seeded mazes of one family",
    .details =
        "Mazes run from corner to corner, and the start and goal meet the problem's constraints. "
        "The same arguments give the same bytes on every machine and in every release.",
    .example = "mazebench gen --family rooms --size 20x40 --seed 7",
    .flags = {flags, PROBLEM_FLAGS, MOVE_FLAGS},
    .run = run,
};
