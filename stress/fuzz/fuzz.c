#include "stress/fuzz/fuzz.h"

#include "core/clock.h"
#include "core/files.h"
#include "core/terminal.h"
#include "core/text.h"
#include "gen/fixed_cases.h"
#include "run/process/child.h"
#include "run/process/jobs.h"
#include "run/process/worker.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <math.h>
#include <poll.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A fuzzing job: takes the next batch, tries every subject on it, and reports to fuzz.c. */

/* Shared by all jobs. Each `end` is the first batch that is not needed, and only ever falls. */
struct shared {
    _Atomic uint64_t taken, end;
    _Atomic double random_began; /* when the first batch after the fixed ones was taken, or 0 */
    _Atomic bool is_paused;      /* jobs take no batch, and leave the cores to shrinking */
    _Atomic uint64_t bytes_sent;
    _Atomic uint64_t subject_end[];
};

/* From a job: a fault, or with no verdict, the coverage of a finished batch. */
struct record {
    uint64_t batch;
    struct finding finding; /* its pointers are the job's own, but for `subject` */
    uint64_t offset, bytes; /* of its mazes in the file */
    struct coverage coverage;
};

_Static_assert(sizeof(struct record) <= PIPE_BUF, "records of different jobs must not interleave");

/* The same for all jobs of a run. */
struct fuzz_job {
    const struct fuzz *fuzz;
    struct shared *shared;
    int pipe;  /* for records */
    int mazes; /* a file in memory, for the inputs that fail */
};

static void lower_end(_Atomic uint64_t *end, uint64_t value)
{
    uint64_t seen = *end;
    while (value < seen && !atomic_compare_exchange_weak(end, &seen, value))
        continue;
}

static void send_record(const struct fuzz_job *job, const struct record *record)
{
    write_descriptor(job->pipe, record, sizeof *record, "to the fuzzer's own pipe");
}

static void send_finding(const struct fuzz_job *job, uint64_t number, const struct finding *finding)
{
    AUTO_BUFFER bytes = {0};
    add_batch_bytes(&bytes, &finding->batch);

    uint64_t offset = atomic_fetch_add(&job->shared->bytes_sent, bytes.length);
    if (pwrite(job->mazes, bytes.data, bytes.length, (off_t)offset) != (ssize_t)bytes.length)
        die("cannot pass a failing input on: %s", strerror(errno));
    send_record(job, &(struct record){number, *finding, offset, .bytes = bytes.length});
}

/* The finding of a record, for the process that started the jobs. */
static struct finding receive_finding(const struct fuzz_job *job, const struct record *record)
{
    struct finding finding = record->finding;
    AUTO char *bytes = xmalloc(record->bytes);
    if (pread(job->mazes, bytes, record->bytes, (off_t)record->offset) != (ssize_t)record->bytes)
        die("cannot read a failing input back: %s", strerror(errno));
    fallocate(job->mazes, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, (off_t)record->offset,
              (off_t)record->bytes);
    finding.solver = xstrdup(finding.subject->name);
    finding.batch = take_batch_bytes(&(char *){bytes});

    return finding;
}

struct assignment {
    const struct fuzz_job *job;
    size_t subject;
    uint64_t batch;
};

static bool is_unneeded(const void *context)
{
    const struct assignment *assignment = context;
    return assignment->batch >= assignment->job->shared->subject_end[assignment->subject];
}

/* The last of the usual fixed batches opens with a large maze. Without fixed cases, any batch must
 * do. */
static bool is_leak_batch(const struct fuzz *fuzz, uint64_t number)
{
    return number + 1 == (fixed_batches(&fuzz->cases) > 0 ? fixed_input_count : 1);
}

/* A sanitized program is many times slower to start, so where each maze needs a process, it gets
 * the fixed cases and only some of the rest. It is too slow for whole inputs of large mazes. */
static bool is_sanitized_batch(const struct fuzz *fuzz, uint64_t number)
{
    enum { ONE_IN = 7 };
    const struct search_kind *search = search_for(&fuzz->cases, number).kind;
    if (number < fixed_batches(&fuzz->cases))
        return number < count_with_sanitizers;
    if (search)
        return search->aim == SEARCH_SMALL;
    return !runs_one_maze(fuzz->cases.problem) || fuzz->cases.scope == SCOPE_SOLVERS ||
           fuzz->cases.every_rows || number % ONE_IN == 0;
}

