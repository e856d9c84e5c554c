/* Timing two subjects against each other. */
#ifndef BENCH_VERSUS_VERSUS_H
#define BENCH_VERSUS_VERSUS_H

#include "bench/measure/measure.h"
#include "bench/measure/timing.h"
#include "run/compile/compile.h"

/* verdict.c: What the blocks of a paired run say. docs/your-solver.md explains the rules. */

enum versus_verdict { VERSUS_UNCLEAR, VERSUS_SAME, VERSUS_FASTER, VERSUS_SLOWER, VERSUS_WRONG };

/* Fewer blocks give no interval worth the name. */
enum { LEAST_BLOCKS = 3 };

/* Both are in per cent. */
struct versus_rules {
    double threshold;
    double allowance; /* for code that could not be built in several layouts */
};

/* `blocks` holds each block's mean logarithm of NEW's time over OLD's. The change is in per cent,
 * with a 99% interval that the allowance has widened. */
struct estimate change_over(struct series blocks, double allowance);

enum versus_verdict verdict_on(struct estimate change, double threshold);

/* Whether more blocks would hardly alter the verdict. */
bool is_settled(struct series blocks, struct versus_rules rules);

/* versus.c: Times two subjects against each other in one run.
 *
 * Both are verified first. The run is then a series of blocks, each with a new set of layouts and
 * new processes, so that one block's luck says nothing about the next. Within a block the two take
 * short turns on the same mazes, in shuffled order, so that the machine's drift hits both alike. A
 * block yields one figure for each point, and the interval is taken over the blocks. */

enum side { OLD, NEW, SIDES };

struct versus_point {
    const struct task *task;
    struct batch batch;
    struct expectation *expected;
    double seconds[SIDES];       /* CPU time per maze, as last measured */
    double verified_wall[SIDES]; /* what a program took for the whole batch */
    uint64_t memory[SIDES];      /* the peak: a solver's scratch, or a program's resident memory */
    struct work work[SIDES];
    double *change; /* for each block, the logarithm of NEW's time over OLD's */
};

struct versus {
    const struct plan *plan; /* its subjects are OLD and NEW */
    const char *name[SIDES]; /* which tell the sides apart */
    struct versus_rules rules;
    double began, deadline; /* by wall_now */
    bool tries_fixed_cases; /* as well as the timed mazes */
    bool may_drop_sizes;    /* those at which a slow subject would use up the time */

    /* What the run finds. It sets the rules' allowance too. */
    struct versus_point *point;
    size_t point_count, blocks;
    bool has_layouts[SIDES];
    enum versus_verdict verdict;
    struct estimate change;    /* over all points; none if the verdict is VERSUS_WRONG */
    struct fault fault[SIDES]; /* its message says on which maze */
    double seconds;
};

void versus_run(struct versus *versus);
void versus_free(struct versus *versus);

/* The change over the points that have this name, or any if NULL, and this side, or any if 0. It is
 * NaN if there are none. */
struct estimate change_at_points(const struct versus *versus, const char *name, uint32_t side);

/* layouts.c: Builds of one source that differ only in where its functions lie in memory.
 *
 * The same loop can run 7% slower at one address than at another, mostly by its offset within 64
 * bytes. So the source is compiled to assembly once, and is then assembled again and again with
 * padding before each function. The layouts come in sets. Within a set every function takes each of
 * the four 16-byte offsets once, so the set's mean is nearly free of their effect. The rest of its
 * address differs from set to set. */

enum { LAYOUTS_IN_A_SET = 4 };

struct layouts {
    struct compilation compilation;
    struct names assembly; /* the text of each source's; none if it has no layouts */
    uint64_t set;          /* the one to link next */
};

/* Returns false unless the subject is a C, C++ or Rust source that can be built this way. Close the
 * layouts either way. */
bool layouts_open(struct layouts *layouts, const struct subject *subject);
void layouts_close(struct layouts *layouts);

/* Links a new set for each of two subjects, if it has layouts. That takes longer than timing them,
 * so both are done at once. */
void link_both_sets(struct layouts layouts[2]);

/* The subject, running layout `index` of the set. It lasts until the next is linked. Free it. */
struct subject layout_subject(const struct layouts *layouts, unsigned index);

/* Adds assembly text with that layout's padding. */
void add_padded_assembly(struct buffer *out, const char *assembly, uint64_t set, unsigned index);

/* block.c: One block of a paired run: the schedule of pairs. */

/* Links a new set of layouts, times it and adds a change to each point. If a subject fails, it adds
 * none, and the turn's `who` modulo SIDES is the side. */
struct failed_turn add_block(struct versus *versus, struct layouts layouts[SIDES],
                             struct prng *prng);

/* versus_report.c: A paired run's result as text and as JSON. */

/* The answer in a sentence, and then by family and size. */
void print_versus(const struct versus *versus, bool as_json);
json_t *versus_json(const struct versus *versus);

/* Dies unless the files can be written. */
void versus_claim(const struct out_folder *out, const struct subjects *sides);
/* Writes versus.json, the builds that mazebench made and, unless a side was wrong, versus.png and
 * versus.svg. It says what it wrote. */
void versus_save(struct out_folder *out, const struct versus *versus);

#endif
