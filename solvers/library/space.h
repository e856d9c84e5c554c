/* A search over fractional costs, as both of its methods see it.
 *
 * A rounded sum never falls when one of its terms rises. So every order of relaxing ends at the
 * very doubles that Dijkstra's algorithm gives, as long as each move's cost is rounded in the same
 * way. */
#ifndef SOLVERS_LIBRARY_SPACE_H
#define SOLVERS_LIBRARY_SPACE_H

#include "../common/grid.h"
#include "context.h"

#include <math.h>

struct space {
    const double *cost;
    uint32_t dimensions, cells, move_count;
    uint32_t shape[MAZEBENCH_MOST_DIMENSIONS];
    ptrdiff_t stride[MAZEBENCH_MOST_DIMENSIONS];
    const int32_t *offset;
    const double *length;
    double least_cost; /* anything less is a wall */
    bool takes_mean, pays_for_start;
    bool keeps_corners; /* in two dimensions, a diagonal needs the cells beside it to be open */
    struct mazebench_search search;
    struct solver_scratch *scratch;
};

/* How a cheapest route gets to a cell. */
struct arrival {
    double cost;
    int16_t move; /* or MAZEBENCH_START or MAZEBENCH_UNREACHED */
};

/* What a method has found. It is the first member of the method's own state. */
struct found {
    const struct space *space;
    struct arrival (*at)(const struct found *found, uint32_t cell);
    void (*write_arrays)(const struct found *found); /* those that the search asks for */
    double last_cost; /* that the ends need, so far; the cells beyond it count as unreached */
    size_t until_look;
};

typedef struct found *space_method(const struct space *space);

#pragma GCC visibility push(hidden)
/* The tiles return NULL for a space that they do not suit. */
space_method search_by_heap, search_by_tiles, search_by_avx512_tiles;

/* Sets the context's trail to the route to the cheapest end. It has no cells if there is none. */
void search_space(struct mazebench *context, void *space);
#pragma GCC visibility pop

/* A wall costs infinity, so that no route through it is ever cheaper than none. */
static inline double cost_or_wall(const struct space *space, double cost)
{
    return cost >= space->least_cost ? cost : (double)INFINITY;
}

static inline double weight_of(const struct space *space, size_t move)
{
    return space->length[move] * (space->takes_mean ? 0.5 : 1);
}

static inline double move_cost(const struct space *space, double weight, double from, double to)
{
    return weight * (space->takes_mean ? from + to : to);
}

/* Returns the cell's address, and gives its coordinates. */
static inline const double *locate(const struct space *space, uint32_t cell, uint32_t *coordinate)
{
    const double *cost = space->cost;
    for (size_t axis = space->dimensions; axis-- > 0; cell /= space->shape[axis]) {
        coordinate[axis] = cell % space->shape[axis];
        cost += coordinate[axis] * space->stride[axis];
    }
    return cost;
}

static inline double own_cost(const struct space *space, uint32_t cell)
{
    uint32_t coordinate[MAZEBENCH_MOST_DIMENSIONS];
    return *locate(space, cell, coordinate);
}

/* Adding 0 turns -0 into it. */
static inline double cost_at_start(const struct space *space, uint32_t cell)
{
    const double cost = space->pays_for_start ? own_cost(space, cell) + 0.0 : 0;
    return isnan(cost) ? (double)INFINITY : cost;
}

/* What a move adds to a cell's number, modulo 2^32. */
static inline uint32_t number_step(const struct space *space, size_t move)
{
    uint32_t step = 0;
    for (size_t axis = 0; axis < space->dimensions; axis++)
        step = step * space->shape[axis] + (uint32_t)space->offset[move * space->dimensions + axis];
    return step;
}

/* A number in the same order as the doubles. */
static inline uint64_t ordered(double cost)
{
    uint64_t bits;
    memcpy(&bits, &cost, sizeof bits);
    return bits >> 63 ? ~bits : bits | (uint64_t)1 << 63;
}

static inline void look_at_ends(struct found *found)
{
    const struct mazebench_search *search = &found->space->search;
    for (size_t i = 0; i < search->end_count; i++) {
        const double cost = found->at(found, search->ends[i]).cost;
        if (i == 0 || (search->needs_one_end ? cost < found->last_cost : cost > found->last_cost))
            found->last_cost = cost;
    }
    found->until_look = search->end_count / 2;
}

/* Whether the ends have their true costs, if no cell can still get one below `next`. Many ends are
 * looked at only now and then. */
static inline bool has_reached_ends(struct found *found, double next)
{
    if (found->until_look-- == 0)
        look_at_ends(found);
    return next >= found->last_cost;
}

static inline void write_arrival(const struct found *found, size_t cell, struct arrival arrival)
{
    const struct mazebench_search *search = &found->space->search;
    const bool is_known = arrival.cost <= found->last_cost;
    search->costs[cell] = is_known ? arrival.cost : (double)INFINITY;
    if (search->last_moves)
        search->last_moves[cell] =
            (int16_t)(is_known || arrival.move == MAZEBENCH_START ? arrival.move
                                                                  : MAZEBENCH_UNREACHED);
}

#define NO_ARRIVAL ((struct arrival){INFINITY, MAZEBENCH_UNREACHED})

/* Cells in the order in which they were added. */
struct cell_list {
    uint32_t *at;
    size_t count, capacity;
};

static inline struct cell_list cell_list_create(struct solver_scratch *scratch)
{
    enum { FIRST_CAPACITY = 256 };
    return (struct cell_list){scratch->alloc(scratch, FIRST_CAPACITY * sizeof(uint32_t)), 0,
                              FIRST_CAPACITY};
}

#endif
