#include "maze/reduce.h"

uint64_t hash_of_batch(const struct batch *batch)
{
    uint64_t hash = 0;
    FOR_EACH (maze, batch->maze, batch->count) {
        const struct query *query = &maze->query;
        const uint32_t header[] = {maze->grid.rows, maze->grid.cols, query->goal, maze->grid.type};
        hash = XXH3_64bits_withSeed(header, sizeof header, hash);
        hash = XXH3_64bits_withSeed(query->starts, start_count(maze) * sizeof *query->starts, hash);
        hash = XXH3_64bits_withSeed(&query->rules, sizeof query->rules, hash);
        hash = XXH3_64bits_withSeed(maze->grid.cells, cells_of(maze).length, hash);
        hash = XXH3_64bits_withSeed(maze->grid.number, sizeof maze->grid.number, hash);
    }
    return hash;
}

bool reducer_offer(struct reducer *reducer, struct batch candidate)
{
    /* On a plain or regular maze most cuts give the same candidate, and each is run only once. */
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

/* One maze of the best input, while it is made smaller or plainer. */
struct focus {
    struct reducer *reducer;
    size_t index;
    bool has_changed;
};

static struct maze *best_of(const struct focus *at)
{
    return &at->reducer->best.maze[at->index];
}

/* Takes over the maze. Fixing its ends may undo the very change that was made. */
static bool try_candidate(struct focus *at, struct maze maze)
{
    struct reducer *reducer = at->reducer;
    struct batch after = {&maze, 1}, before = {best_of(at), 1}, candidate = {0};
    fix_cells(&maze, reducer->scope);
    if (reducer->must_stop || !maze_is_in(reducer->scope, &maze) ||
        hash_of_batch(&after) == hash_of_batch(&before)) {
        maze_free(&maze);
        return false;
    }
    for (size_t i = 0; i < reducer->best.count; i++)
        batch_add(&candidate, i == at->index ? maze : maze_clone(&reducer->best.maze[i]));
    bool is_kept = reducer_offer(reducer, candidate);
    at->has_changed |= is_kept;
    return is_kept;
}

static bool try_cut(struct focus *at, struct stretch rows, struct stretch cols)
{
    const struct maze *whole = best_of(at);
    return !at->reducer->must_stop && rows.first + rows.count <= whole->grid.rows &&
           cols.first + cols.count <= whole->grid.cols &&
           size_is_in(whole->problem, at->reducer->scope, whole->grid.rows - rows.count,
                      whole->grid.cols - cols.count) &&
           try_candidate(at, maze_cut(whole, rows, cols));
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
static bool try_cutting_rows(struct focus *at, struct stretch rows)
{
    if (!best_of(at)->problem->is_square)
        return try_cut(at, rows, (struct stretch){0, 0});
    uint32_t side = best_of(at)->grid.cols;
    struct stretch left = {0, rows.count}, right = {side - MIN(side, rows.count), rows.count};
    return try_cut(at, rows, rows) || (rows.first != left.first && try_cut(at, rows, left)) ||
           (rows.first != right.first && try_cut(at, rows, right));
}

/* Cuts `count` lines at a time, at about `places` places spread over the side. */
static void cut_along(struct focus *at, bool is_rows, uint32_t count, uint32_t places)
{
    for (struct stretch cut = {0, count};;) {
        uint32_t side = is_rows ? best_of(at)->grid.rows : best_of(at)->grid.cols;
        if (cut.first >= side)
            return;
        if (!(is_rows ? try_cutting_rows(at, cut) : try_cut(at, (struct stretch){0, 0}, cut)))
            cut.first += count * MAX(side / count / places, 1);
    }
}

static bool cut_lines(struct focus *at, uint32_t places)
{
    enum { MOST_CELLS_FOR_CROSSES = 150 };
    uint32_t rows = best_of(at)->grid.rows, cols = best_of(at)->grid.cols, cells = rows * cols;
    for (uint32_t count = widest_cut(MAX(rows, cols)); count > 0; count /= 2) {
        cut_along(at, true, count, places);
        cut_along(at, false, count, places);
    }
    /* A diagonal wall or a square shape survives only the loss of a row and a column together. */
    bool tries_crosses = cells <= MOST_CELLS_FOR_CROSSES && cells / places <= places;
    for (uint32_t cell = 0; tries_crosses && cell < cells && !at->has_changed; cell++)
        try_cut(at, (struct stretch){cell / cols, 1}, (struct stretch){cell % cols, 1});
    return at->has_changed;
}

static void cut_sizes(struct reducer *reducer, uint32_t places)
{
    for (bool changed = true; changed && !reducer->must_stop;) {
        changed = drop_mazes(reducer);
        for (size_t i = reducer->best.count; i-- > 0;)
            changed |= cut_lines(&(struct focus){reducer, i, false}, places);
    }
}

/* The first cell from `cell` up to `end` that is above the problem's open cost of this rank. A
 * wall, or an unusual symbol, counts as above the cheapest only. */
static uint32_t find_above(const struct maze *maze, uint32_t cell, uint32_t end, uint32_t rank)
{
    uint32_t time = entry_time(maze->problem->open_cost[rank]);
    for (; cell < end && cell_time(maze, cell) <= time; cell++)
        if (rank == 0 && (is_wall(maze, cell) || is_unusual(maze, cell)))
            break;
    return cell;
}

static void try_lowering(struct focus *at, uint32_t first, uint32_t end, uint32_t rank)
{
    if (find_above(best_of(at), first, end, rank) == end)
        return;
    struct maze lowered = maze_clone(best_of(at));
    for (uint32_t cell = first; (cell = find_above(&lowered, cell, end, rank)) < end; cell++)
        maze_set_usual(&lowered, cell, lowered.problem->open_cost[rank]);
    try_candidate(at, lowered);
}

void reduce_at_once(struct reducer *reducer)
{
    drop_mazes(reducer);
    for (size_t i = reducer->best.count; i-- > 0 && reducer->best.count - i <= 2;)
        try_lowering(&(struct focus){reducer, i, false}, 0, maze_cells(&reducer->best.maze[i]), 0);
}

static void try_corner_ends(struct focus *at)
{
    if (maze_has_corner_ends(best_of(at)) || best_of(at)->problem->lacks_goal)
        return;
    struct maze plain = maze_clone(best_of(at));
    plain.query.start = 0;
    plain.query.goal = maze_cells(&plain) - 1;
    try_candidate(at, plain);
}

/* Lowers ever shorter runs of cells, until more than `places` runs of one length must stay. */
static void lower_costs(struct focus *at, uint32_t places)
{
    enum { SMALL = 64 };
    uint32_t cells = maze_cells(best_of(at)), costs = best_of(at)->problem->open_count, staying = 0;
    for (uint32_t count = 2 * widest_cut(cells); count > 0 && staying <= places; count /= 2) {
        uint32_t ranks = MIN(costs, count == 1 && cells <= SMALL ? SOLVER_MAX_COST : 2);
        staying = 0;
        for (uint32_t first = 0; first < cells && staying <= places; first += count) {
            uint32_t end = MIN(first + count, cells);
            for (uint32_t rank = 0; rank < ranks && !at->reducer->must_stop; rank++)
                try_lowering(at, first, end, rank);
            staying += find_above(best_of(at), first, end, 0) < end;
        }
    }
}

/* In place of the index of one of the maze's numbers: the cells of one value. They change together,
 * so that ties stay. */
enum { EQUAL_CELLS = MOST_NUMBERS };

/* Tries the few plainest values, and then bisects between them and the one known to fail. */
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
    return ORDER(*(const int32_t *)left, *(const int32_t *)right);
}

/* In rising order. Free them. */
static int32_t *distinct_values(const struct maze *maze, size_t *count)
{
    size_t bytes = maze_cells(maze) * sizeof *maze->grid.value;
    int32_t *values = memcpy(xmalloc(bytes), maze->grid.value, bytes);
    SORT(values, maze_cells(maze), ascending);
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
    FOR_EACH (value, ranked.grid.value, maze_cells(&ranked)) {
        const int32_t *found = bsearch(value, values, count, sizeof *values, ascending);
        *value = plain + (int32_t)(found - (values + below));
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
    for (uint32_t i = problem->content_count; --i > 0;) {
        const struct content *own = &problem->content[i];
        if (own->least > 0 || !islower(own->code))
            continue;
        AUTO_MAZE cleared = maze_clone(best_of(at));
        size_t changed = 0;
        for (uint32_t cell = 0; cell < maze_cells(&cleared); cell++) {
            int32_t code = maze_code(&cleared, cell);
            if (tolower(code) == own->code && content_of(problem, code)) {
                maze_set_code(&cleared, cell, problem->content->code);
                changed++;
            }
        }
        if (changed > 1)
            try_candidate(at, maze_clone(&cleared));
    }
}

static void lower_wide_costs(struct focus *at)
{
    enum { MOST_CELLS = 64 };
    uint32_t cells = maze_cells(best_of(at));
    for (uint32_t cell = 0; cell < cells && cells <= MOST_CELLS; cell++)
        if (!is_wall(best_of(at), cell))
            lower_quantity(at, EQUAL_CELLS, maze_code(best_of(at), cell), COST_FREE);
    struct maze narrow = maze_clone(best_of(at));
    maze_convert(&narrow, CELL_COST);
    try_candidate(at, narrow);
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
        try_corner_ends(&at);
        lower_costs(&at, places);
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
        uint32_t most = (uint32_t)MIN(places, UINT32_MAX);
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
    struct stretch none = {0}, row = repeat_of(grid->rows / 2), col = repeat_of(grid->cols / 2);
    AUTO_MAZE wider = maze_cut(maze, more_rows ? row : none, more_cols ? col : none);
    fix_cells(&wider, SCOPE_SOLVERS);
    if (!(more_rows || more_cols) || !is_mended(&wider) ||
        (maze->problem->most_cells && maze_cells(&wider) > maze->problem->most_cells))
        return false;
    maze_free(maze);
    *maze = maze_clone(&wider);
    return true;
}
