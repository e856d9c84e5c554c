/* What a run shows about the three classic algorithms: why each takes the time that it does. */
#ifndef BENCH_REPORT_LESSON_H
#define BENCH_REPORT_LESSON_H

#include "bench/results/ranking.h"
#include "core/table.h"

struct lesson {
    const struct results *results;
    /* The largest size of the family that serves as the example. It is NULL, and there is no
     * lesson, unless at least two of the three were timed in process there. */
    const struct point *point;
    size_t who[CLASSICS]; /* or the count of entrants, for one that was not */
};

struct lesson lesson_of(const struct results *results);

static inline bool is_in_lesson(const struct lesson *lesson, enum classic classic)
{
    return lesson->who[classic] < lesson->results->entrant_count;
}

/* Free the strings. */
char *lesson_lead(const struct lesson *lesson);
char *lesson_caption(const struct lesson *lesson);
struct table lesson_table(const struct lesson *lesson);
/* Sentences with this run's figures for one of them. Empty if the result holds no counts. */
char *lesson_evidence(const struct lesson *lesson, enum classic classic);
/* An entrant's name with its complexity and its measured growth, for a chart. */
char *classic_label(const struct results *results, size_t who);

#endif
