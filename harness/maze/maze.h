/* A maze is a query on a grid. maze.c answers questions about one, and is all that a pack's
 * programs need; edit.c makes and changes them. */
#ifndef MAZE_MAZE_H
#define MAZE_MAZE_H

#include "core/buffer.h"
#include "maze/problem/problem.h"

#define MAZE_MAX_CELLS 400000000U
#define UNREACHABLE SOLVER_NEVER

enum { COST_WALL = SOLVER_WALL, COST_FREE = 1, MOST_STARTS = 16 };
/* The weights of the usual diagonal, which is the square root of 2. */
enum { OCTILE_STRAIGHT = 408, OCTILE_DIAGONAL = 577 };

/* What a scenario gives as the length of a route. */
struct published {
    double length;     /* 0 for nothing, and less for no route */
    double last_place; /* the value of its last decimal, such as 0.01; 0 if it has none */
};

/* Straight moves alone give a whole number. */
static inline bool needs_diagonals(struct published published)
{
    return published.length > 0 && published.length < 1e15 &&
           published.length != (double)(uint64_t)published.length;
}

enum cell_type {
    CELL_SYMBOL,    /* a byte: the cost, as in solver.h, or for an unusual symbol its `code_of` */
    CELL_COST,      /* a byte of an image */
    CELL_WIDE_COST, /* 16 bits of an image */
    CELL_VALUE,     /* 32 bits that mean nothing to mazebench; every cell counts as open */
};

struct grid {
    uint32_t rows, cols;
    enum cell_type type;
    union { /* row by row */
        void *cells;
        uint8_t *byte;
        uint16_t *wide;
        int32_t *value;
    };
    size_t capacity; /* in bytes */
    size_t *users;   /* NULL, or how many mazes have these very cells, which none may change */
    int64_t number[MOST_NUMBERS];
};

/* Where symbols mark the ends, the grid holds only their costs, so a solver can be given it. */
struct query {
    union {
        uint32_t start;
        uint32_t starts[MOST_STARTS]; /* the first, and then other_start_count more */
    };
    uint32_t other_start_count, goal;
    struct rules rules;
    struct published published;
    bool is_costly; /* a solver that takes a step for each second is spared it */
};

/* A zeroed struct is an empty maze. Cells are numbered as in solver.h. */
struct maze {
    const struct problem *problem; /* which outlives the maze */
    struct grid grid;
    struct query query;
};

/* The answer to a maze. */
struct route {
    uint64_t time; /* or UNREACHABLE */
    const uint8_t *moves;
    uint32_t move_count;
    uint32_t which_start; /* the index in `starts` of the one that it leaves from */
    /* Where the rules ask for a field, there is this and no moves; see time_in_field. */
    const uint64_t *field;
    uint64_t field_shift;
};

/* The mazes of one input, in order. They have one problem. */
struct batch {
    struct maze *maze;
    size_t count;
};

struct place {
    uint32_t row, col;
};

static inline uint32_t maze_cells(const struct maze *maze)
{
    return maze->grid.rows * maze->grid.cols;
}

static inline struct place maze_place(const struct maze *maze, uint32_t cell)
{
    return (struct place){cell / maze->grid.cols, cell % maze->grid.cols};
}

static inline uint32_t maze_cell(const struct maze *maze, struct place place)
{
    return place.row * maze->grid.cols + place.col;
}

/* A step off the top or the left wraps round to a place that no maze holds. */
static inline struct place place_after(struct place place, unsigned move)
{
    static const int32_t down[] = {-1, 0, 1, 0, -1, 1, 1, -1};
    static const int32_t right[] = {0, -1, 0, 1, -1, -1, 1, 1};
    if (move > SOLVER_UP_RIGHT)
        return place;
    return (struct place){place.row + (uint32_t)down[move], place.col + (uint32_t)right[move]};
}

enum { STRAIGHT_MOVES = 4, NO_MOVE = 8 };

/* The moves that the rules allow are those below this. */
static inline unsigned moves_in(const struct maze *maze)
{
    return maze->query.rules.diagonal ? NO_MOVE : STRAIGHT_MOVES;
}

static inline bool same_place(struct place a, struct place b)
{
    return a.row == b.row && a.col == b.col;
}

