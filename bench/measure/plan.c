#include "bench/measure/measure.h"
#include "judge/referee/referee.h"
#include "run/run.h"

static double clamp(double value, double least, double most)
{
    return fmin(fmax(value, least), most);
}

/* Small mazes come by the hundred, so that a branch predictor cannot learn them. A process gets
 * enough of them to outweigh its start. */
static size_t default_mazes(const struct plan *plan, const struct task *task, double cells)
{
    if (plan->whole_process)
        return (size_t)clamp(1e5 / cells, 3, 1000);
    /* One query may take a thousand times as long as another. A near one is over in microseconds,
     * and only the oracle's time limits their number. */
    if (task->ends == QUERY_NEAR && task->section != SECTION_ENDS)
        return (size_t)clamp(0x1p26 / cells, 16, 512);
    if (is_drawn_at_random(task->ends))
        return task->section == SECTION_ENDS ? 16 : (size_t)clamp(0x1p24 / cells, 8, 512);
    /* A curve is bumpy unless its mazes' mean is near that of the whole family. */
    double least = plan->is_paired || cells > 0x1p16 || task->section != SECTION_MAIN ? 3 : 8;
    if (!plan->is_paired && cells <= 0x1p22 && task->family && task->family->varies_widely)
        least = cells > 0x1p18 ? 16 : 32;
    return (size_t)clamp(0x1p17 / cells, least, 512);
}

static size_t mazes_for(const struct plan *plan, const struct task *task, struct effort effort)
{
    if (task->section == SECTION_PROCESSES)
        return 100;
    if (task->kind != POINT_FILE || is_drawn_at_random(task->ends))
        return plan->mazes ? plan->mazes : default_mazes(plan, task, effort.cells);
    /* A long scenario on a large map is sampled. */
    size_t most = plan->mazes ? plan->mazes : (size_t)fmax(64, 0x1p26 / effort.cells);
    return task->is_scenario ? MIN(task->batch.count, most) : task->batch.count;
}

/* A median of nine stays put while up to four rounds are disturbed, and one of five while two are.
 * A long run gets five: its rounds lie many seconds apart. */
size_t rounds_of(const struct plan *plan)
{
    const double cells_in_a_long_round = 3e7;
    double cells = 0;
    for (size_t i = 0; i < plan->task_count; i++)
        cells += (double)plan->task[i].side * plan->task[i].side * (double)plan->subjects.count;
    size_t usual = plan->whole_process || cells > cells_in_a_long_round ? 5 : 9;
    return plan->rounds ? plan->rounds : usual;
}

