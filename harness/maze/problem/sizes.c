/* The promises on a maze's size. */
#include "maze/problem/promises.h"

uint32_t least_side_in(const struct problem *problem, enum scope scope)
{
    return scope == SCOPE_LEGAL ? problem->least_side : 1;
}

bool needs_two_ends(const struct problem *problem, enum scope scope)
{
    if (problem->lacks_goal)
        return false;
    return problem->ends == ENDS_MARKED ||
           (problem->ends == ENDS_IN_HEADER && scope == SCOPE_LEGAL) ||
           (problem->start && problem->goal && problem->start != problem->goal);
}

const char *size_refusal(const struct problem *problem, enum scope scope, uint32_t rows,
                         uint32_t cols)
{
    if (problem->is_square && rows != cols)
        return "the problem's mazes are square";
    if (rows == 1 && problem->field_count == 0)
        return "without a size line, a lone cell would be taken for one";
    if (rows == 1 && cols == 1 && needs_two_ends(problem, scope))
        return "the start and the goal need a cell each";
    return lack_of_room(problem, rows, cols);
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
    if (*rows == 1 && !lack_of_room(problem, 1 + is_square, *cols + 1)) {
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
