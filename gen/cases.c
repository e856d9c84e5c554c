#include "gen/cases.h"
#include "judge/referee/referee.h"
#include "run/run.h"

#define NEXT_TO_NO_SECONDS 0.03

enum { BATCH_CELLS = 150000, BATCH_MAZES = 4096 };
enum { USUAL_SIDE = 130, BATCHES_TO_A_LARGE_MAZE = 16, BATCHES_TO_A_SEARCH = 32 };
enum { SLOW_BATCH = 128 /* where a reference answers each, or an input holds few */ };
enum { PROCESS_BATCH = 32 /* where each maze may cost a process */ };

/* Most faults show on a small maze, and small mazes are cheap. */
static const struct {
    uint32_t percent, side;
} tiers[] = {{30, 5}, {35, 12}, {25, 36}, {10, UINT32_MAX}};

static uint32_t max_side_of(const struct cases *cases)
{
    uint32_t legal = cases->problem->most_side;
    return cases->max_side                ? cases->max_side
           : cases->scope == SCOPE_BEYOND ? MIN(legal + 3 * legal / 10, 20000)
                                          : legal;
}

/* A maze of a million cells costs as much as thousands of small ones, so few are that large. */
static uint32_t usual_side_of(const struct cases *cases)
{
    uint32_t usual = cases->max_side ? cases->max_side : MIN(max_side_of(cases), USUAL_SIDE);
    return MIN(usual, longest_side_within(cases->problem, NEXT_TO_NO_SECONDS));
}

static uint32_t generator_count(const struct cases *cases)
{
    return cases->generators ? (uint32_t)cases->generators->count : 0;
}

static bool is_narrowed(const struct cases *cases)
{
    return cases->families != 0 || generator_count(cases) > 0;
}

static uint64_t mazes_in_a_batch(const struct cases *cases)
{
    const struct problem *problem = cases->problem;
    if (generator_count(cases) > 0 || has_role(problem, ROLE_VALIDATOR) ||
        (runs_one_maze(problem) && cases->scope != SCOPE_SOLVERS))
        return PROCESS_BATCH;
    if (has_role(problem, ROLE_REFERENCE) || problem->most_mazes > 0)
        return (uint64_t)fmin(SLOW_BATCH, (double)mazes_in_an_input(problem) * PROCESS_BATCH);
    if (cases->every_rows)
        return BATCH_MAZES;
    uint64_t mean_cells = 0;
    for (size_t i = 0; i < COUNT_OF(tiers); i++) {
        uint64_t mean_side = MIN(tiers[i].side, usual_side_of(cases)) / 2 + 1;
        mean_cells += tiers[i].percent * mean_side * mean_side;
    }
    return MIN((uint32_t)((uint64_t)BATCH_CELLS * 100 / mean_cells + 1), BATCH_MAZES);
}

static bool has_costly_sizes(const struct cases *cases)
{
    return MIN(max_side_of(cases), cases->problem->most_side) > USUAL_SIDE;
}

uint64_t fixed_batches(const struct cases *cases)
{
    if (cases->every_rows || is_narrowed(cases))
        return 0;
    return has_costly_sizes(cases) ? count_with_largest : fixed_input_count;
}

uint64_t opening_batches(const struct cases *cases)
{
    return fixed_batches(cases) + SEARCH_KINDS;
}

uint64_t cases_in_all(const struct cases *cases)
{
    uint64_t every = cases->every_rows ? count_every_maze(cases) : UINT64_MAX;
    return cases->most ? MIN(cases->most, every) : every;
}

static bool has_searches(const struct cases *cases)
{
    return fixed_batches(cases) > 0 && cases->scope != SCOPE_SOLVERS;
}

/* Each kind of search follows the fixed cases, and comes again now and then with another seed. */
struct search search_for(const struct cases *cases, uint64_t number)
{
    struct search search = {cases->problem, NULL, cases->seed + number,
                            .max_side = max_side_of(cases)};
    uint64_t after = number - fixed_batches(cases);
    uint64_t turn = after < SEARCH_KINDS ? after : after / BATCHES_TO_A_SEARCH;
    if (has_searches(cases) && number >= fixed_batches(cases) &&
        (after < SEARCH_KINDS || after % BATCHES_TO_A_SEARCH == 0))
        search.kind = &search_kinds[turn % SEARCH_KINDS];
    return search;
}

static uint64_t batch_size(const struct cases *cases, uint64_t number)
{
    struct search search = search_for(cases, number);
    return number < fixed_batches(cases) ? fixed_maze_count(cases->problem, &fixed_inputs[number])
           : search.kind                 ? search_count(&search)
                                         : mazes_in_a_batch(cases);
}

uint64_t cases_before(const struct cases *cases, uint64_t batch)
{
    const uint64_t period = has_searches(cases) ? (uint64_t)BATCHES_TO_A_SEARCH * SEARCH_KINDS : 1;
    uint64_t count = 0, regular = opening_batches(cases), number = 0;
    for (; number < batch && number < regular; number++)
        count += batch_size(cases, number);
    /* From there on the sizes repeat. */
    for (; number < batch && number < regular + period; number++)
        count += batch_size(cases, number) * ((batch - number + period - 1) / period);
    return MIN(count, cases_in_all(cases));
}

