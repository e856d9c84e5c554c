/* The inputs that break programs most, in the order in which to try them. Fuzzing starts with
 * these whatever the seed, and `pack` writes them out as a test set. All are legal. */
#ifndef GEN_FIXED_CASES_H
#define GEN_FIXED_CASES_H

#include "gen/gen.h"

/* The first `count` mazes of one `gen` command. */
struct opening_part {
    const char *family;
    uint32_t rows, cols, count;
    int32_t monsters; /* in per cent, or SHARE_DEFAULT */
    uint32_t hp;
    enum { OPENING_PLAIN, OPENING_TRANSPOSED, OPENING_REACHABLE } twist;
};

enum { MOST_OPENING_PARTS = 14 };

struct opening {
    const char *name, *purpose;
    struct opening_part part[MOST_OPENING_PARTS + 1]; /* ends with a NULL family */
};

extern const struct opening openings[];
extern const size_t opening_count;

/* Sides are cut down to `max_side`. */
struct recipe opening_recipe(const struct opening *opening, size_t part, uint32_t max_side);
struct batch opening_batch(const struct opening *opening, uint32_t max_side);
uint64_t opening_cases(const struct opening *opening);

#endif
