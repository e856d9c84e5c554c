#include "stress/findings/reduce.h"

#include <string.h>

struct span {
    uint32_t first, count;
};

bool reducer_offer(struct reducer *reducer, struct batch candidate)
{
    bool is_better = !reducer->must_stop && reducer->still_fails(reducer, &candidate);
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
        memcmp(a->cost, b->cost, maze_cells(a)) != 0)
        return false;
    for (uint32_t cell = 0; (a->symbol || b->symbol) && cell < maze_cells(a); cell++)
        if (maze_symbol(a, cell) != maze_symbol(b, cell))
            return false;
    return true;
}

/* Takes over the maze. Mending its ends may undo the very change that was made. */
static bool try_in_place_of(struct reducer *reducer, size_t index, struct maze maze)
{
    mend_ends(&maze, reducer->scope);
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
        !size_is_in(reducer->scope, whole->rows - rows.count, whole->cols - cols.count))
        return false;
    struct maze cut = {0};
    maze_resize(&cut, whole->rows - rows.count, whole->cols - cols.count);
    for (uint32_t row = 0, cell = 0; row < cut.rows; row++)
        for (uint32_t col = 0; col < cut.cols; col++)
            maze_copy_cell(
                &cut, cell++, whole,
                maze_cell(whole, (struct place){old_position(row, rows), old_position(col, cols)}));
    cut.start = moved_cell(whole, &cut, whole->start, rows, cols);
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
    if (!current_problem()->is.is_square)
        return try_cut(reducer, index, rows, (struct span){0, 0});
    uint32_t side = reducer->best.maze[index].cols,
             last = side > rows.count ? side - rows.count : 0;
    return try_cut(reducer, index, rows, rows) ||
           (rows.first != 0 && try_cut(reducer, index, rows, (struct span){0, rows.count})) ||
           (rows.first != last && try_cut(reducer, index, rows, (struct span){last, rows.count}));
}

static bool cut_lines(struct reducer *reducer, size_t index)
{
    const struct span none = {0, 0};
    uint32_t rows = reducer->best.maze[index].rows, cols = reducer->best.maze[index].cols;
    for (uint32_t count = widest_cut(rows > cols ? rows : cols); count > 0; count /= 2) {
        for (struct span cut = {0, count}; cut.first < reducer->best.maze[index].rows;)
            cut.first += try_cutting_rows(reducer, index, cut) ? 0 : count;
        for (struct span cut = {0, count}; cut.first < reducer->best.maze[index].cols;)
            cut.first += try_cut(reducer, index, none, cut) ? 0 : count;
    }
    return maze_cells(&reducer->best.maze[index]) < rows * cols;
}

/* A diagonal wall or a square shape survives only the loss of a row and a column together. */
static bool cut_crosses(struct reducer *reducer, size_t index)
{
    enum { MOST_CELLS = 150 };
    uint32_t rows = reducer->best.maze[index].rows, cols = reducer->best.maze[index].cols;
    for (uint32_t cell = 0; cell < rows * cols && rows * cols <= MOST_CELLS; cell++)
        if (try_cut(reducer, index, (struct span){cell / cols, 1}, (struct span){cell % cols, 1}))
            return true;
    return false;
}

void reduce_sizes(struct reducer *reducer)
{
    for (bool changed = true; changed && !reducer->must_stop;) {
        changed = drop_mazes(reducer);
        for (size_t i = reducer->best.count; i-- > 0;)
            changed |= cut_lines(reducer, i) || cut_crosses(reducer, i);
    }
}

/* Lowers each cell of a run that is above the problem's open cost of this rank. A wall, or an
 * unusual symbol, counts as above the cheapest only. */
static bool try_lowering(struct reducer *reducer, size_t index, struct span run, uint32_t rank)
{
    uint8_t cost = current_problem()->open_cost[rank];
    const struct maze *maze = &reducer->best.maze[index];
    struct maze lowered = {0};
    for (uint32_t cell = run.first; cell < run.first + run.count && cell < maze_cells(maze);
         cell++) {
        bool is_odd = maze->cost[cell] == COST_WALL || (maze->symbol && maze->symbol[cell]);
        if (entry_time(maze->cost[cell]) <= entry_time(cost) && (!is_odd || rank > 0))
            continue;
        if (!lowered.cost)
            lowered = maze_clone(maze);
        lowered.cost[cell] = cost;
        maze_set_symbol(&lowered, cell, 0);
    }
    return lowered.cost && try_in_place_of(reducer, index, lowered);
}

void try_open_ground(struct reducer *reducer)
{
    drop_mazes(reducer);
    size_t last = reducer->best.count - 1;
    try_lowering(reducer, last, (struct span){0, maze_cells(&reducer->best.maze[last])}, 0);
}

static bool try_corner_ends(struct reducer *reducer, size_t index)
{
    if (maze_has_corner_ends(&reducer->best.maze[index]))
        return false;
    struct maze plain = maze_clone(&reducer->best.maze[index]);
    plain.start = 0;
    plain.goal = maze_cells(&plain) - 1;
    return try_in_place_of(reducer, index, plain);
}

static bool simplify_maze(struct reducer *reducer, size_t index)
{
    enum { SMALL = 64 };
    uint32_t cells = maze_cells(&reducer->best.maze[index]);
    bool changed = try_corner_ends(reducer, index);
    for (uint32_t count = 2 * widest_cut(cells); count > 0; count /= 2) {
        uint32_t ranks = count == 1 && cells <= SMALL ? SOLVER_MAX_COST : 2;
        ranks = ranks < current_problem()->open_count ? ranks : current_problem()->open_count;
        for (struct span run = {0, count}; run.first < cells; run.first += count)
            for (uint32_t rank = 0; rank < ranks && !reducer->must_stop; rank++)
                changed |= try_lowering(reducer, index, run, rank);
    }
    return changed;
}

bool reduce_cells(struct reducer *reducer)
{
    bool changed = false;
    for (size_t i = reducer->best.count; i-- > 0;)
        changed |= simplify_maze(reducer, i);
    return changed;
}

bool widen_maze(struct maze *maze)
{
    uint32_t most = current_problem()->is.most_side;
    uint32_t more_rows = maze->rows > 2 && maze->rows < most;
    uint32_t more_cols = maze->cols > 2 && maze->cols < most;
    if (more_rows + more_cols == 0)
        return false;
    struct maze wider = {0};
    maze_resize(&wider, maze->rows + more_rows, maze->cols + more_cols);
    for (uint32_t cell = 0; cell < maze_cells(&wider); cell++) {
        struct place place = maze_place(&wider, cell);
        place.row -= more_rows && place.row > maze->rows / 2;
        place.col -= more_cols && place.col > maze->cols / 2;
        maze_copy_cell(&wider, cell, maze, maze_cell(maze, place));
        wider.start = maze_cell(maze, place) == maze->start ? cell : wider.start;
        wider.goal = maze_cell(maze, place) == maze->goal ? cell : wider.goal;
    }
    mend_ends(&wider, SCOPE_SOLVERS);
    maze_free(maze);
    *maze = wider;
    return true;
}
