#include "maze/maze.h"

#include <stdlib.h>
#include <string.h>

static void maze_reserve(struct maze *maze, size_t cells, size_t kept)
{
    bool has_values = maze->problem && maze->problem->has_values;
    if (maze->cost && cells <= maze->capacity && (maze->value || !has_values))
        return;
    if (has_values) {
        maze->value = (int32_t *)xrealloc(maze->value, cells, sizeof *maze->value);
        memset(maze->value + kept, 0, (cells - kept) * sizeof *maze->value);
    }
    uint8_t *cost = (uint8_t *)(cells < 1 << 20 ? xmalloc(cells) : xalloc_large(cells));
    if (maze->cost && kept > 0)
        memcpy(cost, maze->cost, kept);
    free(maze->cost);
    maze->cost = cost;
    maze->capacity = cells;
}

static void set_size(struct maze *maze, uint32_t rows, uint32_t cols)
{
    const struct problem *problem = maze->problem;
    if (maze->sharers) {
        maze_free(maze);
    } else {
        free(maze->symbol);
        free(maze->wide);
    }
    maze->problem = problem;
    maze->symbol = NULL;
    maze->wide = NULL;
    if (problem)
        maze->rules = problem->rules;
    maze->is_image = maze->is_dear = false;
    maze->other_start_count = 0;
    maze->published.length = 0;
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
    set_size(maze, rows, cols);
    maze_reserve(maze, (size_t)rows * cols, 0);
}

struct maze maze_new(const struct problem *problem, uint32_t rows, uint32_t cols)
{
    struct maze maze = {.problem = problem};
    maze_resize(&maze, rows, cols);
    return maze;
}

struct maze maze_like(const struct maze *other, uint32_t rows, uint32_t cols)
{
    struct maze maze = maze_new(other->problem, rows, cols);
    memcpy(maze.number, other->number, sizeof maze.number);
    maze.rules = other->rules;
    maze.is_image = other->is_image;
    maze.is_dear = other->is_dear;
    if (other->wide)
        maze.wide = (uint16_t *)xalloc_large(maze_cells(&maze) * sizeof *maze.wide);
    return maze;
}

struct maze maze_clone(const struct maze *maze)
{
    struct maze copy = maze_like(maze, maze->rows, maze->cols);
    if (maze->value && copy.value)
        memcpy(copy.value, maze->value, maze_cells(maze) * sizeof *maze->value);
    memcpy(copy.cost, maze->cost, maze_cells(maze));
    if (maze->symbol)
        copy.symbol = (char *)memcpy(xmalloc(maze_cells(maze)), maze->symbol, maze_cells(maze));
    if (maze->wide && copy.wide)
        memcpy(copy.wide, maze->wide, maze_cells(maze) * sizeof *maze->wide);
    memcpy(copy.starts, maze->starts, sizeof copy.starts);
    copy.other_start_count = maze->other_start_count;
    copy.goal = maze->goal;
    return copy;
}

struct maze maze_share(struct maze *maze)
{
    if (!maze->sharers) {
        maze->sharers = (size_t *)xmalloc(sizeof *maze->sharers);
        *maze->sharers = 1;
    }
    ++*maze->sharers;
    return *maze;
}

static uint32_t mirrored_cell(const struct maze *maze, uint32_t cell)
{
    return cell % maze->cols * maze->rows + cell / maze->cols;
}

void maze_transpose(struct maze *maze)
{
    struct maze turned = maze_like(maze, maze->cols, maze->rows);
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
        maze_copy_cell(&turned, mirrored_cell(maze, cell), maze, cell);
    turned.start = mirrored_cell(maze, maze->start);
    turned.goal = mirrored_cell(maze, maze->goal);
    maze_free(maze);
    *maze = turned;
}

void maze_free(struct maze *maze)
{
    if (!maze->sharers || --*maze->sharers == 0) {
        free(maze->cost);
        free(maze->symbol);
        free(maze->value);
        free(maze->wide);
        free(maze->sharers);
    }
    *maze = (struct maze){0};
}

bool maze_has_corner_ends(const struct maze *maze)
{
    return maze->start == 0 && maze->goal == maze_cells(maze) - 1;
}

char maze_symbol(const struct maze *maze, uint32_t cell)
{
    const struct problem *problem = maze->problem;
    if (problem->ends == ENDS_MARKED && (cell == maze->start || cell == maze->goal))
        return (char)(cell == maze->start ? problem->start : problem->goal);
    uint8_t own = maze->symbol ? (uint8_t)maze->symbol[cell] : 0, cost = maze->cost[cell];
    if (problem->cost_of[own] == cost)
        return (char)own;
    return (char)(problem->symbol_of[cost] ? problem->symbol_of[cost] : '?');
}

void maze_set_symbol(struct maze *maze, uint32_t cell, char symbol)
{
    if (symbol && !maze->symbol)
        maze->symbol = (char *)xcalloc(maze_cells(maze), 1);
    if (maze->symbol)
        maze->symbol[cell] = symbol;
}

int32_t maze_code(const struct maze *maze, uint32_t cell)
{
    return maze->value ? maze->value[cell] : maze_symbol(maze, cell);
}

