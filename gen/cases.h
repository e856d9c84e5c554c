/* The cases that a subject is tried on. */
#ifndef GEN_CASES_H
#define GEN_CASES_H

#include "gen/search/search.h"

/* random_maze.c: Varied random mazes, for fuzzing and shrinking. Unlike the families, they may
 * change between releases. */

/* The size is changed to suit the scope. The maze is from a random family, with its shares varied
 * and perhaps a patch of another. Sets the family's bit in `used_families`. */
struct maze random_maze(const struct problem *problem, struct prng *prng, uint32_t rows,
                        uint32_t cols, enum scope scope, uint32_t *used_families);

/* For solvers: the ends may land on walls, and often on the corner of a tile. */
void move_ends_anywhere(struct maze *maze, struct prng *prng);

/* Changes some cells, a whole block, or ends that are free to move. A legal maze stays legal. */
void mutate_maze(struct maze *maze, struct prng *prng);
/* The same with finer steps, for a small maze. It may also grow or shrink by a row or a column. */
void tweak_maze(struct maze *maze, uint32_t most_side, struct prng *prng);

/* fixed_cases.c: The fixed cases: the inputs that break programs most often, in the order in which
 * to try them. Fuzzing starts with these whatever the seed, and `pack` writes them as a test set.
 * All are legal. */

enum twist { FIXED_PLAIN, FIXED_TRANSPOSED, FIXED_REACHABLE, FIXED_ENDS_MOVED, FIXED_STAIRCASE };

/* The first `count` mazes of one `gen` command. A side of 100 stands for the problem's greatest,
 * and 99 for one less. */
struct fixed_part {
    const char *family;
    uint32_t rows, cols, count;
    int32_t monsters; /* in per cent, or SHARE_DEFAULT */
    uint32_t hp;
    enum twist twist;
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

/* solver_mazes.c: Mazes for fuzzing solvers: large ones aimed at the boundary cases of the fast
 * ones, and terrain. */

/* A maze at one of the edges of tiles or of auto: a route that winds across tiles and their pages,
 * a long stay in one, times near 65,535, or a close choice between solvers. */
struct maze edge_maze(const struct problem *problem, struct prng *prng, uint32_t *used_families);

/* Gives a plain maze some of the parts of terrain that solver.h's `flags` name, one at least. */
void turn_to_terrain(struct maze *maze, unsigned flags, struct prng *prng);

/* Makes a maze keep to those of LIMITING_FLAGS that `flags` has. It may be drawn anew, as a game
 * map with sides up to `longest`, unless that is 0. */
void fit_to_limits(struct maze *maze, unsigned flags, uint32_t longest, struct prng *prng);

/* They are seldom walls. */
void choose_other_ends(struct maze *maze, struct prng *prng);

/* A long strip of the costliest cells, whose far end is reached at about 2^32 or 2^33. `flags` must
 * include wide costs. */
struct maze past_32_bits(const struct problem *problem, unsigned flags, struct prng *prng);

/* Sets `is_costly` if a step for each second of its costs would hold the fuzzer up. */
void mark_if_costly(struct maze *maze);

/* cases.c: The cases of a fuzzing run. They come in numbered batches, and a batch depends on these
 * settings and its number alone, so jobs and shards can take them in any order. */

struct cases {
    const struct problem *problem;
    uint64_t seed;
    uint64_t most;     /* cases; 0 for no end */
    uint32_t max_side; /* 0 for the scope's own */
    enum scope scope;
    uint32_t every_rows, every_cols; /* if set, every maze of this size in place of random ones */
    /* If there are any, only these are drawn from, unmixed, and there are no fixed cases. */
    uint32_t families; /* a bit for each */
    const struct names *generators;
    uint32_t max_cost; /* of every maze; 0 for the problem's own */
    unsigned terrain;  /* flags of solver.h: what every other random maze draws from, if anything */
    /* Flags of solver.h: what every maze keeps to, and what one in four does. */
    unsigned limits, frequent_limits;
    bool repeats_maps; /* some random mazes are further queries on the one before */
};

/* Dies unless each generator prints the same mazes again for a seed, so a run can be repeated. */
void check_generators(const struct cases *cases);

/* The number of cases in the batches before this one. */
uint64_t cases_before(const struct cases *cases, uint64_t batch);
/* UINT64_MAX if the cases have no end. */
uint64_t cases_in_all(const struct cases *cases);
/* The number of batches that hold the fixed cases, which come first. */
uint64_t fixed_batches(const struct cases *cases);
/* Those, and a place for the first search of each kind. */
uint64_t opening_batches(const struct cases *cases);

/* Its kind is NULL if the batch is no search. */
struct search search_for(const struct cases *cases, uint64_t number);

/* Empty past the last case, and short if a validator refuses some mazes or an interrupt keeps a
 * generator from running. A search ends at the deadline, unless that is 0. Sets a bit in
 * `used_families` for each family drawn from. */
struct batch cases_batch(const struct cases *cases, uint64_t number, double deadline,
                         uint32_t *used_families);

/* every_maze.c: Numbers all the mazes of one size, for --exhaustive. A cell is the problem's
 * cheapest, its next cheapest, its costliest or a wall, and ends that are free to move go
 * everywhere. */

uint64_t count_every_maze(const struct cases *cases);
struct maze numbered_maze(const struct cases *cases, uint64_t index);

#endif
