/* The user's reference program as an oracle. It may be slow, so it may have no answer. */
#ifndef JUDGE_ORACLE_REFERENCE_H
#define JUDGE_ORACLE_REFERENCE_H

#include "judge/oracle/jury.h"

enum patience {
    PATIENCE_FULL,     /* for an input that the user cares about: up to 10 s */
    PATIENCE_BRIEF,    /* for one of many to choose from: a little more than any answer has taken */
    PATIENCE_IN_REACH, /* the same, and only if it is within the jury's reach */
    PATIENCE_NONE,     /* the answer is not needed */
};

/* What the reference prints for the input, which lasts until the next call; or NULL. Where the
 * problem has an oracle, that checks it. */
const struct buffer *reference_output(const struct batch *input, enum patience patience);

/* Takes over `output`, and gives it from now on as the answer to an input that was too slow. */
void adopt_answer(const struct batch *input, struct buffer output);

/* Runs it for at most `seconds`, and returns those that it took without starting, or infinity. */
double time_reference(const struct batch *input, double seconds);

/* The greatest size of the maze's numbers and values. */
int64_t maze_magnitude(const struct maze *maze);
/* The cells of the maze on which full patience last ran out, or UINT32_MAX if it never has. */
uint32_t hopeless_cells(void);
bool is_in_reach(const struct maze *maze);
/* How many of the first mazes are all beyond the reach, or else within it and quick enough
 * together.
 */
size_t length_by_reach(const struct batch *batch);

#endif
