#include "gen/drawing.h"

// clang-format off
#define SOME(family, rows, cols, count) {family, rows, cols, count, SHARE_DEFAULT, 0, FIXED_PLAIN}
#define OPEN(family, rows, cols, count) {family, rows, cols, count, SHARE_DEFAULT, 0, FIXED_REACHABLE}
#define MOVED(family, rows, cols, count) {family, rows, cols, count, SHARE_DEFAULT, 0, FIXED_ENDS_MOVED}
#define NINES(family, rows, cols, twist) {family, rows, cols, 1, 100, 9, twist}
#define TIES(side, hp) {"uniform", side, side, 1, SHARE_DEFAULT, hp, FIXED_PLAIN}

const struct fixed_input fixed_inputs[] = {
    {"smallest", "The least that the statement allows, with monsters on the goal",
     {SOME("empty", 2, 2, 1), SOME("weighted", 2, 2, 3), SOME("weighted", 2, 3, 2),
      SOME("weighted", 3, 2, 2), SOME("weighted", 1, 1, 2), SOME("weighted", 1, 2, 1),
      SOME("weighted", 2, 1, 1), SOME("blocked", 1, 3, 1), MOVED("weighted", 2, 2, 5),
      MOVED("random", 1, 4, 3), MOVED("random", 3, 4, 14)}},
    {"unreachable", "Goals that cannot be reached, small and large",
     {SOME("blocked", 2, 2, 1), SOME("blocked", 3, 5, 2), SOME("blocked", 7, 4, 2),
      SOME("blocked", 100, 100, 1)}},
    {"small-mixed", "Many small mazes with walls, monsters and detours",
     {SOME("random", 3, 3, 12), SOME("weighted", 4, 4, 12), SOME("dense", 4, 5, 12),
      OPEN("random", 6, 6, 12), SOME("weighted", 7, 5, 8), OPEN("dense", 8, 8, 8)}},
    {"up-and-left", "Routes that must go up and left",
     {SOME("serpentine", 5, 3, 1), {"serpentine", 3, 5, 1, 30, 0, FIXED_TRANSPOSED},
      SOME("spiral", 7, 7, 1), SOME("labyrinth", 9, 9, 4), SOME("spiral", 21, 30, 1),
      MOVED("labyrinth", 9, 7, 7)}},
    {"leftovers", "Sizes that shrink, grow and repeat, to show state kept between mazes",
     {SOME("weighted", 2, 2, 1), SOME("blocked", 2, 2, 1), SOME("weighted", 9, 9, 1),
      SOME("blocked", 3, 3, 1), SOME("weighted", 3, 8, 2), SOME("blocked", 8, 3, 1),
      SOME("weighted", 8, 3, 1), SOME("empty", 2, 2, 2), SOME("weighted", 40, 40, 1),
      SOME("blocked", 40, 40, 1), OPEN("dense", 5, 5, 2), SOME("weighted", 100, 100, 1),
      SOME("blocked", 2, 2, 1), OPEN("random", 6, 6, 1)}},
    {"extreme-shapes", "The thinnest, the widest and the largest mazes",
     {SOME("weighted", 2, 100, 1), SOME("weighted", 100, 2, 1), SOME("empty", 100, 100, 1),
      SOME("weighted", 100, 99, 1), SOME("weighted", 99, 100, 1),
      SOME("weighted", 1, 100, 1), SOME("weighted", 100, 1, 1), MOVED("empty", 100, 100, 1)}},
    {"all-ties", "One monster everywhere, so that every direct route ties",
     {TIES(5, 1), TIES(20, 1), TIES(100, 1), TIES(100, 9)}},
    {"longest-route", "A diagonal corridor of 9s through two thirds of the cells: 65,340 seconds",
     {NINES("weighted", 100, 100, FIXED_STAIRCASE)}},
    {"longest-spiral", "A spiral corridor of 9s: about 50,000 seconds",
     {NINES("spiral", 99, 99, FIXED_PLAIN)}},
    {"requeueing", "Better times keep arriving late, which overruns FIFO relaxation",
     {SOME("comb", 100, 100, 1), {"comb", 100, 100, 1, SHARE_DEFAULT, 0, FIXED_TRANSPOSED}}},
    {"large-mixed", "The other families at full size",
     {OPEN("random", 100, 100, 2), OPEN("dense", 100, 100, 2), SOME("rooms", 100, 100, 1),
      SOME("labyrinth", 100, 100, 1), SOME("dense", 100, 100, 1),
      {"serpentine", 100, 100, 1, 0, 0, FIXED_TRANSPOSED}}},

    {"longest-sides", "", {SOME("weighted", 2, 100, 1), SOME("weighted", 100, 2, 1),
                           SOME("weighted", 1, 100, 1), SOME("weighted", 100, 1, 1)}},
    {"largest", "", {SOME("weighted", 100, 100, 1)}},
    {"largest-route", "", {NINES("weighted", 100, 100, FIXED_STAIRCASE)}},
    {"largest-open", "", {SOME("empty", 100, 100, 1)}},
    {"largest-comb", "", {SOME("comb", 100, 100, 1)}},
    {"largest-mixed", "", {SOME("blocked", 100, 100, 1), OPEN("random", 100, 100, 1)}},
};
// clang-format on
const size_t fixed_input_count = 11, count_with_sanitizers = 14,
             count_with_largest = COUNT_OF(fixed_inputs);

