#include "maze/problem/promises.h"

#include "maze/problem/contents.h"
#include "maze/reach.h"

#include <string.h>

uint32_t least_side_in(const struct problem *problem, enum scope scope)
{
    return scope == SCOPE_LEGAL ? problem->least_side : 1;
}

static bool needs_two_ends(const struct problem *problem, enum scope scope)
{
    if (problem->lacks_goal)
        return false;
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
    if (rows == 1 && cols == 1 && needs_two_ends(problem, scope))
        return "the start and the goal need a cell each";
    return problem->is_plain ? NULL : lack_of_room(problem, rows, cols);
}

bool size_is_in(const struct problem *problem, enum scope scope, uint32_t rows, uint32_t cols)
{
    uint32_t least = least_side_in(problem, scope),
             most = scope == SCOPE_LEGAL ? problem->most_side : UINT32_MAX;
    return rows >= least && cols >= least && rows <= most && cols <= most &&
           !size_refusal(problem, scope, rows, cols);
}

static bool try_size(const struct problem *problem, enum scope scope, int64_t rows, int64_t cols,
                     uint32_t *into_rows, uint32_t *into_cols)
{
    int64_t least = problem->least_side, most = problem->most_side;
    rows = rows < least ? least : rows > most ? most : rows;
    cols = cols < least ? least : cols > most ? most : cols;
    if (!size_is_in(problem, scope, (uint32_t)rows, (uint32_t)cols))
        return false;
    *into_rows = (uint32_t)rows;
    *into_cols = (uint32_t)cols;
    return true;
}

/* Tries ever greater changes to either side and to both, and last the sizes among which the
 * description's reader has found one with room. */
static void find_size_with_room(const struct problem *problem, enum scope scope, uint32_t *rows,
                                uint32_t *cols)
{
    static const int ways[][2] = {{0, 1}, {1, 0}, {1, 1}, {0, -1}, {-1, 0}, {-1, -1}};
    for (int64_t step = 1; step <= problem->most_side; step++)
        for (size_t i = 0; i < COUNT_OF(ways); i++)
            if (try_size(problem, scope, *rows + ways[i][0] * step, *cols + ways[i][1] * step, rows,
                         cols))
                return;
    for (int64_t side = problem->least_side; side <= problem->most_side; side++) {
        const int64_t others[] = {side, problem->least_side, problem->most_side};
        for (size_t i = 0; i < COUNT_OF(others); i++)
            if (try_size(problem, scope, side, others[i], rows, cols) ||
                try_size(problem, scope, others[i], side, rows, cols))
                return;
    }
    die("no size that \"sides\" allows has room for all that the description of %s promises",
        problem->name);
}

void fix_size(const struct problem *problem, enum scope scope, uint32_t *rows, uint32_t *cols)
{
    uint32_t least = least_side_in(problem, scope);
    bool is_square = problem->is_square;
    *rows = *rows < least ? least : *rows;
    *cols = is_square ? *rows : *cols < least ? least : *cols;
    if (!size_refusal(problem, scope, *rows, *cols))
        return;
    if (problem->is_plain) {
        *rows += is_square;
        *cols += 1;
    } else {
        find_size_with_room(problem, scope, rows, cols);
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
    bool is_start = cell == maze->start && !problem->lacks_start,
         is_goal = cell == maze->goal && !problem->lacks_goal;
    if ((!is_start && !is_goal) || (scope != SCOPE_LEGAL && problem->ends != ENDS_MARKED))
        return cost;
    if (is_start && problem->start)
        return problem->cost_of[(uint8_t)problem->start];
    if (is_goal && problem->goal)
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

void fix_cells(struct maze *maze, enum scope scope)
{
    const struct problem *problem = maze->problem;

    if (!problem->is_plain)
        move_ends_inside(maze);
    for (uint32_t cell = 0, cells = marks_have_own_costs(maze->problem) ? maze_cells(maze) : 0;
         cell < cells; cell++)
        maze->cost[cell] = has_left_cost(maze, cell) ? problem->open_cost[0] : maze->cost[cell];
    fix_end(maze, maze->goal, problem->goal, scope);
    fix_end(maze, maze->start, problem->start, scope);
    if (!problem->is_plain)
        fix_contents(maze);
}

struct maze plainest_maze(const struct problem *problem)
{
    uint32_t rows = 2, cols = 2;
    fix_size(problem, SCOPE_LEGAL, &rows, &cols);
    struct maze maze = maze_new(problem, rows, cols);
    memset(maze.cost, problem->open_cost[0], maze_cells(&maze));
    fix_cells(&maze, SCOPE_LEGAL);
    return maze;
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

static bool has_only_symbols(const struct maze *maze)
{
    bool may_lack_symbols = marks_have_own_costs(maze->problem) || maze->symbol;
    for (uint32_t cell = 0; may_lack_symbols && cell < maze_cells(maze); cell++)
        if (has_left_cost(maze, cell))
            return false;
    return true;
}

bool keeps_promises(const struct maze *maze, struct error *why)
{
    if (!has_right_ends(SCOPE_LEGAL, maze) || !has_only_symbols(maze))
        return error_set(why, maze->start == maze->goal && !maze->problem->lacks_goal
                                  ? "its start is its goal"
                                  : "its start or its goal is not as the description says");
    if (!maze->problem->is_plain && !keeps_contents(maze, why))
        return false;
    return !maze->problem->is_connected || goal_is_reachable(maze) ||
           error_set(why, "it lacks the route that \"connected\" promises");
}

bool is_legal(const struct maze *maze, struct error *why)
{
    const struct problem *problem = maze->problem;
    const char *refusal = size_refusal(problem, SCOPE_LEGAL, maze->rows, maze->cols);
    if (refusal)
        return error_set(why, "it is %ux%u: %s", maze->rows, maze->cols, refusal);
    if (!size_is_in(problem, SCOPE_LEGAL, maze->rows, maze->cols))
        return error_set(why, "it is %ux%u, and \"sides\" allows %u to %u", maze->rows, maze->cols,
                         problem->least_side, problem->most_side);
    return keeps_promises(maze, why);
}

bool maze_is_in(enum scope scope, const struct maze *maze)
{
    struct error unused;
    if (scope != SCOPE_SOLVERS && is_terrain(maze))
        return false;
    if (scope == SCOPE_LEGAL)
        return is_legal(maze, &unused);
    return size_is_in(maze->problem, scope, maze->rows, maze->cols) &&
           has_right_ends(scope, maze) && has_only_symbols(maze) &&
           (!maze->problem->is_connected || scope == SCOPE_SOLVERS || goal_is_reachable(maze));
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
    for (size_t i = 0; i < batch->count; i++)
        if (is_terrain(&batch->maze[i]))
            return needs_diagonals(batch->maze[i].published)
                       ? "needs diagonal moves unless --moves 4 is given"
                       : "is terrain";
    for (size_t i = 0; i < batch->count && batch->maze[i].problem->is_connected; i++)
        if (!goal_is_reachable(&batch->maze[i]))
            return "lacks the route that the statement promises";
    for (const struct maze *at = batch->maze; at < batch->maze + batch->count; at++)
        if (!at->problem->is_plain && lack_of_room(at->problem, at->rows, at->cols))
            return "has a size at which the description's promises cannot hold";
    return "has its own start or goal";
}
