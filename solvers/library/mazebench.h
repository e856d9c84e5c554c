/* libmazebench: quickest routes through weighted grids. It needs only libc, and never prints or
 * exits. Build with `pkg-config --cflags --libs mazebench`. */
#ifndef MAZEBENCH_H
#define MAZEBENCH_H

#include "solver.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Keeps its memory between calls. Each thread needs its own; threads may share a maze. */
struct mazebench;

/* NULL if there is no memory. */
struct mazebench *mazebench_new(void);

/* A move costs what the cell entered costs, and a start costs nothing. Fill the struct with
 * designated initialisers: later releases only append fields, and zero keeps the old behaviour. */
struct mazebench_grid {
    size_t size;      /* sizeof(struct mazebench_grid) */
    const void *cost; /* of the first cell; 0 is a wall */
    uint32_t rows, cols;
    /* 8 for uint8_t, 16 for uint16_t, or 64 for double. Of doubles, the negative, the infinite and
     * NaN are walls too. */
    uint32_t cost_bits;
    uint32_t cut_corners; /* 1 allows a diagonal move even if a cell beside it is a wall */
    /* Cells in memory from one row to the next, and from one column to the next. They may be
     * negative. 0 means that there is no gap. */
    ptrdiff_t row_stride, col_stride;
    /* 0 for four neighbours. For eight, what a diagonal move costs as a multiple of the cell
     * entered, which is 1 at least. For whole costs, the square root of 2 is taken as 577/408. */
    double diagonal;
};

struct mazebench_cell {
    uint32_t row, col;
};

struct mazebench_route {
    double cost;
    const struct mazebench_cell *cells; /* from a start to the goal, both included */
    size_t count;
};

/* These two return 0, ENOMEM or EINVAL. EINVAL is for a null pointer, no start, a cell outside the
 * grid, more than 400,000,000 cells, or a field of the grid that is out of range. A start on a wall
 * leads nowhere.
 *
 * The first sets `*route` to the cheapest route from any start, or to NULL if there is none. The
 * route lasts until the next call with this context. */
int mazebench_find_route(struct mazebench *context, const struct mazebench_grid *grid,
                         const struct mazebench_cell *starts, size_t start_count,
                         const struct mazebench_cell *goal, const struct mazebench_route **route);
/* Writes rows * cols costs, row by row: each cell's from its nearest start, or infinity. */
int mazebench_find_distances(struct mazebench *context, const struct mazebench_grid *grid,
                             const struct mazebench_cell *starts, size_t start_count,
                             double *distances);

/* A copy of a grid, made ready for many routes. Any number of threads may share it. */
struct mazebench_prepared;

/* Sets `*prepared`, and returns 0, ENOMEM or EINVAL. It takes any grid. One with eight neighbours,
 * no cut corners and costs of 1 gains the most; for others it is only a copy. Beside that copy, it
 * takes at most about a second and 32 MB. */
int mazebench_prepare(const struct mazebench_grid *grid, struct mazebench_prepared **prepared);
/* As mazebench_find_route. */
int mazebench_find_prepared_route(struct mazebench *context,
                                  const struct mazebench_prepared *prepared,
                                  const struct mazebench_cell *starts, size_t start_count,
                                  const struct mazebench_cell *goal,
                                  const struct mazebench_route **route);
/* Takes NULL too. */
void mazebench_free_prepared(struct mazebench_prepared *prepared);

enum { MAZEBENCH_MOST_DIMENSIONS = 32, MAZEBENCH_START = -1, MAZEBENCH_UNREACHED = -2 };

/* These are the rules of scikit-image's MCP and MCP_Geometric. */
enum mazebench_rule {
    /* A route costs its start, and for each move the cell entered times the move's length. */
    MAZEBENCH_SUM_OF_CELLS,
    /* A move costs the mean of its two cells times its length. */
    MAZEBENCH_MEAN_OF_CELLS
};

/* Fractional costs in any number of dimensions, with any moves. Cells are numbered from 0, and the
 * last coordinate changes fastest. Fill this struct and the next as a mazebench_grid. */
struct mazebench_space {
    size_t size;
    const double *cost;    /* 0 is free. No move enters a wall: a negative cost, infinity or NaN */
    const uint32_t *shape; /* a length for each dimension */
    const ptrdiff_t *strides; /* in cells, for each dimension; NULL if in order with no gap */
    const int32_t *offsets;   /* for each move, what it adds to each coordinate */
    const double *lengths;    /* for each move; none is negative */
    uint32_t dimensions, move_count; /* at most 32,767 moves */
    uint32_t rule;                   /* of enum mazebench_rule */
};

struct mazebench_search {
    size_t size;
    const uint32_t *starts, *ends; /* the numbers of cells */
    size_t start_count, end_count; /* with no ends, it reaches every cell that it can */
    size_t needs_one_end;          /* 1 stops it at the cheapest end, and not at the last */
    /* Optional arrays for every cell: its cost from the nearest start or infinity; and only with
     * that, the number of the move that entered it, MAZEBENCH_START or MAZEBENCH_UNREACHED. A cell
     * that costs more than the end at which the search stopped counts as unreached. */
    double *costs;
    int16_t *last_moves;
};

struct mazebench_trail {
    double cost;
    const uint32_t *cells; /* their numbers, from a start to the end */
    size_t count;
};

/* These two return 0, ENOMEM or EINVAL. They set `*trail` to a cheapest route, which lasts until
 * the next call with this context, or to NULL if there is none.
 *
 * The first gives the route to the cheapest end. `trail` may be NULL. */
int mazebench_search_space(struct mazebench *context, const struct mazebench_space *space,
                           const struct mazebench_search *search,
                           const struct mazebench_trail **trail);
/* The second reads the route to any cell from the two arrays of an earlier search. */
int mazebench_trace(struct mazebench *context, const struct mazebench_space *space,
                    const double *costs, const int16_t *last_moves, uint32_t end,
                    const struct mazebench_trail **trail);

/* The contest problem, in the terms of solver.h: four neighbours and costs up to 10. It reads no
 * field after has_zero_costs, and writes none after path.
 *
 * Returns 0, EINVAL or ENOMEM. After 0, the result has a status, and its route lasts until the next
 * call with this context; otherwise it is zeroed.
 *
 * EINVAL is for a null pointer, a size of zero or past 400,000,000 cells, an end outside the maze,
 * or a cost out of range. A short query reads only the cells around it, and need not notice the
 * others. */
int mazebench_solve(struct mazebench *context, const struct solver_problem *problem,
                    struct solver_result *result);

/* Takes NULL too. */
void mazebench_free(struct mazebench *context);

#ifdef __cplusplus
}
#endif

#endif
