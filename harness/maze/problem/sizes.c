/* The promises on a maze's size. */
#include "maze/problem/promises.h"

/* Compares the cells with how many the contents and ends need at least, and fill at most. */
static const char *contents_refusal(const struct problem *problem, uint64_t cells, uint64_t inside)
{
    uint64_t needed = 0, needed_inside = 0, walls = 0, fillable = 0, fillable_border = 0;
    bool has_open_border = false,
         has_own_goal = !problem->lacks_goal && !problem->ends_may_coincide;
    for (const struct content *at = problem->content; at < end_of_contents(problem); at++) {
        bool blocks = is_wall_code(problem, at->code);
        needed += at->least;
        needed_inside += at->suits_border ? 0 : at->least;
        walls += blocks ? at->least : 0;
        bool is_end = is_mark(problem, at->code); /* which is not counted on to fill anything */
        fillable += is_end ? 1 : at->most;
        fillable_border += at->suits_border && !is_end ? at->most : 0;
        has_open_border |= at->suits_border && !is_end && !blocks && at->most == ANY_COUNT;
    }
    unsigned ends =
        problem->ends == ENDS_MARKED ? 0 : (unsigned)!problem->lacks_start + has_own_goal;
    if (needed > cells || walls + ends > cells)
        return "\"counts\": the least counts need more cells than there are";
    if (fillable < cells)
        return "\"counts\": the greatest counts do not fill the grid";
    if (fillable_border < cells - inside)
        return "\"border\": the counts of its symbols are too small to fill it";
    if (needed_inside > inside || (!has_open_border && ends > inside))
        return "\"border\": too few cells lie inside it for what must be there";
    return NULL;
}

const char *lack_of_room(const struct problem *problem, uint32_t rows, uint32_t cols)
{
    FOR_EACH (at, problem->number, problem->number_count)
        if (bound_at(at->least, rows, cols) > bound_at(at->most, rows, cols))
            return "\"numbers\": a least value is above its greatest";
    if (!problem->has_counts && !problem->has_border)
        return NULL;
    uint64_t inside = rows > 2 && cols > 2 ? (uint64_t)(rows - 2) * (cols - 2) : 0;
    return contents_refusal(problem, (uint64_t)rows * cols, inside);
}

uint32_t least_side_in(const struct problem *problem, enum scope scope)
{
    return scope == SCOPE_LEGAL ? problem->least_side : 1;
}

bool needs_two_ends(const struct problem *problem, enum scope scope)
{
    bool are_apart = problem->ends == ENDS_IN_HEADER && !problem->ends_may_coincide;
    bool symbols_differ = problem->start && problem->goal && problem->start != problem->goal;
    return !problem->lacks_goal && (symbols_differ || (are_apart && scope == SCOPE_LEGAL));
}

const char *size_refusal(const struct problem *problem, enum scope scope, uint32_t rows,
                         uint32_t cols)
{
    if (problem->is_square && rows != cols)
        return "the problem's mazes are square";
    if ((problem->fixed_rows && rows != problem->fixed_rows) ||
        (problem->fixed_cols && cols != problem->fixed_cols))
        return "the header leaves out a size that cannot vary";
    if (rows == 1 && problem->is_square && problem->field_count == 0)
        return "without a size line, a lone cell would be taken for one";
    if (rows == 1 && cols == 1 && needs_two_ends(problem, scope))
        return "the start and the goal need a cell each";
    return lack_of_room(problem, rows, cols);
}

static uint32_t within(int64_t length, struct extent extent)
{
    return (uint32_t)MIN(MAX(length, extent.least), extent.most);
}

static bool has_too_many_cells(const struct problem *problem, uint64_t rows, uint64_t cols)
{
    return problem->most_cells && rows * cols > problem->most_cells;
}

bool size_is_in(const struct problem *problem, enum scope scope, uint32_t rows, uint32_t cols)
{
    bool is_allowed = rows == within(rows, problem->rows) && cols == within(cols, problem->cols) &&
                      !has_too_many_cells(problem, rows, cols);
    return (scope == SCOPE_LEGAL ? is_allowed : rows > 0 && cols > 0) &&
           !size_refusal(problem, scope, rows, cols);
}

struct words sizes_allowed(const struct problem *problem)
{
    struct extent rows = problem->rows, cols = problem->cols;
    struct words sides = words_of("%ux%u to %ux%u", rows.least, cols.least, rows.most, cols.most);
    if (memcmp(&rows, &cols, sizeof rows) == 0)
        sides = words_of("sides from %u to %u", rows.least, rows.most);
    return problem->most_cells ? words_of("%s, and %u cells", sides.text, problem->most_cells)
                               : sides;
}