/* Returns false if an interrupt came before the batch was judged. */
static bool try_subject(const struct fuzz_job *job, size_t index, uint64_t number,
                        struct trial trial, struct coverage *coverage)
{
    struct assignment assignment = {job, index, number};
    trial.subject = &job->fuzz->subjects->subject[index];
    trial.is_unneeded = is_unneeded;
    trial.context = &assignment;
    trial.spread = coverage->spread.count == 0 ? &coverage->spread : NULL;
    AUTO_FINDINGS seen = {0};
    unsigned extras = (is_sanitized_batch(job->fuzz, number) ? WITH_SANITIZERS : 0) |
                      (is_leak_batch(job->fuzz, number) ? FOR_LEAKS : 0);
    struct trial_result result = try_builds(&seen, trial, extras, number + 1);
    for (size_t i = 0; i < seen.count; i++) {
        if (verdict_is_limit(seen.finding[i].fault.verdict))
            lower_end(&job->shared->subject_end[index], number + 1);
        send_finding(job, number, &seen.finding[i]);
    }
    coverage->unchecked = MAX(result.unchecked, coverage->unchecked);
    return !result.gave_up || number >= job->shared->subject_end[index];
}

/* The bit of a search that is the first of its kind, or 0. */
static uint32_t search_bit(const struct cases *cases, uint64_t number)
{
    struct search search = search_for(cases, number);
    return search.kind && number < fixed_batches(cases) + SEARCH_KINDS && search_count(&search) > 0
               ? 1U << (search.kind - search_kinds)
               : 0;
}

static void try_batch(const struct fuzz_job *job, uint64_t number, double deadline)
{
    struct record done = {.batch = number};
    const struct cases *cases = &job->fuzz->cases;
    AUTO_BATCH batch = cases_batch(cases, number, deadline, &done.coverage.families);
    bool is_whole = (deadline == 0 || wall_now() < deadline) &&
                    cases_before(cases, number + 1) < cases_in_all(cases);
    done.coverage.searches_done = is_whole ? search_bit(cases, number) : 0;
    AUTO struct expectation *expected = expect_batch(&batch);
    const struct search_kind *search = search_for(cases, number).kind;
    struct trial trial = {
        .batch = &batch, .expected = expected, .may_split = !search || search->aim != SEARCH_MANY};
    bool is_judged = true;
    for (size_t i = 0; i < job->fuzz->subjects->count && batch.count > 0; i++)
        if (number < job->shared->subject_end[i])
            is_judged &= try_subject(job, i, number, trial, &done.coverage);
    coverage_count(&done.coverage, &batch, expected);
    done.coverage.cases -= done.coverage.unchecked;
    if (has_role(cases->problem, ROLE_VALIDATOR) && !interrupted() && (is_whole || !search))
        done.coverage.refused =
            cases_before(cases, number + 1) - cases_before(cases, number) - batch.count;
    if (is_judged)
        send_record(job, &done);
}

/* The first batch that no subject needs. */
static uint64_t last_subject_end(const struct fuzz *fuzz, const struct shared *shared)
{
    uint64_t end = 0;
    for (size_t i = 0; i < fuzz->subjects->count; i++)
        end = shared->subject_end[i] > end ? shared->subject_end[i] : end;
    return end;
}

static double seconds_allowed(const struct fuzz *fuzz, double began)
{
    return fuzz->aims_to_end > 0
               ? fmin(fuzz->seconds, fmax(fuzz->seconds / 2, fuzz->aims_to_end - began))
               : fuzz->seconds;
}

/* 0 for none. The time is for the batches after the fixed ones, and the first of them starts its
 * clock. Unless the user has set it, the first searches have a time of their own. */
static double deadline_for(const struct fuzz_job *job, uint64_t number)
{
    enum { SPARE_SECONDS = 4 };
    const struct fuzz *fuzz = job->fuzz;
    if (number < fixed_batches(&fuzz->cases) || fuzz->seconds == 0)
        return 0;
    if (fuzz->aims_to_end > 0 && search_for(&fuzz->cases, number).kind &&
        number < fixed_batches(&fuzz->cases) + SEARCH_KINDS)
        return fuzz->aims_to_end + SPARE_SECONDS;
    double began = 0, now = wall_now();
    if (atomic_compare_exchange_strong(&job->shared->random_began, &began, now))
        return fmax(now + 0.01, now + seconds_allowed(fuzz, now));
    return began + seconds_allowed(fuzz, began);
}

static struct shared *shared_of_job;

/* A job dies only of trouble that no other can get past either. */
static void stop_the_others(void)
{
    lower_end(&shared_of_job->end, shared_of_job->taken);
}

