#include "cli/flags.h"
#include "maze/problem/description.h"

enum { LARGEST_SIDE = 20000 };

static struct names size_names, inputs, ends_names, cost_names;
static uint64_t mazes, seed = 1;
static int32_t walls = SHARE_DEFAULT, monsters = SHARE_DEFAULT;

const struct flag plan_flags[] = {
    {"sizes", "N,RxC", "Sides such as 64, or rows and columns such as 10x1000", parse_list,
     &size_names, 2, LARGEST_SIDE},
    {"input", "FILE", "Time the mazes, the map or the scenario in a file; may be repeated",
     parse_repeated, &inputs, 0, 0},
    {"ends", "KIND,KIND",
     "Where the start and the goal go: corners (the default), reverse, across, random or near",
     parse_list, &ends_names, 0, 0},
    {"mazes", "N",
     "Mazes or queries for each family and size (default: from 512 small ones to 3 large)",
     parse_count, &mazes, 1, 100000},
    {"seed", "S", "Chooses the mazes (default 1)", parse_count, &seed, 0, 0},
    {"walls", "P", "The share of the families' open cells to turn into walls, such as 0.2 or 20%",
     parse_share, &walls, 0, 0},
    {"monsters", "P", "The share of the open cells that hold monsters", parse_share, &monsters, 0,
     0},
    {"max-cost", "N,N",
     "The cost of the families' costliest cell (default 10); bench charts time against a list",
     parse_list, &cost_names, 1, SOLVER_MAX_WIDE_COST},
    {0},
};
static const struct flag *const sizes_flag = &plan_flags[0], *const input_flag = &plan_flags[1],
                                *const cost_flag = &plan_flags[7];

static struct size size_named(const struct problem *problem, const char *text)
{
    if (!strpbrk(text, "xX")) {
        uint32_t side = (uint32_t)count_in(sizes_flag, text);
        if (problem->fixed_rows || problem->fixed_cols)
            require_size_in(problem, SCOPE_BEYOND, side, side, "--sizes");
        return (struct size){side, side};
    }
    struct size size = size_in(sizes_flag, text);
    if (size.rows == 1 && size.cols == 1)
        die("--sizes '%s': there is nothing to time in one cell", text);
    require_size_in(problem, SCOPE_BEYOND, size.rows, size.cols, "--sizes");
    return size;
}

struct words legal_size_words(const struct problem *problem, uint32_t side)
{
    uint32_t rows = MAX(side, 2), cols = rows;
    fix_size(problem, SCOPE_LEGAL, &rows, &cols);
    return words_of(rows == cols ? "%u" : "%ux%u", rows, cols);
}

static int by_cells(const void *left, const void *right)
{
    const struct size *a = left, *b = right;
    uint32_t a_cells = a->rows * a->cols, b_cells = b->rows * b->cols;
    return a_cells != b_cells ? ORDER(a_cells, b_cells) : ORDER(a->rows, b->rows);
}

/* Returns how many are left. */
static size_t sort_without_repeats(void *items, size_t count, size_t size, comparison_fn_t order)
{
    char *item = items;
    size_t kept = 0;
    qsort(items, count, size, order);
    for (size_t i = 0; i < count; i++)
        if (i == 0 || order(item + (kept - 1) * size, item + i * size) != 0)
            memmove(item + kept++ * size, item + i * size, size);
    return kept;
}

static void add_generator(struct plan *plan, size_t index, const struct size *sizes, size_t count)
{
    const char *command = chosen_families.generators.name[index];
    if (count > 1 && !strstr(command, "{size}") && !strstr(command, "{rows}") &&
        !strstr(command, "{cols}"))
        die("--generator '%s' has no {size}, so it makes no curve: add one, or give --sizes "
            "the one size that it prints",
            command);
    struct words name = index == 0 ? words_of("generator") : words_of("generator %zu", index + 1);
    FOR_EACH (size, sizes, count)
        plan_add_sized(plan, (struct task){.generator = command}, name.text, size->rows,
                       size->cols);
}

/* The points of a curve follow one another, so that each round finds them on an equal machine. */
static void add_sizes(struct plan *plan)
{
    const struct names *names = &chosen_families.names;
    bool wants_all = !has_chosen_families();
    AUTO struct size *sizes = xcalloc(size_names.count, sizeof *sizes);
    for (size_t i = 0; i < size_names.count; i++)
        sizes[i] = size_named(plan->problem, size_names.name[i]);
    size_t count = sort_without_repeats(sizes, size_names.count, sizeof *sizes, by_cells);
    for (size_t f = 0; f < (wants_all ? family_count : names->count); f++)
        for (size_t i = 0; i < count; i++)
            plan_add_family(plan, wants_all ? &families[f] : family_named(names->name[f]),
                            sizes[i].rows, sizes[i].cols);
    for (size_t i = 0; i < chosen_families.generators.count; i++)
        add_generator(plan, i, sizes, count);
}

