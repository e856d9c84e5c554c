#include "maze/reduce.h"

#include <xxhash.h>

uint64_t hash_of_batch(const struct batch *batch)
{
    uint64_t hash = 0;
    FOR_EACH (maze, batch->maze, batch->count) {
        const uint32_t header[] = {maze->grid.rows, maze->grid.cols, maze->query.goal,
                                   maze->grid.type};
        hash = XXH3_64bits_withSeed(header, sizeof header, hash);
        hash = XXH3_64bits_withSeed(maze->query.starts,
                                    start_count(maze) * sizeof *maze->query.starts, hash);
        hash = XXH3_64bits_withSeed(&maze->query.rules, sizeof maze->query.rules, hash);
        hash = XXH3_64bits_withSeed(maze->grid.cells, cells_of(maze).length, hash);
        hash = XXH3_64bits_withSeed(maze->grid.number, sizeof maze->grid.number, hash);
    }
    return hash;
}

bool reducer_offer(struct reducer *reducer, struct batch candidate)
{ /* On a plain or regular maze most cuts give the same candidate, and each is run only once. */
    uint64_t hash = hash_of_batch(&candidate),
             *slot = &reducer->passed[hash % COUNT_OF(reducer->passed)];
    reducer->must_stop = reducer->must_stop || reducer->is_out_of_time(reducer);
    bool is_better =
        !reducer->must_stop && *slot != hash && reducer->still_fails(reducer, &candidate);
    batch_free(is_better ? &reducer->best : &candidate);
    if (is_better)
        reducer->best = candidate;
    else if (!reducer->must_stop)
        *slot = hash;
    return is_better;
}

static bool try_without_mazes(struct reducer *reducer, size_t first, size_t count)
{
    struct batch candidate = {0};
    for (size_t i = 0; i < reducer->best.count; i++)
        if (i < first || i >= first + count)
            batch_add(&candidate, maze_clone(&reducer->best.maze[i]));
    return reducer_offer(reducer, candidate);
}

/* The last maze is usually the one that fails, alone or after the one before it. */
static bool drop_mazes(struct reducer *reducer)
{
    size_t before = reducer->best.count;
    for (size_t keep = 1; keep <= 2 && reducer->best.count > keep; keep++)
        try_without_mazes(reducer, 0, reducer->best.count - keep);
    for (size_t count = reducer->best.count / 2; count > 0; count /= 2) {
        size_t first = 0;
        while (first + count <= reducer->best.count && count < reducer->best.count &&
               !reducer->must_stop)
            first += try_without_mazes(reducer, first, count) ? 0 : count;
    }
    return reducer->best.count < before;
}

/* Takes over the maze. Fixing its ends may undo the very change that was made. */
static bool try_in_place_of(struct reducer *reducer, size_t index, struct maze maze)
{
    fix_cells(&maze, reducer->scope);
    if (reducer->must_stop || !maze_is_in(reducer->scope, &maze) ||
        hash_of_batch(&(struct batch){&maze, 1}) ==
            hash_of_batch(&(struct batch){&reducer->best.maze[index], 1})) {
        maze_free(&maze);
        return false;
    }
    struct batch candidate = {0};
    for (size_t i = 0; i < reducer->best.count; i++)
        batch_add(&candidate, i == index ? maze : maze_clone(&reducer->best.maze[i]));
    return reducer_offer(reducer, candidate);
}

static bool try_cut(struct reducer *reducer, size_t index, struct stretch rows, struct stretch cols)
{
    const struct maze *whole = &reducer->best.maze[index];
    if (reducer->must_stop || rows.first + rows.count > whole->grid.rows ||
        cols.first + cols.count > whole->grid.cols ||
        !size_is_in(whole->problem, reducer->scope, whole->grid.rows - rows.count,
                    whole->grid.cols - cols.count))
        return false;
    return try_in_place_of(reducer, index, maze_cut(whole, rows, cols));
}

/* Powers of two keep the period of a corridor or a lattice. */
static uint32_t widest_cut(uint32_t length)
{
    uint32_t count = 1;
    while (count < (length + 1) / 2)
        count *= 2;
    return count;
}

/* A square loses as many columns as rows: the same ones, or those at either edge. */
static bool try_cutting_rows(struct reducer *reducer, size_t index, struct stretch rows)
{
    if (!reducer->best.maze->problem->is_square)
        return try_cut(reducer, index, rows, (struct stretch){0, 0});
    uint32_t side = reducer->best.maze[index].grid.cols,
             last = side > rows.count ? side - rows.count : 0;
    return try_cut(reducer, index, rows, rows) ||
           (rows.first != 0 && try_cut(reducer, index, rows, (struct stretch){0, rows.count})) ||
           (rows.first != last &&
            try_cut(reducer, index, rows, (struct stretch){last, rows.count}));
}

