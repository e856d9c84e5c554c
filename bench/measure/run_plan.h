/* Carries out a plan, a round at a time. */
#ifndef BENCH_MEASURE_RUN_PLAN_H
#define BENCH_MEASURE_RUN_PLAN_H

#include "bench/measure/plan.h"
#include "bench/results/result_folder.h"

/* Saves after each point of the first round, and after each later round. If the run is interrupted,
 * the results come back incomplete. */
struct results run_plan(const struct plan *plan, const char *command, struct store *store);

#endif