static int ascending(const void *left, const void *right)
{
    return ORDER(*(const uint32_t *)left, *(const uint32_t *)right);
}

size_t chosen_cost_count(void)
{
    return cost_names.count;
}

static void choose_ends(struct plan *plan)
{
    for (size_t i = 0; i < ends_names.count; i++) {
        enum query_kind kind = (enum query_kind)choice_among(
            "kind of ends", ends_names.name[i], query_kind_names, QUERY_KINDS,
            "there are corners, reverse, across, random and near");
        if (kind != QUERY_CORNERS && plan->whole_process && plan->problem->ends == ENDS_IN_CORNERS)
            die("--ends %s: a program for %s cannot be told of other ends than the corners",
                ends_names.name[i], plan->problem->name);
        plan->ends[plan->ends_count++] = kind;
    }
}

bool has_chosen_mazes(void)
{
    return has_chosen_families() || inputs.count > 0;
}

bool has_chosen_sizes(void)
{
    return size_names.count > 0;
}

/* A result has one set of rules, and a scenario may bring its own. */
static void add_file(struct plan *plan, const struct problem *problem, const char *path)
{
    static struct problem with_its_rules;
    AUTO_BATCH batch = load_mazes(problem, path);
    if (batch.count == 0)
        die("%s holds no maze to time", path);
    if (plan->task_count == 0 && batch.maze->query.rules.diagonal) {
        with_its_rules = *plan->problem;
        with_its_rules.rules = batch.maze->query.rules;
        plan->problem = &with_its_rules;
    }
    if (!equal_rules(batch.maze->query.rules, plan->problem->rules))
        die("%s and the other mazes differ in their moves, since a scenario with fractional "
            "lengths has eight neighbours: choose for all with --moves",
            path);
    plan_add_file(plan, path, batch);
}

void add_tasks(struct plan *plan, const char *default_families, const char *default_sizes)
{
    bool has_sources = has_chosen_families();
    bool wants_sizes = inputs.count == 0 || has_sources || size_names.count > 0;
    AUTO uint32_t *costs = xcalloc(cost_names.count, sizeof *costs);
    for (size_t i = 0; i < cost_names.count; i++)
        costs[i] = (uint32_t)count_in(cost_flag, cost_names.name[i]);
    size_t cost_count = sort_without_repeats(costs, cost_names.count, sizeof *costs, ascending);
    struct cost_curve curve = {costs, cost_count,
                               .most_side = has_chosen_sizes() ? UINT32_MAX : USUAL_COST_SIDE};
    plan->max_cost = cost_count > 0 ? costs[cost_count - 1] : 0;
    require_max_cost(plan->problem, plan->max_cost);
    if (plan->whole_process)
        refuse_terrain_for_programs(plan->problem, plan->max_cost);
    plan->mazes = mazes;
    plan->seed = seed;
    plan->walls = walls;
    plan->monsters = monsters;
    choose_ends(plan);
    if (given_end_flag() && inputs.count == 0)
        die("--%s applies to the mazes of --input, and there is none", given_end_flag());
    if ((walls != SHARE_DEFAULT || monsters != SHARE_DEFAULT || cost_count > 0) &&
        (!wants_sizes || (has_sources && chosen_families.names.count == 0)))
        die("--walls, --monsters and --max-cost apply to the built-in families, and the run has "
            "none");
    if (!has_sources && default_families)
        parse_list(&family_flags[0], default_families);
    if (size_names.count == 0)
        parse_list(sizes_flag, default_sizes);
    if (wants_sizes)
        add_sizes(plan);
    const struct problem *problem = plan->problem;
    for (size_t i = 0; i < inputs.count; i++)
        add_file(plan, problem, inputs.name[i]);
    for (size_t i = 0; cost_count > 1 && i < family_count; i++)
        plan_add_costs(plan, &families[i], curve);
}

void add_plan_flags(struct buffer *out)
{
    for (size_t i = 0; i < inputs.count; i++) {
        buffer_puts(out, " --input ");
        add_relative_path(out, inputs.name[i]);
    }
    add_given_flags(out, family_flags);
    add_given_flag(out, sizes_flag);
    add_given_flags(out, input_flag + 1);
    add_given_flags(out, end_flags);
}
