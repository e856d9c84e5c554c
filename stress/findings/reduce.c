#include "stress/findings/reduce.h"

#include "core/hash.h"
#include "maze/problem/rules.h"
#include "stress/findings/lower.h"

#include <string.h>

struct span {
    uint32_t first, count;
};

static uint64_t hash_of_batch(const struct batch *batch)
{
    uint64_t hash = 0;
    for (const struct maze *maze = batch->maze; maze < batch->maze + batch->count; maze++) {
        const uint32_t header[] = {maze->rows, maze->cols, maze->goal, maze->is_image};
        hash = XXH3_64bits_withSeed(header, sizeof header, hash);
        hash = XXH3_64bits_withSeed(maze->starts, start_count(maze) * sizeof *maze->starts, hash);
        hash = XXH3_64bits_withSeed(&maze->rules, sizeof maze->rules, hash);
        hash = XXH3_64bits_withSeed(costs_of(maze).data, costs_of(maze).length, hash);
        hash = XXH3_64bits_withSeed(maze->number, sizeof maze->number, hash);
        if (maze->value)
            hash = XXH3_64bits_withSeed(maze->value, maze_cells(maze) * sizeof *maze->value, hash);
        if (maze->symbol)
            hash = XXH3_64bits_withSeed(maze->symbol, maze_cells(maze), hash);
    }
    return hash;
}

/* On a plain or regular maze most cuts give the same candidate, and each is run only once. */
static bool is_worth_keeping(struct reducer *reducer, const struct batch *candidate)
{
    reducer->must_stop = reducer->must_stop || reducer->is_out_of_time(reducer);
    if (reducer->must_stop)
        return false;
    uint64_t hash = hash_of_batch(candidate),
             *slot = &reducer->passed[hash % COUNT_OF(reducer->passed)];
    if (*slot == hash)
        return false;
    if (reducer->still_fails(reducer, candidate))
        return true;
    *slot = hash;
    return false;
}

