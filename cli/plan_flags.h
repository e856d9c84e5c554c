/* The flags that choose the mazes of bench and versus. */
#ifndef CLI_PLAN_FLAGS_H
#define CLI_PLAN_FLAGS_H

#include "bench/measure/plan.h"
#include "cli/options.h"
#include "core/text.h"

/* Sizes, files, the seed and the shares. The commands take family_flags and end_flags too. */
extern const struct flag plan_flags[];

/* What the user has asked for. Ask before add_tasks fills in the defaults. */
bool has_chosen_mazes(void);
bool has_chosen_sizes(void);
size_t chosen_cost_count(void);

/* Adds the tasks that the flags ask for. The defaults are lists as a user would give them; no
 * families means all. Set `whole_process` first. */
void add_tasks(struct plan *plan, const char *default_families, const char *default_sizes);

/* Adds the flags that were given, so that a printed command repeats them. */
void add_plan_flags(struct buffer *out);
/* The legal size that is nearest to a square of this side, as --sizes takes it. */
struct words legal_size_words(const struct problem *problem, uint32_t side);

#endif
