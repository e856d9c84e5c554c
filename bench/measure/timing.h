/* Verifying and timing at one point. */
#ifndef BENCH_MEASURE_TIMING_H
#define BENCH_MEASURE_TIMING_H

#include "bench/results/results.h"
#include "judge/trial/trial.h"

/* calibration.c: Two fixed pieces of work that are timed beside every sample. When they slow down,
 * the machine did. */

/* Runs the flood, and returns a checksum that tests pin. */
uint32_t calibration_work(void);

struct calibration {
    double flood, throughput;
};

/* The CPU seconds of one run of each workload, averaged over enough runs to stand beside a sample
 * that takes `sample_seconds`. */
struct calibration calibration_time(double sample_seconds);

void set_calibration(struct sample *sample, struct calibration before, struct calibration after);

/* sampler.c: Takes samples for bench and versus alike. Each gives it a schedule: rounds of all the
 * solvers, or pairs of two. Solvers are timed inside one forked worker, on one warm arena, so one
 * that crashes or hangs costs only that worker. */

/* Mazes on which every subject has been verified. */
struct workload {
    const struct batch *batch;
    const struct expectation *expected;
};

/* A subject solves `calls` mazes of a workload, from `first` on and round again. A program is given
 * all of them once. */
struct turn {
    size_t who, workload;
    size_t first;
    uint64_t calls;
    double seconds_allowed; /* by the clock; for a program, on top of its own limits */
};

struct sampling;

struct sampler {
    /* It may run in a worker, so it must keep its results in shared memory. */
    void (*schedule)(struct sampling *, void *context);
    void *context;
    const struct subject *const *subject; /* all solvers, or all programs */
    const struct workload *workload;
    size_t subject_count, workload_count;
    size_t memory; /* the most scratch that any of them needs */
};

/* The times are per maze. Once a turn has failed, the later ones do nothing and take a second. */
struct sample take_turn(struct sampling *sampling, struct turn turn);

struct failed_turn {
    struct turn turn;
    struct fault fault; /* without a verdict if none failed; `count` numbers the maze, from 1 */
};

struct failed_turn run_schedule(const struct sampler *sampler);

/* rounds.c: Verifying every competitor at one point, and timing one round of it. */

/* What is kept about a competitor at a point, from one round to the next. */
struct pace {
    double seconds;       /* for the point's mazes, once each */
    uint64_t loops;       /* over those mazes in a sample; 0 until that is known */
    struct limits limits; /* under which a whole process passed */
};

/* Competitors whose status at the point is absent or timed take part. A round gives each a sample,
 * or leaves it capped or faulty. */
struct point_run {
    const struct subjects *subjects; /* these three have an item for each competitor */
    struct pace *pace;
    struct fault *fault; /* `count` numbers the maze, from 1 */
    struct point *point;
    struct batch batch; /* may be freed between rounds, if task_mazes can make it again */
    struct expectation *expected;
    size_t round, rounds; /* in round 0, the competitors are first verified */
    double budget;        /* the least seconds for one sample */
    struct prng prng;
};

void time_round_in_process(struct point_run *run);
void time_round_as_processes(struct point_run *run);

bool takes_part(const struct point_run *run, size_t who);
void add_sample(struct point_run *run, size_t who, struct sample sample);

/* Takes a competitor out of the point. `fault` is NULL for one that has exceeded the cap. */
void drop_competitor(struct point_run *run, size_t who, const struct fault *fault);

/* Fills `order`, which has room for every competitor, with those who take part, shuffled. Returns
 * how many they are. */
size_t draw_order(struct point_run *run, size_t *order);

/* How often to repeat work that takes `seconds`, so as to fill the budget. */
uint64_t loops_for(const struct point_run *run, double seconds);

/* verify.c: Judging the solvers on a point's mazes before they are timed. */

/* The cap is on CPU time. The clock allows this many times as long. */
#define WALL_OVER_CAP 2.0

/* A solver that fails or exceeds the cap is dropped. For any other, this records the memory, the
 * work, the code paths and a first guess at its pace. */
void verify_solvers(struct point_run *run);

/* Drops a solver whose worker ended with this fault. On a large maze or under a short cap, a
 * timeout only means that it is past the cap. */
void drop_failed_solver(struct point_run *run, size_t who, const struct fault *fault);

/* Adds up what a solver reports in a trial. It must lie in memory shared with the worker. */
struct tally {
    double cap; /* a call that takes more CPU seconds ends the trial; 0 for no cap */
    double mazes, routes;
    bool is_capped;
    double cpu_seconds;             /* per maze */
    struct measurement measurement; /* without samples */
};

/* Sets the trial up to fill the tally, and to make no call that a benchmark can do without. */
void tally_trial(struct trial *trial, struct tally *tally, double cap);

/* hyperfine.c: One timing of a whole process by hyperfine. */

/* Runs the program of a trial that it has passed `runs` times within `seconds`, and then judges
 * each run. Returns false if the runs together took too long, which a busy machine may explain.
 * If hyperfine itself fails, this dies. */
bool hyperfine_time(const struct trial *passed, struct limits limits, uint64_t runs, double seconds,
                    struct sample *sample, struct fault *fault);

/* length_groups.c: A scenario's queries in groups by the length of their routes. */

enum { MOST_LENGTH_GROUPS = 8 };

struct length_group {
    struct batch batch; /* shares the scenario's maps */
    struct expectation *expected;
    uint32_t mean_time; /* above that of the group before */
};

/* The groups are equal in size, as far as the queries allow. Queries with no route, or an empty
 * one, are in none. Returns how many groups there are. */
size_t group_by_length(struct batch *batch, const struct expectation *expected,
                       struct length_group groups[MOST_LENGTH_GROUPS]);

#endif