bool reducer_offer(struct reducer *reducer, struct batch candidate)
{
    bool is_better = is_worth_keeping(reducer, &candidate);
    batch_free(is_better ? &reducer->best : &candidate);
    if (is_better)
        reducer->best = candidate;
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

static bool is_same_maze(const struct maze *a, const struct maze *b)
{
    if (a->rows != b->rows || a->cols != b->cols || a->start != b->start || a->goal != b->goal ||
        needs_of(a) != needs_of(b) || a->is_image != b->is_image ||
        !equal_rules(a->rules, b->rules) || start_count(a) != start_count(b) ||
        memcmp(costs_of(a).data, costs_of(b).data, costs_of(a).length) != 0 ||
        memcmp(a->number, b->number, sizeof a->number) != 0)
        return false;
    for (uint32_t cell = 0; (a->symbol || b->symbol || a->value) && cell < maze_cells(a); cell++)
        if (maze_code(a, cell) != maze_code(b, cell))
            return false;
    return true;
}

/* Takes over the maze. Fixing its ends may undo the very change that was made. */
static bool try_in_place_of(struct reducer *reducer, size_t index, struct maze maze)
{
    fix_cells(&maze, reducer->scope);
    if (!maze_is_in(reducer->scope, &maze) || is_same_maze(&maze, &reducer->best.maze[index])) {
        maze_free(&maze);
        return false;
    }
    struct batch candidate = {0};
    for (size_t i = 0; i < reducer->best.count; i++)
        batch_add(&candidate, i == index ? maze : maze_clone(&reducer->best.maze[i]));
    return reducer_offer(reducer, candidate);
}

static uint32_t old_position(uint32_t position, struct span cut)
{
    return position < cut.first ? position : position + cut.count;
}

static uint32_t new_position(uint32_t position, struct span cut, uint32_t side)
{
    uint32_t moved = position < cut.first               ? position
                     : position < cut.first + cut.count ? cut.first
                                                        : position - cut.count;
    return moved < side ? moved : side - 1;
}

static uint32_t moved_cell(const struct maze *from, const struct maze *to, uint32_t cell,
                           struct span rows, struct span cols)
{
    struct place place = maze_place(from, cell);
    return maze_cell(to, (struct place){new_position(place.row, rows, to->rows),
                                        new_position(place.col, cols, to->cols)});
}

static bool try_cut(struct reducer *reducer, size_t index, struct span rows, struct span cols)
{
    const struct maze *whole = &reducer->best.maze[index];
    if (reducer->must_stop || rows.first + rows.count > whole->rows ||
        cols.first + cols.count > whole->cols ||
        !size_is_in(whole->problem, reducer->scope, whole->rows - rows.count,
                    whole->cols - cols.count))
        return false;
    struct maze cut = maze_like(whole, whole->rows - rows.count, whole->cols - cols.count);
    for (uint32_t row = 0, cell = 0; row < cut.rows; row++)
        for (uint32_t col = 0; col < cut.cols; col++)
            maze_copy_cell(
                &cut, cell++, whole,
                maze_cell(whole, (struct place){old_position(row, rows), old_position(col, cols)}));
    cut.other_start_count = whole->other_start_count;
    for (uint32_t i = 0; i < start_count(whole); i++)
        cut.starts[i] = moved_cell(whole, &cut, whole->starts[i], rows, cols);
    cut.goal = moved_cell(whole, &cut, whole->goal, rows, cols);
    return try_in_place_of(reducer, index, cut);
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
static bool try_cutting_rows(struct reducer *reducer, size_t index, struct span rows)
{
    if (!reducer->best.maze->problem->is_square)
        return try_cut(reducer, index, rows, (struct span){0, 0});
    uint32_t side = reducer->best.maze[index].cols,
             last = side > rows.count ? side - rows.count : 0;
    return try_cut(reducer, index, rows, rows) ||
           (rows.first != 0 && try_cut(reducer, index, rows, (struct span){0, rows.count})) ||
           (rows.first != last && try_cut(reducer, index, rows, (struct span){last, rows.count}));
}

/* Cuts `count` lines at a time, at about `places` places spread over the side. */
static void cut_along(struct reducer *reducer, size_t index, bool is_rows, uint32_t count,
                      uint32_t places)
{
    for (struct span cut = {0, count};;) {
        const struct maze *maze = &reducer->best.maze[index];
        uint32_t side = is_rows ? maze->rows : maze->cols, stride = side / count / places;
        if (cut.first >= side)
            return;
        bool is_cut = is_rows ? try_cutting_rows(reducer, index, cut)
                              : try_cut(reducer, index, (struct span){0, 0}, cut);
        if (!is_cut)
            cut.first += count * (stride > 0 ? stride : 1);
    }
}

static bool cut_lines(struct reducer *reducer, size_t index, uint32_t places)
{
    uint32_t rows = reducer->best.maze[index].rows, cols = reducer->best.maze[index].cols;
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
    uint32_t rows = reducer->best.maze[index].rows, cols = reducer->best.maze[index].cols;
    if (rows * cols > MOST_CELLS || rows * cols / places > places)
        return false;
    for (uint32_t row = 0; row < rows; row++)
        for (uint32_t col = 0; col < cols; col++)
            if (try_cut(reducer, index, (struct span){row, 1}, (struct span){col, 1}))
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
    if (maze->value)
        return maze->value[cell] != maze->problem->content->code;
    bool is_odd = maze->cost[cell] == COST_WALL || (maze->symbol && maze->symbol[cell]);
    return cell_time(maze, cell) > entry_time(maze->problem->open_cost[rank]) ||
           (is_odd && rank == 0);
}

static bool is_plain(const struct maze *maze, struct span run)
{
    for (uint32_t cell = run.first; cell < run.first + run.count && cell < maze_cells(maze); cell++)
        if (is_above(maze, cell, 0))
            return false;
    return true;
}

static bool try_lowering(struct reducer *reducer, size_t index, struct span run, uint32_t rank)
{
    const struct maze *maze = &reducer->best.maze[index];
    struct maze lowered = {0};
    for (uint32_t cell = run.first; cell < run.first + run.count && cell < maze_cells(maze);
         cell++) {
        if (!is_above(maze, cell, rank))
            continue;
        if (!lowered.cost)
            lowered = maze_clone(maze);
        maze_set_cost(&lowered, cell, maze->problem->open_cost[rank]);
        maze_set_symbol(&lowered, cell, 0);
        if (lowered.value)
            lowered.value[cell] = maze->problem->content->code;
    }
    return lowered.cost && try_in_place_of(reducer, index, lowered);
}

static bool try_corner_ends(struct reducer *reducer, size_t index)
{
    if (maze_has_corner_ends(&reducer->best.maze[index]) ||
        !has_oracle(reducer->best.maze->problem))
        return false;
    struct maze plain = maze_clone(&reducer->best.maze[index]);
    plain.start = 0;
    plain.goal = maze_cells(&plain) - 1;
    return try_in_place_of(reducer, index, plain);
}

void reduce_at_once(struct reducer *reducer)
{
    drop_mazes(reducer);
    for (size_t i = reducer->best.count; i-- > 0 && reducer->best.count - i <= 2;)
        try_lowering(reducer, i, (struct span){0, maze_cells(&reducer->best.maze[i])}, 0);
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
        ranks = ranks < costs ? ranks : costs;
        staying = 0;
        for (struct span run = {0, count}; run.first < cells && staying <= places;
             run.first += count) {
            for (uint32_t rank = 0; rank < ranks && !reducer->must_stop; rank++)
                changed |= try_lowering(reducer, index, run, rank);
            staying += !is_plain(&reducer->best.maze[index], run);
        }
    }
    return changed;
}

struct place_of_maze {
    struct reducer *reducer;
    size_t index;
};

static bool offer_in_place(void *context, const struct maze *maze)
{
    const struct place_of_maze *place = context;
    return !place->reducer->must_stop &&
           try_in_place_of(place->reducer, place->index, maze_clone(maze));
}

static bool simplify_cells(struct reducer *reducer, uint32_t places)
{
    bool changed = false;
    for (size_t i = reducer->best.count; i-- > 0;) {
        struct place_of_maze place = {reducer, i};
        changed |= simplify_maze(reducer, i, places);
        changed |= lower_contents(&reducer->best.maze[i], offer_in_place, &place);
    }
    return changed;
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
    uint32_t most = maze->problem->most_side;
    uint32_t more_rows = maze->rows > 2 && maze->rows < most;
    uint32_t more_cols = maze->cols > 2 && maze->cols < most;
    if (more_rows + more_cols == 0)
        return false;
    struct maze wider = maze_like(maze, maze->rows + more_rows, maze->cols + more_cols);
    for (uint32_t cell = 0; cell < maze_cells(&wider); cell++) {
        struct place place = maze_place(&wider, cell);
        place.row -= more_rows && place.row > maze->rows / 2;
        place.col -= more_cols && place.col > maze->cols / 2;
        maze_copy_cell(&wider, cell, maze, maze_cell(maze, place));
        wider.start = maze_cell(maze, place) == maze->start ? cell : wider.start;
        wider.goal = maze_cell(maze, place) == maze->goal ? cell : wider.goal;
    }
    fix_cells(&wider, SCOPE_SOLVERS);
    if (!maze->problem->is_plain && !maze_is_in(SCOPE_LEGAL, &wider)) {
        maze_free(&wider);
        return false;
    }
    maze_free(maze);
    *maze = wider;
    return true;
}