static uint32_t side_for(const struct problem *problem, uint32_t listed, uint32_t max_side)
{
    uint32_t most = problem->most_side;
    return MIN(listed >= 99 ? most + listed - 100 : MIN(listed, most), max_side);
}

uint32_t fixed_part_count(const struct problem *problem, const struct fixed_part *part)
{
    if ((part->rows == 1 || part->cols == 1) &&
        !size_is_in(problem, SCOPE_LEGAL, side_for(problem, part->rows, UINT32_MAX),
                    side_for(problem, part->cols, UINT32_MAX)))
        return 0;
    return part->twist == FIXED_ENDS_MOVED && problem->ends == ENDS_IN_CORNERS ? 0 : part->count;
}

struct recipe fixed_recipe(const struct problem *problem, const struct fixed_input *input,
                           size_t part, uint32_t max_side)
{
    const struct fixed_part *chosen = &input->part[part];
    uint32_t rows = side_for(problem, chosen->rows, max_side),
             cols = side_for(problem, chosen->cols, max_side);
    fix_size(problem, max_side < least_side_in(problem, SCOPE_LEGAL) ? SCOPE_BEYOND : SCOPE_LEGAL,
             &rows, &cols);
    struct recipe recipe = recipe_for(problem, family_named(chosen->family), rows, cols,
                                      100 * (uint64_t)(input - fixed_inputs) + part);
    recipe.monsters = chosen->monsters < 0 ? SHARE_DEFAULT : chosen->monsters * PERCENT;
    recipe.hp = chosen->hp;
    recipe.transpose = chosen->twist == FIXED_TRANSPOSED;
    recipe.reachable = chosen->twist == FIXED_REACHABLE;
    return recipe;
}

static void wall_staircase(struct maze *maze)
{
    struct maze before = before_change(maze);
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
        if (is_staircase_wall(maze, cell))
            maze_set_cost(maze, cell, adapted_cost(maze->problem, COST_WALL));
    if (before.grid.cells)
        fix_cells(maze, SCOPE_LEGAL);
    undo_if_illegal(maze, before);
}

void add_fixed_mazes(struct batch *batch, const struct problem *problem,
                     const struct fixed_input *input, uint32_t max_side)
{
    for (size_t part = 0; input->part[part].family; part++) {
        struct recipe recipe = fixed_recipe(problem, input, part, max_side);
        for (uint32_t i = 0; i < fixed_part_count(problem, &input->part[part]); i++) {
            struct maze maze = {0};
            generate(&maze, &recipe, i);
            struct prng prng = prng_stream(recipe.seed, i);
            if (input->part[part].twist == FIXED_ENDS_MOVED && maze_cells(&maze) > 1)
                place_ends(&maze, (enum placing)(i % PLACINGS), &prng);
            if (input->part[part].twist == FIXED_STAIRCASE)
                wall_staircase(&maze);
            batch_add(batch, maze);
        }
    }
}

uint64_t fixed_maze_count(const struct problem *problem, const struct fixed_input *input)
{
    uint64_t cases = 0;
    for (const struct fixed_part *part = input->part; part->family; part++)
        cases += fixed_part_count(problem, part);
    return cases;
}

enum need { NOTHING, ROUTES, WALLS, NO_ROUTE, SEVERAL_MAZES, OBLONGS };

/* The fixed cases are named for what they do to HDU 1026. These are their names where a problem
 * lacks what that needs, and what they then hold. */
static const struct plain_title {
    const char *name, *purpose;
    enum need needs;
    bool is_about_sizes;
} plain_titles[] = {
    {NULL, "The smallest grids that the statement allows", NOTHING, true},
    {"barrier", "Grids with a barrier across them", NO_ROUTE, false},
    {NULL, "Many small grids of several kinds", NOTHING, false},
    {"winding", "Winding corridors, spirals and labyrinths", WALLS, false},
    {"mixed-sizes", "Sizes that shrink, grow and repeat", SEVERAL_MAZES, true},
    {"extreme-sizes", "The shortest and the longest sides", OBLONGS, true},
    {"uniform", "Grids whose cells are nearly all alike", ROUTES, false},
    {"staircase", "A long diagonal corridor", WALLS, false},
    {"spiral", "A long spiral corridor", WALLS, false},
    {"comb", "Rows of corridors that join, across and down", ROUTES, false},
    {NULL, "Large grids of several kinds", NOTHING, false},
};

bool suits_fixed_cases(const struct problem *problem)
{
    return problem->is_as_drawn && problem->least_side == 2 && problem->most_side == 100 &&
           memcmp(&problem->rows, &problem->cols, sizeof problem->rows) == 0 &&
           !problem->most_cells && !problem->most_mazes;
}

const char *fixed_name(const struct problem *problem, size_t index)
{
    const bool has[] = {[ROUTES] = true,
                        [WALLS] = problem->has_walls,
                        [NO_ROUTE] = problem->has_walls && !problem->is_connected,
                        [SEVERAL_MAZES] = mazes_in_an_input(problem) > 1,
                        [OBLONGS] = !problem->is_square};
    enum need need = index < COUNT_OF(plain_titles) ? plain_titles[index].needs : NOTHING;
    bool is_earned = need == NOTHING || (has_oracle(problem) && has[need]);
    return is_earned ? fixed_inputs[index].name : plain_titles[index].name;
}

const char *fixed_purpose(const struct problem *problem, size_t index)
{
    return suits_fixed_cases(problem)                                  ? fixed_inputs[index].purpose
           : has_oracle(problem) || plain_titles[index].is_about_sizes ? plain_titles[index].purpose
                                                                       : NULL;
}
