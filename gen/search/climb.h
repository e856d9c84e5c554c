/* A source of mazes that learns from what each turns out to be worth. It knows nothing of the
 * problem's rules.
 *
 * It keeps the best maze of each kind by each measure, and makes the next maze by changing one of
 * those. It may also keep each one whose worth is new, so that it spreads out
 * as well as up. This is the method called MAP-Elites. */
#ifndef GEN_SEARCH_CLIMB_H
#define GEN_SEARCH_CLIMB_H

#include "gen/search/design.h"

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
    uint32_t fresh_percent,
        edit_percent; /* mazes with no parent; changes that are not to a design */
    uint32_t rivals;  /* further leaders that a parent is the best of */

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
/* Removes one that was kept for being new, from each class in turn. Returns false if none is left.
 */
bool climb_take(struct climb *climb, struct candidate *taken);
void climb_free(struct climb *climb);

#endif