/* Cuts `count` lines at a time, at about `places` places spread over the side. */
static void cut_along(struct reducer *reducer, size_t index, bool is_rows, uint32_t count,
                      uint32_t places)
{
    for (struct stretch cut = {0, count};;) {
        const struct maze *maze = &reducer->best.maze[index];
        uint32_t side = is_rows ? maze->grid.rows : maze->grid.cols, stride = side / count / places;
        if (cut.first >= side)
            return;
        bool is_cut = is_rows ? try_cutting_rows(reducer, index, cut)
                              : try_cut(reducer, index, (struct stretch){0, 0}, cut);
        if (!is_cut)
            cut.first += count * (stride > 0 ? stride : 1);
    }
}

static bool cut_lines(struct reducer *reducer, size_t index, uint32_t places)
{
    uint32_t rows = reducer->best.maze[index].grid.rows, cols = reducer->best.maze[index].grid.cols;
    for (uint32_t count = widest_cut(rows > cols ? rows : cols); count > 0; count /= 2) {
        cut_along(reducer, index, true, count, places);
        cut_along(reducer, index, false, count, places);
    }
    return maze_cells(&reducer->best.maze[index]) < rows * cols;
}

/* A diagonal wall or a square shape survives only the loss of a row and a column together. */
static bool cut_crosses(struct reducer *reducer, size_t index, uint32_t places)
{
    enum { MOST_CELLS = 150 };
    uint32_t rows = reducer->best.maze[index].grid.rows, cols = reducer->best.maze[index].grid.cols;
    if (rows * cols > MOST_CELLS || rows * cols / places > places)
        return false;
    for (uint32_t row = 0; row < rows; row++)
        for (uint32_t col = 0; col < cols; col++)
            if (try_cut(reducer, index, (struct stretch){row, 1}, (struct stretch){col, 1}))
                return true;
    return false;
}

static void cut_sizes(struct reducer *reducer, uint32_t places)
{
    for (bool changed = true; changed && !reducer->must_stop;) {
        changed = drop_mazes(reducer);
        for (size_t i = reducer->best.count; i-- > 0;)
            changed |= cut_lines(reducer, i, places) || cut_crosses(reducer, i, places);
    }
}

/* Whether the cell is above the problem's open cost of this rank. A wall, or an unusual symbol,
 * counts as above the cheapest only. */
static bool is_above(const struct maze *maze, uint32_t cell, uint32_t rank)
{
    bool is_odd = is_wall(maze, cell) || is_unusual(maze, cell);

    return cell_time(maze, cell) > entry_time(maze->problem->open_cost[rank]) ||
           (is_odd && rank == 0);
}

static bool is_all_lowest(const struct maze *maze, struct stretch run)
{
    for (uint32_t cell = run.first; cell < run.first + run.count && cell < maze_cells(maze); cell++)
        if (is_above(maze, cell, 0))
            return false;
    return true;
}

static bool try_lowering(struct reducer *reducer, size_t index, struct stretch run, uint32_t rank)
{
    const struct maze *maze = &reducer->best.maze[index];
    struct maze lowered = {0};
    for (uint32_t cell = run.first; cell < run.first + run.count && cell < maze_cells(maze);
         cell++) {
        if (!is_above(maze, cell, rank))
            continue;
        if (!lowered.grid.byte)
            lowered = maze_clone(maze);
        maze_set_usual(&lowered, cell, maze->problem->open_cost[rank]);
    }
    return lowered.grid.byte && try_in_place_of(reducer, index, lowered);
}

static bool try_corner_ends(struct reducer *reducer, size_t index)
{
    if (maze_has_corner_ends(&reducer->best.maze[index]) || reducer->best.maze->problem->lacks_goal)
        return false;
    struct maze plain = maze_clone(&reducer->best.maze[index]);
    plain.query.start = 0;
    plain.query.goal = maze_cells(&plain) - 1;
    return try_in_place_of(reducer, index, plain);
}

void reduce_at_once(struct reducer *reducer)
{
    drop_mazes(reducer);
    for (size_t i = reducer->best.count; i-- > 0 && reducer->best.count - i <= 2;)
        try_lowering(reducer, i, (struct stretch){0, maze_cells(&reducer->best.maze[i])}, 0);
}

