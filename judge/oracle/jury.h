/* The jury is the programs that a user brings to supply a problem's rules: a reference that gives
 * the answers, a checker that compares them, and a validator that says which inputs are legal. A
 * problem may have any of them. Each is given a whole input, so nothing is assumed about how an
 * output divides among its mazes. */
#ifndef JUDGE_ORACLE_JURY_H
#define JUDGE_ORACLE_JURY_H

#include "judge/fault.h"
#include "run/subject.h"

enum { MOST_RUNGS = 32 };

/* How far the reference goes in good time. With no rungs, that has not been measured. */
struct reach {
    struct rung {
        uint32_t side, cells;
        double seconds; /* for one maze, without starting */
    } rung[MOST_RUNGS]; /* rising */
    size_t rungs;
    int64_t magnitude; /* the greatest size of a number or a value */
};

struct jury {
    struct subject member[JURORS]; /* one that is not there has no argv */
    struct reach reach;
    uint64_t unchecked; /* mazes that this process ran a program on, and had no answer for */

    /* A member has failed on the batch, while `tried`, or NULL, was being judged. This does not
     * return. It may set `is_probing`, and further failures then only set `trouble`. */
    void (*on_trouble)(const struct batch *batch, const struct subject *tried);
    bool is_probing;
    struct trouble {
        enum juror who;
        struct fault fault;
    } trouble;
};

static inline bool has_juror(const struct problem *problem, enum juror who)
{
    return problem->jury && problem->jury->member[who].argv;
}

static inline bool has_jury(const struct problem *problem)
{
    return has_juror(problem, JUROR_REFERENCE) || has_juror(problem, JUROR_CHECKER) ||
           has_juror(problem, JUROR_VALIDATOR);
}

/* `fault` has the rest of a sentence that begins with the member's name. */
void report_trouble(const struct batch *batch, enum juror who, const struct fault *fault,
                    const struct subject *tried);
/* The same, for a member that crashed or did not end. */
void report_bad_end(const struct batch *batch, enum juror who, struct outcome *outcome,
                    const struct limits *limits, const struct subject *tried);

/* The member's limits, with this many seconds beyond what it takes to start. */
struct limits juror_limits(const struct subject *member, double seconds);
/* Of the input's text. */
uint64_t input_hash(const struct batch *input);

#endif