static uint32_t random_side(struct prng *prng, const struct cases *cases, uint32_t most)
{
    uint32_t least = MIN(least_side_in(cases->problem, cases->scope), most);
    uint32_t side = prng_one_in(prng, 8) ? (prng_one_in(prng, 2) ? least : most)
                                         : prng_between(prng, least, most);
    /* Vector code goes wrong first at the ends of its 16 lanes. */
    if (cases->scope == SCOPE_SOLVERS && side > 12 && prng_one_in(prng, 3))
        side = (side + 8) / 16 * 16 + prng_below(prng, 3) - 1;
    return MIN(side, most);
}

/* Returns the longest side of a tier. */
static uint32_t random_tier(struct prng *prng, const struct cases *cases)
{
    size_t tier = 0;
    for (uint32_t roll = prng_below(prng, 100); roll >= tiers[tier].percent; tier++)
        roll -= tiers[tier].percent;
    return MIN(tiers[tier].side, usual_side_of(cases));
}

/* A generator's mazes are square unless it asks for rows and columns, and have a side of 2 at
 * least. */
static void add_generated(struct batch *batch, const struct cases *cases, struct prng *prng,
                          const char *command, size_t most)
{
    uint32_t longest = random_tier(prng, cases), least = cases->problem->least_side;
    least = least > 2 ? least : MIN(2, longest);
    longest = MAX(longest, least);
    uint32_t rows = prng_between(prng, least, longest);
    uint32_t cols = strstr(command, "{cols}") && !cases->problem->is_square
                        ? prng_between(prng, least, longest)
                        : rows;
    AUTO char *call = generator_call(command, rows, cols, prng_below(prng, INT32_MAX));
    size_t first = batch->count;
    generator_add_mazes(batch, cases->problem, call, most);
    struct batch added = batch_slice(batch, first, batch->count - first);
    const char *illegal = "the statement rules out (add --beyond to allow it)";
    if (!scope_allows(cases->scope, &added))
        die("the generator printed a maze that %s: %s",
            scope_allows(SCOPE_BEYOND, &added) ? illegal : why_solvers_only(&added), call);
}

/* Adds one maze, or more from a generator. */
static void add_chosen(struct batch *batch, const struct cases *cases, struct prng *prng,
                       size_t most, uint32_t *used_families)
{
    uint32_t left = cases->families;
    uint32_t pick = prng_below(prng, generator_count(cases) + (uint32_t)__builtin_popcount(left));
    if (pick < generator_count(cases)) {
        add_generated(batch, cases, prng, cases->generators->name[pick], most);
        return;
    }
    for (pick -= generator_count(cases); pick > 0; pick--)
        left &= left - 1;
    uint32_t longest = random_tier(prng, cases), rows = random_side(prng, cases, longest),
             cols = random_side(prng, cases, longest);
    fix_size(cases->problem, cases->scope, &rows, &cols);
    struct recipe recipe =
        recipe_for(cases->problem, &families[__builtin_ctz(left)], rows, cols, prng_next(prng));
    struct maze maze = {0};
    generate(&maze, &recipe, 0);
    if (cases->problem->ends != ENDS_IN_CORNERS && maze_cells(&maze) > 1 && prng_one_in(prng, 2))
        place_ends(&maze, (enum placing)prng_below(prng, PLACINGS), prng);
    batch_add(batch, maze);
    *used_families |= 1U << __builtin_ctz(left);
}

void check_generators(const struct cases *cases)
{
    const uint32_t side = MIN(12, max_side_of(cases));
    for (uint32_t i = 0; i < generator_count(cases); i++) {
        AUTO char *call = generator_call(cases->generators->name[i], side, side, 1);
        AUTO_BATCH first = {0}, again = {0};
        generator_add_mazes(&first, cases->problem, call, PROCESS_BATCH);
        generator_add_mazes(&again, cases->problem, call, PROCESS_BATCH);
        if (hash_of_batch(&first) != hash_of_batch(&again))
            die("the generator prints other mazes each time, so no run could be repeated; seed it "
                "with {seed}: %s",
                call);
    }
}

static struct maze next_random_maze(const struct cases *cases, struct prng *prng,
                                    const struct batch *so_far, uint32_t *used_families)
{
    if (so_far->count == 0 && cases->scope == SCOPE_SOLVERS && cases->max_side == 0 &&
        cases->problem->is_as_drawn)
        return edge_maze(cases->problem, prng, used_families);
    bool is_large = so_far->count == 0 && max_side_of(cases) > usual_side_of(cases) &&
                    prng_one_in(prng, BATCHES_TO_A_LARGE_MAZE);
    uint32_t most = is_large ? max_side_of(cases) : random_tier(prng, cases);
    /* A slow reference keeps most mazes small, so each batch has one as large as it can answer. */
    if (so_far->count == 1 && longest_side_within(cases->problem, INFINITY) < UINT32_MAX)
        most = MIN(longest_side_within(cases->problem, INFINITY), max_side_of(cases));
    uint32_t rows = random_side(prng, cases, most), cols = random_side(prng, cases, most);
    if (so_far->count > 0 && prng_one_in(prng, 10)) {
        rows = MIN(so_far->maze[so_far->count - 1].grid.rows, max_side_of(cases));
        cols = MIN(so_far->maze[so_far->count - 1].grid.cols, max_side_of(cases));
    }
    return random_maze(cases->problem, prng, rows, cols, cases->scope, used_families);
}

