/* Tests that are found by asking the referee about many mazes. Each search stands alone, and
 * follows from these settings and the answers, so jobs and shards can take them in any order. */
#ifndef GEN_SEARCH_SEARCH_H
#define GEN_SEARCH_SEARCH_H

#include "maze/maze.h"

struct search_kind {
    const char *name, *purpose;
    enum { SEARCH_SMALL, SEARCH_LARGE, SEARCH_MANY } aim;
    uint32_t side; /* of the mazes that it asks about */
    const char *shapes[6];
};

enum { SEARCH_KINDS = 7 };
extern const struct search_kind search_kinds[SEARCH_KINDS];

struct search {
    const struct problem *problem;
    const struct search_kind *kind;
    uint64_t seed;
    uint32_t max_side; /* which may be above the problem's */
    /* For a pack: a maze that the reference is too slow for goes here. Otherwise the search keeps
     * within the reference's reach. */
    void (*too_slow)(const struct batch *input);
    double deadline; /* by wall_now, or 0 */
};

/* The most cells that are put in one input. */
uint64_t cells_for_input(const struct problem *problem, uint32_t max_side);
/* The mazes that it gives. There are fewer if time runs out, or the validator refuses many. */
uint64_t search_count(const struct search *search);
struct batch run_search(const struct search *search);

#endif