/* Returns when no batch is left, or the time is up. */
static void take_batches(void *fuzz_job)
{
    const struct fuzz_job *job = fuzz_job;
    const struct fuzz *fuzz = job->fuzz;
    shared_of_job = job->shared;
    before_dying(stop_the_others);
    referee_hurry(fuzz->cases.problem, true);
    for (;;) {
        while (job->shared->is_paused)
            usleep(5000);
        uint64_t number = job->shared->taken++ * fuzz->shards + fuzz->shard;
        if (number >= job->shared->end || number >= last_subject_end(fuzz, job->shared) ||
            cases_before(&fuzz->cases, number) == cases_in_all(&fuzz->cases))
            return;
        double deadline = deadline_for(job, number);
        if (deadline == 0 || wall_now() < deadline)
            try_batch(job, number, deadline);
        else if (job->shared->random_began > 0 &&
                 number >= fixed_batches(&fuzz->cases) + SEARCH_KINDS)
            return;
        else /* which lets the findings of later batches go to triage */
            send_record(job, &(struct record){.batch = number});
    }
}

enum { BATCHES_AFTER_A_FAULT = 2 };

struct run {
    const struct fuzz *fuzz;
    struct triage *triage;
    struct shared *shared;
    double began;
    struct findings
        faults; /* the earliest of each; those that triage has been given have no mazes */

    struct tally {
        uint64_t batch;
        struct coverage coverage;
    } * done;
    size_t done_count;
    size_t settled_count; /* `done` begins with this many batches in order, with none missing */

    uint64_t cases;
    uint64_t *first_fault; /* for each subject, as a finding's order */
};

static size_t index_of(const struct run *run, const struct finding *finding)
{
    return (size_t)(finding->subject - run->fuzz->subjects->subject);
}

static void note_fault(struct run *run, size_t subject, uint64_t order)
{
    const struct subjects *subjects = run->fuzz->subjects;
    if (order < run->first_fault[subject])
        run->first_fault[subject] = order;
    uint64_t latest = 0, fixed = fixed_batches(&run->fuzz->cases);
    for (size_t i = 0; i < subjects->count; i++)
        if (run->first_fault[i] > latest)
            latest = run->first_fault[i];
    if (!run->fuzz->stops_early || latest == UINT64_MAX)
        return;
    /* Against a reference every batch is slow, so the rest can wait until this has been fixed. */
    if (has_role(run->fuzz->cases.problem, ROLE_REFERENCE))
        lower_end(&run->shared->end, latest + 1);
    /* The largest mazes can wait until what the small ones show has been fixed. */
    bool skips_largest = fixed > fixed_input_count && latest <= fixed_input_count;
    lower_end(&run->shared->end, skips_largest
                                     ? fixed_input_count
                                     : (latest > fixed ? latest : fixed) + BATCHES_AFTER_A_FAULT);
}

