#include "bench/measure/measure.h"
#include "judge/referee/referee.h"
#include "run/run.h"

static double clamp(double value, double least, double most)
{
    return fmin(fmax(value, least), most);
}

/* Small mazes come by the hundred, so that a branch predictor cannot learn them. A process gets
 * enough of them to outweigh its start. */
static size_t default_mazes(const struct plan *plan, const struct task *task, double cells,
                            bool whole_process)
{
    if (task->section == SECTION_PROCESSES)
        return 100;
    /* One query may take a thousand times as long as another. A near one is over in microseconds,
     * and only the oracle's time limits their number. */
    if (is_drawn_at_random(task->ends) && !whole_process)
        return task->section == SECTION_ENDS ? 16
               : task->ends == QUERY_NEAR    ? (size_t)clamp(0x1p26 / cells, 16, 512)
                                             : (size_t)clamp(0x1p24 / cells, 8, 512);
    if (whole_process)
        return (size_t)clamp(1e5 / cells, 3, 1000);
    /* A curve is bumpy unless its mazes' mean is near that of the whole family. */
    double least = plan->is_paired || cells > 0x1p22                 ? 3
                   : task->family && task->family->varies_widely     ? (cells > 0x1p18 ? 16 : 32)
                   : cells > 0x1p16 || task->section != SECTION_MAIN ? 3
                                                                     : 8;
    return (size_t)clamp(0x1p17 / cells, least, 512);
}

/* A long scenario on a large map is sampled. */
static size_t mazes_of_file(const struct plan *plan, const struct task *task, struct effort effort)
{
    size_t all = task->batch.count;
    if (is_drawn_at_random(task->ends))
        return plan->mazes ? plan->mazes
                           : default_mazes(plan, task, effort.cells, effort.whole_process);
    size_t most = plan->mazes ? plan->mazes : (size_t)fmax(64, 0x1p26 / effort.cells);
    return task->is_scenario && all > most ? most : all;
}

/* With few points, competitors and rounds, each sample is made longer. */
static double default_budget(const struct plan *plan, size_t rounds)
{
    const double whole_run = 2, shortest = 0.002, longest = 0.02;
    return clamp(whole_run / (double)(plan->task_count * plan->subjects.count * rounds), shortest,
                 longest);
}

/* A median of nine stays put while up to four rounds are disturbed, and one of five while two are.
 * A long run gets five: its rounds lie many seconds apart. */
size_t rounds_of(const struct plan *plan)
{
    const double cells_in_a_long_round = 3e7;
    double cells = 0;
    for (size_t i = 0; i < plan->task_count; i++)
        cells += (double)plan->task[i].side * plan->task[i].side * (double)plan->subjects.count;
    return plan->rounds                                           ? plan->rounds
           : plan->whole_process || cells > cells_in_a_long_round ? 5
                                                                  : 9;
}

struct effort effort_for(const struct plan *plan, const struct task *task)
{
    bool is_extra = task->section == SECTION_PROCESSES;
    struct effort effort = {.whole_process = plan->whole_process || is_extra};
    bool is_made = task->kind != POINT_FILE;
    effort.cells = is_made ? (double)task->rows * task->cols
                           : (double)batch_cells(&task->batch) / (double)task->batch.count;
    effort.mazes = !is_made ? mazes_of_file(plan, task, effort)
                   : plan->mazes && !is_extra
                       ? plan->mazes
                       : default_mazes(plan, task, effort.cells, effort.whole_process);
    if (effort.whole_process && effort.mazes > mazes_in_an_input(plan->problem))
        effort.mazes = mazes_in_an_input(plan->problem);
    if (effort.whole_process && is_made && plan->problem->most_cells)
        effort.mazes =
            (size_t)clamp(plan->problem->most_cells / effort.cells, 1, (double)effort.mazes);

    effort.budget = plan->budget > 0 ? plan->budget : default_budget(plan, rounds_of(plan));
    effort.cap = plan->cap > 0 || effort.whole_process ? plan->cap : fmax(5, 1e-6 * effort.cells);
    double pass = 30e-9 * effort.cells * (double)effort.mazes;

