#include "gen/drawing.h"

uint8_t adapted_cost(const struct problem *problem, uint8_t drawn)
{
    uint32_t costliest = problem->open_count - 1;
    if (drawn == COST_WALL)
        return problem->has_walls ? COST_WALL : problem->open_cost[costliest];
    if (drawn == COST_FREE || costliest == 0)
        return problem->open_cost[0];
    return problem->open_cost[1 + ((drawn - 2U) * (costliest - 1) + 4) / 8];
}

static void choose_synonym(struct maze *maze, uint32_t cell, struct prng *prng)
{
    const struct problem *problem = maze->problem;
    uint32_t seen = 0;
    for (size_t i = 0; problem->symbol[i]; i++)
        if (problem->cost[i] == cell_cost(maze, cell) && !is_mark(problem, problem->symbol[i]) &&
            ++seen > 1 && prng_one_in(prng, seen))
            maze_set_code(maze, cell, problem->symbol[i]);
}

uint8_t highest_cost_up_to(const struct problem *problem, uint32_t most)
{
    uint32_t index = problem->open_count - 1;
    while (index > 0 && entry_time(problem->open_cost[index]) > most)
        index--;
    return problem->open_cost[index];
}

void adapt_cells(struct maze *maze, uint32_t max_cost, struct prng *prng)
{
    uint8_t adapted[SOLVER_MAX_COST + 1];
    bool differs = false;
    for (uint32_t drawn = 0; drawn <= SOLVER_MAX_COST; drawn++) {
        adapted[drawn] = adapted_cost(maze->problem, (uint8_t)drawn);
        if (max_cost && entry_time(adapted[drawn]) > max_cost)
            adapted[drawn] = highest_cost_up_to(maze->problem, max_cost);
        differs |= adapted[drawn] != drawn;
    }
    for (uint32_t cell = 0, cells = differs ? maze_cells(maze) : 0; cell < cells; cell++)
        maze->grid.byte[cell] = adapted[maze->grid.byte[cell]];
    for (uint32_t cell = 0; maze->problem->has_synonyms && cell < maze_cells(maze); cell++)
        choose_synonym(maze, cell, prng);
}

static void open_if_wall(struct maze *maze, uint32_t cell)
{
    const struct problem *problem = maze->problem;
    if (is_wall(maze, cell) && may_hold(maze, cell, problem->content))
        maze_set_cost(maze, cell, problem->open_cost[0]);
}

/* Few walls go at first, so that the maze keeps its detours. */
void keep_connected(struct maze *maze, struct prng *prng)
{
    if (!maze->problem->is_connected)
        return;
    open_if_wall(maze, maze->query.start);
    open_if_wall(maze, maze->query.goal);
    /* A border may keep an end shut in, however many walls go. */
    uint64_t most = 16 * (uint64_t)maze_cells(maze);
    for (uint64_t tries = 1; tries < most && !goal_is_reachable(maze); tries += tries / 2 + 1)
        for (uint64_t i = 0; i < tries; i++)
            open_if_wall(maze, random_cell(maze, prng));
}

static uint32_t border_cell(const struct maze *maze, struct prng *prng)
{
    struct place place = maze_place(maze, random_cell(maze, prng));
    bool is_far = prng_one_in(prng, 2);
    if (prng_one_in(prng, 2))
        place.row = is_far ? maze->grid.rows - 1 : 0;
    else
        place.col = is_far ? maze->grid.cols - 1 : 0;
    return maze_cell(maze, place);
}

static uint32_t neighbour_of(const struct maze *maze, uint32_t cell, struct prng *prng)
{
    for (;;) {
        struct place beside = place_after(maze_place(maze, cell), prng_below(prng, 4));
        if (maze_holds(maze, beside))
            return maze_cell(maze, beside);
    }
}

static void wall_in(struct maze *maze, uint32_t cell)
{
    for (unsigned move = 0; move < 4; move++) {
        struct place beside = place_after(maze_place(maze, cell), move);
        if (maze_holds(maze, beside))
            maze_set_cost(maze, maze_cell(maze, beside), adapted_cost(maze->problem, COST_WALL));
    }
}

void place_ends(struct maze *maze, enum placing placing, struct prng *prng)
{
    uint32_t cells = maze_cells(maze);
    struct maze before = before_change(maze);
    if (placing == PLACE_REVERSED || placing == PLACE_ACROSS) {
        maze->query.start = placing == PLACE_REVERSED ? cells - 1 : maze->grid.cols - 1;
        maze->query.goal = placing == PLACE_REVERSED ? 0 : cells - maze->grid.cols;
    } else if (placing == PLACE_ON_BORDERS) {
        maze->query.start = border_cell(maze, prng);
        maze->query.goal = border_cell(maze, prng);
    } else {
        maze->query.start = prng_below(prng, cells);
        maze->query.goal = prng_below(prng, cells);
    }
    if (placing == PLACE_ADJACENT || maze->query.start == maze->query.goal)
        maze->query.goal = neighbour_of(maze, maze->query.start, prng);
    if (placing == PLACE_ADJACENT && maze->problem->ends_may_coincide && prng_one_in(prng, 2))
        maze->query.goal = maze->query.start;
    if (placing >= PLACE_GOAL_WALLED_IN)
        wall_in(maze, placing == PLACE_GOAL_WALLED_IN ? maze->query.goal : maze->query.start);
    fix_cells(maze, SCOPE_LEGAL);
    keep_connected(maze, prng);
    undo_if_illegal(maze, before);
}