static void take_finding(struct run *run, struct finding finding)
{
    note_fault(run, index_of(run, &finding), finding.order);
    for (size_t i = 0; i < run->faults.count; i++) {
        struct finding *known = &run->faults.finding[i];
        if (known->subject != finding.subject || known->is_sanitized != finding.is_sanitized ||
            !same_fault(&known->fault, &finding.fault))
            continue;
        bool is_earlier = finding.order < known->order;
        finding_free(is_earlier ? known : &finding);
        *known = is_earlier ? finding : *known;
        return;
    }
    APPEND(run->faults.finding, run->faults.count, finding);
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
static bool awaits_triage(const struct run *run, const struct finding *finding)
{
    return finding->batch.count > 0 && finding->order <= run->shared->end &&
           finding->order <= run->shared->subject_end[index_of(run, finding)];
}

static uint64_t next_faulty_batch(const struct run *run)
{
    uint64_t number = UINT64_MAX;
    for (size_t i = 0; i < run->faults.count; i++)
        if (awaits_triage(run, &run->faults.finding[i]))
            number = MIN(number, run->faults.finding[i].order - 1);
    return number;
}

static void triage_batch(struct run *run, uint64_t number)
{
    struct findings seen = {0};
    for (size_t i = 0; i < run->faults.count; i++) {
        struct finding *finding = &run->faults.finding[i];
        if (finding->order != number + 1 || !awaits_triage(run, finding))
            continue;
        APPEND(seen.finding, seen.count, *finding);
        finding->batch = (struct batch){0};
        finding->solver = NULL;
    }
    triage_add(run->triage, &seen);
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
    double began = run->shared->random_began;
    double by_time = began > 0 ? (wall_now() - began) / seconds_allowed(fuzz, began) : 0;
    progress(fmin(fmax(by_cases, by_time), 0.99), "%s, %s a second%s%s",
             plural_words(run->cases, "maze").text,
             count_words((uint64_t)((double)run->cases / (elapsed + 1e-9))).text,
             run->faults.count > 0 ? ", faults found" : "",
             run->settled_count * fuzz->shards + fuzz->shard < fixed_batches(&fuzz->cases)
                 ? ", still on the fixed cases"
                 : "");
}

/* The pipe ends when the last job has. */
static void collect_records(struct run *run, const struct fuzz_job *job, int pipe)
{
    struct pollfd watched = {.fd = pipe, .events = POLLIN};
    struct record record;
    for (;;) {
        if (poll(&watched, 1, 200) > 0) {
            if (read(pipe, &record, sizeof record) != sizeof record)
                break;
            if (record.finding.fault.verdict)
                take_finding(run, receive_finding(job, &record));
            else
                APPEND(run->done, run->done_count, (struct tally){record.batch, record.coverage});
            run->cases += record.coverage.cases;
            triage_before(run, first_unsettled(run));
        }
        show_progress(run);
    }
    progress_end();
}

static bool run_jobs(struct run *run)
{
    int ends[2];
    open_pipe(ends);
    struct jobs jobs = {0};
    struct fuzz_job job = {run->fuzz, run->shared, ends[1], memory_file(NULL, 0)};
    jobs_start(&jobs, run->fuzz->jobs, take_batches, &job);
    close(ends[1]);
    collect_records(run, &job, ends[0]);
    close(job.mazes);
    close(ends[0]);
    return jobs_wait(&jobs);
}

uint32_t fixed_share(const struct fuzz *fuzz)
{
    uint32_t share = 0;
    for (uint64_t number = fuzz->shard;
         number < fixed_input_count || number < fixed_batches(&fuzz->cases); number += fuzz->shards)
        share |= 1U << number;
    return share;
}

static void count_coverage(const struct run *run, struct fuzz_result *result)
{
    const struct cases *cases = &run->fuzz->cases;
    uint64_t end = last_subject_end(run->fuzz, run->shared) < run->shared->end
                       ? last_subject_end(run->fuzz, run->shared)
                       : run->shared->end;
    result->stopped_at = end == UINT64_MAX ? UINT64_MAX : cases_before(cases, end);
    result->untried = fixed_share(run->fuzz);
    for (uint64_t number = run->fuzz->shard; number < fixed_batches(cases) + SEARCH_KINDS;
         number += run->fuzz->shards)
        result->coverage.searches_due |= search_bit(cases, number);
    for (const struct tally *done = run->done; done && done < run->done + run->done_count; done++) {
        if (done->batch >= end)
            continue;
        coverage_add(&result->coverage, &done->coverage);
        if (done->batch < fixed_batches(cases) &&
            cases_drawn(&done->coverage) ==
                fixed_maze_count(cases->problem, &fixed_inputs[done->batch]))
            result->untried &= ~(1U << done->batch);
    }
}

struct fuzz_result fuzz_run(const struct fuzz *fuzz, struct findings *seen, struct triage *triage)
{
    size_t count = fuzz->subjects->count, bytes = sizeof(struct shared) + count * sizeof(uint64_t);
    struct run run = {.fuzz = fuzz, .triage = triage, .shared = shared_alloc(bytes)};
    run.first_fault = xcalloc(count, sizeof *run.first_fault);
    run.shared->end = UINT64_MAX;
    for (size_t i = 0; i < count; i++)
        run.shared->subject_end[i] = run.first_fault[i] = UINT64_MAX;
    for (size_t i = 0; i < seen->count; i++) {
        note_fault(&run, index_of(&run, &seen->finding[i]), 0);
        if (verdict_is_limit(seen->finding[i].fault.verdict))
            run.shared->subject_end[index_of(&run, &seen->finding[i])] = 0;
    }
    triage_add(triage, seen);
    run.began = wall_now();
    struct fuzz_result result = {.job_failed = !run_jobs(&run)};
    result.is_cut_off = result.job_failed || interrupted();
    triage_before(&run, UINT64_MAX);
    count_coverage(&run, &result);
    findings_free(&run.faults);
    free(run.done);
    free(run.first_fault);
    shared_free(run.shared, bytes);
    return result;
}
