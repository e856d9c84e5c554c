/* A maze, a list of them, and a route through one. */
#ifndef MAZE_MAZE_H
#define MAZE_MAZE_H

#include "core/buffer.h"
#include "maze/problem/problem.h"

#define MAZE_MAX_CELLS 400000000U
#define UNREACHABLE SOLVER_NEVER

enum { COST_WALL = SOLVER_WALL, COST_FREE = 1, MOST_STARTS = 16 };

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

/* A zeroed struct is an empty maze. Costs and cell numbers are those of solver.h. */
struct maze {
    const struct problem *problem; /* which outlives the maze */
    uint32_t rows, cols;
    uint8_t *cost;
    union {
        uint32_t start;
        uint32_t starts[MOST_STARTS]; /* the first, and then other_start_count more */
    };
    uint32_t goal;
    size_t capacity;
    /* NULL, or for each cell 0 or a symbol other than the usual one for its cost: a second kind of
     * wall, say, or the mark of a further start. One that does not have the cell's cost is ignored.
     */
    char *symbol;
    int32_t *value; /* for each cell, where the problem has values; otherwise NULL */
    int64_t number[MOST_NUMBERS];
    size_t *sharers; /* NULL, or how many mazes have these very cells, which none may change */

    /* Terrain, which only solvers can be given. */
    struct rules rules;
    bool is_image;  /* its costs are plain numbers, and not the problem's symbols */
    uint16_t *wide; /* NULL, or an image's costs; `cost` then only tells walls from open cells */
    uint32_t other_start_count;
    bool is_dear; /* a solver that pays for costs is spared it */
    struct published published;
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
    return maze->rules.diagonal ? NO_MOVE : STRAIGHT_MOVES;
}

/* NO_MOVE unless the places touch, at a side or a corner. */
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

static inline uint32_t cell_time(const struct maze *maze, uint32_t cell)
{
    return maze->wide ? maze->wide[cell] : entry_time(maze->cost[cell]);
}

/* Times are whole numbers: this is what a straight move into a cell of cost 1 takes. */
static inline uint32_t time_scale(const struct maze *maze)
{
    return maze->rules.diagonal ? maze->rules.straight : 1;
}

/* What a move into an open cell adds to a route. */
static inline uint64_t move_time(const struct maze *maze, uint32_t cell, unsigned move)
{
    return (uint64_t)cell_time(maze, cell) *
           (move < STRAIGHT_MOVES ? time_scale(maze) : maze->rules.diagonal);
}

/* Whether a move between places of the maze passes a wall that the rules do not let it. */
static inline bool cuts_a_corner(const struct maze *maze, struct place from, struct place to)
{
    return from.row != to.row && from.col != to.col && !maze->rules.cuts_corners &&
           (maze->cost[from.row * maze->cols + to.col] == COST_WALL ||
            maze->cost[to.row * maze->cols + from.col] == COST_WALL);
}

static inline uint32_t start_count(const struct maze *maze)
{
    return 1 + maze->other_start_count;
}

static inline uint64_t time_in_field(struct route route, uint32_t cell)
{
    return route.field[cell] == UNREACHABLE ? UNREACHABLE : route.field[cell] + route.field_shift;
}

/* The flags of solver.h that a solver needs for these rules, or for this maze. */
unsigned needs_of_rules(struct rules rules);
unsigned needs_of(const struct maze *maze);
unsigned needs_of_batch(const struct batch *batch);
/* Whether the problem's input and output cannot express it. */
bool is_terrain(const struct maze *maze);
/* The cell's index in `starts`, or start_count if the cell is none. */
uint32_t which_start(const struct maze *maze, uint32_t cell);
/* The same, but 0 if the cell is none, since a wrong route is still stored and drawn. */
uint32_t which_start_or_first(const struct maze *maze, uint32_t cell);
/* What follows a time in a message. */
const char *unit_of(const struct maze *maze);

/* Makes it an image with wide costs, the same as it has now. */
void maze_widen_costs(struct maze *maze);
/* The opposite. Returns false, and changes nothing, if a cost is too dear. */
bool maze_narrow_costs(struct maze *maze);
void maze_set_cost(struct maze *maze, uint32_t cell, uint32_t cost);
/* The costs as a solver is given them. */
struct buffer costs_of(const struct maze *maze);
uint64_t total_cost(const struct maze *maze);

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
/* A maze with the problem, the rules and the numbers of another. Its cells are junk. */
struct maze maze_like(const struct maze *other, uint32_t rows, uint32_t cols);
/* Gives a cell all that another maze's holds. */
void maze_copy_cell(struct maze *to, uint32_t cell, const struct maze *from, uint32_t source);
/* Whether the cell is marked as a start, and is not `start` itself. */
bool is_further_start(const struct maze *maze, uint32_t cell);
bool has_further_starts(const struct maze *maze);
void drop_further_starts(struct maze *maze);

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
