/* The two kinds of scratch memory that the harness lends to solvers. */
#ifndef RUN_SCRATCH_H
#define RUN_SCRATCH_H

#include "maze/maze.h"
#include "solvers/library/arena.h"

enum scratch_kind {
    SCRATCH_ARENA,   /* one reused block: fast, for solving and timing */
    SCRATCH_CHECKED, /* separate blocks full of junk, so that stale reads and overruns show */
};

struct scratch {
    struct solver_scratch api; /* first, so that a callback can find the rest */
    struct arena arena;
    struct buffer *blocks; /* of a checked scratch */
    size_t block_count;
    size_t used, peak;  /* bytes handed out now, and the most during the latest solve */
    size_t most_needed; /* the greatest peak so far */
    size_t limit;       /* a checked solver that asks for more has run away */
    uint8_t junk;
    /* The caller's own memory, which is not counted: what a solver is given to write a field in. */
    uint64_t *field;
    size_t field_cells;
};

/* The exit status of a worker whose solver exceeded the limit. */
enum { EXIT_SCRATCH_LIMIT = 99 };

struct scratch scratch_create(enum scratch_kind kind);
void scratch_destroy(struct scratch *scratch);

/* Gives an arena its final size and touches every page, so that timing meets no page faults. */
void scratch_warm(struct scratch *scratch);

/* Makes room for a field, and touches every page of it. */
void scratch_reserve_field(struct scratch *scratch, size_t cells);

/* By the user's MAZEBENCH_NO_SIMD: "avx512" turns only that off. */
bool vectors_are_off(void);
bool avx512_is_off(void);

/* It points into the maze, or into `room` as costs_of does. If a field is wanted, solve_with
 * supplies the room for it. */
struct solver_problem problem_for(const struct maze *maze, struct buffer *room);

/* Empties the scratch, for a call on this problem. */
void scratch_begin(struct scratch *scratch, const struct solver_problem *problem);

/* Runs a solver in this process. The result lasts until the scratch is used again. */
struct solver_result solve_with(const struct solver *solver, const struct solver_problem *problem,
                                struct scratch *scratch);

/* With its time as the problem counts it. `field` is the scratch's. */
struct route route_of(const struct solver_result *result, const uint64_t *field,
                      const struct maze *maze);

#endif
