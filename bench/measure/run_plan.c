/* A machine has slow spells that last for seconds. If all the rounds of one size came together, a
 * spell would be drawn as growth. So the run goes through every point once for each round: a spell
 * then disturbs a few rounds of each point, which widens the intervals and leaves the medians. */
#include "bench/measure/measure.h"
#include "bench/measure/timing.h"
#include "maze/problem/description.h"
#include "run/run.h"

#include <endian.h>

/* A point of a run in progress, with all that it keeps from one round to the next. */
struct open_point {
    struct task task; /* its name is the point's, and its batch the plan's */
    struct effort effort;
    size_t index; /* among the points of its section */
    struct point_run timing;
};

struct run {
    const struct plan *plan;
    struct store *store;
    struct results results;
    struct open_point *point;
    size_t point_count, round, rounds;
    double held_bytes;
    double began, work_done, work;
};

static struct words hash_mazes(const struct batch *batch)
{
    XXH3_state_t *state = hash_start();
    FOR_EACH (maze, batch->maze, batch->count) {
        uint32_t header[] = {htole32(maze->grid.rows), htole32(maze->grid.cols),
                             htole32(maze->query.start), htole32(maze->query.goal)};
        XXH3_64bits_update(state, header, sizeof header);
        AUTO_BUFFER room = {0};
        struct buffer costs = costs_of(maze, &room);
        XXH3_64bits_update(state, costs.data, costs.length);
        XXH3_64bits_update(state, maze->query.starts + 1,
                           maze->query.other_start_count * sizeof *maze->query.starts);
    }
    struct words words = hash_words(XXH3_64bits_digest(state));
    XXH3_freeState(state);
    return words;
}

static enum status status_at_start(const struct results *results, const struct task *task,
                                   size_t who)
{
    if (results->competitor[who].verdict)
        return STATUS_FAULTY;
    if (task->is_for_featured && !is_featured(&results->competitor[who]))
        return STATUS_SKIPPED;
    bool was_capped = ANY_OF(at, results->main.point, results->main.count,
                             at->of[who].status == STATUS_CAPPED && at->side <= task->side &&
                                 strcmp(at->family, task->name) == 0);
    return was_capped ? STATUS_SKIPPED : STATUS_ABSENT;
}

static struct point start_point(const struct run *run, const struct task *task,
                                const struct batch *batch)
{
    const char *ends = task->is_scenario ? SCENARIO_ENDS : query_kind_names[task->ends];
    bool has_picture = !is_plain_family(run->plan, task) && task->section != SECTION_COSTS;
    struct point point = {.kind = task->kind,
                          .family = xstrdup(task->name),
                          .about = task_summary(run->plan, task, batch->count),
                          .max_cost = stated_max_cost(task),
                          .ends = task->is_scenario || task->has_ends ? xstrdup(ends) : NULL,
                          .is_square = task->kind != POINT_FILE && task->rows == task->cols,
                          .side = task->side,
                          .cells = (double)batch_cells(batch) / (double)batch->count,
                          .mazes = batch->count,
                          .cap = effort_for(run->plan, task).cap,
                          .picture = has_picture ? maze_thumbnail(batch->maze) : NULL,
                          .of = xcalloc(run->results.competitor_count, sizeof *point.of)};
    memcpy(point.input_hash, hash_mazes(batch).text, sizeof point.input_hash - 1);
    unsigned demands = demands_of_batch(batch);
    for (size_t i = 0; i < run->results.competitor_count; i++) {
        bool is_able = !unmet_demands(run->plan->subjects.subject[i].solver_flags, demands);
        point.of[i].status = is_able ? status_at_start(&run->results, task, i) : STATUS_SKIPPED;
    }
    return point;
}

