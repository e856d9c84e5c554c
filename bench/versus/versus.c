#include "bench/versus/versus.h"
#include "gen/cases.h"
#include "run/run.h"

/* A solver that needs longer for one maze is not given the family's larger sizes, unless they were
 * asked for. */
#define SLOW_SECONDS 0.0005

/* Larger fixed cases would use up the time. */
enum { MOST_FIXED_SIDE = 100, MOST_SIDE_FOR_A_REFERENCE = 4 };

static void keep_fault(struct versus_result *result, enum side side, const struct fault *fault,
                       const char *where)
{
    fault_set(&result->fault[side], fault->verdict, fault->kind, "%.200s (%.190s)", fault->message,
              where);
    result->verdict = VERSUS_WRONG;
}

static void keep_fault_at(struct versus_result *result, const struct plan *plan, enum side side,
                          const struct fault *fault, const struct versus_point *point)
{
    AUTO_BUFFER where = {0};
    add_maze_origin(&where, plan, point->task, &point->batch, fault->first + fault->count);
    keep_fault(result, side, fault, buffer_text(&where));
}

/* The fixed cases have the ends that the problem gives a program, but a solver must take any. */
static void add_mazes_with_any_ends(struct batch *batch, const struct problem *problem)
{
    enum { MAZES = 200, MOST_SIDE = 24 };
    struct prng prng = prng_stream(0, 0);
    uint32_t unused = 0;
    for (int i = 0; i < MAZES; i++) {
        uint32_t rows = prng_between(&prng, 1, MOST_SIDE), cols = prng_between(&prng, 1, MOST_SIDE);
        batch_add(batch, random_maze(problem, &prng, rows, cols, SCOPE_SOLVERS, &unused));
    }
}

/* The timed mazes are all of a few sizes, and nearly all solvable, so they leave much untried. */
static void verify_on_fixed_cases(struct versus_result *result, const struct plan *plan)
{
    struct batch batch = {0};
    uint32_t longest =
        has_role(plan->problem, ROLE_REFERENCE) ? MOST_SIDE_FOR_A_REFERENCE : MOST_FIXED_SIDE;
    for (size_t i = 0; i < fixed_input_count; i++)
        add_fixed_mazes(&batch, plan->problem, &fixed_inputs[i],
                        longest > plan->problem->least_side ? longest : plan->problem->least_side);
    drop_invalid_mazes(&batch);
    if (!plan->whole_process)
        add_mazes_with_any_ends(&batch, plan->problem);
    struct expectation *expected = expect_batch(&batch);
    referee_hurry(plan->problem, true);
    for (enum side side = OLD; side < SIDES; side++) {
        struct fault fault = trial_run((struct trial){.subject = &plan->subjects.subject[side],
                                                      .batch = &batch,
                                                      .expected = expected})
                                 .fault;
        if (fault.verdict)
            keep_fault(result, side, &fault, "on a fixed case, which fuzz will shrink");
    }
    referee_hurry(plan->problem, false);
    free(expected);
    batch_free(&batch);
}

static void verify_on_point(struct versus_result *result, const struct plan *plan,
                            struct versus_point *point)
{
    struct tally *tally = shared_alloc(sizeof *tally);
    for (enum side side = OLD; side < SIDES; side++) {
        struct trial trial = {.subject = &plan->subjects.subject[side],
                              .batch = &point->batch,
                              .expected = point->expected,
                              .time_factor = 5};
        require_able(trial.subject, demands_of_batch(&point->batch));
        tally_trial(&trial, tally, 0);
        struct trial_result run = trial_run(trial);
        if (run.fault.verdict)
            keep_fault_at(result, plan, side, &run.fault, point);
        point->seconds[side] =
            (is_solver(trial.subject) ? run.ended.cpu : run.seconds) / (double)point->batch.count;
        point->verified_wall[side] = run.seconds;
        point->memory[side] = run.peak_memory;
        point->work[side] = tally->measurement.work;
    }
    shared_free(tally, sizeof *tally);
}

/* The slower side's seconds per maze at the family's latest size, or 0 at its first. */
static double seconds_at_smaller_size(const struct versus_result *result, const struct task *task)
{
    double seconds = 0;
    for (size_t p = 0; p < result->point_count; p++)
        if (strcmp(result->point[p].task->name, task->name) == 0)
            seconds = fmax(result->point[p].seconds[OLD], result->point[p].seconds[NEW]);
    return seconds;
}

/* Every maze is verified, so a slow solver gets fewer. */
static size_t mazes_for(const struct versus *versus, const struct task *task, double seconds_before)
{
    size_t usual = effort_for(versus->plan, task).mazes;
    bool is_slow =
        versus->may_drop_sizes && !versus->plan->mazes && seconds_before > SLOW_SECONDS / 32;
    size_t few = is_drawn_at_random(task->ends) ? 16 : 3;
    return is_slow && usual > few ? few : usual;
}