struct effort effort_for(const struct plan *plan, const struct task *task)
{
    const struct problem *problem = plan->problem;
    struct effort effort = {.whole_process =
                                plan->whole_process || task->section == SECTION_PROCESSES};
    bool is_made = task->kind != POINT_FILE;
    effort.cells = is_made ? (double)task->rows * task->cols
                           : (double)batch_cells(&task->batch) / (double)task->batch.count;
    effort.mazes = mazes_for(plan, task, effort);
    if (effort.whole_process)
        effort.mazes = MIN(effort.mazes, mazes_in_an_input(problem));
    if (effort.whole_process && is_made && problem->most_cells)
        effort.mazes = (size_t)clamp(problem->most_cells / effort.cells, 1, (double)effort.mazes);
    /* With few points, competitors and rounds, each sample is made longer. */
    const double whole_run = 2, shortest = 0.002, longest = 0.02;
    double samples = (double)(plan->task_count * plan->subjects.count * rounds_of(plan));
    effort.budget = plan->budget > 0 ? plan->budget : clamp(whole_run / samples, shortest, longest);
    effort.cap = plan->cap > 0 || effort.whole_process ? plan->cap : fmax(5, 1e-6 * effort.cells);
    effort.first_seconds = 30e-9 * effort.cells * (double)effort.mazes;
    effort.round_seconds = fmax(effort.budget, effort.first_seconds) + 0.001;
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

/* Beside other kinds of ends, the kind is part of the name. Free it. */
static char *name_with_ends(const char *name, enum query_kind ends, size_t kinds)
{
    return kinds > 1 ? xformat("%s, %s", name, query_kind_names[ends]) : xstrdup(name);
}

static void add_task_for_each_ends(struct plan *plan, struct task task, const char *name)
{
    size_t kinds = task.section == SECTION_MAIN   ? plan->ends_count
                   : task.section == SECTION_ENDS ? QUERY_KINDS
                                                  : 0;
    task.has_ends = kinds > 0;
    for (size_t i = 0; i < MAX(kinds, 1); i++) {
        struct task own = task;
        own.ends = task.section == SECTION_MAIN ? plan->ends[i] : (enum query_kind)i;
        own.name = name_with_ends(name, own.ends, kinds);
        own.batch = (struct batch){0};
        FOR_EACH (maze, task.batch.maze, task.batch.count)
            batch_add(&own.batch, maze_share(maze));
        add_task(plan, own);
    }
}

/* Sizes of different shapes make no one curve, so each that is not square gets its own name. */
static struct words shape_words(const struct task *task)
{
    return task->rows == task->cols ? (struct words){""}
                                    : words_of(" %ux%u", task->rows, task->cols);
}

void plan_add_sized(struct plan *plan, struct task task, const char *name, uint32_t rows,
                    uint32_t cols)
{
    if (plan->whole_process && !size_is_in(plan->problem, SCOPE_LEGAL, rows, cols) &&
        !ANY_OF(other, plan->task, plan->task_count, other->rows == rows && other->cols == cols))
        note("%ux%u goes beyond the statement, so a correct program may fail at that size", rows,
             cols);
    task.kind = task.family ? POINT_FAMILY : POINT_GENERATOR;
    task.max_cost = task.family ? plan->max_cost : 0;
    task.rows = rows;
    task.cols = cols;
    task.side = (uint32_t)lround(sqrt((double)rows * cols));
    AUTO char *full_name = xformat("%s%s", name, shape_words(&task).text);
    add_task_for_each_ends(plan, task, full_name);
}

void plan_add_family(struct plan *plan, const struct family *family, uint32_t rows, uint32_t cols)
{
    plan_add_sized(plan, (struct task){.family = family}, family->name, rows, cols);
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
    struct task task = {.family = typical_task(plan)->family, .section = section};
    plan_add_sized(plan, task, task.family->name, side, side);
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

void plan_add_costs(struct plan *plan, const struct family *family, struct cost_curve curve)
{
    struct task task = {.kind = POINT_FAMILY, .family = family, .section = SECTION_COSTS};
    task.is_for_featured = curve.is_for_featured;
    FOR_EACH (own, plan->task, plan->task_count) {
        if (own->family != family || own->section != SECTION_MAIN)
            continue;
        task.side = MIN(own->side, curve.most_side);
        task.rows = own->side <= curve.most_side ? own->rows : curve.most_side;
        task.cols = own->side <= curve.most_side ? own->cols : curve.most_side;
    }
    for (size_t i = 0; i < curve.count && task.side > 0; i++) {
        task.max_cost = curve.cost[i];
        task.name =
            xformat("%s%s" COSTS_TO "%u", family->name, shape_words(&task).text, task.max_cost);
        add_task(plan, task);
    }
}

/* One family has a mix of cells, as real mazes have. The other has nothing but the costliest. */
void plan_add_cost_comparison(struct plan *plan, bool is_for_featured)
{
    static const uint32_t costs[] = {1, 3, 10, 30, 100, 300};
    struct cost_curve curve = {costs, COUNT_OF(costs), USUAL_COST_SIDE, is_for_featured};
    plan_add_costs(plan, family_named("random"), curve);
    plan_add_costs(plan, family_named("uniform"), curve);
}

/* A family's pattern may hold monsters of its own, so a small maze of it is looked at. */
static bool has_monsters(const struct plan *plan, const struct task *task)
{
    enum { SIDE = 32 };
    if (!task->family || plan->monsters == 0 || task->max_cost == 1)
        return false;
    struct recipe recipe = recipe_for(default_problem(), task->family, SIDE, SIDE, 1);
    AUTO_MAZE maze = {0};
    generate(&maze, &recipe, 0);
    return plan->monsters > 0 || demands_of_batch(&(struct batch){&maze, 1}) & SOLVER_EQUAL_COSTS;
}

unsigned demands_of_plan(const struct plan *plan)
{
    unsigned demands = demands_of_rules(plan->problem->rules);
    FOR_EACH (task, plan->task, plan->task_count)
        if (task->section == SECTION_MAIN)
            demands |= demands_of_batch(&task->batch) |
                       (has_monsters(plan, task) ? SOLVER_EQUAL_COSTS : 0U) |
                       (task->max_cost > SOLVER_MAX_COST ? SOLVER_WIDE_COSTS : 0U);
    return demands;
}

static bool is_taken(const struct plan *plan, const char *name)
{
    AUTO char *first = name_with_ends(name, plan->ends[0], plan->ends_count);
    return ANY_OF(task, plan->task, plan->task_count, strcmp(task->name, first) == 0);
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
    AUTO char *label = printable_copy(strcmp(path, "-") == 0 ? "stdin" : basename(path));
    AUTO char *own = FREE_NAME(name, label, "%s (%d)", is_taken(plan, name));
    struct task task = {POINT_FILE, .batch = batch, .is_scenario = batch.maze->grid.users != NULL};
    task.side = (uint32_t)lround(sqrt((double)batch_cells(&batch) / (double)batch.count));
    if (task.is_scenario && plan->ends_count > 0)
        die("%s is a scenario, which has ends of its own: give --ends the map", path);
    add_task_for_each_ends(plan, task, own);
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
