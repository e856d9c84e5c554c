/* Searching for inputs that are worth trying. */
#ifndef GEN_SEARCH_SEARCH_H
#define GEN_SEARCH_SEARCH_H

#include "gen/gen.h"

/* design.c: A design says how to make a maze of any size: a shape, the symbols for its walls and
 * its floor, what stands at each end of its longest route, and the numbers. So what is learnt on a
 * small maze, where an answer is cheap, carries over to the largest. */

/* Each choice has a seed of its own, so that it can be changed alone. */
enum choice_of_design { PATTERN, PALETTE, RAMP, FRAME, TURN, HEAD, TAIL, PLACES, NUMBERS, CHOICES };

struct design {
    const struct family *shape; /* NULL for no design */
    uint64_t seed[CHOICES];
};

/* The size must be legal. Returns false, and leaves a maze to free, if it is not legal even so. */
bool build_design(struct maze *maze, const struct design *design, const struct problem *problem,
                  uint32_t rows, uint32_t cols);

/* climb.c: A source of mazes that learns from what each turns out to be worth. It knows nothing of
 * the problem's rules.
 *
 * It keeps the best maze of each kind by each measure, and makes the next maze by changing one of
 * those. It may also keep each one whose worth is new, so that it spreads out
 * as well as up. This is the method called MAP-Elites. */

enum { MEASURES = 3, MOST_LEADERS = 32 };

struct worth {
    uint64_t kind, class; /* hashes; a kind has many classes */
    double measure[MEASURES];
};

struct candidate {
    struct maze maze;
    struct design design; /* unless the maze was edited since */
    struct worth worth;   /* its parent's, until its own is known */
    bool has_parent;
};

struct climb {
    const struct problem *problem;
    struct prng prng;
    uint32_t rows, cols;
    bool varies_size; /* up to that; what is new is then changed too */
    bool keeps_new;
    const struct family *shape[16];
    uint32_t shape_count;
    uint32_t fresh_percent, edit_percent; /* mazes with no parent; changes not to a design */
    uint32_t rivals;                      /* further leaders that a parent is the best of */

    struct leader {
        struct candidate best;
        size_t measure;
    } leader[MOST_LEADERS];
    size_t leader_count;
    struct group {
        uint64_t class;
        struct candidate *member;
        size_t count;
    } * group;
    size_t group_count, turns;
    uint8_t known[1 << 16]; /* a bit for the hash of each feature that has been seen */
};

/* A legal maze, which the caller must hand to climb_feedback or free. */
struct candidate climb_next(struct climb *climb);
struct design any_design(struct climb *climb);
/* Takes over the maze. Returns whether it was new. */
bool climb_feedback(struct climb *climb, struct candidate candidate, struct worth worth);
/* Removes one that was kept for being new, from each class in turn. False if none is left. */
bool climb_take(struct climb *climb, struct candidate *taken);
void climb_free(struct climb *climb);

/* search.c: Tests that are found by asking the referee about many mazes. Each search stands alone,
 * and follows from these settings and the answers, so jobs and shards take them in any order. */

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
