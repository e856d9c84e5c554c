/* Times competitors from start to exit, reading and printing included. */
#include "bench/measure/timing.h"
#include "run/run.h"

#include <sched.h>

/* A timeout is a fault if the program's own limits are exceeded on a legal input. Any other only
 * puts it past the cap. */
static void drop_slow_program(struct point_run *run, size_t who, const struct subject *program,
                              struct fault fault)
{
    struct batch culprit = batch_slice(&run->batch, fault.first, fault.count);
    bool is_fault = scope_allows(SCOPE_LEGAL, &culprit) && !is_solver(&run->subjects->subject[who]);
    if (is_fault && run->point->cap > 0 && !fault.is_unsteady) {
        uint32_t first = fault.first;
        fault = trial_run((struct trial){.subject = program, .batch = &culprit}).fault;
        fault.first += first;
    }
    drop_competitor(run, who, is_fault && fault.verdict ? &fault : NULL);
    run->point->of[who].status = STATUS_CAPPED;
}

/* Returns whether the program is still in. */
static bool verify(struct point_run *run, size_t who, const struct subject *program)
{
    double cap = run->point->cap;
    struct trial trial = {program, &run->batch, run->expected, .cpu_limit = cap};
    trial.wall_limit = cap > 0 ? 1.5 * cap + 0.05 : 0;
    struct trial_result result = trial_run(trial);
    struct fault fault = result.fault;
    run->pace[who] = (struct pace){.seconds = result.seconds, .limits = result.limits};
    run->point->of[who].peak_memory = (double)result.peak_memory;
    if (fault.verdict == VERDICT_TIMEOUT)
        drop_slow_program(run, who, program, fault);
    else if (fault.verdict)
        drop_competitor(run, who, &fault);
    return !fault.verdict;
}

/* Cores differ in speed from moment to moment, so the calibration speaks only for its own, and the
 * program must run there too. Returns the cores that were allowed. If the kernel refuses, the
 * sample is only noisier. */
static cpu_set_t stay_on_this_core(void)
{
    cpu_set_t allowed, here;
    CPU_ZERO(&allowed);
    CPU_ZERO(&here);
    CPU_SET((size_t)sched_getcpu(), &here);
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0)
        sched_setaffinity(0, sizeof here, &here);
    return allowed;
}

/* Adds the sample if all goes well. Returns false if it was late. */
static bool time_once(struct point_run *run, size_t who, const struct subject *program,
                      double slack, struct fault *fault)
{
    struct trial passed = {.subject = program, .batch = &run->batch, .expected = run->expected};
    struct pace pace = run->pace[who];
    uint64_t runs = loops_for(run, pace.seconds);
    double allowed = slack * (3 + 5 * pace.seconds * (double)runs);
    struct sample sample;
    cpu_set_t all_cores = stay_on_this_core();
    struct calibration before = calibration_time(pace.seconds);
    bool is_in_time = hyperfine_time(&passed, pace.limits, runs, allowed, &sample, fault);
    set_calibration(&sample, before, calibration_time(pace.seconds));
    sched_setaffinity(0, sizeof all_cores, &all_cores);
    if (is_in_time && !fault->verdict && !interrupted())
        add_sample(run, who, sample);
    return is_in_time;
}

static void take_sample(struct point_run *run, size_t who, const struct subject *program)
{
    struct fault fault;
    /* hyperfine's runs are too short-lived to show if they were starved, so the judge decides. */
    if (!time_once(run, who, program, 1, &fault) && verify(run, who, program) &&
        !time_once(run, who, program, 3, &fault)) {
        require_spare_processes();
        fault_set(&fault, VERDICT_TIMEOUT, "", "it took far longer");
    }
    if (!fault.verdict || interrupted())
        return;
    fault_reword(&fault,
                 "it passed at first, and failed on the same input while it was being timed: %s",
                 fault.message);
    drop_competitor(run, who, &fault);
}

void time_round_as_processes(struct point_run *run)
{
    const struct subjects *subjects = run->subjects;
    AUTO struct subject *program = xcalloc(subjects->count, sizeof *program);
    for (size_t i = 0; i < subjects->count; i++) {
        const struct subject *own = &subjects->subject[i];
        program[i] = is_solver(own) ? solver_as_program(own, run->batch.maze->problem) : *own;
    }
    if (run->round == 0)
        verify_solvers(run);
    for (size_t who = 0; run->round == 0 && who < subjects->count; who++) {
        if (takes_part(run, who)) {
            measurement_clear(&run->point->of[who], STATUS_ABSENT); /* the solver's own figures */
            verify(run, who, &program[who]);
        }
    }
    size_t order[MOST_COMPETITORS], count = draw_order(run, order);
    for (size_t i = 0; i < count && !interrupted(); i++)
        take_sample(run, order[i], &program[order[i]]);
    for (size_t i = 0; i < subjects->count; i++)
        if (is_solver(&subjects->subject[i]))
            subject_free(&program[i]);
}
