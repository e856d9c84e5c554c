/* Times entrants from start to exit, reading and printing included. */
#include "bench/measure/rounds.h"

#include "bench/measure/calibration.h"
#include "judge/trial.h"
#include "run/child.h"
#include "run/hyperfine.h"
#include "run/process.h"

#include <math.h>
#include <stdlib.h>
#include <unistd.h>

struct runner {
    struct subject subject; /* always a program */
    double seconds;         /* of the verified run */
};

/* A built-in solver runs as `solve`, from this very binary even if make has replaced it since. */
static struct subject as_program(const struct subject *subject)
{
    if (!subject->solver)
        return *subject;
    char *self = xformat("/proc/%d/exe", (int)getpid());
    struct subject program = {
        .name = subject->name,
        .argv = argv_of(self, "solve", "--solver", subject->name, NULL),
        .limits = {.cpu = 2, .wall = 5, .stack = 8 << 20, .output = 16 << 20},
    };
    free(self);
    return program;
}

/* A trial scales limits up for a maze larger than the statement's, but the cap is the cap. */
static void apply_cap(struct limits *limits, const struct contest *contest)
{
    double scale = 1, cap = contest->point->cap;
    for (size_t i = 0; i < contest->batch->count; i++)
        scale = fmax(scale, maze_cells(&contest->batch->maze[i]) / 1e4);
    limits->cpu = cap / scale;
    limits->wall = (1.5 * cap + 0.05) / scale;
}

static void verify(struct contest *contest, size_t who, struct runner *runner)
{
    struct measurement *measurement = &contest->point->of[who];
    if (contest->point->cap > 0)
        apply_cap(&runner->subject.limits, contest);
    struct trial trial = {
        .subject = &runner->subject, .batch = contest->batch, .expected = contest->expected};
    struct fault fault = trial_once(&trial);
    runner->seconds = trial.ended.wall;
    measurement->peak_memory = (double)trial.ended.peak_memory;
    if (verdict_is_limit(fault.verdict)) {
        /* Only the whole batch may have passed the limit. It then runs longer than was seen. */
        fault = trial_run(&trial);
        runner->seconds = runner->subject.limits.wall * (double)contest->batch->count *
                          fmax(1, contest->point->cells / 1e4);
    }
    if (fault.verdict == VERDICT_TIMEOUT) {
        measurement_clear(measurement, STATUS_CAPPED);
    } else if (fault.verdict) {
        measurement_clear(measurement, STATUS_FAULTY);
        contest->fault[who] = fault;
        contest->fault[who].count += fault.first;
    }
}

static void take_sample(struct contest *contest, size_t who, const struct runner *runner)
{
    struct measurement *measurement = &contest->point->of[who];
    uint64_t runs = loops_for(contest, runner->seconds);
    struct run_time time = {0};
    double before = calibration_time(runner->seconds), mazes = (double)contest->batch->count;
    enum timing timing =
        hyperfine_time(&runner->subject, runs, 3 + 5 * runner->seconds * (double)runs, &time);
    struct sample sample = {.real = time.real / mazes,
                            .cpu = time.cpu / mazes,
                            .whole_process = true,
                            .calibration = (before + calibration_time(runner->seconds)) / 2,
                            .iterations = runs * contest->batch->count};
    if (timing == TIMING_DONE)
        APPEND(measurement->sample, measurement->count, sample);
    if (timing == TIMING_LATE)
        measurement_clear(measurement, STATUS_CAPPED);
    if (timing == TIMING_FAILED) {
        measurement_clear(measurement, STATUS_FAULTY);
        fault_set(&contest->fault[who], VERDICT_NONZERO_EXIT, "unsteady",
                  "it passed at first, and failed on the same input while it was being timed");
        contest->fault[who].count = (uint32_t)contest->batch->count;
    }
}

void measure_whole_process(struct contest *contest)
{
    const struct subjects *subjects = contest->subjects;
    struct runner *runner = xcalloc(subjects->count, sizeof *runner);
    struct buffer input = {0};
    batch_write(&input, contest->batch);
    hyperfine_set_input(&input);
    buffer_free(&input);
    for (size_t i = 0; i < subjects->count; i++) {
        runner[i].subject = as_program(&subjects->subject[i]);
        if (contest->point->of[i].status == STATUS_ABSENT)
            verify(contest, i, &runner[i]);
    }
    for (size_t round = 0; round < contest->rounds; round++) {
        size_t order[MOST_ENTRANTS], count = draw_order(contest, order);
        for (size_t i = 0; i < count && !interrupted(); i++)
            take_sample(contest, order[i], &runner[order[i]]);
    }
    for (size_t i = 0; i < subjects->count; i++) {
        if (contest->point->of[i].count > 0)
            contest->point->of[i].status = STATUS_TIMED;
        if (subjects->subject[i].solver)
            argv_free(runner[i].subject.argv);
    }
    free(runner);
}
