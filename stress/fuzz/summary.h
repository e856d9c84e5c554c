/* What a fuzzing run, or one shard of it, comes to. */
#ifndef STRESS_FUZZ_SUMMARY_H
#define STRESS_FUZZ_SUMMARY_H

#include "judge/referee/referee.h"
#include "stress/findings/finding.h"

/* What the mazes of a fuzzing run add up to. */

struct coverage {
    uint64_t cases, unreachable;
    uint32_t families;   /* a bit for each */
    uint32_t rows, cols; /* of the largest maze */
    uint32_t longest;    /* route, in seconds, terrain aside */
    /* Mazes that are not among `cases`: the reference was too slow for them, or the validator
     * refused them. */
    uint64_t unchecked, refused;
    uint64_t terrain;                     /* among `cases` */
    uint32_t searches_due, searches_done; /* a bit for each kind */
    struct spread spread;                 /* of a reference's answers */
    bool lacks_routes;                    /* the problem is no shortest path that mazebench knows */
};

static inline uint64_t cases_drawn(const struct coverage *coverage)
{
    return coverage->cases + coverage->unchecked + coverage->refused;
}

void coverage_count(struct coverage *coverage, const struct batch *batch,
                    const struct expectation *expected);
void coverage_add(struct coverage *total, const struct coverage *part);

enum { SUMMARY_SCHEMA = 1 };

struct summary {
    const char *unit; /* of a route's time */

    uint64_t seed;
    double seconds;
    struct coverage coverage;
    struct findings findings;
    uint32_t untried;        /* a bit for each fixed input that was not judged in full */
    char fixed_name[32][24]; /* of each, for this problem */
    uint64_t asked;          /* the cases that were asked for, or 0 for no set number */
    bool is_cut_off;         /* by an interrupt, or by trouble in the harness */
    bool are_findings_shown; /* already, so the text only counts them */
    /* For shards. `work` says what was run, so that only shards of one run are merged. */
    uint64_t shard, shards, stopped_at;
    char work[17];
};

void name_fixed_cases(struct summary *summary, const struct problem *problem);
/* The findings, and then what was covered. */
void add_summary(struct buffer *out, const struct summary *summary);
/* As JSON if asked. Returns the exit status, which is 0 only if a maze was judged. */
int print_summary(const struct summary *summary, bool as_json);

#endif