void maze_set_code(struct maze *maze, uint32_t cell, int32_t code)
{
    const struct problem *problem = maze->problem;
    maze->cost[cell] = maze->value ? (uint8_t)COST_FREE : problem->cost_of[code];
    if (maze->value)
        maze->value[cell] = code;
    else
        maze_set_symbol(maze, cell,
                        (char)(problem->symbol_of[maze->cost[cell]] == code ? 0 : code));
}

bool is_on_border(const struct maze *maze, uint32_t cell)
{
    struct place at = maze_place(maze, cell);
    return at.row == 0 || at.col == 0 || at.row + 1 == maze->rows || at.col + 1 == maze->cols;
}

void maze_copy_cell(struct maze *to, uint32_t cell, const struct maze *from, uint32_t source)
{
    to->cost[cell] = from->cost[source];
    if (from->wide && to->wide)
        to->wide[cell] = from->wide[source];
    if (from->value && to->value)
        to->value[cell] = from->value[source];
    if (from->symbol)
        maze_set_symbol(to, cell, from->symbol[source]);
}

bool is_further_start(const struct maze *maze, uint32_t cell)
{
    return maze->symbol && maze->problem->has_several_starts && cell != maze->start &&
           maze_symbol(maze, cell) == maze->problem->start;
}

bool has_further_starts(const struct maze *maze)
{
    for (uint32_t cell = 0; maze->symbol && cell < maze_cells(maze); cell++)
        if (is_further_start(maze, cell))
            return true;
    return false;
}

void drop_further_starts(struct maze *maze)
{
    for (uint32_t cell = 0; maze->symbol && cell < maze_cells(maze); cell++)
        if (is_further_start(maze, cell))
            maze->symbol[cell] = 0;
}

static uint32_t paid_for_start(const struct maze *maze, enum start_cost rule)
{
    uint32_t whole = entry_time(maze->cost[maze->start]);
    return rule == START_NONE || whole == 0 ? 0 : whole - (rule == START_LESS_ONE);
}

uint64_t time_at_start(const struct maze *maze)
{
    if (maze->is_image || maze->other_start_count > 0)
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
    return needs_of_rules(maze->rules) | (maze->wide ? (unsigned)SOLVER_WIDE_COSTS : 0) |
           (maze->other_start_count > 0 ? (unsigned)SOLVER_SEVERAL_STARTS : 0);
}

unsigned needs_of_batch(const struct batch *batch)
{
    unsigned needs = 0;
    for (size_t i = 0; i < batch->count; i++)
        needs |= needs_of(&batch->maze[i]);
    return needs;
}

bool is_terrain(const struct maze *maze)
{
    return maze->is_image || needs_of(maze) != 0;
}

uint32_t which_start(const struct maze *maze, uint32_t cell)
{
    uint32_t which = 0;
    while (which < start_count(maze) && maze->starts[which] != cell)
        which++;
    return which;
}

uint32_t which_start_or_first(const struct maze *maze, uint32_t cell)
{
    uint32_t which = which_start(maze, cell);
    return which < start_count(maze) ? which : 0;
}

const char *unit_of(const struct maze *maze)
{
    return is_terrain(maze) ? "" : maze->problem->unit;
}

void maze_widen_costs(struct maze *maze)
{
    if (maze->wide)
        return;
    maze->is_image = true;
    maze->wide = (uint16_t *)xalloc_large(maze_cells(maze) * sizeof *maze->wide);
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
        maze_set_cost(maze, cell, maze->cost[cell]);
}

bool maze_narrow_costs(struct maze *maze)
{
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
        if (maze->wide[cell] > SOLVER_MAX_COST)
            return false;
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
        maze->cost[cell] = (uint8_t)maze->wide[cell];
    free(maze->wide);
    maze->wide = NULL;
    return true;
}

void maze_set_cost(struct maze *maze, uint32_t cell, uint32_t cost)
{
    maze->cost[cell] = (uint8_t)(maze->wide ? cost != COST_WALL : cost);
    if (maze->wide)
        maze->wide[cell] = (uint16_t)cost;
}

struct buffer costs_of(const struct maze *maze)
{
    struct buffer view = {maze->wide ? (char *)maze->wide : (char *)maze->cost,
                          (size_t)maze_cells(maze) * (maze->wide ? sizeof *maze->wide : 1), 0};
    return view;
}

uint64_t total_cost(const struct maze *maze)
{
    uint64_t total = 0;
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
        total += cell_time(maze, cell);
    return total;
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

void batch_free(struct batch *batch)
{
    for (size_t i = 0; i < batch->count; i++)
        maze_free(&batch->maze[i]);
    free(batch->maze);
    *batch = (struct batch){0};
}

struct trail trail_of(const struct maze *maze, struct route route)
{
    struct trail trail = {0};
    struct place at = maze_place(maze, maze->starts[route.which_start]);
    bool has_moves = route.time != UNREACHABLE && !route.field;
    for (size_t i = 0; has_moves && i <= route.move_count && !trail.broke; i++) {
        struct place from = at;
        at = i > 0 ? place_after(at, route.moves[i - 1]) : at;
        APPEND(trail.place, trail.count, at);
        trail.broke = !maze_holds(maze, at) || maze->cost[maze_cell(maze, at)] == COST_WALL ||
                      cuts_a_corner(maze, from, at);
    }
    return trail;
}
