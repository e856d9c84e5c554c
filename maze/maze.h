/* A maze, a list of them, and a route through one. */
#ifndef MAZE_MAZE_H
#define MAZE_MAZE_H

#include "core/buffer.h"
#include "maze/problem/problem.h"

#define MAZE_MAX_CELLS 400000000U
#define UNREACHABLE UINT32_MAX

enum { COST_WALL = SOLVER_WALL, COST_FREE = 1 };

/* A zeroed struct is an empty maze. Costs and cell numbers are those of solver.h. */
struct maze {
    const struct problem *problem; /* which outlives the maze */
    uint32_t rows, cols;
    uint8_t *cost;
    uint32_t start, goal;
    size_t capacity;
    /* NULL, or for each cell 0 or a symbol other than the usual one for its cost: a second kind of
     * wall, say, or the mark of a further start. One that does not have the cell's cost is ignored.
     */
    char *symbol;
    int32_t *value; /* for each cell, where the problem has values; otherwise NULL */
    int64_t number[MOST_NUMBERS];
    size_t *sharers; /* NULL, or how many mazes have these very cells, which none may change */
};

struct route {
    uint32_t time; /* or UNREACHABLE */
    const uint8_t *moves;
    uint32_t move_count;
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
    return maze->rows * maze->cols;
}

static inline struct place maze_place(const struct maze *maze, uint32_t cell)
{
    return (struct place){cell / maze->cols, cell % maze->cols};
}

static inline uint32_t maze_cell(const struct maze *maze, struct place place)
{
    return place.row * maze->cols + place.col;
}

/* A step off the top or the left wraps round to a place that no maze holds. */
static inline struct place place_after(struct place place, unsigned move)
{
    place.row += (uint32_t)((move == SOLVER_DOWN) - (move == SOLVER_UP));
    place.col += (uint32_t)((move == SOLVER_RIGHT) - (move == SOLVER_LEFT));
    return place;
}

enum { NO_MOVE = 4 };

/* NO_MOVE unless the places are neighbours. */
static inline unsigned move_between(struct place from, struct place to)
{
    unsigned move = 0;
    while (move < NO_MOVE &&
           (place_after(from, move).row != to.row || place_after(from, move).col != to.col))
        move++;
    return move;
}

static inline bool same_place(struct place a, struct place b)
{
    return a.row == b.row && a.col == b.col;
}

static inline bool maze_holds(const struct maze *maze, struct place place)
{
    return place.row < maze->rows && place.col < maze->cols;
}

/* What entering an open cell adds to a route. */
static inline uint32_t entry_time(uint8_t cost)
{
    return cost % SOLVER_ZERO;
}

/* For readers. maze_begin sets a size without allocating, or returns why the size is refused;
 * maze_grow then makes room for `more` cells after the `filled` ones. */
const char *maze_begin(struct maze *maze, uint64_t rows, uint64_t cols);
void maze_grow(struct maze *maze, size_t filled, size_t more);

/* These set the size and put start and goal in their corners. The cells are left as junk. */
void maze_resize(struct maze *maze, uint32_t rows, uint32_t cols);
struct maze maze_new(const struct problem *problem, uint32_t rows, uint32_t cols);
struct maze maze_clone(const struct maze *maze);
/* Another maze with the same cells and no copy of them, to be given other ends. Free it. */
struct maze maze_share(struct maze *maze);
void maze_transpose(struct maze *maze);
void maze_free(struct maze *maze);

bool maze_has_corner_ends(const struct maze *maze);

/* The problem's symbol for a cell; ? if it has none. */
char maze_symbol(const struct maze *maze, uint32_t cell);
void maze_set_symbol(struct maze *maze, uint32_t cell, char symbol);
/* A cell's symbol or value, as the `code` of a struct content. */
int32_t maze_code(const struct maze *maze, uint32_t cell);
void maze_set_code(struct maze *maze, uint32_t cell, int32_t code);
bool is_on_border(const struct maze *maze, uint32_t cell);
/* A maze with the problem and the numbers of another. Its cells are junk. */
struct maze maze_like(const struct maze *other, uint32_t rows, uint32_t cols);
/* Gives a cell all that another maze's holds. */
void maze_copy_cell(struct maze *to, uint32_t cell, const struct maze *from, uint32_t source);
/* Whether the cell is marked as a start, and is not `start` itself. */
bool is_further_start(const struct maze *maze, uint32_t cell);
void drop_further_starts(struct maze *maze);

/* What a route pays for its start, which must be open. */
uint32_t time_at_start(const struct maze *maze);
/* What a solver's time must be raised by, modulo 2^32, since solver.h has its own rule for that. */
uint32_t solver_time_shift(const struct maze *maze);

/* The batch takes over the maze's memory. */
void batch_add(struct batch *batch, struct maze maze);
/* A view of part of a batch, which must not be freed or added to. */
struct batch batch_slice(const struct batch *batch, size_t first, size_t count);
struct batch batch_clone(const struct batch *batch);
uint64_t batch_cells(const struct batch *batch);
void batch_free(struct batch *batch);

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
