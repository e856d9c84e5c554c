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

static void verify(struct point_run *run, size_t who, struct runner *runner)
{
    double cap = run->point->cap;
    struct trial trial = {.subject = &runner->subject,
                          .batch = run->batch,
                          .expected = run->expected,
                          .cpu_limit = cap,
                          .wall_limit = cap > 0 ? 1.5 * cap + 0.05 : 0};
    struct fault fault = trial_once(&trial);
    runner->seconds = trial.ended.wall;
    run->point->of[who] = (struct measurement){.peak_memory = (double)trial.ended.peak_memory};
    if (verdict_is_limit(fault.verdict)) {
        /* Only the whole batch may have passed the limit. It then runs longer than was seen. */
        fault = trial_run(&trial);
        runner->seconds *= (double)run->batch->count;
    }
    if (fault.verdict)
        drop_entrant(run, who, fault.verdict == VERDICT_TIMEOUT ? NULL : &fault);
}

static void take_sample(struct point_run *run, size_t who, const struct runner *runner)
{
    struct measurement *measurement = &run->point->of[who];
    uint64_t runs = loops_for(run, runner->seconds);
    struct run_time time = {0};
    double before = calibration_time(runner->seconds), mazes = (double)run->batch->count;
    enum timing timing =
        hyperfine_time(&runner->subject, runs, 3 + 5 * runner->seconds * (double)runs, &time);
    struct sample sample = {.real = time.real / mazes,
                            .cpu = time.cpu / mazes,
                            .whole_process = true,
                            .calibration = (before + calibration_time(runner->seconds)) / 2,
                            .iterations = runs * run->batch->count};
    if (timing == TIMING_DONE)
        APPEND(measurement->sample, measurement->count, sample);
    if (timing == TIMING_LATE)
        drop_entrant(run, who, NULL);
    if (timing == TIMING_FAILED) {
        struct fault fault = {.count = (uint32_t)run->batch->count};
        fault_set(&fault, VERDICT_NONZERO_EXIT, "unsteady",
                  "it passed at first, and failed on the same input while it was being timed");
        drop_entrant(run, who, &fault);
    }
}

void measure_whole_process(struct point_run *run)
{
    const struct subjects *subjects = run->subjects;
    struct runner *runner = xcalloc(subjects->count, sizeof *runner);
    struct buffer input = {0};
    batch_write(&input, run->batch);
    hyperfine_set_input(&input);
    buffer_free(&input);
    for (size_t i = 0; i < subjects->count; i++) {
        const struct subject *subject = &subjects->subject[i];
        runner[i].subject = is_solver(subject) ? solver_as_program(subject) : *subject;
        if (is_solver(subject) && run->point->of[i].status == STATUS_ABSENT)
            verify_solver(run, i);
        if (run->point->of[i].status == STATUS_ABSENT)
            verify(run, i, &runner[i]);
    }
    for (size_t round = 0; round < run->rounds; round++) {
        size_t order[MOST_ENTRANTS], count = draw_order(run, order);
        for (size_t i = 0; i < count && !interrupted(); i++)
            take_sample(run, order[i], &runner[order[i]]);
    }
    for (size_t i = 0; i < subjects->count; i++) {
        if (run->point->of[i].count > 0)
            run->point->of[i].status = STATUS_TIMED;
        if (is_solver(&subjects->subject[i]))
            subject_free(&runner[i].subject);
    }
    free(runner);
}