/* A time for a wrong answer means nothing, so the competitor also loses those that it has. */
static void disqualify(struct run *run, const struct open_point *open, size_t who)
{
    const struct fault *fault = &open->timing.fault[who];
    struct competitor *own = &run->results.competitor[who];
    AUTO char *origin = maze_origin(run->plan, &open->task, &open->timing.batch, fault->count);
    own->verdict = xstrdup(verdict_name(fault->verdict));
    own->fault = xformat("%s: %s (%s)", verdict_phrase(fault->verdict), fault->message, origin);
    FOR_EACH (other, run->point, run->point_count) {
        struct points *points = section_points(&run->results, other->task.section);
        measurement_clear(&points->point[other->index].of[who], STATUS_FAULTY);
    }
    note("%s %s, and gets no time", own->name, verdict_phrase(fault->verdict));
}

/* Round 0 verifies the competitors first. If that is interrupted, the point leaves the results. */
static void time_round(struct run *run, struct open_point *open)
{
    struct points *points = section_points(&run->results, open->task.section);
    size_t competitors = run->results.competitor_count;
    AUTO struct fault *fault = xcalloc(competitors, sizeof *fault);
    open->timing.fault = fault;
    open->timing.point = &points->point[open->index];
    open->timing.round = run->round;
    if (open->effort.whole_process)
        time_round_as_processes(&open->timing);
    else
        time_round_in_process(&open->timing);
    if (interrupted() && run->round == 0)
        point_free(&points->point[--points->count], competitors);
    for (size_t who = 0; who < competitors && !interrupted(); who++)
        if (fault[who].verdict)
            disqualify(run, open, who);
}

/* Takes over the batch and `expected`, and times the first round. The next call may move it. */
static struct open_point *add_point(struct run *run, const struct task *task, struct batch batch,
                                    struct expectation *expected)
{
    struct points *points = section_points(&run->results, task->section);
    struct open_point open = {*task, effort_for(run->plan, task), .index = points->count};
    open.timing = (struct point_run){
        .subjects = &run->plan->subjects,
        .pace = xcalloc(run->results.competitor_count, sizeof(struct pace)),
        .batch = batch,
        .expected = expected,
        .rounds = run->rounds,
        .budget = open.effort.budget,
        .prng = prng_stream(run->plan->seed, points->count * SECTIONS + task->section)};
    struct point point = start_point(run, task, &batch);
    open.task.name = point.family;
    APPEND(points->point, points->count, point);
    APPEND(run->point, run->point_count, open);
    time_round(run, &run->point[run->point_count - 1]);
    return &run->point[run->point_count - 1];
}

static void add_competitor(struct results *results, const struct subject *subject)
{
    AUTO char *label =
        subject->kind == &command_kind ? printable_copy(subject->name) : label_for(subject->name);
    struct competitor competitor = {
        .name = FREE_NAME(name, label, "%s (%d)",
                          find_competitor(results, name) < results->competitor_count),
        .kind = subject->solver      ? COMPETITOR_BUILT_IN
                : is_solver(subject) ? COMPETITOR_SOLVER_FILE
                                     : COMPETITOR_PROGRAM,
        .summary = subject->summary ? printable_copy(subject->summary) : NULL,
        .hash = subject->hash ? xstrdup(subject->hash) : NULL,
        .is_inexact = subject->solver_flags & SOLVER_INEXACT,
        .has_own_memory = subject->has_own_memory && !results->whole_process};
    APPEND(results->competitor, results->competitor_count, competitor);
}

static bool goes_on(const struct run *run)
{
    const struct results *results = &run->results;
    return !interrupted() &&
           ANY_OF(at, results->competitor, results->competitor_count, !at->verdict);
}

static void save(struct run *run)
{
    set_json(run->results.context, "seconds", json_real(wall_now() - run->began));
    store_save(run->store, &run->results);
}

static void show_progress(struct run *run, const struct task *task)
{
    struct effort effort = effort_for(run->plan, task);
    progress(run->work_done / run->work, "round %zu of %zu: %s at side %u%s", run->round + 1,
             run->rounds, task->name, task->side, effort.whole_process ? " with hyperfine" : "");
    if (task->section != SECTION_LENGTHS)
        run->work_done += effort.round_seconds + (run->round == 0 ? effort.first_seconds : 0);
}