/* Lowers ever shorter runs of cells, until more than `places` runs of one length must stay. */
static bool simplify_maze(struct reducer *reducer, size_t index, uint32_t places)
{
    enum { SMALL = 64 };
    uint32_t cells = maze_cells(&reducer->best.maze[index]), staying = 0;
    uint32_t costs = reducer->best.maze->problem->open_count;
    bool changed = try_corner_ends(reducer, index);
    for (uint32_t count = 2 * widest_cut(cells); count > 0 && staying <= places; count /= 2) {
        uint32_t ranks = count == 1 && cells <= SMALL ? SOLVER_MAX_COST : 2;
        ranks = MIN(ranks, costs);
        staying = 0;
        for (struct stretch run = {0, count}; run.first < cells && staying <= places;
             run.first += count) {
            for (uint32_t rank = 0; rank < ranks && !reducer->must_stop; rank++)
                changed |= try_lowering(reducer, index, run, rank);
            staying += !is_all_lowest(&reducer->best.maze[index], run);
        }
    }
    return changed;
}

/* One maze of the best input, while its numbers, values, symbols and rules are made plainer. */
struct focus {
    struct reducer *reducer;
    size_t index;
    bool has_changed;
};

static const struct maze *best_of(const struct focus *at)
{
    return &at->reducer->best.maze[at->index];
}

/* Takes over the candidate. */
static bool try_candidate(struct focus *at, struct maze candidate)
{
    bool is_kept = try_in_place_of(at->reducer, at->index, candidate);
    at->has_changed |= is_kept;
    return is_kept;
}

/* In place of the index of one of the maze's numbers: the cells of one value. They change together,
 * so that ties stay. */
enum { EQUAL_CELLS = MOST_NUMBERS };

/* Tries the few plainest values, and then bisects between them and the one that is known to fail.
 */
static void lower_quantity(struct focus *at, uint32_t which, int64_t value, int64_t plain)
{
    enum { TRIED_IN_TURN = 3 };
    int64_t sign = value < plain ? -1 : 1, failing = sign * (value - plain), passing = -1;
    while (passing + 1 < failing) {
        int64_t next = passing + 1 < TRIED_IN_TURN ? passing + 1
                       : failing > 64 * passing    ? 8 * passing
                                                   : passing + (failing - passing) / 2;
        struct maze candidate = maze_clone(best_of(at));
        if (which != EQUAL_CELLS)
            candidate.grid.number[which] = plain + sign * next;
        for (uint32_t cell = 0; which == EQUAL_CELLS && cell < maze_cells(&candidate); cell++)
            if (maze_code(&candidate, cell) == plain + sign * failing)
                maze_set_code(&candidate, cell, (int32_t)(plain + sign * next));
        *(try_candidate(at, candidate) ? &failing : &passing) = next;
    }
}

static void lower_numbers(struct focus *at)
{
    for (uint32_t i = 0; i < best_of(at)->problem->number_count; i++) {
        struct span range = range_of_number(best_of(at), i);
        lower_quantity(at, i, best_of(at)->grid.number[i],
                       plainest_between(range.least, range.most));
    }
}

static int ascending(const void *left, const void *right)
{
    int32_t a = *(const int32_t *)left, b = *(const int32_t *)right;
    return ORDER(a, b);
}

/* In rising order. Free them. */
static int32_t *distinct_values(const struct maze *maze, size_t *count)
{
    size_t bytes = maze_cells(maze) * sizeof *maze->grid.value;
    int32_t *values = memcpy(xmalloc(bytes), maze->grid.value, bytes);
    qsort(values, maze_cells(maze), sizeof *values, ascending);
    *count = 0;
    for (uint32_t i = 0; i < maze_cells(maze); i++)
        if (i == 0 || values[i] != values[*count - 1])
            values[(*count)++] = values[i];
    return values;
}

/* Often only the order of the values matters. They become consecutive, and keep their signs. */
static void try_ranks(struct focus *at)
{
    size_t count = 0, below = 0;
    AUTO int32_t *values = distinct_values(best_of(at), &count);
    int32_t plain = best_of(at)->problem->content->code;
    while (below < count && values[below] < plain)
        below++;
    struct maze ranked = maze_clone(best_of(at));
    for (uint32_t cell = 0; cell < maze_cells(&ranked); cell++) {
        const int32_t *found =
            bsearch(&ranked.grid.value[cell], values, count, sizeof *values, ascending);
        ranked.grid.value[cell] = plain + (int32_t)(found - (values + below));
    }
    try_candidate(at, ranked);
}

static void lower_values(struct focus *at)
{
    enum { MOST_LOWERED = 16 };
    try_ranks(at);
    size_t count = 0;
    AUTO int32_t *values = distinct_values(best_of(at), &count);
    for (size_t i = 0; i < count && count <= MOST_LOWERED; i++)
        lower_quantity(at, EQUAL_CELLS, values[i], best_of(at)->problem->content->code);
}