/* NO_MOVE unless the places touch, at a side or a corner. */
static inline unsigned move_between(struct place from, struct place to)
{
    unsigned move = 0;
    while (move < NO_MOVE && !same_place(place_after(from, move), to))
        move++;
    return move;
}

static inline bool maze_holds(const struct maze *maze, struct place place)
{
    return place.row < maze->grid.rows && place.col < maze->grid.cols;
}

/* What entering an open cell adds to a route. */
static inline uint32_t entry_time(uint8_t cost)
{
    return cost % SOLVER_ZERO;
}

/* As a solver is given it. */
static inline uint32_t cell_cost(const struct maze *maze, uint32_t cell)
{
    if (maze->grid.type >= CELL_WIDE_COST)
        return maze->grid.type == CELL_VALUE ? (uint32_t)COST_FREE : maze->grid.wide[cell];
    uint8_t code = maze->grid.byte[cell];
    return code < CODE_SYMBOL ? code : maze->problem->cost_of[code - CODE_SYMBOL];
}

static inline bool is_wall(const struct maze *maze, uint32_t cell)
{
    return cell_cost(maze, cell) == COST_WALL;
}

static inline uint32_t cell_time(const struct maze *maze, uint32_t cell)
{
    uint32_t cost = cell_cost(maze, cell);
    return maze->grid.type == CELL_WIDE_COST ? cost : entry_time((uint8_t)cost);
}

static inline size_t cell_bytes(const struct grid *grid)
{
    return grid->type == CELL_VALUE ? 4 : grid->type == CELL_WIDE_COST ? 2 : 1;
}

/* Its cells are plain costs, and not the problem's symbols. */
static inline bool is_image(const struct maze *maze)
{
    return maze->grid.type == CELL_COST || maze->grid.type == CELL_WIDE_COST;
}

/* Times are whole numbers: this is what a straight move into a cell of cost 1 takes. */
static inline uint32_t time_scale(const struct maze *maze)
{
    return maze->query.rules.diagonal ? maze->query.rules.straight : 1;
}

/* What a move into an open cell adds to a route. */
static inline uint64_t move_time(const struct maze *maze, uint32_t cell, unsigned move)
{
    return (uint64_t)cell_time(maze, cell) *
           (move < STRAIGHT_MOVES ? time_scale(maze) : maze->query.rules.diagonal);
}

/* Whether a move between places of the maze passes a wall that the rules do not let it. */
static inline bool cuts_a_corner(const struct maze *maze, struct place from, struct place to)
{
    return from.row != to.row && from.col != to.col && !maze->query.rules.cuts_corners &&
           (is_wall(maze, from.row * maze->grid.cols + to.col) ||
            is_wall(maze, to.row * maze->grid.cols + from.col));
}

static inline uint32_t start_count(const struct maze *maze)
{
    return 1 + maze->query.other_start_count;
}

static inline uint64_t time_in_field(struct route route, uint32_t cell)
{
    return route.field[cell] == UNREACHABLE ? UNREACHABLE : route.field[cell] + route.field_shift;
}

/* The flags of solver.h that a solver needs for these rules, or for this maze. */
unsigned needs_of_rules(struct rules rules);
unsigned needs_of(const struct maze *maze);
unsigned needs_of_batch(const struct batch *batch);
/* The same, together with the flags that a solver may not have if it is to be given them. */
enum { LIMITING_FLAGS = SOLVER_EQUAL_COSTS | SOLVER_OCTILE_ONLY };
unsigned demands_of_rules(struct rules rules);
unsigned demands_of_batch(const struct batch *batch);
/* Whether the problem's input and output cannot express it. */
bool is_terrain(const struct maze *maze);

/* How its answer is written: as the problem says, or for terrain as bare numbers. */
struct answer_form {
    const char *text; /* the problem's template, or NULL */
    bool has_route;
    const char *unit; /* follows a time in a message */
};
struct answer_form answer_form(const struct maze *maze);

/* The cell's index in `starts`, or start_count if the cell is none. */
uint32_t which_start(const struct maze *maze, uint32_t cell);
/* The same, but 0 if the cell is none, since a wrong route is still stored and drawn. */
uint32_t which_start_or_first(const struct maze *maze, uint32_t cell);
/* Whether the cell is marked as a start, and is not `start` itself. */
bool is_further_start(const struct maze *maze, uint32_t cell);

