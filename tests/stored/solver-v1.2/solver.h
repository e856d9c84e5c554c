/* The whole interface between mazebench and a solver.
 *
 * A solver is a file that defines `const struct solver solver_NAME`. Give it to any command as
 * --solver FILE, or build it in as solvers/NAME.c. Fill every struct with
 * designated initialisers: fields are only ever appended, and zero keeps the old behaviour.
 * A solver never prints or exits, and keeps nothing between calls. */
#ifndef MAZEBENCH_SOLVER_H
#define MAZEBENCH_SOLVER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { SOLVER_WALL = 0, SOLVER_MAX_COST = 10, SOLVER_MAX_WIDE_COST = 65535 };

/* A cell that costs nothing. Only a solver with the flag SOLVER_ZERO_COSTS ever meets one. Its low
 * four bits are zero, so `cost % SOLVER_ZERO` is what any open cell costs. */
enum { SOLVER_ZERO = 16 };

/* A cell is numbered row * cols + column. There are at most 400,000,000, so times fit 32 bits.
 * A route takes the sum of its cells' costs, less one: the start is fought but not walked into.
 * A start that costs nothing adds nothing.
 * A wall on the start or the goal makes the goal unreachable. */
struct solver_problem {
    uint32_t rows, cols;
    const uint8_t *cost; /* seconds to enter each cell, 1 to 10, or SOLVER_WALL */
    uint32_t start, goal;
    bool time_only;      /* the caller will not read the route, so it may be left out */
    bool no_vectors;     /* take the portable path even where vector instructions exist */
    bool has_zero_costs; /* `cost` may hold SOLVER_ZERO; any optimal route is then canonical */
    bool counts_steps;   /* the call is not timed, and the caller would like `steps` */
    bool no_avx512;      /* use no vector instructions beyond AVX2 */

    /* Terrain. Each of these is zero unless the solver has its flag. Once any is set, a start costs
     * nothing, the time goes in `long_time`, no cost is zero, and any optimal route is canonical.
     */
    bool cuts_corners; /* a diagonal move does not need the two cells beside it to be open */
    /* SOLVER_DIAGONALS: a move takes its weight times the cost of the cell entered. The diagonal
     * weight is never the smaller. */
    uint16_t straight, diagonal;
    uint32_t start_count;
    const uint32_t *starts;    /* SOLVER_SEVERAL_STARTS: a route may leave from any that is open */
    const uint16_t *wide_cost; /* SOLVER_WIDE_COSTS: 1 to 65,535 or a wall; `cost` is then NULL */
    /* SOLVER_FIELDS: write every cell's time here, or SOLVER_NEVER. There is then no goal and no
     * route, and the status is SOLVER_FOUND. */
    uint64_t *field;
};

#define SOLVER_NEVER UINT64_MAX

static inline bool solver_is_terrain(const struct solver_problem *problem)
{
    return problem->wide_cost || problem->diagonal || problem->starts || problem->field;
}

/* All working memory comes from here, so that the harness can measure it and check it. */
struct solver_scratch {
    /* Returns a 64-byte aligned block of junk, never NULL, that lasts until the next solve. */
    void *(*alloc)(struct solver_scratch *self, size_t bytes);
    /* Gives back every block at once, for a solver that starts over by another method. */
    void (*release)(struct solver_scratch *self);
};

/* In this order, move ^ 2 is the opposite move. */
enum solver_move {
    SOLVER_UP,
    SOLVER_LEFT,
    SOLVER_DOWN,
    SOLVER_RIGHT,
    SOLVER_UP_LEFT,
    SOLVER_DOWN_LEFT,
    SOLVER_DOWN_RIGHT,
    SOLVER_UP_RIGHT
};

enum solver_status { SOLVER_FOUND = 1, SOLVER_UNREACHABLE = 2 };

/* Zeroed before each call. */
struct solver_result {
    enum solver_status status;
    uint32_t time;
    const uint8_t *moves; /* enum solver_move values from start to goal, in scratch memory */
    uint32_t move_count;
    /* Optional diagnostics. Reports show them; nothing is ranked by them. */
    uint64_t expanded; /* cells whose neighbours were looked at, repeats included */
    uint64_t queued;   /* entries put in a queue */
    const char *path;  /* a string literal that names the code path that ran */
    uint64_t steps;    /* the work of keeping the queue in order; needed only with counts_steps */
    const char *step_name; /* a string literal that says what those steps are: "sift steps" */
    uint64_t long_time;    /* on terrain, in place of `time` */
    uint32_t start;        /* with `starts`, the cell that the route leaves from */
};

enum solver_flag {
    /* The route is the canonical one: walking back from the goal, it takes the first neighbour
     * in the order up, left, down, right that lies on an optimal route. */
    SOLVER_CANONICAL = 1,
    /* The solver obeys no_vectors, so the fuzzer runs it both ways. */
    SOLVER_VECTORS = 2,
    /* The solver understands SOLVER_ZERO, so it may be given problems that have such cells. */
    SOLVER_ZERO_COSTS = 4,
    /* The solver only calls others, so it is timed only when it is asked for by name. */
    SOLVER_DELEGATES = 8,
    /* The parts of terrain that the solver understands. */
    SOLVER_WIDE_COSTS = 16,
    SOLVER_DIAGONALS = 32,
    SOLVER_SEVERAL_STARTS = 64,
    SOLVER_FIELDS = 128,
    SOLVER_ALL_TERRAIN = 16 | 32 | 64 | 128,
    /* Its work grows with the costs themselves, so the fuzzer spares it the dearest mazes. */
    SOLVER_PAYS_FOR_COSTS = 256,
};

struct solver {
    const char *name; /* the file's name without .c */
    const char *summary;
    unsigned flags;
    bool (*supported)(void); /* optional: whether this machine can run it */
    void (*solve)(const struct solver_problem *problem, struct solver_scratch *scratch,
                  struct solver_result *result);
};

#endif