    effort.first_seconds = pass;
    effort.round_seconds = fmax(effort.budget, pass) + 0.001;
    return effort;
}

static void add_task(struct plan *plan, struct task task)
{
    if (plan->task_count == MOST_POINTS)
        die("too many points: a run holds at most %d", MOST_POINTS);
    struct effort effort = effort_for(plan, &task);
    double memory = (double)sysconf(_SC_PHYS_PAGES) * (double)sysconf(_SC_PAGESIZE);
    bool shares_cells = task.kind == POINT_FILE || is_drawn_at_random(task.ends);
    if (memory > 0 && !shares_cells && effort.cells * (double)effort.mazes > memory)
        die("%zu mazes of side %u need more memory than this machine has", effort.mazes, task.side);
    APPEND(plan->task, plan->task_count, task);
}

/* Beside other kinds of ends, the kind is part of the name. */
static void add_task_with_ends(struct plan *plan, struct task task, enum query_kind ends,
                               bool is_alone)
{
    task.name =
        is_alone ? xstrdup(task.name) : xformat("%s, %s", task.name, query_kind_names[ends]);
    task.ends = ends;
    struct batch own = {0};
    for (size_t i = 0; i < task.batch.count; i++)
        batch_add(&own, maze_share(&task.batch.maze[i]));
    task.batch = own;
    add_task(plan, task);
}

/* Takes over the task's name and mazes. */
static void add_task_for_each_ends(struct plan *plan, struct task task)
{
    task.has_ends =
        task.section == SECTION_ENDS || (task.section == SECTION_MAIN && plan->ends_count > 0);
    size_t count = task.section == SECTION_ENDS ? QUERY_KINDS
                   : task.has_ends              ? plan->ends_count
                                                : 1;
    for (size_t i = 0; i < count; i++)
        add_task_with_ends(plan, task,
                           task.section == SECTION_MAIN ? plan->ends[i] : (enum query_kind)i,
                           count == 1);
    free(task.name);
    batch_free(&task.batch);
}

static void note_illegal_size(const struct plan *plan, uint32_t rows, uint32_t cols)
{
    for (size_t i = 0; i < plan->task_count; i++)
        if (plan->task[i].rows == rows && plan->task[i].cols == cols)
            return;
    if (plan->whole_process && !size_is_in(plan->problem, SCOPE_LEGAL, rows, cols))
        note("%ux%u goes beyond the statement, so a correct program may fail at that size", rows,
             cols);
}

/* Sizes of different shapes make no one curve, so each that is not square gets a name of its own.
 */
static void add_sized_task(struct plan *plan, struct task task, const char *name, uint32_t rows,
                           uint32_t cols)
{
    note_illegal_size(plan, rows, cols);
    task.name = rows == cols ? xstrdup(name) : xformat("%s %ux%u", name, rows, cols);
    task.rows = rows;
    task.cols = cols;
    task.side = (uint32_t)lround(sqrt((double)rows * cols));
    add_task_for_each_ends(plan, task);
}

void plan_add_family(struct plan *plan, const struct family *family, uint32_t rows, uint32_t cols)
{
    add_sized_task(
        plan, (struct task){.kind = POINT_FAMILY, .family = family, .max_cost = plan->max_cost},
        family->name, rows, cols);
}

void plan_add_generator(struct plan *plan, const char *name, const char *command, uint32_t rows,
                        uint32_t cols)
{
    add_sized_task(plan, (struct task){.kind = POINT_GENERATOR, .generator = command}, name, rows,
                   cols);
}

/* The usual family if the run has it, at its largest size; or NULL. */
static const struct task *typical_task(const struct plan *plan)
{
    const struct task *typical = NULL;
    FOR_EACH (task, plan->task, plan->task_count)
        if (task->family && task->section == SECTION_MAIN &&
            (!typical || task->family == typical->family ||
             strcmp(task->family->name, "random") == 0))
            typical = task;
    return typical;
}

