/* Making and changing mazes, and lists of them. */
#include "maze/maze.h"

struct maze maze_new(const struct problem *problem, uint32_t rows, uint32_t cols)
{
    struct maze maze = {.problem = problem};
    maze_resize(&maze, problem->has_values ? CELL_VALUE : CELL_SYMBOL, rows, cols);
    memset(maze.grid.cells, problem->has_values ? 0 : problem->open_cost[0],
           cells_of(&maze).length);
    return maze;
}

struct maze maze_like(const struct maze *other, uint32_t rows, uint32_t cols)
{
    struct maze maze = {.problem = other->problem};
    maze_resize(&maze, other->grid.type, rows, cols);
    memcpy(maze.grid.number, other->grid.number, sizeof maze.grid.number);
    maze.query.rules = other->query.rules;
    maze.query.is_costly = other->query.is_costly;
    return maze;
}

struct maze maze_clone(const struct maze *maze)
{
    struct maze copy = maze_like(maze, maze->grid.rows, maze->grid.cols);
    memcpy(copy.grid.cells, maze->grid.cells, cells_of(maze).length);
    copy.query = maze->query;
    copy.query.published.length = 0; /* a copy is made to be changed */
    return copy;
}

struct maze maze_share(struct maze *maze)
{
    if (!maze->grid.users) {
        maze->grid.users = xmalloc(sizeof *maze->grid.users);
        *maze->grid.users = 1;
    }
    ++*maze->grid.users;
    return *maze;
}

static uint32_t mirrored_cell(const struct maze *maze, uint32_t cell)
{
    return cell % maze->grid.cols * maze->grid.rows + cell / maze->grid.cols;
}

void maze_transpose(struct maze *maze)
{
    struct maze turned = maze_like(maze, maze->grid.cols, maze->grid.rows);
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
        maze_copy_cell(&turned, mirrored_cell(maze, cell), maze, cell);
    turned.query.start = mirrored_cell(maze, maze->query.start);
    turned.query.goal = mirrored_cell(maze, maze->query.goal);
    maze_free(maze);
    *maze = turned;
}

static uint32_t new_position(uint32_t position, struct stretch cut, uint32_t side)
{
    uint32_t after = position < cut.first + cut.count ? cut.first : position - cut.count;
    return MIN(position < cut.first ? position : after, side - 1);
}

static uint32_t moved_cell(const struct maze *from, const struct maze *to, uint32_t cell,
                           struct stretch rows, struct stretch cols)
{
    struct place place = maze_place(from, cell);
    return maze_cell(to, (struct place){new_position(place.row, rows, to->grid.rows),
                                        new_position(place.col, cols, to->grid.cols)});
}

struct maze maze_cut(const struct maze *whole, struct stretch rows, struct stretch cols)
{
    struct maze cut =
        maze_like(whole, whole->grid.rows - rows.count, whole->grid.cols - cols.count);
    for (uint32_t row = 0, cell = 0; row < cut.grid.rows; row++) {
        uint32_t first = (row < rows.first ? row : row + rows.count) * whole->grid.cols;
        for (uint32_t col = 0; col < cut.grid.cols; col++)
            maze_copy_cell(&cut, cell++, whole,
                           first + (col < cols.first ? col : col + cols.count));
    }
    cut.query.other_start_count = whole->query.other_start_count;
    for (uint32_t i = 0; i < start_count(whole); i++)
        cut.query.starts[i] = moved_cell(whole, &cut, whole->query.starts[i], rows, cols);
    cut.query.goal = moved_cell(whole, &cut, whole->query.goal, rows, cols);
    return cut;
}

bool maze_convert(struct maze *maze, enum cell_type type)
{
    for (uint32_t cell = 0; type == CELL_COST && cell < maze_cells(maze); cell++)
        if (cell_time(maze, cell) > SOLVER_MAX_COST)
            return false;
    struct maze converted = {.problem = maze->problem};
    maze_resize(&converted, type, maze->grid.rows, maze->grid.cols);
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
        maze_set_usual(&converted, cell, cell_cost(maze, cell));
    converted.query = maze->query;
    maze_free(maze);
    *maze = converted;
    return true;
}

void maze_set_cost(struct maze *maze, uint32_t cell, uint32_t cost)
{
    if (maze->grid.type != CELL_VALUE && cell_cost(maze, cell) != cost)
        maze_set_usual(maze, cell, cost);
}

void maze_copy_cell(struct maze *to, uint32_t cell, const struct maze *from, uint32_t source)
{
    if (cell_bytes(&from->grid) == 1)
        to->grid.byte[cell] = from->grid.byte[source];
    else
        maze_set_code(to, cell, maze_code(from, source));
}

bool is_unusual(const struct maze *maze, uint32_t cell)
{
    return maze->grid.type == CELL_VALUE
               ? maze->grid.value[cell] != maze->problem->content->code
               : maze->grid.type == CELL_SYMBOL && maze->grid.byte[cell] >= CODE_SYMBOL;
}

