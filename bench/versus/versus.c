#include "bench/versus/versus.h"
#include "gen/cases.h"
#include "run/run.h"

/* A solver that needs longer for one maze is not given the family's larger sizes, unless they were
 * asked for. */
#define SLOW_SECONDS 0.0005

/* Larger fixed cases would use up the time. */
enum { MOST_FIXED_SIDE = 100, MOST_SIDE_FOR_A_REFERENCE = 4 };

/* Without a point, the fault is on a fixed case. */
static void keep_fault(struct versus *versus, enum side side, const struct fault *fault,
                       const struct versus_point *point)
{
    AUTO char *where =
        point ? maze_origin(versus->plan, point->task, &point->batch, fault->first + fault->count)
              : xstrdup("on a fixed case, which fuzz will shrink");
    fault_set(&versus->fault[side], fault->verdict, fault->kind, "%.200s (%.190s)", fault->message,
              where);
    versus->verdict = VERSUS_WRONG;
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
static void verify_on_fixed_cases(struct versus *versus)
{
    const struct problem *problem = versus->plan->problem;
    AUTO_BATCH batch = {0};
    uint32_t longest =
        has_role(problem, ROLE_REFERENCE) ? MOST_SIDE_FOR_A_REFERENCE : MOST_FIXED_SIDE;
    FOR_EACH (input, fixed_inputs, fixed_input_count)
        add_fixed_mazes(&batch, problem, input, MAX(longest, problem->least_side));
    drop_invalid_mazes(&batch);
    if (!versus->plan->whole_process)
        add_mazes_with_any_ends(&batch, problem);
    AUTO struct expectation *expected = expect_batch(&batch);
    referee_hurry(problem, true);
    for (enum side side = OLD; side < SIDES; side++) {
        struct trial trial = {&versus->plan->subjects.subject[side], &batch, .expected = expected};
        struct fault fault = trial_run(trial).fault;
        if (fault.verdict)
            keep_fault(versus, side, &fault, NULL);
    }
    referee_hurry(problem, false);
}

static void verify_on_point(struct versus *versus, struct versus_point *point)
{
    struct tally *tally = shared_alloc(sizeof *tally);
    for (enum side side = OLD; side < SIDES; side++) {
        const struct subject *subject = &versus->plan->subjects.subject[side];
        struct trial trial = {subject, &point->batch, point->expected, .time_factor = 5};
        require_able(subject, demands_of_batch(&point->batch));
        tally_trial(&trial, tally, 0);
        struct trial_result run = trial_run(trial);
        if (run.fault.verdict)
            keep_fault(versus, side, &run.fault, point);
        point->seconds[side] =
            (is_solver(subject) ? run.ended.cpu : run.seconds) / (double)point->batch.count;
        point->verified_wall[side] = run.seconds;
        point->memory[side] = run.peak_memory;
        point->work[side] = tally->measurement.work;
    }
    shared_free(tally, sizeof *tally);
}

/* The slower side's seconds per maze at the family's latest size, or 0 at its first. */
static double seconds_at_smaller_size(const struct versus *versus, const struct task *task)
{
    double seconds = 0;
    for (size_t p = 0; p < versus->point_count; p++)
        if (strcmp(versus->point[p].task->name, task->name) == 0)
            seconds = fmax(versus->point[p].seconds[OLD], versus->point[p].seconds[NEW]);
    return seconds;
}

static void add_points(struct versus *versus)
{
    const struct plan *plan = versus->plan;
    size_t dropped = 0;
    for (size_t i = 0; i < plan->task_count && versus->verdict != VERSUS_WRONG; i++) {
        struct versus_point point = {.task = &plan->task[i]};
        progress(0, "verifying on %s at side %u", point.task->name, point.task->side);
        double seconds_before = seconds_at_smaller_size(versus, point.task);
        if (versus->may_drop_sizes && seconds_before > SLOW_SECONDS) {
            dropped++;
            continue;
        }
        /* Every maze is verified, so a slow solver gets fewer. */
        size_t mazes = effort_for(plan, point.task).mazes;
        if (versus->may_drop_sizes && !plan->mazes && seconds_before > SLOW_SECONDS / 32)
            mazes = MIN(mazes, is_drawn_at_random(point.task->ends) ? 16U : 3U);
        point.batch = task_mazes(plan, point.task, mazes);
        if (point.batch.count == 0)
            continue;
        point.expected = expect_batch(&point.batch);
        verify_on_point(versus, &point);
        APPEND(versus->point, versus->point_count, point);
    }
    if (dropped > 0)
        note("Left out %s of the larger sizes, because smaller mazes were already slow. Give "
             "--sizes to time them all.",
             count_words(dropped).text);
    if (versus->point_count == 0)
        die("there is nothing to time");
}

/* Each side that is stuck in one layout may be lucky or unlucky, and two such add in squares. An
 * interpreter or a virtual machine is the same code on both sides. */
static double allowance_for(const struct versus *versus)
{
    double stuck = 0;
    for (enum side side = OLD; side < SIDES; side++) {
        const struct language *language = versus->plan->subjects.subject[side].language;
        bool is_hosted = language && (language->is_script || language->has_virtual_machine);
        stuck += !versus->has_layouts[side] && !is_hosted;
    }
    return 100 * LAYOUT_ALLOWANCE * sqrt(stuck / SIDES);
}

/* Each block's mean over the chosen points. Free it. */
static double *block_means(const struct versus *versus, const char *name, uint32_t side)
{
    double *mean = xcalloc(versus->blocks, sizeof *mean), count = 0;
    FOR_EACH (at, versus->point, versus->point_count) {
        if ((name && strcmp(at->task->name, name) != 0) || (side && at->task->side != side))
            continue;
        count++;
        for (size_t block = 0; block < versus->blocks; block++)
            mean[block] += (at->change[block] - mean[block]) / count;
    }
    *mean = count > 0 ? *mean : NAN;
    return mean;
}

struct estimate change_at_points(const struct versus *versus, const char *name, uint32_t side)
{
    AUTO double *mean = block_means(versus, name, side);
    return change_over((struct series){mean, versus->blocks}, versus->rules.allowance);
}

static bool is_result_settled(const struct versus *versus)
{
    AUTO double *mean = block_means(versus, NULL, 0);
    return is_settled((struct series){mean, versus->blocks}, versus->rules);
}

static void add_blocks(struct versus *versus, struct layouts layouts[SIDES])
{
    /* Another run is another draw of layouts and orders, and so a second opinion. */
    struct prng prng = {(uint64_t)(clock_seconds(CLOCK_REALTIME) * 1e6)};
    double began = wall_now(), longest = 0;
    while (versus->blocks < LEAST_BLOCKS ||
           (wall_now() + longest < versus->deadline && !is_result_settled(versus))) {
        double start = wall_now();
        progress((start - began) / fmax(versus->deadline - began, 1e-3), "timing block %zu",
                 versus->blocks + 1);
        struct failed_turn failed = add_block(versus, layouts, &prng);
        if (failed.fault.verdict) {
            keep_fault(versus, failed.turn.who % SIDES, &failed.fault,
                       &versus->point[failed.turn.workload]);
            return;
        }
        longest = fmax(longest, wall_now() - start);
    }
    versus->change = change_at_points(versus, NULL, 0);
    versus->verdict = verdict_on(versus->change, versus->rules.threshold);
}

void versus_run(struct versus *versus)
{
    add_points(versus);
    if (versus->verdict != VERSUS_WRONG && versus->tries_fixed_cases)
        verify_on_fixed_cases(versus);
    if (versus->verdict != VERSUS_WRONG) {
        struct layouts layouts[SIDES];
        for (enum side side = OLD; side < SIDES; side++)
            versus->has_layouts[side] =
                layouts_open(&layouts[side], &versus->plan->subjects.subject[side]);
        versus->rules.allowance = allowance_for(versus);
        add_blocks(versus, layouts);
        FOR_EACH (own, layouts, SIDES)
            layouts_close(own);
    }
    progress_end();
    versus->seconds = wall_now() - versus->began;
}

void versus_free(struct versus *versus)
{
    FOR_EACH (point, versus->point, versus->point_count) {
        batch_free(&point->batch);
        FREE_ALL(point->expected, point->change);
    }
    free(versus->point);
}
