#include "maze/problem/promises.h"

#include "maze/reach.h"

uint32_t least_side_in(const struct problem *problem, enum scope scope)
{
    return scope == SCOPE_LEGAL ? problem->least_side : 1;
}

static bool needs_two_ends(const struct problem *problem, enum scope scope)
{
    return problem->ends == ENDS_MARKED ||
           (problem->ends == ENDS_IN_HEADER && scope == SCOPE_LEGAL) ||
           (problem->start && problem->goal && problem->start != problem->goal);
}

static const char *size_refusal(const struct problem *problem, enum scope scope, uint32_t rows,
                                uint32_t cols)
{
    if (problem->is_square && rows != cols)
        return "the problem's mazes are square";
    if (rows == 1 && problem->field_count == 0)
        return "without a size line, a lone cell would be taken for one";
    return rows == 1 && cols == 1 && needs_two_ends(problem, scope)
               ? "the start and the goal need a cell each"
               : NULL;
}

bool size_is_in(const struct problem *problem, enum scope scope, uint32_t rows, uint32_t cols)
{
    uint32_t least = least_side_in(problem, scope),
             most = scope == SCOPE_LEGAL ? problem->most_side : UINT32_MAX;
    return rows >= least && cols >= least && rows <= most && cols <= most &&
           !size_refusal(problem, scope, rows, cols);
}

void fix_size(const struct problem *problem, enum scope scope, uint32_t *rows, uint32_t *cols)
{
    uint32_t least = least_side_in(problem, scope);
    bool is_square = problem->is_square;
    *rows = *rows < least ? least : *rows;
    *cols = is_square ? *rows : *cols < least ? least : *cols;
    if (size_refusal(problem, scope, *rows, *cols)) {
        *rows += is_square;
        *cols += 1;
    }
}

void require_size_in(const struct problem *problem, enum scope scope, uint32_t rows, uint32_t cols,
                     const char *flag)
{
    const char *refusal = size_refusal(problem, scope, rows, cols);
    if (refusal)
        die("%s %ux%u: %s", flag, rows, cols, refusal);
    if (!size_is_in(problem, scope, rows, cols))
        die("%s %ux%u: the statement allows sides from %u to %u", flag, rows, cols,
            problem->least_side, problem->most_side);
}

uint8_t cost_due(const struct maze *maze, uint32_t cell, uint8_t cost, enum scope scope)
{
    const struct problem *problem = maze->problem;
    if ((cell != maze->start && cell != maze->goal) ||
        (scope != SCOPE_LEGAL && problem->ends != ENDS_MARKED))
        return cost;
    if (cell == maze->start && problem->start)
        return problem->cost_of[(uint8_t)problem->start];
    if (cell == maze->goal && problem->goal)
        return problem->cost_of[(uint8_t)problem->goal];
    return cost == COST_WALL ? problem->open_cost[0] : cost;
}

/* A mark may have a cost that no other cell can, and leaves it behind when it moves. */
static bool has_left_cost(const struct maze *maze, uint32_t cell)
{
    return !maze->problem->symbol_of[maze->cost[cell]] && maze_symbol(maze, cell) == '?';
}

static bool marks_have_own_costs(const struct problem *problem)
{
    return problem->ends == ENDS_MARKED &&
           (!problem->symbol_of[problem->cost_of[(uint8_t)problem->start]] ||
            !problem->symbol_of[problem->cost_of[(uint8_t)problem->goal]]);
}

static void fix_end(struct maze *maze, uint32_t cell, char symbol, enum scope scope)
{
    maze->cost[cell] = cost_due(maze, cell, maze->cost[cell], scope);
    if (symbol && scope == SCOPE_LEGAL)
        maze_set_symbol(maze, cell, 0);
}

void fix_ends(struct maze *maze, enum scope scope)
{
    const struct problem *problem = maze->problem;
    if (scope == SCOPE_LEGAL)
        drop_further_starts(maze);
    for (uint32_t cell = 0, cells = marks_have_own_costs(maze->problem) ? maze_cells(maze) : 0;
         cell < cells; cell++)
        maze->cost[cell] = has_left_cost(maze, cell) ? problem->open_cost[0] : maze->cost[cell];
    fix_end(maze, maze->goal, problem->goal, scope);
    fix_end(maze, maze->start, problem->start, scope);
}

static bool has_right_ends(enum scope scope, const struct maze *maze)
{
    const struct problem *problem = maze->problem;
    uint8_t start = maze->cost[maze->start], goal = maze->cost[maze->goal];
    if (problem->ends == ENDS_IN_CORNERS && scope != SCOPE_SOLVERS && !maze_has_corner_ends(maze))
        return false;
    return (maze->start != maze->goal || !needs_two_ends(problem, scope)) &&
           start == cost_due(maze, maze->start, start, scope) &&
           goal == cost_due(maze, maze->goal, goal, scope);
}

bool maze_is_in(enum scope scope, const struct maze *maze)
{
    if (!size_is_in(maze->problem, scope, maze->rows, maze->cols) || !has_right_ends(scope, maze))
        return false;
    bool may_lack_symbols = marks_have_own_costs(maze->problem) || maze->symbol;
    for (uint32_t cell = 0; may_lack_symbols && cell < maze_cells(maze); cell++)
        if (has_left_cost(maze, cell) || (scope == SCOPE_LEGAL && is_further_start(maze, cell)))
            return false;
    return !maze->problem->is_connected || scope == SCOPE_SOLVERS || goal_is_reachable(maze);
}

bool scope_allows(enum scope scope, const struct batch *batch)
{
    for (size_t i = 0; i < batch->count; i++)
        if (!maze_is_in(scope, &batch->maze[i]))
            return false;
    return true;
}

const char *why_solvers_only(const struct batch *batch)
{
    for (size_t i = 0; i < batch->count && batch->maze[i].problem->is_connected; i++)
        if (!goal_is_reachable(&batch->maze[i]))
            return "lacks the route that the statement promises";
    return "has its own start or goal";
}