static struct batch cut_fixed_batch(const struct cases *cases, uint64_t number, uint64_t count,
                                    uint32_t *used_families)
{
    const struct fixed_input *input = &fixed_inputs[number];
    struct batch batch = {0};
    bool is_cut = has_costly_sizes(cases) && number < fixed_input_count;
    add_fixed_mazes(&batch, cases->problem, input, is_cut ? 100 : max_side_of(cases));
    uint64_t first = 0;
    for (const struct fixed_part *part = input->part; part->family && first < count; part++) {
        uint32_t mazes = fixed_part_count(cases->problem, part);
        *used_families |= (uint32_t)(mazes > 0) << (family_named(part->family) - families);
        first += mazes;
    }
    return batch;
}

static struct batch drawn_batch(const struct cases *cases, uint64_t number, uint64_t count,
                                double deadline, uint32_t *used_families)
{
    uint64_t first = cases_before(cases, number);
    struct search search = search_for(cases, number);
    search.deadline = deadline;
    if (search.kind)
        return run_search(&search);
    if (number < fixed_batches(cases))
        return cut_fixed_batch(cases, number, count, used_families);
    struct batch batch = {0};
    struct prng prng = prng_stream(cases->seed, number);
    for (uint64_t i = 0; i < count && is_narrowed(cases) && batch.count < count; i++)
        add_chosen(&batch, cases, &prng, count, used_families);
    for (uint64_t i = 0; i < count && !is_narrowed(cases); i++)
        batch_add(&batch, cases->every_rows
                              ? numbered_maze(cases, first + i)
                              : next_random_maze(cases, &prng, &batch, used_families));
    return batch;
}

static void set_max_cost(struct maze *maze, uint32_t max_cost, struct prng *prng)
{
    if (max_cost > SOLVER_MAX_COST)
        spread_costs(maze, max_cost, 0, prng);
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
        if (cell_time(maze, cell) > max_cost)
            maze_set_cost(maze, cell, highest_cost_up_to(maze->problem, max_cost));
    mark_if_costly(maze);
}

static void add_terrain(struct batch *batch, const struct cases *cases, uint64_t number)
{
    enum { BATCHES_TO_A_LONG_STRIP = 32 };
    struct prng prng = prng_stream(~cases->seed, number);
    for (size_t i = 0; i < batch->count && cases->max_cost; i++)
        set_max_cost(&batch->maze[i], cases->max_cost, &prng);
    if (!cases->terrain || number < fixed_batches(cases))
        return;
    for (size_t i = number % 2; i < batch->count; i += 2)
        turn_to_terrain(&batch->maze[i], cases->terrain, &prng);
    if ((cases->terrain & SOLVER_WIDE_COSTS) && cases->max_side == 0 && batch->count > 0 &&
        (number - fixed_batches(cases)) % BATCHES_TO_A_LONG_STRIP == 0) {
        maze_free(&batch->maze[batch->count - 1]);
        batch->maze[batch->count - 1] = past_32_bits(cases->problem, cases->terrain, &prng);
    }
}

static void fit_to_solvers(struct batch *batch, const struct cases *cases, uint64_t number)
{
    enum { GAME_MAP_SIDE = 200 };
    struct prng prng = prng_stream(~cases->seed, ~number);
    const bool is_random = number >= fixed_batches(cases) && !cases->every_rows;
    const uint32_t longest = !is_random || is_narrowed(cases) ? 0
                             : cases->max_side                ? cases->max_side
                                                              : GAME_MAP_SIDE;
    FOR_EACH (maze, batch->maze, batch->count) {
        const bool is_often =
            cases->frequent_limits && (is_random || cases->every_rows) && prng_one_in(&prng, 4);
        if (cases->repeats_maps && is_random && maze != batch->maze && prng_one_in(&prng, 2)) {
            maze_free(maze);
            *maze = maze_share(maze - 1);
            choose_other_ends(maze, &prng);
        } else if (cases->limits || is_often) {
            maze->query.other_start_count *= !is_often;
            maze->query.rules.wants_field &= !is_often || maze->problem->rules.wants_field;
            fit_to_limits(maze, cases->limits | (is_often ? cases->frequent_limits : 0), longest,
                          &prng);
        }
    }
}

struct batch cases_batch(const struct cases *cases, uint64_t number, double deadline,
                         uint32_t *used_families)
{
    uint64_t count = cases_before(cases, number + 1) - cases_before(cases, number);
    struct batch batch = drawn_batch(cases, number, count, deadline, used_families);
    while (batch.count > count)
        maze_free(&batch.maze[--batch.count]);
    drop_invalid_mazes(&batch);
    add_terrain(&batch, cases, number);
    fit_to_solvers(&batch, cases, number);
    return batch;
}
