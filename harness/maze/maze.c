#include "maze/maze.h"

static void reserve_cells(struct grid *grid, size_t count, size_t kept)
{
    size_t bytes = count * cell_bytes(grid);
    if (grid->cells && bytes <= grid->capacity)
        return;
    void *cells = bytes < 1 << 20 ? xmalloc(bytes) : xalloc_large(bytes);
    if (grid->cells && kept > 0)
        memcpy(cells, grid->cells, kept * cell_bytes(grid));
    free(grid->cells);
    grid->cells = cells;
    grid->capacity = bytes;
}

static void set_size(struct maze *maze, enum cell_type type, uint32_t rows, uint32_t cols)
{
    const struct problem *problem = maze->problem;
    if (maze->grid.users)
        maze_free(maze);
    maze->problem = problem;
    maze->grid.type = type;
    maze->grid.rows = rows;
    maze->grid.cols = cols;
    memset(&maze->query, 0, sizeof maze->query);
    maze->query.goal = rows * cols - 1;
    maze->query.rules = problem->rules;
}

const char *maze_begin(struct maze *maze, uint64_t rows, uint64_t cols)
{
    if (rows == 0 || cols == 0)
        return "bad size: a maze has at least one row and one column";
    if (rows > MAZE_MAX_CELLS / cols)
        return "size is too large: the limit is 400,000,000 cells";
    set_size(maze, maze->problem->has_values ? CELL_VALUE : CELL_SYMBOL, (uint32_t)rows,
             (uint32_t)cols);
    return NULL;
}

/* Growing through 1/64 and 1/8 of the full size keeps the last copy small. */
void maze_grow(struct maze *maze, size_t filled, size_t more)
{
    if (maze->grid.cells && (filled + more) * cell_bytes(&maze->grid) <= maze->grid.capacity)
        return;
    size_t cells = maze_cells(maze);
    while (cells / 8 >= filled + more && cells > 1 << 16)
        cells /= 8;
    reserve_cells(&maze->grid, cells, filled);
}

void maze_resize(struct maze *maze, enum cell_type type, uint32_t rows, uint32_t cols)
{
    set_size(maze, type, rows, cols);
    reserve_cells(&maze->grid, maze_cells(maze), 0);
}

void maze_free(struct maze *maze)
{
    if (!maze->grid.users || --*maze->grid.users == 0) {
        free(maze->grid.cells);
        free(maze->grid.users);
    }
    memset(maze, 0, sizeof *maze);
}

int32_t maze_code(const struct maze *maze, uint32_t cell)
{
    const struct problem *problem = maze->problem;
    if (maze->grid.type != CELL_SYMBOL)
        return maze->grid.type == CELL_VALUE ? maze->grid.value[cell]
                                             : (int32_t)cell_cost(maze, cell);
    if (problem->ends == ENDS_MARKED && (cell == maze->query.start || cell == maze->query.goal))
        return cell == maze->query.start ? problem->start : problem->goal;
    uint8_t code = maze->grid.byte[cell];
    return code >= CODE_SYMBOL        ? code - CODE_SYMBOL
           : problem->symbol_of[code] ? problem->symbol_of[code]
                                      : '?';
}

void maze_set_code(struct maze *maze, uint32_t cell, int32_t code)
{
    if (maze->grid.type == CELL_SYMBOL)
        maze->grid.byte[cell] = maze->problem->code_of[code];
    else if (maze->grid.type == CELL_VALUE)
        maze->grid.value[cell] = code;
    else
        maze_set_usual(maze, cell, (uint32_t)code);
}

void maze_set_usual(struct maze *maze, uint32_t cell, uint32_t cost)
{
    if (maze->grid.type == CELL_VALUE)
        maze->grid.value[cell] = maze->problem->content->code;
    else if (maze->grid.type == CELL_WIDE_COST)
        maze->grid.wide[cell] = (uint16_t)cost;
    else
        maze->grid.byte[cell] = (uint8_t)cost;
}

bool is_further_start(const struct maze *maze, uint32_t cell)
{
    return maze->problem->has_several_starts && cell != maze->query.start &&
           maze_code(maze, cell) == maze->problem->start;
}

static uint32_t paid_for_start(const struct maze *maze, enum start_cost rule)
{
    uint32_t whole = cell_time(maze, maze->query.start);
    return rule == START_NONE || whole == 0 ? 0 : whole - (rule == START_LESS_ONE);
}

uint64_t time_at_start(const struct maze *maze)
{
    if (is_image(maze) || maze->query.other_start_count > 0)
        return 0;
    return (uint64_t)paid_for_start(maze, maze->problem->start_cost) * time_scale(maze);
}

uint64_t solver_time_shift(const struct maze *maze)
{
    return time_at_start(maze) - (needs_of(maze) ? 0 : paid_for_start(maze, START_LESS_ONE));
}

unsigned needs_of_rules(struct rules rules)
{
    return (rules.diagonal ? (unsigned)SOLVER_DIAGONALS : 0) |
           (rules.wants_field ? (unsigned)SOLVER_FIELDS : 0);
}

unsigned needs_of(const struct maze *maze)
{
    return needs_of_rules(maze->query.rules) |
           (maze->grid.type == CELL_WIDE_COST ? (unsigned)SOLVER_WIDE_COSTS : 0) |
           (maze->query.other_start_count > 0 ? (unsigned)SOLVER_SEVERAL_STARTS : 0);
}

bool is_terrain(const struct maze *maze)
{
    return is_image(maze) || needs_of(maze) != 0;
}

uint32_t which_start(const struct maze *maze, uint32_t cell)
{
    uint32_t which = 0;
    while (which < start_count(maze) && maze->query.starts[which] != cell)
        which++;
    return which;
}

struct answer_form answer_form(const struct maze *maze)
{
    const struct problem *problem = maze->problem;
    return is_terrain(maze)
               ? (struct answer_form){NULL, false, ""}
               : (struct answer_form){problem->answer, problem->has_route, problem->unit};
}
