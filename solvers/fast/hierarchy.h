/* A prepared game map, which ../hierarchy.c explains. */
#ifndef SOLVERS_FAST_HIERARCHY_H
#define SOLVERS_FAST_HIERARCHY_H

#include "corners.h"

/* A best route takes less, so that the sum of two times fits 32 bits. */
enum { TOO_LONG = 1 << 30 };

/* A piece of a route is one word: a run of one move, or the number of a pair of pieces. In both,
 * the bit BACKWARDS turns it round. */
enum { PIECE_MOVE = 7, PIECE_BACKWARDS = 2, PIECE_IS_PAIR = 8, PIECE_SHIFT = 4 };

struct pair {
    uint32_t piece[2];
};

/* A way to a corner of higher rank. */
struct arc {
    uint32_t to, time;
};

struct arc_route {
    uint32_t from, piece;
};

struct ranked_corner {
    struct place place;
    uint32_t first_arc; /* its arcs end where the next corner's begin */
};

struct hierarchy {
    struct corner_map map;
    const uint32_t *rank; /* by a corner's number; all else here goes by its rank */
    const struct ranked_corner *corner;
    const struct arc *arc;
    const struct arc_route *arc_route;
    const struct pair *pair;
};

/* Returns NULL, with the scratch released, for terrain that is no game map or is past the bounds on
 * work and memory. */
const struct hierarchy *build_hierarchy(const struct terrain *terrain,
                                        struct solver_scratch *scratch);

/* Takes the hierarchy of this terrain, or NULL. What that cannot answer gets an ordinary search. */
void solve_prepared(const struct hierarchy *hierarchy, const struct terrain *terrain,
                    struct solver_scratch *scratch, struct solver_result *result);

#endif
