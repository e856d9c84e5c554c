#include "bench/measure/run_plan.h"

#include "bench/measure/machine.h"
#include "bench/measure/rounds.h"
#include "bench/measure/task_mazes.h"
#include "bench/results/thumbnail.h"
#include "core/clock.h"
#include "core/hash.h"
#include "core/terminal.h"
#include "run/process/child.h"

#include <endian.h>
#include <stdlib.h>
#include <string.h>

static void add_entrant(struct results *results, const struct subject *subject)
{
    char *label = subject_label(subject);
    struct entrant entrant = {.name = xstrdup(label),
                              .kind = subject->solver      ? ENTRANT_BUILT_IN
                                      : is_solver(subject) ? ENTRANT_SOLVER_FILE
                                                           : ENTRANT_PROGRAM,
                              .summary = subject->summary ? printable_copy(subject->summary) : NULL,
                              .hash = subject->hash ? xstrdup(subject->hash) : NULL};
    for (int copy = 2; find_entrant(results, entrant.name) < results->entrant_count; copy++) {
        free(entrant.name);
        entrant.name = xformat("%s (%d)", label, copy);
    }
    APPEND(results->entrant, results->entrant_count, entrant);
    free(label);
}

static struct words hash_mazes(const struct batch *batch)
{
    XXH3_state_t *state = hash_start();
    for (const struct maze *maze = batch->maze; maze < batch->maze + batch->count; maze++) {
        uint32_t header[] = {htole32(maze->rows), htole32(maze->cols), htole32(maze->start),
                             htole32(maze->goal)};
        XXH3_64bits_update(state, header, sizeof header);
        XXH3_64bits_update(state, maze->cost, maze_cells(maze));
    }
    struct words words = hash_words(XXH3_64bits_digest(state));
    XXH3_freeState(state);
    return words;
}

static enum status status_at_start(const struct results *results, const struct task *task,
                                   size_t who)
{
    if (results->entrant[who].verdict)
        return STATUS_FAULTY;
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
                          .about = task_summary(plan, task),
                          .ends = task->is_scenario ? xstrdup(SCENARIO_ENDS)
                                  : task->has_ends  ? xstrdup(query_kind_names[task->ends])
                                                    : NULL,
                          .is_square = task->kind != POINT_FILE && task->rows == task->cols,
                          .side = task->side,
                          .cells = (double)batch_cells(batch) / (double)batch->count,
                          .mazes = batch->count,
                          .cap = effort->cap,
                          .picture =
                              is_plain_family(plan, task) ? NULL : maze_thumbnail(&batch->maze[0]),
                          .of = xcalloc(results->entrant_count, sizeof *point.of)};
    memcpy(point.input_hash, hash_mazes(batch).text, sizeof point.input_hash - 1);
    for (size_t i = 0; i < results->entrant_count; i++)
        point.of[i].status = status_at_start(results, task, i);
    return point;
}

/* A time for a wrong answer means nothing, so the entrant also loses those that it already has. */
static void disqualify(struct results *results, size_t who, const struct plan *plan,
                       const struct task *task, const struct batch *batch,
                       const struct fault *fault)
{
    struct buffer text = {0};
    buffer_printf(&text, "%s: %s (", verdict_phrase(fault->verdict), fault->message);
    add_maze_origin(&text, plan, task, batch, fault->count);
    buffer_puts(&text, ")");
    results->entrant[who].verdict = xstrdup(verdict_name(fault->verdict));
    results->entrant[who].fault = buffer_text(&text);
    for (enum section section = 0; section < SECTIONS; section++)
        for (size_t i = 0; i < section_points(results, section)->count; i++)
            measurement_clear(&section_points(results, section)->point[i].of[who], STATUS_FAULTY);
    note("%s %s, and gets no time", results->entrant[who].name, verdict_phrase(fault->verdict));
}