/* A validator may want a letter's two cases together, so they also go together. */
static void clear_symbols(struct focus *at)
{
    const struct problem *problem = best_of(at)->problem;
    for (const struct content *own = problem->content + problem->content_count;
         --own > problem->content;) {
        if (own->least > 0 || !islower(own->code))
            continue;
        struct maze cleared = maze_clone(best_of(at));
        size_t changed = 0;
        for (uint32_t cell = 0; cell < maze_cells(&cleared); cell++) {
            if (tolower(maze_code(&cleared, cell)) == own->code &&
                content_of(problem, maze_code(&cleared, cell))) {
                maze_set_code(&cleared, cell, problem->content->code);
                changed++;
            }
        }
        if (changed > 1)
            try_candidate(at, cleared);
        else
            maze_free(&cleared);
    }
}

static void lower_wide_costs(struct focus *at)
{
    enum { MOST_CELLS = 64 };
    for (uint32_t cell = 0; cell < maze_cells(best_of(at)) && maze_cells(best_of(at)) <= MOST_CELLS;
         cell++)
        if (!is_wall(best_of(at), cell))
            lower_quantity(at, EQUAL_CELLS, maze_code(best_of(at), cell), COST_FREE);

    struct maze narrow = maze_clone(best_of(at));
    if (maze_convert(&narrow, CELL_COST))
        try_candidate(at, narrow);
    else
        maze_free(&narrow);
}

/* What is left of the rules is what the fault needs. */
static void lower_terrain(struct focus *at)
{
    for (int step = 0; step < 4; step++) {
        struct maze simpler = maze_clone(best_of(at));
        struct rules *rules = &simpler.query.rules;
        rules->wants_field &= step != 0;
        rules->cuts_corners &= step != 1 && step != 2;
        if (step == 1 || (step == 3 && rules->diagonal > 3)) {
            rules->straight = step == 1 ? 0 : 2;
            rules->diagonal = step == 1 ? 0 : 3;
        }
        try_candidate(at, simpler);
    }

    for (uint32_t i = start_count(best_of(at)); i-- > 0 && start_count(best_of(at)) > 1;) {
        struct maze fewer = maze_clone(best_of(at));
        fewer.query.starts[i] = fewer.query.starts[fewer.query.other_start_count--];
        try_candidate(at, fewer);
    }
    if (best_of(at)->grid.type == CELL_WIDE_COST)
        lower_wide_costs(at);
}

static bool simplify_cells(struct reducer *reducer, uint32_t places)
{
    struct focus at = {reducer, reducer->best.count, false};
    while (at.index-- > 0) {
        at.has_changed |= simplify_maze(reducer, at.index, places);
        lower_numbers(&at);
        if (is_terrain(best_of(&at)))
            lower_terrain(&at);
        else if (best_of(&at)->problem->has_values)
            lower_values(&at);
        else
            clear_symbols(&at);
    }
    return at.has_changed;
}

/* A step that tried every place at once could use all the time on a large maze and gain nothing.
 * So the steps take turns, and try more places in each round. */
static void reduce_in_rounds(struct reducer *reducer, bool with_cells)
{
    for (uint64_t places = 2; !reducer->must_stop; places *= 4) {
        uint32_t most = places < UINT32_MAX ? (uint32_t)places : UINT32_MAX;
        do
            cut_sizes(reducer, most);
        while (with_cells && simplify_cells(reducer, most));
        if (places >= batch_cells(&reducer->best))
            return;
    }
}

void reduce_sizes(struct reducer *reducer)
{
    reduce_in_rounds(reducer, false);
}

void reduce_fully(struct reducer *reducer)
{
    reduce_in_rounds(reducer, true);
}

bool widen_maze(struct maze *maze)
{
    const struct grid *grid = &maze->grid;
    bool more_rows = grid->rows > 2 && grid->rows < maze->problem->rows.most;
    bool more_cols = grid->cols > 2 && grid->cols < maze->problem->cols.most;
    AUTO_MAZE other = maze_cut(maze, more_rows ? repeat_of(grid->rows / 2) : (struct stretch){0},
                               more_cols ? repeat_of(grid->cols / 2) : (struct stretch){0});
    fix_cells(&other, SCOPE_SOLVERS);
    if (!(more_rows || more_cols) || !is_mended(&other) ||
        (maze->problem->most_cells && maze_cells(&other) > maze->problem->most_cells))
        return false;
    struct maze wider = other;
    other = *maze;
    *maze = wider;
    return true;
}