static void add_comparison(struct plan *plan, enum section section, uint32_t side)
{
    const struct family *family = typical_task(plan)->family;
    add_sized_task(
        plan,
        (struct task){
            .kind = POINT_FAMILY, .family = family, .max_cost = plan->max_cost, .section = section},
        family->name, side, side);
}

void plan_add_ends_comparison(struct plan *plan)
{
    if (typical_task(plan) && plan->ends_count == 0)
        add_comparison(plan, SECTION_ENDS, (uint32_t)clamp(typical_task(plan)->side, 2, 512));
}

/* On many mazes of side 100, or else one of the largest. */
void plan_add_process_comparison(struct plan *plan)
{
    if (typical_task(plan) && !tool_exists("hyperfine"))
        note("hyperfine is not in PATH, so whole processes are not timed");
    else if (typical_task(plan) && !plan->problem->fixed_rows && !plan->problem->fixed_cols)
        add_comparison(plan, SECTION_PROCESSES,
                       runs_one_maze(plan->problem) ? plan->problem->most_side : 100);
}

static void add_cost_curve(struct plan *plan, struct task task, const uint32_t *costs, size_t count)
{
    const char *family = task.family->name;
    for (size_t i = 0; i < count; i++) {
        task.max_cost = costs[i];
        task.name = task.rows == task.cols
                        ? xformat("%s" COSTS_TO "%u", family, costs[i])
                        : xformat("%s %ux%u" COSTS_TO "%u", family, task.rows, task.cols, costs[i]);
        add_task(plan, task);
    }
}

/* Its `family` is NULL if the run has no such family. */
static struct task cost_task(const struct plan *plan, const struct family *family,
                             uint32_t most_side)
{
    struct task task = {.kind = POINT_FAMILY, .section = SECTION_COSTS};
    FOR_EACH (own, plan->task, plan->task_count) {
        if (own->family != family || own->section != SECTION_MAIN)
            continue;
        task.family = family;
        task.side = MIN(own->side, most_side);
        task.rows = own->side <= most_side ? own->rows : most_side;
        task.cols = own->side <= most_side ? own->cols : most_side;
    }
    return task;
}

void plan_add_costs(struct plan *plan, const uint32_t *costs, size_t count, uint32_t most_side)
{
    for (size_t i = 0; i < family_count; i++) {
        struct task task = cost_task(plan, &families[i], most_side);
        if (task.family)
            add_cost_curve(plan, task, costs, count);
    }
}

/* One family has a mix of cells, as real mazes have. The other has nothing but the costliest. */
void plan_add_cost_comparison(struct plan *plan, bool is_for_featured)
{
    static const uint32_t costs[] = {1, 3, 10, 30, 100, 300};
    static const char *const names[] = {"random", "uniform"};
    for (size_t i = 0; i < COUNT_OF(names) && plan->problem->is_as_drawn; i++) {
        struct task task = cost_task(plan, family_named(names[i]), USUAL_COST_SIDE);
        task.is_for_featured = is_for_featured;
        if (task.family)
            add_cost_curve(plan, task, costs, COUNT_OF(costs));
    }
}

unsigned demands_of_plan(const struct plan *plan)
{
    unsigned demands = demands_of_rules(plan->problem->rules);
    FOR_EACH (task, plan->task, plan->task_count) {
        bool has_monsters = task->family && plan->monsters != 0 && task->max_cost != 1 &&
                            strcmp(task->family->name, "empty") != 0;
        if (task->section == SECTION_MAIN)
            demands |= demands_of_batch(&task->batch) | (has_monsters ? SOLVER_EQUAL_COSTS : 0U) |
                       (task->max_cost > SOLVER_MAX_COST ? SOLVER_WIDE_COSTS : 0U);
    }
    return demands;
}

static bool is_taken(const struct plan *plan, const char *name)
{
    bool taken = false;
    AUTO char *first = plan->ends_count > 1
                           ? xformat("%s, %s", name, query_kind_names[plan->ends[0]])
                           : xstrdup(name);
    for (size_t i = 0; i < plan->task_count; i++)
        taken |= strcmp(plan->task[i].name, first) == 0;
    return taken;
}

