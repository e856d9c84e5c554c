#include "stress/fuzz/fuzz.h"

#include "core/clock.h"
#include "core/files.h"
#include "core/terminal.h"
#include "core/text.h"
#include "gen/fixed_cases.h"
#include "run/child.h"
#include "run/worker.h"

#include <limits.h>
#include <math.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { BATCHES_AFTER_A_FAULT = 8 };

/* Shared by all jobs. Each `end` is the first batch that is not needed, and only ever falls. */
struct shared {
    _Atomic uint64_t taken, end;
    _Atomic double random_began; /* when the first batch after the fixed ones was taken, or 0 */
    _Atomic bool is_paused;      /* jobs take no batch, and leave the cores to shrinking */
    _Atomic uint64_t subject_end[];
};

/* From a job: a fault, or with no verdict, the coverage of a finished batch. */
struct record {
    uint64_t batch;
    struct sighting sighting; /* without its mazes */
    struct coverage coverage;
};
_Static_assert(sizeof(struct record) <= PIPE_BUF, "records of different jobs must not interleave");

struct run {
    const struct fuzz *fuzz;
    struct triage_queue *queue;
    struct shared *shared;
    double began;
    int pipe[2];
    struct record *faults; /* the earliest of each */
    size_t fault_count;
    struct tally {
        uint64_t batch;
        struct coverage coverage;
    } * done;
    size_t done_count;
    size_t settled_count; /* `done` begins with this many batches in order, with none missing */
    uint64_t triaged;     /* the first batch whose faults triage has not been given */
    uint64_t cases;
    uint64_t *first_fault; /* for each subject, as a finding's order */
};

static void lower(_Atomic uint64_t *end, uint64_t value)
{
    uint64_t seen = *end;
    while (value < seen && !atomic_compare_exchange_weak(end, &seen, value))
        continue;
}

static void send_record(const struct run *run, const struct record *record)
{
    write_descriptor(run->pipe[1], record, sizeof *record, "to the fuzzer's own pipe");
}

struct assignment {
    const struct run *run;
    size_t subject;
    uint64_t batch;
};

static bool is_unneeded(const void *context)
{
    const struct assignment *assignment = context;
    return assignment->batch >= assignment->run->shared->subject_end[assignment->subject];
}

/* The last fixed batch opens with a large maze. Without fixed cases, any batch must do. */
static bool is_leak_batch(const struct fuzz *fuzz, uint64_t number)
{
    return fixed_batches(&fuzz->cases) > 0 ? number + 1 == fixed_batches(&fuzz->cases)
                                           : number == 0;
}

/* A sanitized program is many times slower to start, so where each maze needs a process, it gets
 * the fixed cases and only some of the rest. */
static bool is_sanitized_batch(const struct fuzz *fuzz, uint64_t number)
{
    enum { ONE_IN = 7 };
    return !runs_one_maze() || fuzz->cases.scope == SCOPE_SOLVERS || fuzz->cases.every_rows ||
           number < fixed_batches(&fuzz->cases) || number % ONE_IN == 0;
}

/* Returns false if an interrupt came before the batch was judged. */
static bool try_subject(const struct run *run, size_t index, uint64_t number, struct trial trial)
{
    struct assignment assignment = {run, index, number};
    trial.subject = &run->fuzz->subjects->subject[index];
    trial.is_unneeded = is_unneeded;
    trial.context = &assignment;
    struct subject plain_only = *trial.subject;
    plain_only.sanitized = NULL;
    trial.subject = is_sanitized_batch(run->fuzz, number) ? trial.subject : &plain_only;
    struct seen seen = try_builds(&trial, is_leak_batch(run->fuzz, number));
    for (struct sighting *at = seen.sighting; at < seen.sighting + seen.count; at++) {
        if (verdict_is_limit(at->fault.verdict))
            lower(&run->shared->subject_end[index], number + 1);
        at->subject = index;
        at->order = number + 1;
        send_record(run, &(struct record){.batch = number, .sighting = *at});
    }
    return !trial.gave_up || number >= run->shared->subject_end[index];
}

static void try_batch(const struct run *run, uint64_t number)
{
    struct record done = {.batch = number};
    struct batch batch = cases_batch(&run->fuzz->cases, number, &done.coverage.families);
    struct expectation *expected = expect_batch(&batch);
    struct trial trial = {.batch = &batch, .expected = expected};
    bool is_judged = true;
    for (size_t i = 0; i < run->fuzz->subjects->count; i++)
        if (number < run->shared->subject_end[i])
            is_judged &= try_subject(run, i, number, trial);
    coverage_count(&done.coverage, &batch, expected);
    if (is_judged)
        send_record(run, &done);
    free(expected);
    batch_free(&batch);
}

