#include "bench/measure/open_point.h"

#include "bench/measure/task_mazes.h"
#include "bench/results/thumbnail.h"
#include "core/hash.h"
#include "run/process/child.h"

#include <endian.h>
#include <stdlib.h>
#include <string.h>

static struct words hash_mazes(const struct batch *batch)
{
    XXH3_state_t *state = hash_start();
    for (const struct maze *maze = batch->maze; maze < batch->maze + batch->count; maze++) {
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
    if (results->entrant[who].verdict)
        return STATUS_FAULTY;
    if (task->is_for_classics && classic_of(&results->entrant[who]) == CLASSICS)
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
                          .of = xcalloc(results->entrant_count, sizeof *point.of)};
    memcpy(point.input_hash, hash_mazes(batch).text, sizeof point.input_hash - 1);
    unsigned needs = needs_of_batch(batch);
    for (size_t i = 0; i < results->entrant_count; i++) {
        bool is_able = (needs & ~plan->subjects.subject[i].solver_flags) == 0;
        point.of[i].status = is_able ? status_at_start(results, task, i) : STATUS_SKIPPED;
    }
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

struct open_point open_point(struct results *results, const struct plan *plan,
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
        .pace = xcalloc(results->entrant_count, sizeof *open.pace),
        .prng = prng_stream(plan->seed, points->count * SECTIONS + task->section)};
    open.task.name = xstrdup(task->name);
    struct point point = start_point(results, plan, task, &open.effort, &batch);
    APPEND(points->point, points->count, point);
    return open;
}

void time_round(struct open_point *open, struct results *results, const struct plan *plan,
                size_t round)
{
    struct points *points = section_points(results, open->task.section);
    struct point_run run = {.subjects = &plan->subjects,
                            .pace = open->pace,
                            .fault = xcalloc(results->entrant_count, sizeof *run.fault),
                            .point = &points->point[open->index],
                            .batch = &open->batch,
                            .expected = open->expected,
                            .round = round,
                            .budget = open->effort.budget,
                            .rotates = open->effort.rotates,
                            .prng = &open->prng};
    if (open->effort.whole_process)
        time_round_as_processes(&run);
    else
        time_round_in_process(&run);
    if (interrupted() && round == 0)
        point_free(&points->point[--points->count], results->entrant_count);
    for (size_t i = 0; i < results->entrant_count && !interrupted(); i++)
        if (run.fault[i].verdict)
            disqualify(results, i, plan, &open->task, &open->batch, &run.fault[i]);
    free(run.fault);
}

void open_point_free(struct open_point *open)
{
    free(open->task.name);
    batch_free(&open->batch);
    free(open->expected);
    free(open->pace);
}