/* The cell's value, its cost in an image, or else its symbol: ? if the problem has none for it. */
int32_t maze_code(const struct maze *maze, uint32_t cell);
void maze_set_code(struct maze *maze, uint32_t cell, int32_t code);
/* Gives it the usual symbol for a cost, or the plainest value. */
void maze_set_usual(struct maze *maze, uint32_t cell, uint32_t cost);

enum read_status { READ_MAZE, READ_END, READ_FAILED };

/* For readers. maze_begin sets a size without allocating, or returns why the size is refused;
 * maze_grow then makes room for `more` cells after the `filled` ones. */
const char *maze_begin(struct maze *maze, uint64_t rows, uint64_t cols);
void maze_grow(struct maze *maze, size_t filled, size_t more);
/* Reuses the memory, and puts the start and the goal in their corners. The cells are junk. */
void maze_resize(struct maze *maze, enum cell_type type, uint32_t rows, uint32_t cols);
void maze_free(struct maze *maze);
#define AUTO_MAZE __attribute__((cleanup(maze_free))) struct maze

/* Every cell is the problem's plainest. */
struct maze maze_new(const struct problem *problem, uint32_t rows, uint32_t cols);
/* A maze with the problem, the rules and the numbers of another. Its cells are junk. */
struct maze maze_like(const struct maze *other, uint32_t rows, uint32_t cols);
struct maze maze_clone(const struct maze *maze);
/* Another query on the same grid. Free it. */
struct maze maze_share(struct maze *maze);
void maze_transpose(struct maze *maze);

/* Rows or columns to cut out. The count wraps round, so that cutting -1 puts one in. */
struct stretch {
    uint32_t first, count;
};

static inline struct stretch repeat_of(uint32_t line)
{
    return (struct stretch){line + 1, UINT32_MAX};
}

/* The ends move with their cells. */
struct maze maze_cut(const struct maze *whole, struct stretch rows, struct stretch cols);
/* Each cell's cost becomes a cell of that type. Returns false, and changes nothing, if it is too
 * high for one. */
bool maze_convert(struct maze *maze, enum cell_type type);

/* A cell that has this cost already keeps its symbol, and a value stays as it is. */
void maze_set_cost(struct maze *maze, uint32_t cell, uint32_t cost);
void maze_copy_cell(struct maze *to, uint32_t cell, const struct maze *from, uint32_t source);
/* Whether it holds anything but the usual symbol for its cost, or the plainest value. */
bool is_unusual(const struct maze *maze, uint32_t cell);
bool is_on_border(const struct maze *maze, uint32_t cell);
bool maze_has_corner_ends(const struct maze *maze);
bool has_further_starts(const struct maze *maze);
void drop_further_starts(struct maze *maze);

/* A view of the cells. */
struct buffer cells_of(const struct maze *maze);
/* The costs as a solver is given them: that very view, or for a grid with unusual symbols a copy,
 * which is put in `room`. */
struct buffer costs_of(const struct maze *maze, struct buffer *room);
/* The sum of the costs if they are wide, or else 0. A sound method may take so many more steps. */
uint64_t wide_cost_total(const struct maze *maze);

/* What a route pays for its start, which must be open. In an image, or where there are several
 * starts, that is nothing. */
uint64_t time_at_start(const struct maze *maze);
/* What a solver's time must be raised by, modulo 2^64, since solver.h has its own rule for that. */
uint64_t solver_time_shift(const struct maze *maze);

/* The batch takes over the maze's memory. */
void batch_add(struct batch *batch, struct maze maze);
/* A view of part of a batch, which must not be freed or added to. */
struct batch batch_slice(const struct batch *batch, size_t first, size_t count);
struct batch batch_clone(const struct batch *batch);
uint64_t batch_cells(const struct batch *batch);

/* For passing it to another process of this run. The second moves `bytes` past it. */
void add_batch_bytes(struct buffer *out, const struct batch *batch);
struct batch take_batch_bytes(char **bytes);
void batch_free(struct batch *batch);
#define AUTO_BATCH __attribute__((cleanup(batch_free))) struct batch

/* The places that a route visits, from the start, for drawing. Unlike a route, a trail may jump or
 * leave the maze. Free `place`. */
struct trail {
    struct place *place;
    size_t count;
    bool broke; /* the last place is where it broke a rule */
};

/* In place of an index into a trail. */
#define NO_STEP SIZE_MAX

struct trail trail_of(const struct maze *maze, struct route route);

#endif