static uint64_t last_subject_end(const struct run *run)
{
    uint64_t end = 0;
    for (size_t i = 0; i < run->fuzz->subjects->count; i++)
        end = run->shared->subject_end[i] > end ? run->shared->subject_end[i] : end;
    return end;
}

static double share_of_time(const struct run *run)
{
    double began = run->shared->random_began, seconds = run->fuzz->seconds;
    return began > 0 && seconds > 0 ? (wall_now() - began) / seconds : 0;
}

/* The time is for the random batches alone, and the first of them starts its clock. */
static bool is_out_of_time(const struct run *run, uint64_t number)
{
    if (number < fixed_batches(&run->fuzz->cases))
        return false;
    double unset = 0;
    return !atomic_compare_exchange_strong(&run->shared->random_began, &unset, wall_now()) &&
           share_of_time(run) > 1;
}

static _Noreturn void be_job(const struct run *run)
{
    const struct fuzz *fuzz = run->fuzz;
    close(run->pipe[0]);
    for (;;) {
        while (run->shared->is_paused)
            usleep(5000);
        uint64_t number = run->shared->taken++ * fuzz->shards + fuzz->shard;
        if (number >= run->shared->end || number >= last_subject_end(run) ||
            cases_before(&fuzz->cases, number) == cases_in_all(&fuzz->cases) ||
            is_out_of_time(run, number))
            _exit(0);
        try_batch(run, number);
    }
}

static void note_fault(struct run *run, size_t subject, uint64_t order)
{
    const struct subjects *subjects = run->fuzz->subjects;
    if (order < run->first_fault[subject])
        run->first_fault[subject] = order;
    uint64_t latest = fixed_batches(&run->fuzz->cases);
    for (size_t i = 0; i < subjects->count; i++)
        if (run->first_fault[i] > latest)
            latest = run->first_fault[i];
    if (run->fuzz->stops_early && latest != UINT64_MAX)
        lower(&run->shared->end, latest + BATCHES_AFTER_A_FAULT);
}

static void take_record(struct run *run, const struct record *record)
{
    const struct sighting *sighting = &record->sighting;
    if (!sighting->fault.verdict) {
        APPEND(run->done, run->done_count, (struct tally){record->batch, record->coverage});
        run->cases += record->coverage.cases;
        return;
    }
    note_fault(run, sighting->subject, sighting->order);
    for (struct record *known = run->faults; known && known < run->faults + run->fault_count;
         known++) {
        if (known->sighting.subject == sighting->subject &&
            known->sighting.build == sighting->build &&
            same_fault(&known->sighting.fault, &sighting->fault)) {
            *known = record->batch < known->batch ? *record : *known;
            return;
        }
    }
    APPEND(run->faults, run->fault_count, *record);
}

/* Returns the first of this shard's batches that is not done. No fault before it is still to come.
 */
static uint64_t first_unsettled(struct run *run)
{
    for (size_t i = run->settled_count;;) {
        uint64_t next = run->settled_count * run->fuzz->shards + run->fuzz->shard;
        if (i == run->done_count)
            return next;
        struct tally tally = run->done[i++];
        if (tally.batch == next) {
            run->done[i - 1] = run->done[run->settled_count];
            run->done[run->settled_count++] = tally;
            i = run->settled_count;
        }
    }
}

/* Jobs may have run past an end before they learnt of it. What they saw there is left out. */
static bool awaits_triage(const struct run *run, const struct record *record)
{
    return record->batch >= run->triaged && record->batch < run->shared->end &&
           record->batch < run->shared->subject_end[record->sighting.subject];
}

static uint64_t next_faulty_batch(const struct run *run)
{
    uint64_t number = UINT64_MAX;
    for (size_t i = 0; i < run->fault_count; i++)
        if (awaits_triage(run, &run->faults[i]) && run->faults[i].batch < number)
            number = run->faults[i].batch;
    return number;
}

static void triage_batch(struct run *run, uint64_t number)
{
    struct sightings sightings = {0};
    uint32_t unused = 0;
    struct batch batch = cases_batch(&run->fuzz->cases, number, &unused);
    for (size_t i = 0; i < run->fault_count; i++) {
        const struct sighting *sighting = &run->faults[i].sighting;
        if (run->faults[i].batch != number || !awaits_triage(run, &run->faults[i]))
            continue;
        if (batch.count < sighting->fault.first + sighting->fault.count)
            note("A fault was seen, but its mazes cannot be made again after an interrupt: rerun "
                 "with this seed.");
        else
            sightings_add(&sightings, *sighting, &batch);
    }
    batch_free(&batch);
    triage_add(run->queue, &sightings);
    run->triaged = number + 1;
}

