/* Climbs towards the legal maze that makes a program work hardest. */
#ifndef STRESS_HUNT_HUNT_H
#define STRESS_HUNT_HUNT_H

#include "stress/findings/findings.h"

struct hunt {
    const struct problem *problem;
    const struct subject *meter;     /* the build whose work is measured */
    const struct subjects *subjects; /* the one subject, as its faults are judged */
    uint32_t rows, cols;
    uint64_t seed;
    double seconds;                 /* 0 for no limit, as for `cases` */
    uint64_t cases;                 /* mazes to try */
    uint32_t families;              /* a bit for each family to start from */
    const struct batch *own_starts; /* more mazes to start from */
};

static inline bool counts_blocks(const struct hunt *hunt)
{
    return hunt->meter->build == BUILD_COUNTING;
}

struct step {
    double seconds, work;
};

struct ascent {
    struct maze worst;
    double work;    /* in basic blocks, or else CPU seconds */
    double typical; /* the median for `random` mazes */
    bool is_broken; /* `worst` stopped the program, so `work` is that of the best before it */
    uint64_t tried;
    double seconds;
    struct step *step; /* each new record */
    size_t step_count;
};

/* Adds any faults that it meets to `seen`. */
struct ascent hunt_run(const struct hunt *hunt, struct findings *seen);
void ascent_free(struct ascent *ascent);

/* Dies if something of the user's has a name that a hunt needs. */
void claim_climb(struct out_folder *out);
/* An earlier worst.in is kept under another name. Returns whether the chart was drawn. */
bool save_climb(struct out_folder *out, const struct hunt *hunt, const struct ascent *ascent);

#endif
