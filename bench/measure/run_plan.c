/* A machine has slow spells that last for seconds. If all the rounds of one size came together, a
 * spell would be drawn as growth. So the run goes through every point once for each round: a spell
 * then disturbs a few rounds of each point, which widens the intervals and leaves the medians. */
#include "bench/measure/measure.h"
#include "bench/measure/timing.h"
#include "maze/problem/description.h"

#include <endian.h>

/* A point of a run in progress, with all that it keeps from one round to the next. */

struct open_point {
    struct task task; /* its name is its own, and its batch the plan's */
    struct effort effort;
    size_t index;       /* among the points of its section */
    struct batch batch; /* may be freed between rounds, if task_mazes can make it again */
    struct expectation *expected;
    struct pace *pace;
    struct prng prng;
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
    for (size_t i = 0; i < results->main.count; i++) {
        const struct point *point = &results->main.point[i];
        if (point->of[who].status == STATUS_CAPPED && point->side <= task->side &&
            strcmp(point->family, task->name) == 0)
            return STATUS_SKIPPED;
    }
    return STATUS_ABSENT;
}

static struct point start_point(const struct results *results, const struct plan *plan,
                                const struct task *task, const struct effort *effort,
                                const struct batch *batch)
{
    struct point point = {.kind = task->kind,
                          .family = xstrdup(task->name),
                          .about = task_summary(plan, task, batch->count),
                          .max_cost = stated_max_cost(task),
                          .ends = task->is_scenario ? xstrdup(SCENARIO_ENDS)
                                  : task->has_ends  ? xstrdup(query_kind_names[task->ends])
                                                    : NULL,
                          .is_square = task->kind != POINT_FILE && task->rows == task->cols,
                          .side = task->side,
                          .cells = (double)batch_cells(batch) / (double)batch->count,
                          .mazes = batch->count,
                          .cap = effort->cap,
                          .picture = is_plain_family(plan, task) || task->section == SECTION_COSTS
                                         ? NULL
                                         : maze_thumbnail(&batch->maze[0]),
                          .of = xcalloc(results->competitor_count, sizeof *point.of)};
    memcpy(point.input_hash, hash_mazes(batch).text, sizeof point.input_hash - 1);
    unsigned demands = demands_of_batch(batch);
    for (size_t i = 0; i < results->competitor_count; i++) {
        bool is_able = !unmet_demands(plan->subjects.subject[i].solver_flags, demands);
        point.of[i].status = is_able ? status_at_start(results, task, i) : STATUS_SKIPPED;
    }
    return point;
}

/* A time for a wrong answer means nothing, so the competitor also loses those that it already has.
 */
static void disqualify(struct results *results, size_t who, const struct plan *plan,
                       const struct task *task, const struct batch *batch,
                       const struct fault *fault)
{
    struct buffer text = {0};
    buffer_printf(&text, "%s: %s (", verdict_phrase(fault->verdict), fault->message);
    add_maze_origin(&text, plan, task, batch, fault->count);
    buffer_puts(&text, ")");
    results->competitor[who].verdict = xstrdup(verdict_name(fault->verdict));
    results->competitor[who].fault = buffer_text(&text);
    for (enum section section = 0; section < SECTIONS; section++)
        for (size_t i = 0; i < section_points(results, section)->count; i++)
            measurement_clear(&section_points(results, section)->point[i].of[who], STATUS_FAULTY);
    note("%s %s, and gets no time", results->competitor[who].name, verdict_phrase(fault->verdict));
}

/* Adds a point with no samples to the results. Takes over the batch and `expected`. */
static struct open_point open_point(struct results *results, const struct plan *plan,
                                    const struct task *task, struct batch batch,
                                    struct expectation *expected)
{
    struct points *points = section_points(results, task->section);
    struct open_point open = {
        .task = *task,
        .effort = effort_for(plan, task),
        .index = points->count,
        .batch = batch,
        .expected = expected,
        .pace = xcalloc(results->competitor_count, sizeof *open.pace),
        .prng = prng_stream(plan->seed, points->count * SECTIONS + task->section)};
    open.task.name = xstrdup(task->name);
    struct point point = start_point(results, plan, task, &open.effort, &batch);
    APPEND(points->point, points->count, point);
    return open;
}

/* Round 0 verifies the competitors first. If that is interrupted, the point leaves the results. */
static void time_round(struct open_point *open, struct results *results, const struct plan *plan,
                       size_t round)
{
    struct points *points = section_points(results, open->task.section);
    struct point_run run = {.subjects = &plan->subjects,
                            .pace = open->pace,
                            .fault = xcalloc(results->competitor_count, sizeof *run.fault),
                            .point = &points->point[open->index],
                            .batch = &open->batch,
                            .expected = open->expected,
                            .round = round,
                            .rounds = rounds_of(plan),
                            .budget = open->effort.budget,

                            .prng = &open->prng};
    if (open->effort.whole_process)
        time_round_as_processes(&run);
    else
        time_round_in_process(&run);
    if (interrupted() && round == 0)
        point_free(&points->point[--points->count], results->competitor_count);
    for (size_t i = 0; i < results->competitor_count && !interrupted(); i++)
        if (run.fault[i].verdict)
            disqualify(results, i, plan, &open->task, &open->batch, &run.fault[i]);
    free(run.fault);
}

static void open_point_free(struct open_point *open)
{
    free(open->task.name);
    batch_free(&open->batch);
    free(open->expected);
    free(open->pace);
}

struct run {
    const struct plan *plan;
    struct store *store;
    struct results results;
    struct open_point *point;
    size_t point_count, rounds;
    double held_bytes;
    double began, work_done, work;
};

static void add_competitor(struct results *results, const struct subject *subject)
{
    AUTO char *label = subject_label(subject);
    struct competitor competitor = {
        .name = xstrdup(label),
        .kind = subject->solver      ? COMPETITOR_BUILT_IN
                : is_solver(subject) ? COMPETITOR_SOLVER_FILE
                                     : COMPETITOR_PROGRAM,
        .summary = subject->summary ? printable_copy(subject->summary) : NULL,
        .hash = subject->hash ? xstrdup(subject->hash) : NULL,
        .is_inexact = subject->solver_flags & SOLVER_INEXACT,
        .has_own_memory = subject->has_own_memory && !results->whole_process};
    for (int copy = 2; find_competitor(results, competitor.name) < results->competitor_count;
         copy++) {
        free(competitor.name);
        competitor.name = xformat("%s (%d)", label, copy);
    }
    APPEND(results->competitor, results->competitor_count, competitor);
}

static bool anyone_is_left(const struct results *results)
{
    bool left = false;
    for (size_t i = 0; i < results->competitor_count; i++)
        left |= !results->competitor[i].verdict;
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
    FOR_EACH (at, open->batch.maze, open->batch.count)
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
    set_json(run.results.context, "method", json_integer(METHOD));
    set_json(run.results.context, "seed", seed_json(plan->seed));
    set_json(run.results.context, "problem", text_json(plan->problem->name));
    set_json(run.results.context, "rules", rules_json(plan->problem->rules));
    set_json(run.results.context, "command", text_json(command));
    for (size_t i = 0; i < plan->subjects.count; i++)
        add_competitor(&run.results, &plan->subjects.subject[i]);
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
