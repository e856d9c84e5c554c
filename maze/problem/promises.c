#include "maze/problem/promises.h"

#include "maze/reach.h"

uint32_t least_side_in(enum scope scope)
{
    return scope == SCOPE_LEGAL ? current_problem()->is.least_side : 1;
}

static bool needs_two_ends(enum scope scope)
{
    const struct statement *is = &current_problem()->is;
    return is->ends == ENDS_MARKED || (is->ends == ENDS_IN_HEADER && scope == SCOPE_LEGAL) ||
           (is->start && is->goal && is->start != is->goal);
}

static const char *size_refusal(enum scope scope, uint32_t rows, uint32_t cols)
{
    if (current_problem()->is.is_square && rows != cols)
        return "the problem's mazes are square";
    if (rows == 1 && current_problem()->is.field_count == 0)
        return "without a size line, a lone cell would be taken for one";
    return rows == 1 && cols == 1 && needs_two_ends(scope)
               ? "the start and the goal need a cell each"
               : NULL;
}

bool size_is_in(enum scope scope, uint32_t rows, uint32_t cols)
{
    uint32_t least = least_side_in(scope),
             most = scope == SCOPE_LEGAL ? current_problem()->is.most_side : UINT32_MAX;
    return rows >= least && cols >= least && rows <= most && cols <= most &&
           !size_refusal(scope, rows, cols);
}

void mend_size(enum scope scope, uint32_t *rows, uint32_t *cols)
{
    uint32_t least = least_side_in(scope);
    bool is_square = current_problem()->is.is_square;
    *rows = *rows < least ? least : *rows;
    *cols = is_square ? *rows : *cols < least ? least : *cols;
    if (size_refusal(scope, *rows, *cols)) {
        *rows += is_square;
        *cols += 1;
    }
}

void require_size_in(enum scope scope, uint32_t rows, uint32_t cols, const char *flag)
{
    const struct statement *is = &current_problem()->is;
    const char *refusal = size_refusal(scope, rows, cols);
    if (refusal)
        die("%s %ux%u: %s", flag, rows, cols, refusal);
    if (!size_is_in(scope, rows, cols))
        die("%s %ux%u: the statement allows sides from %u to %u", flag, rows, cols, is->least_side,
            is->most_side);
}

uint8_t cost_due(const struct maze *maze, uint32_t cell, uint8_t cost, enum scope scope)
{
    const struct problem *problem = current_problem();
    const struct statement *is = &problem->is;
    if ((cell != maze->start && cell != maze->goal) ||
        (scope != SCOPE_LEGAL && is->ends != ENDS_MARKED))
        return cost;
    if (cell == maze->start && is->start)
        return problem->cost_of[(uint8_t)is->start];
    if (cell == maze->goal && is->goal)
        return problem->cost_of[(uint8_t)is->goal];
    return cost == COST_WALL ? problem->open_cost[0] : cost;
}

/* A mark may have a cost that no other cell can, and leaves it behind when it moves. */
static bool has_left_cost(const struct maze *maze, uint32_t cell)
{
    return !current_problem()->symbol_of[maze->cost[cell]] && maze_symbol(maze, cell) == '?';
}

static bool marks_have_own_costs(void)
{
    const struct problem *problem = current_problem();
    return problem->is.ends == ENDS_MARKED &&
           (!problem->symbol_of[problem->cost_of[(uint8_t)problem->is.start]] ||
            !problem->symbol_of[problem->cost_of[(uint8_t)problem->is.goal]]);
}

static void mend_end(struct maze *maze, uint32_t cell, char symbol, enum scope scope)
{
    maze->cost[cell] = cost_due(maze, cell, maze->cost[cell], scope);
    if (symbol && scope == SCOPE_LEGAL)
        maze_set_symbol(maze, cell, 0);
}

void mend_ends(struct maze *maze, enum scope scope)
{
    const struct problem *problem = current_problem();
    if (scope == SCOPE_LEGAL)
        drop_further_starts(maze);
    for (uint32_t cell = 0, cells = marks_have_own_costs() ? maze_cells(maze) : 0; cell < cells;
         cell++)
        maze->cost[cell] = has_left_cost(maze, cell) ? problem->open_cost[0] : maze->cost[cell];
    mend_end(maze, maze->goal, problem->is.goal, scope);
    mend_end(maze, maze->start, problem->is.start, scope);
}

static bool has_right_ends(enum scope scope, const struct maze *maze)
{
    const struct statement *is = &current_problem()->is;
    uint8_t start = maze->cost[maze->start], goal = maze->cost[maze->goal];
    if (is->ends == ENDS_IN_CORNERS && scope != SCOPE_SOLVERS && !maze_has_corner_ends(maze))
        return false;
    return (maze->start != maze->goal || !needs_two_ends(scope)) &&
           start == cost_due(maze, maze->start, start, scope) &&
           goal == cost_due(maze, maze->goal, goal, scope);
}

bool maze_is_in(enum scope scope, const struct maze *maze)
{
    if (!size_is_in(scope, maze->rows, maze->cols) || !has_right_ends(scope, maze))
        return false;
    bool may_be_misspelt = marks_have_own_costs() || maze->symbol;
    for (uint32_t cell = 0; may_be_misspelt && cell < maze_cells(maze); cell++)
        if (has_left_cost(maze, cell) || (scope == SCOPE_LEGAL && is_further_start(maze, cell)))
            return false;
    return !current_problem()->is.is_connected || scope == SCOPE_SOLVERS || goal_is_reachable(maze);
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
    for (size_t i = 0; i < batch->count && current_problem()->is.is_connected; i++)
        if (!goal_is_reachable(&batch->maze[i]))
            return "lacks the route that the statement promises";
    return "has its own start or goal";
}