static void measure_point(struct results *results, const struct plan *plan, const struct task *task,
                          const struct batch *batch, const struct expectation *expected)
{
    struct effort effort = effort_for(plan, task);
    struct point point = start_point(results, plan, task, &effort, batch);
    struct point_run run = {.subjects = &plan->subjects,
                            .point = &point,
                            .fault = xcalloc(results->entrant_count, sizeof *run.fault),
                            .batch = batch,
                            .expected = expected,
                            .rounds = effort.rounds,
                            .budget = effort.budget,
                            .rotates = effort.rotates,
                            .prng = prng_stream(plan->seed, results->main.count)};
    if (effort.whole_process)
        measure_whole_process(&run);
    else
        measure_in_process(&run);
    if (interrupted()) {
        point_free(&point, results->entrant_count);
    } else {
        for (size_t i = 0; i < results->entrant_count; i++)
            if (run.fault[i].verdict)
                disqualify(results, i, plan, task, batch, &run.fault[i]);
        struct points *points = section_points(results, task->section);
        APPEND(points->point, points->count, point);
    }
    free(run.fault);
}

/* Times the queries whose routes take `least` seconds or more, and less than `past`. */
static void measure_length_group(struct results *results, const struct plan *plan, struct task task,
                                 const struct batch *batch, const struct expectation *expected,
                                 uint64_t least, uint64_t past)
{
    struct batch group = {0};
    struct expectation *own = xcalloc(batch->count, sizeof *own);
    uint64_t total = 0;
    for (size_t i = 0; i < batch->count; i++) {
        if (expected[i].time < least || expected[i].time >= past || expected[i].time == UNREACHABLE)
            continue;
        own[group.count] = expected[i];
        total += expected[i].time;
        batch_add(&group, maze_share(&batch->maze[i]));
    }
    task.section = SECTION_LENGTHS;
    task.name = xformat("%s" BY_LENGTH, task.name);
    task.side = group.count > 0 ? (uint32_t)(total / group.count) : 0;
    if (group.count > 0 && task.side <= MAZE_MAX_CELLS && !interrupted())
        measure_point(results, plan, &task, &group, own);
    free(task.name);
    free(own);
    batch_free(&group);
}

static void measure_task(struct results *results, const struct plan *plan, const struct task *task,
                         const struct batch *batch)
{
    struct expectation *expected = expect_batch(batch);
    measure_point(results, plan, task, batch, expected);
    for (uint64_t past = 8; task->is_scenario && !plan->whole_process && past <= UINT32_MAX;
         past *= 2)
        measure_length_group(results, plan, *task, batch, expected, past == 8 ? 1 : past / 2, past);
    free(expected);
}

static bool anyone_is_left(const struct results *results)
{
    bool left = false;
    for (size_t i = 0; i < results->entrant_count; i++)
        left |= !results->entrant[i].verdict;
    return left;
}

struct results run_plan(const struct plan *plan, const char *command, struct store *store)
{
    struct results results = {.context = describe_machine(), .whole_process = plan->whole_process};
    set_json(results.context, "seed", seed_json(plan->seed));
    set_json(results.context, "problem", text_json(plan->problem->name));
    set_json(results.context, "command", text_json(command));
    for (size_t i = 0; i < plan->subjects.count; i++)
        add_entrant(&results, &plan->subjects.subject[i]);
    double total = 0, done = 0, start = wall_now();
    for (size_t i = 0; i < plan->task_count; i++)
        total += effort_for(plan, &plan->task[i]).weight;
    for (size_t i = 0; !results.is_complete; i++) {
        const struct task *task = &plan->task[i];
        struct effort effort = effort_for(plan, task);
        progress(done / total, "%s at side %u%s, point %zu of %zu", task->name, task->side,
                 effort.whole_process ? " with hyperfine" : "", i + 1, plan->task_count);
        struct batch made = task_mazes(plan, task, effort.mazes);
        if (!interrupted() && made.count > 0)
            measure_task(&results, plan, task, &made);
        batch_free(&made);
        if (interrupted())
            break;
        done += effort.weight;
        results.is_complete = i + 1 == plan->task_count || !anyone_is_left(&results);
        set_json(results.context, "seconds", json_real(wall_now() - start));
        store_save(store, &results);
    }
    progress_end();
    return results;
}