bool is_on_border(const struct maze *maze, uint32_t cell)
{
    struct place at = maze_place(maze, cell);
    return at.row == 0 || at.col == 0 || at.row + 1 == maze->grid.rows ||
           at.col + 1 == maze->grid.cols;
}

bool maze_has_corner_ends(const struct maze *maze)
{
    return maze->query.start == 0 && maze->query.goal == maze_cells(maze) - 1;
}

bool has_further_starts(const struct maze *maze)
{
    for (uint32_t cell = 0; maze->problem->has_several_starts && cell < maze_cells(maze); cell++)
        if (is_further_start(maze, cell))
            return true;
    return false;
}

void drop_further_starts(struct maze *maze)
{
    for (uint32_t cell = 0; maze->problem->has_several_starts && cell < maze_cells(maze); cell++)
        if (is_further_start(maze, cell))
            maze_set_usual(maze, cell, cell_cost(maze, cell));
}

uint32_t which_start_or_first(const struct maze *maze, uint32_t cell)
{
    uint32_t which = which_start(maze, cell);
    return which < start_count(maze) ? which : 0;
}

struct buffer cells_of(const struct maze *maze)
{
    return (struct buffer){maze->grid.cells, maze_cells(maze) * cell_bytes(&maze->grid), 0};
}

struct buffer costs_of(const struct maze *maze, struct buffer *room)
{
    bool may_be_unusual = maze->problem->has_synonyms || maze->problem->has_several_starts;
    uint32_t cell = may_be_unusual ? 0 : maze_cells(maze);
    while (cell < maze_cells(maze) && !is_unusual(maze, cell))
        cell++;
    if (cell == maze_cells(maze))
        return cells_of(maze);
    char *cost = buffer_room(room, maze_cells(maze));
    for (cell = 0; cell < maze_cells(maze); cell++)
        cost[cell] = (char)cell_cost(maze, cell);
    return (struct buffer){cost, maze_cells(maze), 0};
}

uint64_t wide_cost_total(const struct maze *maze)
{
    return maze->grid.type == CELL_WIDE_COST
               ? SUM_OF(cost, maze->grid.wide, maze_cells(maze), *cost)
               : 0;
}

unsigned needs_of_batch(const struct batch *batch)
{
    unsigned needs = 0;
    for (size_t i = 0; i < batch->count; i++)
        needs |= needs_of(&batch->maze[i]);
    return needs;
}

unsigned demands_of_rules(struct rules rules)
{
    bool is_octile = rules.straight == OCTILE_STRAIGHT && rules.diagonal == OCTILE_DIAGONAL &&
                     !rules.cuts_corners;
    return needs_of_rules(rules) | (is_octile ? 0U : SOLVER_OCTILE_ONLY);
}

static bool has_equal_costs(const struct maze *maze)
{
    AUTO_BUFFER room = {0};
    const struct buffer costs = costs_of(maze, &room);
    uint8_t all_bits = 0;
    for (size_t i = 0; i < costs.length; i++)
        all_bits |= (uint8_t)costs.data[i];
    return all_bits <= COST_FREE && maze->grid.type != CELL_WIDE_COST;
}

unsigned demands_of_batch(const struct batch *batch)
{
    unsigned demands = needs_of_batch(batch);
    FOR_EACH (maze, batch->maze, batch->count) {
        bool is_new = maze == batch->maze || maze->grid.cells != maze[-1].grid.cells;
        demands |= demands_of_rules(maze->query.rules);
        if (is_new && !(demands & SOLVER_EQUAL_COSTS) && !has_equal_costs(maze))
            demands |= SOLVER_EQUAL_COSTS;
    }
    return demands;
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
    return SUM_OF(maze, batch->maze, batch->count, maze_cells(maze));
}

void add_batch_bytes(struct buffer *out, const struct batch *batch)
{
    buffer_add(out, &batch->count, sizeof batch->count);
    for (size_t i = 0; i < batch->count; i++) {
        buffer_add(out, &batch->maze[i], sizeof *batch->maze);
        buffer_add(out, batch->maze[i].grid.cells, cells_of(&batch->maze[i]).length);
    }
}

struct batch take_batch_bytes(char **bytes)
{
    struct batch batch = {0};
    size_t count = 0;
    memcpy(&count, *bytes, sizeof count);
    for (*bytes += sizeof count; batch.count < count;) {
        struct maze sent;
        memcpy(&sent, *bytes, sizeof sent);
        sent.grid.cells = *bytes + sizeof sent;
        *bytes += sizeof sent + cells_of(&sent).length;
        batch_add(&batch, maze_clone(&sent));
    }
    return batch;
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
    struct place at = maze_place(maze, maze->query.starts[route.which_start]);
    bool has_moves = route.time != UNREACHABLE && !route.field;
    for (size_t i = 0; has_moves && i <= route.move_count && !trail.broke; i++) {
        struct place from = at;
        at = i > 0 ? place_after(at, route.moves[i - 1]) : at;
        APPEND(trail.place, trail.count, at);
        trail.broke = !maze_holds(maze, at) || is_wall(maze, maze_cell(maze, at)) ||
                      cuts_a_corner(maze, from, at);
    }
    return trail;
}
