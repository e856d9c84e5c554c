/* The flags that set the rules of terrain. */
#ifndef CLI_TERRAIN_FLAGS_H
#define CLI_TERRAIN_FLAGS_H

#include "cli/options.h"

/* --field, --moves, --diagonal and --cut-corners; and the last three alone. */
extern const struct flag terrain_flags[];
#define MOVE_FLAGS (terrain_flags + 1)

/* Dies if the flags contradict each other or the problem. */
struct rules rules_from_flags(const struct problem *problem);
/* For a scenario with fractional lengths: eight neighbours, unless --moves was given. */
struct rules scenario_rules_from_flags(const struct problem *problem);
/* These die if the problem's mazes cannot be terrain, or cannot have that cost. `flag` asked for
 * it. */
void require_terrain_problem(const struct problem *problem, const char *flag);
void require_max_cost(const struct problem *problem, uint64_t max_cost);
/* Dies if the rules or the cost are those of terrain, which a program cannot be told. */
void refuse_terrain_for_programs(const struct problem *problem, uint64_t max_cost);

#endif