/* A solver answers such a maze without searching it. */
static const char *why_trivial(const struct maze *maze)
{
    return start_count(maze) > 1                   ? NULL
           : is_wall(maze, maze->query.start)      ? "the start is a wall"
           : maze->query.rules.wants_field         ? NULL
           : is_wall(maze, maze->query.goal)       ? "the goal is a wall"
           : maze->query.start == maze->query.goal ? "the start is the goal"
                                                   : NULL;
}

void require_timeable(const struct plan *plan, const char *path, const struct batch *batch)
{
    size_t trivial = 0;
    for (size_t i = 0; i < batch->count; i++) {
        trivial += !plan->problem->lacks_goal && why_trivial(&batch->maze[i]) != NULL;
        bool can_be_given = !plan->whole_process || maze_is_in(SCOPE_BEYOND, &batch->maze[i]);
        if (!can_be_given && plan->problem->ends == ENDS_IN_CORNERS &&
            answer_form(&batch->maze[i]).text && !maze_has_corner_ends(&batch->maze[i]))
            die("%s: maze %zu does not run from corner to corner, and a program cannot be told of "
                "other ends: time solvers on it, or move them with --from and --to",
                path, i + 1);
        if (!can_be_given)
            die("%s: maze %zu %s, and this problem defines no input or output for that, so a "
                "program cannot be timed on it",
                path, i + 1, why_solvers_only(&(struct batch){&batch->maze[i], 1}));
    }
    if (plan->whole_process && batch->count > mazes_in_an_input(plan->problem))
        die("%s holds %zu mazes, and a program of %s reads %s: give each part its own --input",
            path, batch->count, plan->problem->name,
            runs_one_maze(plan->problem) ? "one" : "fewer");
    if (!is_valid_input(batch))
        die("the validator refuses %s: %s", path, why_invalid(batch));
    if (plan->whole_process && !scope_allows(SCOPE_LEGAL, batch))
        note("%s goes beyond the statement, so a correct program may fail on it", path);
    if (trivial == batch->count)
        die("%s: there is nothing to time, because %s%s", path, why_trivial(batch->maze),
            batch->count > 1 ? " in the first maze, and the rest are like it" : "");
    if (trivial > 0)
        note("warning: %s: %zu of its %zu mazes end on a wall or where they start, and take no "
             "search",
             path, trivial, batch->count);
}

void plan_add_file(struct plan *plan, const char *path, struct batch batch)
{
    require_timeable(plan, path, &batch);
    const char *slash = strrchr(path, '/');
    AUTO char *label = printable_copy(strcmp(path, "-") == 0 ? "stdin" : slash ? slash + 1 : path);
    struct task task = {.kind = POINT_FILE, .name = xstrdup(label), .batch = batch};
    for (int copy = 2; is_taken(plan, task.name); copy++) {
        free(task.name);
        task.name = xformat("%s (%d)", label, copy);
    }
    task.side = (uint32_t)lround(sqrt((double)batch_cells(&batch) / (double)batch.count));
    task.is_scenario = batch.maze[0].grid.users != NULL;
    if (task.is_scenario && plan->ends_count > 0)
        die("%s is a scenario, which has ends of its own: give --ends the map", path);
    add_task_for_each_ends(plan, task);
}

void plan_free(struct plan *plan)
{
    for (size_t i = 0; i < plan->task_count; i++) {
        free(plan->task[i].name);
        batch_free(&plan->task[i].batch);
    }
    free(plan->task);
    subjects_free(&plan->subjects);
}

char *label_for(const char *path)
{
    size_t length = strlen(path);
    while (length > 1 && path[length - 1] == '/')
        length--;
    AUTO char *trimmed = xformat("%.*s", (int)length, path);
    return printable_copy(path[0] == '/' ? strrchr(trimmed, '/') + 1 : trimmed);
}

char *subject_label(const struct subject *subject)
{
    return subject->kind == &command_kind ? printable_copy(subject->name)
                                          : label_for(subject->name);
}