/* One batch at a time, so that the findings do not depend on how far the jobs have come. The time
 * for random batches stands still meanwhile. */
static void triage_before(struct run *run, uint64_t end)
{
    for (uint64_t number = 0; (number = next_faulty_batch(run)) < end;) {
        double paused_at = wall_now();
        run->shared->is_paused = true;
        progress_end();
        triage_batch(run, number);
        double began = run->shared->random_began;
        if (began > 0)
            run->shared->random_began = began + wall_now() - fmax(began, paused_at);
        run->shared->is_paused = false;
    }
}

static void show_progress(const struct run *run)
{
    const struct fuzz *fuzz = run->fuzz;
    double elapsed = wall_now() - run->began;
    double by_cases =
        (double)run->cases * (double)fuzz->shards / (double)cases_in_all(&fuzz->cases);
    double by_time = share_of_time(run);
    progress(by_cases > by_time ? by_cases : by_time, "%s, %s a second%s",
             plural_words(run->cases, "maze").text,
             count_words((uint64_t)((double)run->cases / (elapsed + 1e-9))).text,
             run->fault_count > 0 ? ", faults found" : "");
}

/* The pipe ends when the last job has. */
static void collect_records(struct run *run)
{
    struct pollfd watched = {.fd = run->pipe[0], .events = POLLIN};
    struct record record;
    for (;;) {
        if (poll(&watched, 1, 200) > 0) {
            if (read(run->pipe[0], &record, sizeof record) != sizeof record)
                break;
            take_record(run, &record);
            triage_before(run, first_unsettled(run));
        }
        show_progress(run);
    }
    progress_end();
}

static bool run_jobs(struct run *run)
{
    pid_t *jobs = xcalloc(run->fuzz->jobs, sizeof *jobs);
    open_pipe(run->pipe);
    for (size_t i = 0; i < run->fuzz->jobs; i++)
        if ((jobs[i] = child_fork()) == 0)
            be_job(run);
    close(run->pipe[1]);
    collect_records(run);
    close(run->pipe[0]);
    bool all_well = true;
    for (size_t i = 0; i < run->fuzz->jobs; i++)
        all_well &= child_wait(jobs[i]) == 0 || interrupted();
    free(jobs);
    return all_well;
}

uint32_t fixed_share(const struct fuzz *fuzz)
{
    uint32_t share = 0;
    for (uint64_t number = fuzz->shard; number < fixed_input_count; number += fuzz->shards)
        share |= 1U << number;
    return share;
}

static void count_coverage(const struct run *run, struct fuzz_result *result)
{
    const struct cases *cases = &run->fuzz->cases;
    uint64_t end =
        last_subject_end(run) < run->shared->end ? last_subject_end(run) : run->shared->end;
    result->stopped_at = end == UINT64_MAX ? UINT64_MAX : cases_before(cases, end);
    result->untried = fixed_share(run->fuzz);
    for (const struct tally *done = run->done; done && done < run->done + run->done_count; done++) {
        if (done->batch >= end)
            continue;
        coverage_add(&result->coverage, &done->coverage);
        if (done->batch < fixed_batches(cases) &&
            done->coverage.cases == fixed_maze_count(&fixed_inputs[done->batch]))
            result->untried &= ~(1U << done->batch);
    }
}

struct fuzz_result fuzz_run(const struct fuzz *fuzz, struct sightings *sightings,
                            struct triage_queue *queue)
{
    size_t count = fuzz->subjects->count, bytes = sizeof(struct shared) + count * sizeof(uint64_t);
    struct run run = {.fuzz = fuzz, .queue = queue, .shared = shared_alloc(bytes)};
    run.first_fault = xcalloc(count, sizeof *run.first_fault);
    run.shared->end = UINT64_MAX;
    for (size_t i = 0; i < count; i++)
        run.shared->subject_end[i] = run.first_fault[i] = UINT64_MAX;
    for (size_t i = 0; i < sightings->count; i++) {
        note_fault(&run, sightings->sighting[i].subject, 0);
        if (verdict_is_limit(sightings->sighting[i].fault.verdict))
            run.shared->subject_end[sightings->sighting[i].subject] = 0;
    }
    triage_add(queue, sightings);
    run.began = wall_now();
    struct fuzz_result result = {.job_failed = !run_jobs(&run)};
    result.is_cut_off = result.job_failed || interrupted();
    triage_before(&run, UINT64_MAX);
    count_coverage(&run, &result);
    free(run.faults);
    free(run.done);
    free(run.first_fault);
    shared_free(run.shared, bytes);
    return result;
}
