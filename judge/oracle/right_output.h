/* The right output for an input, from whichever oracle its problem has. */
#ifndef JUDGE_ORACLE_RIGHT_OUTPUT_H
#define JUDGE_ORACLE_RIGHT_OUTPUT_H

#include "judge/oracle/reference.h"

/* Adds that of mazebench's own oracle, with the canonical routes, or else the reference's. Returns
 * false if the reference has none. A reference beside the oracle is asked too, so as to check it.
 */
bool add_right_output(struct buffer *out, const struct batch *input, enum patience patience);

#endif
