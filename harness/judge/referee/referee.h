/* Saying what is legal and what is right, for any problem. */
#ifndef JUDGE_REFEREE_REFEREE_H
#define JUDGE_REFEREE_REFEREE_H

#include "judge/fault.h"
#include "judge/oracle/oracle.h"
#include "maze/read/transcript_reader.h"
#include "maze/reduce.h"
#include "run/subject.h"

/* programs.c: Running the user's reference, checker and validator. One that fails sets the
 * referee's `trouble`, for the caller to heed. */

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

static inline const char *name_in_role(const struct problem *problem, enum role who)
{
    return problem->referee->program[who].name;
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
/* The kind of the trouble with a checker that expects to be called in another way. */
#define OTHER_CONVENTION "convention"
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

/* spread.c: What can be told of an answer without knowing the problem, and how a run's answers are
 * spread. */

enum { LABEL_SIZE = 16, MOST_LABELS = 8 };

struct answer {
    char label[LABEL_SIZE]; /* its first word, or "numbers" for one beyond -1 and 0; "" if long */
    /* Hashes. A kind is such as "a number" or "NO", and a class adds roughly how large it is. */
    uint64_t kind, class, whole;
    double largest, length; /* its greatest number, and its bytes */
};

/* Divides an output among `count` mazes. Returns false unless each can have as many lines. */
bool read_answers(const struct buffer *output, size_t count, struct answer *answers);
struct answer answer_of_route(struct route route);

/* Plain data. Parts add up to the same in any order. */
struct spread {
    uint64_t count, least_hash, most_hash;
    double largest, longest;
    struct share {
        char label[LABEL_SIZE];
        uint64_t count;
    } share[MOST_LABELS]; /* of the shortest labels */
};

void spread_add(struct spread *total, const struct spread *part);
/* An output that cannot be divided among its mazes counts as one answer. */
void spread_add_output(struct spread *spread, const struct buffer *output, size_t mazes);
/* A sentence, or nothing if there were no answers. */
void add_spread(struct buffer *out, const struct spread *spread);
json_t *spread_json(const struct spread *spread);
struct spread spread_from_json(const json_t *json);
/* Dies if there were several answers, and all were the same. */
void require_spread(const struct spread *spread);

/* referee.c: The referee says whether an input is legal, what its answer is, and whether an output
 * is right. Where a description gives the rules, the oracle answers, and otherwise the user's
 * reference. Beside either, the user's checker may compare outputs and a validator refuse inputs.
 * Each of those is given a whole input, so nothing is assumed about how an output divides among its
 * mazes.
 *
 * If one of the user's programs fails, the run ends with the smallest input that shows it. */

/* Call it before any job is started. */
void referee_open(struct referee *referee);
/* Whether the answers come from the oracle, and no program of the user's has a say. */
bool is_oracle_alone(const struct problem *problem);
/* Whether an output is right only if it is the reference's. */
bool is_reference_alone(const struct problem *problem);
/* Dies unless there is something to give the answers, with or without a reference. */
void require_answers(const struct problem *problem, bool has_reference);
/* A reference gets 10 s for an input that the user cares about. In a hurry, where there are many
 * inputs to choose from, it gets a little more than any answer has taken. Returns what it was. */
bool referee_hurry(const struct problem *problem, bool is_hurried);

/* Without a validator, every input passes. */
bool is_valid_input(const struct batch *input);
/* Drops the mazes that are refused alone. */
void drop_invalid_mazes(struct batch *batch);
/* How many of the first mazes make a valid input, found by halving. It may be 0. */
size_t valid_length(const struct batch *batch);

/* All that is needed to judge any answer to a maze, as the oracle gives it. */
struct expectation {
    uint64_t time;
    uint64_t route_hash; /* XXH3 of the canonical route's moves, or of the field */
    bool is_known;       /* or else only a reference can answer, and the rest is zero */
};

uint64_t hash_of_route(const struct maze *maze, struct route route);
/* One for each maze. Free the array. A maze with several starts gets the nearest as its own. */
struct expectation *expect_batch(const struct batch *batch);
/* For drawing. The oracle has no times, and the route no moves, if the rules are not known. */
struct route best_route(struct oracle *oracle, const struct maze *maze);

/* Whether an answer can be expected in good time, and for how many of the first mazes together. */
bool is_in_reach(const struct maze *maze);
size_t length_in_reach(const struct batch *batch);
/* The longest side at which the answer takes at most so long; UINT32_MAX if there is no limit. */
uint32_t longest_side_within(const struct problem *problem, double seconds);
/* These return false if the reference is too slow. Beside the oracle it is asked, as a check. */
bool has_answer(const struct batch *input);
bool add_right_output(struct buffer *out, const struct batch *input);
/* Before an answer is stored or held against a program. Ends the run unless the checker accepts it,
 * or else the reference gives it again. */
void confirm_answer(const struct batch *input);
/* Takes over `output`, and gives it from now on as the answer to the input. */
void adopt_answer(const struct batch *input, struct buffer output);
/* Runs the reference for at most `seconds`. Returns those that it took to answer, or infinity. */
double time_reference(const struct batch *input, double seconds);

struct printed {
    const struct batch *input;
    int fd; /* the output */
    /* The rest is optional. */
    const struct expectation *expected;
    const struct subject *by;
    struct trail *trail;   /* gets the route that went wrong */
    bool skips_reference;  /* the output is judged only if the oracle can */
    bool is_partial;       /* a crash cut it short, which a checker cannot be told */
    bool is_repeat;        /* of a fault for which the answer was confirmed */
    struct spread *spread; /* gets the reference's answers */
};

/* Sets the fault if the output is wrong. Returns false if there is no answer to judge by. */
bool judge_printed(struct printed printed, struct fault *fault);
/* Reads the answer to each maze in turn, and returns true for a pass. */
bool judge_answers(struct transcript *output, struct printed printed, struct fault *fault);

/* Ends the run unless the checker, if there is one, accepts the answer as an output. */
void require_checker_to_accept(const struct batch *input, const struct buffer *answer);

/* answer/solver_check.c: Holds the result of one call of a solver against the oracle. */

/* Checks the status and the time, and unless the call was `time_only`, walks the route. If `field`
 * was asked for, checks that. Returns false, with the fault set, if anything is wrong. */
bool judge_result(const struct maze *maze, struct expectation expected, const struct solver *solver,
                  bool time_only, struct solver_result *result, const uint64_t *field,
                  struct fault *fault);

/* Walks the result's moves from its start to the goal. */
bool judge_walk(const struct maze *maze, const struct solver_result *result, uint64_t *walked,
                struct fault *fault);

/* Whether the moves can be read at all. Any that cannot are taken out of the result. */
bool judge_move_count(const struct maze *maze, struct solver_result *result, struct fault *fault);

/* exit_check.c: Turns the way a child ended, and what it said on standard error, into a verdict. */

/* Returns true if it ended well, and otherwise sets the fault. */
bool judge_exit(struct outcome *outcome, const struct limits *limits, struct fault *fault);

/* Adds "; WORDS FILE:LINE" to the message, unless it names that line already. */
void fault_add_line(struct fault *fault, const char *words, const struct subject *subject,
                    unsigned line);

/* An exception's message seldom says where it was thrown, but the trace that follows it does. */
void name_failing_line(struct fault *fault, const struct subject *subject, struct outcome *outcome);

/* Whether the fault is AddressSanitizer's report of one. */
bool is_stack_overflow(const struct fault *fault);

/* Gives the time that was measured too. Returns false. */
bool set_cpu_timeout(struct fault *fault, double limit, const struct ended *ended);

/* oracle/best_route.c: The oracle's best routes, in the forms that people are shown. */

/* Adds a PNG of the maze and, if the problem has one, its canonical route. */
void add_best_route_png(struct buffer *out, const struct maze *maze, uint32_t pixels);

/* The first step of the trail that no optimal route could be at by then, or NO_STEP. */
size_t first_wrong_step(const struct maze *maze, const struct trail *trail);

#endif
