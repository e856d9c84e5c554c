/* The fixed cases: the inputs that break programs most often, in the order in which to try them.
 * Fuzzing starts with these whatever the seed, and `pack` writes them as a test set. All are legal.
 */
#ifndef GEN_FIXED_CASES_H
#define GEN_FIXED_CASES_H

#include "gen/gen.h"

/* The first `count` mazes of one `gen` command. A side of 100 stands for the problem's greatest,
 * and 99 for one less. */
struct fixed_part {
    const char *family;
    uint32_t rows, cols, count;
    int32_t monsters; /* in per cent, or SHARE_DEFAULT */
    uint32_t hp;
    enum {
        FIXED_PLAIN,
        FIXED_TRANSPOSED,
        FIXED_REACHABLE,
        FIXED_ENDS_MOVED,
        FIXED_STAIRCASE
    } twist;
};

enum { MOST_FIXED_PARTS = 14 };

struct fixed_input {
    const char *name, *purpose;
    struct fixed_part part[MOST_FIXED_PARTS + 1]; /* ends with a NULL family */
};

/* Where a problem's largest maze is costly, fuzzing runs the first `fixed_input_count` at a side of
 * 100, and then the rest at full size. The last few test only the limits, and are not worth a run
 * with sanitizers. */
extern const struct fixed_input fixed_inputs[];
extern const size_t fixed_input_count, count_with_sanitizers, count_with_largest;

/* The fixed cases were chosen for HDU 1026's mazes and sides. There they reach every trap, and each
 * file of them fits in one time limit. */
bool suits_fixed_cases(const struct problem *problem);
/* In fuzz, pack and grade alike. */
const char *fixed_name(const struct problem *problem, size_t index);
/* NULL for one that a pack leaves out, since the problem's rules are not known. */
const char *fixed_purpose(const struct problem *problem, size_t index);

/* 0 for a part that the problem rules out: a side of 1, or ends that are not the corners. */
uint32_t fixed_part_count(const struct problem *problem, const struct fixed_part *part);
/* Sides are cut down to `max_side`. */
struct recipe fixed_recipe(const struct problem *problem, const struct fixed_input *input,
                           size_t part, uint32_t max_side);
void add_fixed_mazes(struct batch *batch, const struct problem *problem,
                     const struct fixed_input *input, uint32_t max_side);
uint64_t fixed_maze_count(const struct problem *problem, const struct fixed_input *input);

#endif
