/* Shows the smallest input on which one of the user's reference, checker and validator does
 * something. */
#ifndef JUDGE_REFEREE_TROUBLE_H
#define JUDGE_REFEREE_TROUBLE_H

#include "maze/reduce/reduce.h"

/* Returns that input. */
const struct batch *show_smallest(const struct batch *batch,
                                  bool (*does_it)(struct reducer *, const struct batch *),
                                  const char *heading);

#endif
