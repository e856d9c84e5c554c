/* Times entrants from start to exit, reading and printing included. */
#include "bench/measure/rounds.h"

#include "bench/measure/calibration.h"
#include "bench/measure/verify.h"
#include "run/child.h"
#include "run/hyperfine.h"
#include "run/program.h"

#include <stdlib.h>

struct runner {
    struct subject subject; /* always a program */
    double seconds;         /* of the verified run */
};

static void verify(struct contest *contest, size_t who, struct runner *runner)
{
    double cap = contest->point->cap;
    struct trial trial = {.subject = &runner->subject,
                          .batch = contest->batch,
                          .expected = contest->expected,
                          .cpu_limit = cap,
                          .wall_limit = cap > 0 ? 1.5 * cap + 0.05 : 0};
    struct fault fault = trial_once(&trial);
    runner->seconds = trial.ended.wall;
    contest->point->of[who] = (struct measurement){.peak_memory = (double)trial.ended.peak_memory};
    if (verdict_is_limit(fault.verdict)) {
        /* Only the whole batch may have passed the limit. It then runs longer than was seen. */
        fault = trial_run(&trial);
        runner->seconds *= (double)contest->batch->count;
    }
    if (fault.verdict)
        drop_entrant(contest, who, fault.verdict == VERDICT_TIMEOUT ? NULL : &fault);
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
        drop_entrant(contest, who, NULL);
    if (timing == TIMING_FAILED) {
        struct fault fault = {.count = (uint32_t)contest->batch->count};
        fault_set(&fault, VERDICT_NONZERO_EXIT, "unsteady",
                  "it passed at first, and failed on the same input while it was being timed");
        drop_entrant(contest, who, &fault);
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
        const struct subject *subject = &subjects->subject[i];
        runner[i].subject = is_solver(subject) ? solver_as_program(subject) : *subject;
        if (is_solver(subject) && contest->point->of[i].status == STATUS_ABSENT)
            verify_solver(contest, i);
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
        if (is_solver(&subjects->subject[i]))
            subject_free(&runner[i].subject);
    }
    free(runner);
}
