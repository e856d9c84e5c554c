#include "bench/measure/measure.h"
#include "judge/referee/referee.h"
#include "maze/problem/description.h"
#include "run/run.h"

/* A generator may be slow to start. One that prints many mazes at a time gets more in. */
enum { MOST_CALLS = 32 };
enum { MOST_REFUSALS = 100 /* by a validator, at one point */ };

static struct recipe recipe_of(const struct plan *plan, const struct task *task)
{
    struct recipe recipe =
        recipe_for(plan->problem, task->family, task->rows, task->cols, plan->seed);
    recipe.walls = plan->walls;
    recipe.monsters = plan->monsters;
    recipe.max_cost = task->max_cost;
    /* Left to chance, it would differ from one size to the next, and look like growth. */
    recipe.hp = task->family->one_monster ? max_cost_of(&recipe) - 1 : 0;
    recipe.reachable = true;
    return recipe;
}

static struct batch family_mazes(const struct plan *plan, const struct task *task, size_t count)
{
    struct recipe recipe = recipe_of(plan, task);
    struct batch batch = {0};
    bool is_made = size_is_in(plan->problem, SCOPE_BEYOND, task->rows, task->cols);
    for (uint64_t index = 0;
         is_made && batch.count < count && index < count + MOST_REFUSALS && !interrupted();
         index++) {
        struct maze maze = {0};
        is_made = try_to_generate(&maze, &recipe, index);
        if (is_made && is_valid_input(&(struct batch){&maze, 1}))
            batch_add(&batch, maze);
        else
            maze_free(&maze);
    }
    for (size_t valid = plan->whole_process ? valid_length(&batch) : batch.count;
         batch.count > valid;)
        maze_free(&batch.maze[--batch.count]);
    if (batch.count == 0 && !interrupted())
        note("warning: %s is left out at %ux%u, where %s", task->family->name, task->rows,
             task->cols,
             plan->problem->takes_maps && !is_made ? "its walls hardly ever leave a route"
                                                   : "hardly any of its mazes is legal");
    return batch;
}

static struct batch generator_mazes(const struct plan *plan, const struct task *task, size_t count)
{
    struct batch batch = {0};
    size_t calls = !strstr(task->generator, "{seed}") ? 1 : plan->mazes ? count : MOST_CALLS;
    for (size_t i = 0; i < calls && batch.count < count && !interrupted(); i++) {
        AUTO char *call = generator_call(task->generator, task->rows, task->cols, plan->seed + i);
        generator_add_mazes(&batch, plan->problem, call, count);
    }
    if (batch.count > 0)
        require_timeable(plan, task->name, &batch);
    return batch;
}

/* Where ends are drawn at random, a few mazes serve many queries. */
static size_t queries_a_maze(const struct task *task)
{
    return is_drawn_at_random(task->ends) ? 16 : 1;
}

/* Spread evenly over the file's own, which a scenario lists by length. */
static struct batch file_mazes(const struct task *task, size_t count, struct prng *prng)
{
    struct batch batch = {0};
    size_t all = task->batch.count;
    count = task->is_scenario || is_drawn_at_random(task->ends) ? count : all;
    size_t used = MIN(count, all);
    for (size_t i = 0; i < used; i++)
        add_queries(&batch, &task->batch.maze[i * all / used], task->ends,
                    (i + 1) * count / used - i * count / used, prng);
    return batch;
}

struct batch task_mazes(const struct plan *plan, const struct task *task, size_t count)
{
    struct prng prng = prng_stream(plan->seed, task->side);
    if (task->kind == POINT_FILE)
        return file_mazes(task, count, &prng);
    size_t each = queries_a_maze(task), needed = (count + each - 1) / each;
    AUTO_BATCH mazes =
        task->family ? family_mazes(plan, task, needed) : generator_mazes(plan, task, needed);
    struct batch batch = {0};
    FOR_EACH (maze, mazes.maze, mazes.count)
        add_queries(&batch, maze, task->ends, MIN(count - batch.count, each), &prng);
    return batch;
}

char *maze_origin(const struct plan *plan, const struct task *task, const struct batch *batch,
                  size_t number)
{
    struct buffer text = {0}, *out = &text;
    const struct maze *maze = &batch->maze[number - 1];
    number = (number - 1) / queries_a_maze(task) + 1;
    if (task->is_scenario || task->ends != QUERY_CORNERS) {
        struct place from = maze_place(maze, maze->query.start),
                     to = maze_place(maze, maze->query.goal);
        buffer_printf(out, "--from %u,%u --to %u,%u on ", from.row, from.col, to.row, to.col);
    }
    if (task->kind == POINT_FAMILY && has_role(plan->problem, ROLE_VALIDATOR)) {
        buffer_printf(out, "%s at %ux%u", task->name, task->rows, task->cols);
    } else if (task->kind == POINT_FAMILY) {
        struct recipe recipe = recipe_of(plan, task);
        buffer_puts(out, "the last maze of: mazebench gen ");
        add_recipe_arguments(out, &recipe, number);
        add_problem_argument(out, plan->problem);
    } else if (task->kind == POINT_GENERATOR) {
        AUTO char *call = generator_call(task->generator, task->rows, task->cols, plan->seed);
        buffer_printf(out, "maze %zu from this call and those with the next seeds: %s", number,
                      call);
    } else if (task->is_scenario || is_drawn_at_random(task->ends)) {
        buffer_puts(out, task->name);
    } else {
        buffer_printf(out, "maze %zu of %s", number, task->name);
    }
    return buffer_text(out);
}

uint32_t stated_max_cost(const struct task *task)
{
    if (task->family && (task->family->one_monster || task->section == SECTION_COSTS))
        return task->max_cost ? task->max_cost : SOLVER_MAX_COST;
    return task->max_cost == SOLVER_MAX_COST ? 0 : task->max_cost;
}

char *task_summary(const struct plan *plan, const struct task *task, size_t mazes)
{
    if (task->is_scenario && mazes == task->batch.count)
        return xformat("a scenario of %s", query_words(mazes).text);
    if (task->is_scenario)
        return xformat("%s of the %s of a scenario", count_words(mazes).text,
                       query_words(task->batch.count).text);
    if (task->kind != POINT_FAMILY)
        return task->generator ? printable_copy(task->generator) : NULL;
    struct buffer text = {0};
    buffer_puts(&text, task->family->summary);
    if (!plan->problem->is_as_drawn)
        buffer_printf(&text, "; with the cells of %s in their place", plan->problem->name);
    if (task->ends != QUERY_CORNERS)
        buffer_printf(&text, "; %s", query_kind_summaries[task->ends]);
    if (stated_max_cost(task))
        buffer_printf(&text, "; the highest cost set to %u", stated_max_cost(task));
    if (plan->walls != SHARE_DEFAULT)
        buffer_printf(&text, "; scattered walls set to %g%%", plan->walls / (double)PERCENT);
    if (plan->monsters != SHARE_DEFAULT)
        buffer_printf(&text, "; monsters set to %g%%", plan->monsters / (double)PERCENT);
    return buffer_text(&text);
}

bool is_plain_family(const struct plan *plan, const struct task *task)
{
    return task->kind == POINT_FAMILY && plan->problem->is_as_drawn &&
           (task->max_cost == 0 || task->max_cost == SOLVER_MAX_COST) &&
           task->ends == QUERY_CORNERS && task->rows == task->cols &&
           plan->walls == SHARE_DEFAULT && plan->monsters == SHARE_DEFAULT;
}
