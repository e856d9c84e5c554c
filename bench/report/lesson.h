/* What a run shows about the three classic algorithms, with the user's own solvers beside them. */
#ifndef BENCH_REPORT_LESSON_H
#define BENCH_REPORT_LESSON_H

#include "bench/report/document.h"
#include "bench/results/results.h"

/* The largest size of the family that serves as the example. It is NULL, and there is no lesson,
 * unless a classic and another featured solver were timed there, in process and from corner to
 * corner. */
const struct point *lesson_point(const struct results *results);

/* Walls and cells that are never reached cause no work, so counts are divided by the visits. */
static inline double per_visit(double count, const struct work *work)
{
    return work->expanded > 0 ? count / work->expanded : 0;
}

/* These need a lesson. Free the strings. */
char *lesson_lead(const struct results *results);
struct table lesson_table(const struct results *results);
/* A competitor's complexity and its measured growth, as far as they are known. */
char *growth_label(const struct results *results, size_t who);
/* Why each classic takes the time that it does. */
void add_explanations(struct document *document, const struct results *results);
/* Answers what a reader will ask, where this run gives cause to. */
void add_surprises(struct document *document, const struct results *results);

#endif
