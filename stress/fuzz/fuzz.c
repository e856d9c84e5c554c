#include "stress/fuzz/job.h"

#include <poll.h>

enum { BATCHES_AFTER_A_FAULT = 2 };

struct run {
    const struct fuzz *fuzz;
    struct triage *triage;
    struct shared *shared;
    double began;
    struct findings faults; /* the earliest of each; without mazes once triage has them */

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
    run->first_fault[subject] = MIN(run->first_fault[subject], order);
    uint64_t latest = 0, fixed = fixed_batches(&run->fuzz->cases);
    for (size_t i = 0; i < subjects->count; i++)
        latest = MAX(latest, run->first_fault[i]);
    if (!run->fuzz->stops_early || latest == UINT64_MAX)
        return;
    /* Against a reference every batch is slow, so the rest can wait until this has been fixed. */
    if (has_role(run->fuzz->cases.problem, ROLE_REFERENCE))
        lower_end(&run->shared->end, latest + 1);
    /* The largest mazes can wait until what the small ones show has been fixed. */
    bool skips_largest = fixed > fixed_input_count && latest <= fixed_input_count;
    lower_end(&run->shared->end,
              skips_largest ? fixed_input_count : MAX(latest, fixed) + BATCHES_AFTER_A_FAULT);
}

static void take_finding(struct run *run, struct finding finding)
{
    note_fault(run, index_of(run, &finding), finding.order);
    struct finding *known =
        FIRST_OF(at, run->faults.finding, run->faults.count,
                 at->subject == finding.subject && at->is_sanitized == finding.is_sanitized &&
                     same_fault(&at->fault, &finding.fault));
    if (!known) {
        findings_take(&run->faults, &finding);
        return;
    }
    bool is_earlier = finding.order < known->order;
    finding_free(is_earlier ? known : &finding);
    *known = is_earlier ? finding : *known;
}

/* The first of this shard's batches that is not done. No fault before it is still to come. */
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
    FOR_EACH (finding, run->faults.finding, run->faults.count) {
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
    uint64_t next = run->settled_count * fuzz->shards + fuzz->shard;
    progress(fmin(fmax(by_cases, by_time), 0.99), "%s, %s a second%s%s",
             plural_words(run->cases, "maze").text,
             count_words((uint64_t)((double)run->cases / (elapsed + 1e-9))).text,
             run->faults.count > 0 ? ", faults found" : "",
             next < fixed_batches(&fuzz->cases) ? ", still on the fixed cases" : "");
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
    uint64_t end = MIN(last_subject_end(run->fuzz, run->shared), run->shared->end);
    result->stopped_at = end == UINT64_MAX ? UINT64_MAX : cases_before(cases, end);
    result->untried = fixed_share(run->fuzz);
    for (uint64_t number = run->fuzz->shard; number < opening_batches(cases);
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
    FOR_EACH (finding, seen->finding, seen->count) {
        note_fault(&run, index_of(&run, finding), 0);
        if (verdict_is_limit(finding->fault.verdict))
            run.shared->subject_end[index_of(&run, finding)] = 0;
    }
    triage_add(triage, seen);
    run.began = wall_now();
    struct fuzz_result result = {.job_failed = !run_jobs(&run)};
    result.is_cut_off = result.job_failed || interrupted();
    triage_before(&run, UINT64_MAX);
    count_coverage(&run, &result);
    findings_free(&run.faults);
    FREE_ALL(run.done, run.first_fault);
    shared_free(run.shared, bytes);
    return result;
}