static void add_points(struct versus_result *result, const struct versus *versus)
{
    const struct plan *plan = versus->plan;
    size_t dropped = 0;
    for (size_t i = 0; i < plan->task_count && result->verdict != VERSUS_WRONG; i++) {
        struct versus_point point = {.task = &plan->task[i]};
        progress(0, "verifying on %s at side %u", point.task->name, point.task->side);
        double seconds_before = seconds_at_smaller_size(result, point.task);
        if (versus->may_drop_sizes && seconds_before > SLOW_SECONDS) {
            dropped++;
            continue;
        }
        point.batch = task_mazes(plan, point.task, mazes_for(versus, point.task, seconds_before));
        if (point.batch.count == 0)
            continue;
        point.expected = expect_batch(&point.batch);
        verify_on_point(result, plan, &point);
        APPEND(result->point, result->point_count, point);
    }
    if (dropped > 0)
        note("Left out %s of the larger sizes, because smaller mazes were already slow. Give "
             "--sizes to time them all.",
             count_words(dropped).text);
    if (result->point_count == 0)
        die("there is nothing to time");
}

/* An interpreter or a virtual machine is the same code on both sides. */
static bool has_own_machine_code(const struct subject *subject)
{
    const struct language *language = subject->language;
    return !language || !(language->is_script || language->has_virtual_machine);
}

/* Each side that is stuck in one layout may be lucky or unlucky, and two such add in squares. */
static double allowance_for(const struct versus_result *result, const struct subjects *subjects)
{
    double stuck = 0;
    for (enum side side = OLD; side < SIDES; side++)
        stuck += !result->has_layouts[side] && has_own_machine_code(&subjects->subject[side]);
    return 100 * LAYOUT_ALLOWANCE * sqrt(stuck / SIDES);
}

/* Each block's mean over the chosen points, or NULL if there are none. Free it. */
static double *block_means(const struct versus_result *result, const char *name, uint32_t side)
{
    double *mean = xcalloc(result->blocks, sizeof *mean), count = 0;
    FOR_EACH (at, result->point, result->point_count) {
        if ((name && strcmp(at->task->name, name) != 0) || (side && at->task->side != side))
            continue;
        count++;
        for (size_t block = 0; block < result->blocks; block++)
            mean[block] += (at->change[block] - mean[block]) / count;
    }
    if (count > 0)
        return mean;
    free(mean);
    return NULL;
}

bool change_at_points(const struct versus_result *result, const char *name, uint32_t side,
                      struct estimate *change)
{
    double *mean = block_means(result, name, side);
    if (!mean)
        return false;
    *change = change_over((struct series){mean, result->blocks}, result->rules.allowance);
    free(mean);
    return true;
}

static bool is_result_settled(const struct versus_result *result)
{
    AUTO double *mean = block_means(result, NULL, 0);
    bool settled = is_settled((struct series){mean, result->blocks}, result->rules);
    return settled;
}

static void add_blocks(struct versus_result *result, const struct versus *versus,
                       struct layouts layouts[SIDES])
{
    /* Another run is another draw of layouts and orders, and so a second opinion. */
    struct prng prng = {(uint64_t)(clock_seconds(CLOCK_REALTIME) * 1e6)};
    double began = wall_now(), longest = 0;
    while (result->blocks < LEAST_BLOCKS ||
           (wall_now() + longest < versus->deadline && !is_result_settled(result))) {
        double start = wall_now();
        progress((start - began) / fmax(versus->deadline - began, 1e-3), "timing block %zu",
                 result->blocks + 1);
        struct failed_turn failed = add_block(result, layouts, &prng);
        if (failed.fault.verdict) {
            keep_fault_at(result, versus->plan, failed.turn.who % SIDES, &failed.fault,
                          &result->point[failed.turn.workload]);
            return;
        }
        longest = fmax(longest, wall_now() - start);
    }
    change_at_points(result, NULL, 0, &result->change);
    result->verdict = verdict_on(result->change, versus->threshold);
}

struct versus_result versus_run(const struct versus *versus)
{
    const struct subjects *subjects = &versus->plan->subjects;
    struct versus_result result = {.rules.threshold = versus->threshold};
    add_points(&result, versus);
    if (result.verdict != VERSUS_WRONG && versus->tries_fixed_cases)
        verify_on_fixed_cases(&result, versus->plan);
    if (result.verdict != VERSUS_WRONG) {
        struct layouts layouts[SIDES];
        for (enum side side = OLD; side < SIDES; side++)
            result.has_layouts[side] = layouts_open(&layouts[side], &subjects->subject[side]);
        result.rules.allowance = allowance_for(&result, subjects);
        add_blocks(&result, versus, layouts);
        for (enum side side = OLD; side < SIDES; side++)
            layouts_close(&layouts[side]);
    }
    progress_end();
    return result;
}

void versus_result_free(struct versus_result *result)
{
    for (size_t p = 0; p < result->point_count; p++) {
        batch_free(&result->point[p].batch);
        free(result->point[p].expected);
        free(result->point[p].change);
    }
    free(result->point);
}
