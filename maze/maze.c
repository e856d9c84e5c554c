#include "maze/maze.h"

#include <stdlib.h>
#include <string.h>

static void maze_reserve(struct maze *maze, size_t cells, size_t kept)
{
    if (maze->cost && cells <= maze->capacity)
        return;
    uint8_t *cost = cells < 1 << 20 ? xmalloc(cells) : xalloc_large(cells);
    if (maze->cost && kept > 0)
        memcpy(cost, maze->cost, kept);
    free(maze->cost);
    maze->cost = cost;
    maze->capacity = cells;
}

static void set_size(struct maze *maze, uint32_t rows, uint32_t cols)
{
    maze->rows = rows;
    maze->cols = cols;
    maze->start = 0;
    maze->goal = rows * cols - 1;
}

const char *maze_begin(struct maze *maze, uint64_t rows, uint64_t cols)
{
    if (rows == 0 || cols == 0)
        return "bad size: a maze has at least one row and one column";
    if (rows > MAZE_MAX_CELLS / cols)
        return "size is too large: the limit is 400,000,000 cells";
    set_size(maze, (uint32_t)rows, (uint32_t)cols);
    return NULL;
}

/* Growing through 1/64 and 1/8 of the full size keeps the last copy small. */
void maze_grow(struct maze *maze, size_t filled, size_t more)
{
    if (maze->cost && filled + more <= maze->capacity)
        return;
    size_t cells = maze_cells(maze);
    while (cells / 8 >= filled + more && cells > 1 << 16)
        cells /= 8;
    maze_reserve(maze, cells, filled);
}

void maze_resize(struct maze *maze, uint32_t rows, uint32_t cols)
{
    maze_reserve(maze, (size_t)rows * cols, 0);
    set_size(maze, rows, cols);
}

struct maze maze_clone(const struct maze *maze)
{
    struct maze copy = {0};
    maze_resize(&copy, maze->rows, maze->cols);
    memcpy(copy.cost, maze->cost, maze_cells(maze));
    copy.start = maze->start;
    copy.goal = maze->goal;
    return copy;
}

static uint32_t mirrored_cell(const struct maze *maze, uint32_t cell)
{
    return cell % maze->cols * maze->rows + cell / maze->cols;
}

void maze_transpose(struct maze *maze)
{
    struct maze turned = {0};
    maze_resize(&turned, maze->cols, maze->rows);
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
        turned.cost[mirrored_cell(maze, cell)] = maze->cost[cell];
    turned.start = mirrored_cell(maze, maze->start);
    turned.goal = mirrored_cell(maze, maze->goal);
    maze_free(maze);
    *maze = turned;
}

void maze_free(struct maze *maze)
{
    free(maze->cost);
    *maze = (struct maze){0};
}

bool maze_has_corner_ends(const struct maze *maze)
{
    return maze->start == 0 && maze->goal == maze_cells(maze) - 1;
}

static bool side_is_legal(uint32_t side)
{
    return side >= LEGAL_MIN_SIDE && side <= LEGAL_MAX_SIDE;
}

bool maze_is_legal(const struct maze *maze)
{
    return side_is_legal(maze->rows) && side_is_legal(maze->cols) && maze_has_corner_ends(maze) &&
           maze->cost[maze->start] == COST_FREE && maze->cost[maze->goal] != COST_WALL;
}

void maze_write(struct buffer *out, const struct maze *maze)
{
    buffer_printf(out, "%u %u\n", maze->rows, maze->cols);
    size_t cols = maze->cols, length = (cols + 1) * maze->rows;
    char *text = buffer_room(out, length);
    const uint8_t *cost = maze->cost;
    for (uint32_t row = 0; row < maze->rows; row++) {
        for (size_t col = 0; col < cols; col++)
            *text++ = cell_symbol(*cost++);
        *text++ = '\n';
    }
    out->length += length;
}

void batch_add(struct batch *batch, struct maze maze)
{
    APPEND(batch->maze, batch->count, maze);
}

struct batch batch_slice(const struct batch *batch, size_t first, size_t count)
{
    return (struct batch){batch->maze + first, count};
}

struct batch batch_clone(const struct batch *batch)
{
    struct batch copy = {0};
    for (size_t i = 0; i < batch->count; i++)
        batch_add(&copy, maze_clone(&batch->maze[i]));
    return copy;
}

uint64_t batch_cells(const struct batch *batch)
{
    uint64_t cells = 0;
    for (size_t i = 0; i < batch->count; i++)
        cells += maze_cells(&batch->maze[i]);
    return cells;
}

bool batch_is_legal(const struct batch *batch)
{
    for (size_t i = 0; i < batch->count; i++)
        if (!maze_is_legal(&batch->maze[i]))
            return false;
    return true;
}

void batch_write(struct buffer *out, const struct batch *batch)
{
    for (size_t i = 0; i < batch->count; i++)
        maze_write(out, &batch->maze[i]);
}

void batch_free(struct batch *batch)
{
    for (size_t i = 0; i < batch->count; i++)
        maze_free(&batch->maze[i]);
    free(batch->maze);
    *batch = (struct batch){0};
}
