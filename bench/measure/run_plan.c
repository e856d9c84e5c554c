/* A machine has slow spells that last for seconds. If all the rounds of one size came together, a
 * spell would be drawn as growth. So the run goes through every point once for each round: a spell
 * then disturbs a few rounds of each point, which widens the intervals and leaves the medians. */
#include "bench/measure/run_plan.h"

#include "bench/measure/length_groups.h"
#include "bench/measure/machine.h"
#include "bench/measure/open_point.h"
#include "bench/measure/task_mazes.h"
#include "core/clock.h"
#include "core/terminal.h"
#include "core/text.h"
#include "judge/trial/published.h"
#include "maze/problem/rules.h"
#include "run/process/child.h"

#include <stdlib.h>

struct run {
    const struct plan *plan;
    struct store *store;
    struct results results;
    struct open_point *point;
    size_t point_count, rounds;
    double held_bytes;
    double began, work_done, work;
};

static void add_entrant(struct results *results, const struct subject *subject)
{
    AUTO char *label = subject_label(subject);
    struct entrant entrant = {.name = xstrdup(label),
                              .kind = subject->solver      ? ENTRANT_BUILT_IN
                                      : is_solver(subject) ? ENTRANT_SOLVER_FILE
                                                           : ENTRANT_PROGRAM,
                              .summary = subject->summary ? printable_copy(subject->summary) : NULL,
                              .hash = subject->hash ? xstrdup(subject->hash) : NULL,
                              .has_own_memory = subject->has_own_memory && !results->whole_process};
    for (int copy = 2; find_entrant(results, entrant.name) < results->entrant_count; copy++) {
        free(entrant.name);
        entrant.name = xformat("%s (%d)", label, copy);
    }
    APPEND(results->entrant, results->entrant_count, entrant);
}

static bool anyone_is_left(const struct results *results)
{
    bool left = false;
    for (size_t i = 0; i < results->entrant_count; i++)
        left |= !results->entrant[i].verdict;
    return left;
}

static bool goes_on(const struct run *run)
{
    return !interrupted() && anyone_is_left(&run->results);
}

static void save(struct run *run)
{
    set_json(run->results.context, "seconds", json_real(wall_now() - run->began));
    store_save(run->store, &run->results);
}

static void show_progress(struct run *run, const struct task *task, size_t round)
{
    struct effort effort = effort_for(run->plan, task);
    progress(run->work_done / run->work, "round %zu of %zu: %s at side %u%s", round + 1,
             run->rounds, task->name, task->side, effort.whole_process ? " with hyperfine" : "");
    if (task->section != SECTION_LENGTHS)
        run->work_done += effort.round_seconds + (round == 0 ? effort.first_seconds : 0);
}

static void add_point(struct run *run, const struct task *task, struct batch batch,
                      struct expectation *expected)
{
    struct open_point open = open_point(&run->results, run->plan, task, batch, expected);
    time_round(&open, &run->results, run->plan, 0);
    APPEND(run->point, run->point_count, open);
}

static void start_length_groups(struct run *run, struct open_point whole)
{
    struct length_group groups[MOST_LENGTH_GROUPS];
    size_t count = group_by_length(&whole.batch, whole.expected, groups);
    struct task task = whole.task;
    task.section = SECTION_LENGTHS;
    task.name = xformat("%s" BY_LENGTH, task.name);
    for (size_t i = 0; i < count; i++) {
        task.side = groups[i].mean_time;
        add_point(run, &task, groups[i].batch, groups[i].expected);
    }
    free(task.name);
}

/* Only a family's mazes are sure to come out the same when they are made again. */
static void hold_or_free_mazes(struct run *run, struct open_point *open)
{
    double bytes = 0;
    if (open->task.kind != POINT_FAMILY)
        return;
    for (const struct maze *at = open->batch.maze; at < open->batch.maze + open->batch.count; at++)
        bytes += (double)cells_of(at).length / (at->grid.users ? (double)*at->grid.users : 1);
    if (run->held_bytes + bytes <= run->plan->most_held_bytes)
        run->held_bytes += bytes;
    else
        batch_free(&open->batch);
}

static void hold_against_published(struct run *run, const struct open_point *open)
{
    AUTO_BUFFER text = {0};
    run->results.contradicts_scenario |=
        !check_published_lengths(&text, &open->batch, open->expected);
    if (text.length > 0)
        note("%s: %s", open->task.name, buffer_text(&text));
}

static void start_task(struct run *run, const struct task *task)
{
    show_progress(run, task, 0);
    struct batch batch = task_mazes(run->plan, task, effort_for(run->plan, task).mazes);
    if (interrupted() || batch.count == 0) {
        batch_free(&batch);
        return;
    }
    add_point(run, task, batch, expect_batch(&batch));
    hold_against_published(run, &run->point[run->point_count - 1]);
    hold_or_free_mazes(run, &run->point[run->point_count - 1]);
    if (task->is_scenario && !run->plan->whole_process)
        start_length_groups(run, run->point[run->point_count - 1]);
    if (!interrupted())
        save(run);
}

static void revisit(struct run *run, struct open_point *open, size_t round)
{
    bool is_held = open->batch.count > 0;
    show_progress(run, &open->task, round);
    if (!is_held)
        open->batch = task_mazes(run->plan, &open->task, open->effort.mazes);
    if (!interrupted())
        time_round(open, &run->results, run->plan, round);
    if (!is_held)
        batch_free(&open->batch);
}

static struct run start_run(const struct plan *plan, const char *command, struct store *store)
{
    struct run run = {
        .plan = plan,
        .store = store,
        .results = {.context = describe_machine(), .whole_process = plan->whole_process},
        .rounds = rounds_of(plan),
        .began = wall_now()};
    set_json(run.results.context, "seed", seed_json(plan->seed));
    set_json(run.results.context, "problem", text_json(plan->problem->name));
    set_json(run.results.context, "rules", rules_json(plan->problem->rules));
    set_json(run.results.context, "command", text_json(command));
    for (size_t i = 0; i < plan->subjects.count; i++)
        add_entrant(&run.results, &plan->subjects.subject[i]);
    for (size_t i = 0; i < plan->task_count; i++) {
        struct effort effort = effort_for(plan, &plan->task[i]);
        run.work += effort.first_seconds + effort.round_seconds * (double)run.rounds;
    }
    return run;
}

struct results run_plan(const struct plan *plan, const char *command, struct store *store)
{
    struct run run = start_run(plan, command, store);
    for (size_t i = 0; i < plan->task_count && goes_on(&run); i++)
        start_task(&run, &plan->task[i]);
    for (size_t round = 1; round < run.rounds && goes_on(&run); round++) {
        for (size_t i = 0; i < run.point_count && goes_on(&run); i++)
            revisit(&run, &run.point[i], round);
        save(&run);
    }
    run.results.is_complete = !interrupted();
    if (run.results.is_complete)
        save(&run);
    progress_end();
    for (size_t i = 0; i < run.point_count; i++)
        open_point_free(&run.point[i]);
    free(run.point);
    return run.results;
}
