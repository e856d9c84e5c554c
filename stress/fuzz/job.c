#include "stress/fuzz/job.h"

#include "core/clock.h"
#include "core/files.h"
#include "gen/fixed_cases.h"
#include "run/process/child.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void lower_end(_Atomic uint64_t *end, uint64_t value)
{
    uint64_t seen = *end;
    while (value < seen && !atomic_compare_exchange_weak(end, &seen, value))
        continue;
}

static void send_record(const struct fuzz_job *job, const struct record *record)
{
    write_descriptor(job->pipe, record, sizeof *record, "to the fuzzer's own pipe");
}

/* Each maze is followed by its cells. */
static void send_finding(const struct fuzz_job *job, uint64_t number, const struct finding *finding)
{
    AUTO_BUFFER bytes = {0};
    for (size_t i = 0; i < finding->batch.count; i++) {
        const struct maze *maze = &finding->batch.maze[i];
        buffer_add(&bytes, maze, sizeof *maze);
        buffer_add(&bytes, maze->grid.cells, cells_of(maze).length);
    }
    uint64_t offset = atomic_fetch_add(&job->shared->bytes_sent, bytes.length);
    if (pwrite(job->mazes, bytes.data, bytes.length, (off_t)offset) != (ssize_t)bytes.length)
        die("cannot pass a failing input on: %s", strerror(errno));
    send_record(job, &(struct record){number, *finding, offset, .bytes = bytes.length});
}

struct finding receive_finding(const struct fuzz_job *job, const struct record *record)
{
    struct finding finding = record->finding;
    AUTO char *bytes = xmalloc(record->bytes);
    if (pread(job->mazes, bytes, record->bytes, (off_t)record->offset) != (ssize_t)record->bytes)
        die("cannot read a failing input back: %s", strerror(errno));
    fallocate(job->mazes, FALLOC_FL_PUNCH_HOLE | FALLOC_FL_KEEP_SIZE, (off_t)record->offset,
              (off_t)record->bytes);
    finding.solver = xstrdup(finding.subject->name);
    finding.batch = (struct batch){0};
    for (struct maze sent = {.grid.cells = bytes};
         finding.batch.count < record->finding.batch.count;) {
        char *at = (char *)sent.grid.cells + cells_of(&sent).length;
        memcpy(&sent, at, sizeof sent);
        sent.grid.cells = at + sizeof sent;
        batch_add(&finding.batch, maze_clone(&sent));
    }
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
 * the fixed cases and only some of the rest. */
static bool is_sanitized_batch(const struct fuzz *fuzz, uint64_t number)
{
    enum { ONE_IN = 7 };
    if (number < fixed_batches(&fuzz->cases))
        return number < count_with_sanitizers;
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

static void try_batch(const struct fuzz_job *job, uint64_t number)
{
    struct record done = {.batch = number};
    const struct cases *cases = &job->fuzz->cases;
    AUTO_BATCH batch = cases_batch(cases, number, &done.coverage.families);
    AUTO struct expectation *expected = expect_batch(&batch);
    struct trial trial = {.batch = &batch, .expected = expected, .may_split = true};
    bool is_judged = true;
    for (size_t i = 0; i < job->fuzz->subjects->count && batch.count > 0; i++)
        if (number < job->shared->subject_end[i])
            is_judged &= try_subject(job, i, number, trial, &done.coverage);
    coverage_count(&done.coverage, &batch, expected);
    done.coverage.cases -= done.coverage.unchecked;
    if (has_role(cases->problem, ROLE_VALIDATOR) && !interrupted())
        done.coverage.refused =
            cases_before(cases, number + 1) - cases_before(cases, number) - batch.count;
    if (is_judged)
        send_record(job, &done);
}

uint64_t last_subject_end(const struct fuzz *fuzz, const struct shared *shared)
{
    uint64_t end = 0;
    for (size_t i = 0; i < fuzz->subjects->count; i++)
        end = shared->subject_end[i] > end ? shared->subject_end[i] : end;
    return end;
}

double share_of_time(const struct fuzz *fuzz, const struct shared *shared)
{
    double began = shared->random_began;
    double seconds = fuzz->aims_to_end > 0
                         ? fmin(fuzz->seconds, fmax(fuzz->seconds / 2, fuzz->aims_to_end - began))
                         : fuzz->seconds;
    return began > 0 && seconds > 0 ? (wall_now() - began) / seconds : 0;
}

/* The time is for the random batches alone, and the first of them starts its clock. */
static bool is_out_of_time(const struct fuzz_job *job, uint64_t number)
{
    if (number < fixed_batches(&job->fuzz->cases))
        return false;
    double unset = 0;
    return !atomic_compare_exchange_strong(&job->shared->random_began, &unset, wall_now()) &&
           share_of_time(job->fuzz, job->shared) > 1;
}

static struct shared *shared_of_job;

/* A job dies only of trouble that no other can get past either. */
static void stop_the_others(void)
{
    lower_end(&shared_of_job->end, shared_of_job->taken);
}

void take_batches(void *fuzz_job)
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
            cases_before(&fuzz->cases, number) == cases_in_all(&fuzz->cases) ||
            is_out_of_time(job, number))
            return;
        try_batch(job, number);
    }
}
