/* Running the user's reference, checker and validator. One that fails sets the referee's `trouble`,
 * for the caller to heed. */
#ifndef JUDGE_REFEREE_PROGRAMS_H
#define JUDGE_REFEREE_PROGRAMS_H

#include "judge/fault.h"
#include "maze/reduce.h"
#include "run/subject.h"

enum { MOST_STEPS = 32 };

/* How far the reference goes in good time. With no steps, that has not been measured. */
struct reach {
    struct timed_size {
        uint32_t side, cells;
        double seconds; /* for one maze, without starting */
    } step[MOST_STEPS]; /* rising */
    size_t steps;
    bool is_whole;     /* it was quick enough at every side that was tried */
    int64_t magnitude; /* the greatest size of a number or a value */
};

struct referee {
    struct subject program[ROLES]; /* one that is not there has no argv */
    struct reach reach;
    struct batch sample[MOST_SAMPLES]; /* the statement's inputs */
    uint64_t unchecked; /* mazes that this process ran a program on, and had no answer for */
    bool is_hurried;
    bool always_shows_input; /* after trouble, even if another job does so too */
    bool reports_once; /* the jobs share a terminal, so only the first says what the trouble is */
    struct trouble {
        enum role who;
        struct fault fault; /* the rest of a sentence that begins with the program's name */
    } trouble;
};

static inline bool has_role(const struct problem *problem, enum role who)
{
    return problem->referee && problem->referee->program[who].argv;
}

static inline bool has_any_role(const struct problem *problem)
{
    return has_role(problem, ROLE_REFERENCE) || has_role(problem, ROLE_CHECKER) ||
           has_role(problem, ROLE_VALIDATOR);
}

/* The greatest size of the maze's numbers and values. */
int64_t maze_magnitude(const struct maze *maze);

/* Returns the seconds that it took without starting, or infinity if there is no output. */
double run_reference(const struct batch *input, double seconds, struct buffer *output);
/* Sets the fault only if the checker has rejected the output in the proper way. */
void ask_checker(const struct batch *input, const struct buffer *output,
                 const struct buffer *answer, struct fault *fault);
bool ask_validator(const struct batch *input);
/* For an input that it refuses: its last words, or how it ended. Free it. */
char *why_invalid(const struct batch *input);

/* The smallest input on which one of the three does something, as far as a few seconds find it. It
 * lasts until the next call. */
typedef bool input_test(struct reducer *, const struct batch *);
const struct batch *smallest_input(const struct batch *batch, input_test *does_it);
void show_input(const struct batch *input, const char *heading);

#endif