static void start_length_groups(struct run *run, struct task task, struct point_run whole)
{
    struct length_group groups[MOST_LENGTH_GROUPS];
    size_t count = group_by_length(&whole.batch, whole.expected, groups);
    AUTO char *name = xformat("%s" BY_LENGTH, task.name);
    task.section = SECTION_LENGTHS;
    task.name = name;
    FOR_EACH (group, groups, count) {
        task.side = group->mean_time;
        add_point(run, &task, group->batch, group->expected);
    }
}

static void hold_or_free_mazes(struct run *run, struct batch *batch)
{
    double bytes = 0;
    FOR_EACH (at, batch->maze, batch->count)
        bytes += (double)cells_of(at).length / (at->grid.users ? (double)*at->grid.users : 1);
    if (run->held_bytes + bytes <= run->plan->most_held_bytes)
        run->held_bytes += bytes;
    else
        batch_free(batch);
}

static void start_task(struct run *run, const struct task *task)
{
    show_progress(run, task);
    struct batch batch = task_mazes(run->plan, task, effort_for(run->plan, task).mazes);
    if (interrupted() || batch.count == 0) {
        batch_free(&batch);
        return;
    }
    struct point_run *timing = &add_point(run, task, batch, expect_batch(&batch))->timing;
    AUTO_BUFFER remark = {0};
    run->results.contradicts_scenario |=
        !check_published_lengths(&remark, &batch, timing->expected);
    if (remark.length > 0)
        note("%s: %s", task->name, buffer_text(&remark));
    /* Only a family's mazes are sure to come out the same when they are made again. */
    if (task->kind == POINT_FAMILY)
        hold_or_free_mazes(run, &timing->batch);
    else if (task->is_scenario && !run->plan->whole_process)
        start_length_groups(run, *task, *timing);
    if (!interrupted())
        save(run);
}

static void revisit(struct run *run, struct open_point *open)
{
    bool is_held = open->timing.batch.count > 0;
    show_progress(run, &open->task);
    if (!is_held)
        open->timing.batch = task_mazes(run->plan, &open->task, open->effort.mazes);
    if (!interrupted())
        time_round(run, open);
    if (!is_held)
        batch_free(&open->timing.batch);
}

static struct results start_results(const struct plan *plan, const char *command)
{
    struct results results = {.context = describe_machine(), .whole_process = plan->whole_process};
    set_json(results.context, "method", json_integer(METHOD));
    set_json(results.context, "seed", seed_json(plan->seed));
    set_json(results.context, "problem", text_json(plan->problem->name));
    set_json(results.context, "rules", rules_json(plan->problem->rules));
    set_json(results.context, "command", text_json(command));
    FOR_EACH (subject, plan->subjects.subject, plan->subjects.count)
        add_competitor(&results, subject);
    return results;
}

struct results run_plan(const struct plan *plan, const char *command, struct store *store)
{
    struct run run = {plan, store, start_results(plan, command), .rounds = rounds_of(plan)};
    run.began = wall_now();
    FOR_EACH (task, plan->task, plan->task_count) {
        struct effort effort = effort_for(plan, task);
        run.work += effort.first_seconds + effort.round_seconds * (double)run.rounds;
    }
    for (size_t i = 0; i < plan->task_count && goes_on(&run); i++)
        start_task(&run, &plan->task[i]);
    for (run.round = 1; run.round < run.rounds && goes_on(&run); run.round++) {
        for (size_t i = 0; i < run.point_count && goes_on(&run); i++)
            revisit(&run, &run.point[i]);
        save(&run);
    }
    run.results.is_complete = !interrupted();
    if (run.results.is_complete)
        save(&run);
    progress_end();
    FOR_EACH (open, run.point, run.point_count) {
        batch_free(&open->timing.batch);
        FREE_ALL(open->timing.expected, open->timing.pace);
    }
    free(run.point);
    return run.results;
}
