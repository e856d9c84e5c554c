/* What a fuzzing run, or one shard of it, comes to. */
#ifndef STRESS_FUZZ_SUMMARY_H
#define STRESS_FUZZ_SUMMARY_H

#include "stress/findings/finding.h"
#include "stress/fuzz/coverage.h"

enum { SUMMARY_SCHEMA = 1 };

struct summary {
    const char *unit; /* of a route's time */

    uint64_t seed;
    double seconds;
    struct coverage coverage;
    struct findings findings;
    uint32_t untried;        /* a bit for each fixed input that was not judged in full */
    uint64_t asked;          /* the cases that were asked for, or 0 for no set number */
    bool is_cut_off;         /* by an interrupt, or by trouble in the harness */
    bool are_findings_shown; /* already, so the text only counts them */
    /* For shards. `work` says what was run, so that only shards of one run are merged. */
    uint64_t shard, shards, stopped_at;
    char work[17];
};

/* The findings, and then what was covered. */
void add_summary(struct buffer *out, const struct summary *summary);
/* As JSON if asked. Returns the exit status, which is 0 only if a maze was judged. */
int print_summary(const struct summary *summary, bool as_json);

#endif
