/* What a run shows about the three classic algorithms: why each takes the time that it does. */
#ifndef BENCH_REPORT_LESSON_H
#define BENCH_REPORT_LESSON_H

#include "bench/report/example.h"
#include "core/table.h"

/* Free the strings. */
char *lesson_lead(const struct lesson *lesson);
char *lesson_caption(const struct lesson *lesson);
struct table lesson_table(const struct lesson *lesson);
/* Sentences with this run's figures for one of them. Empty if the result holds no counts. */
char *lesson_evidence(const struct lesson *lesson, enum classic classic);
/* A competitor's name with its complexity and its measured growth, for a chart. */
char *classic_label(const struct results *results, size_t who);

#endif