static bool try_size(const struct problem *problem, enum scope scope, int64_t rows, int64_t cols,
                     uint32_t *into_rows, uint32_t *into_cols)
{
    if (!size_is_in(problem, scope, within(rows, problem->rows), within(cols, problem->cols)))
        return false;
    *into_rows = within(rows, problem->rows);
    *into_cols = within(cols, problem->cols);
    return true;
}

/* If a size has room, then so has one with an extreme or an equal number of columns, unless the
 * counts fix the number of cells. */
bool find_any_size(const struct problem *problem, enum scope scope, uint32_t *rows, uint32_t *cols)
{
    for (int64_t side = problem->least_side; side <= problem->most_side; side++) {
        const int64_t others[] = {side, problem->least_side, problem->most_side};
        for (size_t i = 0; i < COUNT_OF(others); i++)
            if (try_size(problem, scope, side, others[i], rows, cols) ||
                try_size(problem, scope, others[i], side, rows, cols))
                return true;
    }
    return false;
}

static void hold_to_statement(const struct problem *problem, uint32_t *rows, uint32_t *cols)
{
    *rows = within(*rows, problem->rows);
    *cols = problem->is_square ? *rows : within(*cols, problem->cols);
    while (has_too_many_cells(problem, *rows, *cols)) {
        bool loses_row =
            *cols == problem->cols.least || (*rows >= *cols && *rows > problem->rows.least);
        *rows -= loses_row;
        *cols -= !loses_row || problem->is_square;
    }
}

void fix_size(const struct problem *problem, enum scope scope, uint32_t *rows, uint32_t *cols)
{
    bool is_square = problem->is_square;
    if (scope == SCOPE_LEGAL)
        hold_to_statement(problem, rows, cols);
    *rows = problem->fixed_rows ? problem->fixed_rows : MAX(*rows, 1);
    *cols = is_square ? *rows : problem->fixed_cols ? problem->fixed_cols : MAX(*cols, 1);
    if (!size_refusal(problem, scope, *rows, *cols))
        return;
    if (*rows == 1 && size_is_in(problem, scope, 1 + is_square, *cols + 1)) {
        *rows += is_square;
        *cols += 1;
        return;
    }
    /* Tries ever greater changes to either side and to both. The description's reader has made sure
     * of the last resort. */
    static const int ways[][2] = {{0, 1}, {1, 0}, {1, 1}, {0, -1}, {-1, 0}, {-1, -1}};
    for (int64_t step = 1; step <= problem->most_side; step++)
        for (size_t i = 0; i < COUNT_OF(ways); i++)
            if (try_size(problem, scope, *rows + ways[i][0] * step, *cols + ways[i][1] * step, rows,
                         cols))
                return;
    find_any_size(problem, scope, rows, cols);
}

void require_size_in(const struct problem *problem, enum scope scope, uint32_t rows, uint32_t cols,
                     const char *flag)
{
    const char *refusal = size_refusal(problem, scope, rows, cols);
    if (refusal)
        die("%s %ux%u: %s", flag, rows, cols, refusal);
    if (!size_is_in(problem, scope, rows, cols))
        die("%s %ux%u: the statement allows %s", flag, rows, cols, sizes_allowed(problem).text);
}

uint64_t largest_cells(const struct problem *problem)
{
    uint32_t rows = UINT32_MAX, cols = UINT32_MAX;
    hold_to_statement(problem, &rows, &cols);
    return (uint64_t)rows * cols;
}

uint64_t cells_in_an_input(const struct problem *problem)
{
    enum { USUAL_TOTAL = 1000000 };
    uint64_t assumed = problem->most_mazes ? MAX(largest_cells(problem), USUAL_TOTAL) : UINT64_MAX;
    return problem->most_cells ? problem->most_cells : assumed;
}

size_t length_within(const struct batch *batch, uint64_t most_cells)
{
    size_t most = MIN(batch->count, mazes_in_an_input(batch->maze->problem)), length = 1;
    for (uint64_t cells = maze_cells(batch->maze);
         length < most && (cells += maze_cells(&batch->maze[length])) <= most_cells;)
        length++;
    return length;
}

size_t input_length(const struct batch *batch)
{
    return length_within(batch, cells_in_an_input(batch->maze->problem));
}
