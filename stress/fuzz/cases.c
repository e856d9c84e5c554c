#include "stress/fuzz/cases.h"

#include "gen/fixed_cases.h"
#include "gen/mutate.h"
#include "stress/fuzz/edge_mazes.h"

enum { BATCH_CELLS = 150000, BATCH_MAZES = 4096, BEYOND_SIDE = 130 };

/* Most faults show on a small maze, and small mazes are cheap. */
static const struct {
    uint32_t percent, side;
} tiers[] = {{30, 5}, {35, 12}, {25, 36}, {10, UINT32_MAX}};

static uint32_t lesser(uint32_t a, uint32_t b)
{
    return a < b ? a : b;
}

static uint32_t max_side_of(const struct plan *plan)
{
    return plan->max_side                ? plan->max_side
           : plan->scope == SCOPE_BEYOND ? BEYOND_SIDE
                                         : LEGAL_MAX_SIDE;
}

static uint64_t mazes_in_a_batch(const struct plan *plan)
{
    if (plan->every_rows)
        return BATCH_MAZES;
    uint64_t mean_cells = 0;
    for (size_t i = 0; i < COUNT_OF(tiers); i++) {
        uint64_t mean_side = lesser(tiers[i].side, max_side_of(plan)) / 2 + 1;
        mean_cells += tiers[i].percent * mean_side * mean_side;
    }
    return lesser((uint32_t)((uint64_t)BATCH_CELLS * 100 / mean_cells + 1), BATCH_MAZES);
}

uint64_t plan_opening(const struct plan *plan)
{
    return plan->every_rows ? 0 : opening_count;
}

uint64_t plan_size(const struct plan *plan)
{
    uint64_t size = plan->cases ? plan->cases : UINT64_MAX;
    if (!plan->every_rows)
        return size;
    uint64_t every = (uint64_t)1 << 2 * plan->every_rows * plan->every_cols;
    every = plan->scope == SCOPE_LEGAL ? every / 16 * 3 : every;
    return every < size ? every : size;
}

uint64_t cases_before(const struct plan *plan, uint64_t batch)
{
    uint64_t cases = 0, number = 0;
    for (; number < batch && number < plan_opening(plan); number++)
        cases += opening_cases(&openings[number]);
    cases += (batch - number) * mazes_in_a_batch(plan);
    return cases < plan_size(plan) ? cases : plan_size(plan);
}

/* Reads the index in base 4, a digit a cell. A legal maze has its start fixed and its goal, the
 * top digit, never reaches the wall. */
static struct maze numbered_maze(const struct plan *plan, uint64_t index)
{
    static const uint8_t costs[4] = {COST_FREE, 2, SOLVER_MAX_COST, COST_WALL};
    struct maze maze = {0};
    maze_resize(&maze, plan->every_rows, plan->every_cols);
    index *= plan->scope == SCOPE_LEGAL ? 4 : 1;
    for (uint32_t cell = 0; cell < maze_cells(&maze); cell++, index /= 4)
        maze.cost[cell] = costs[index % 4];
    return maze;
}

static void vary_ends(struct maze *maze, struct prng *prng, enum scope scope)
{
    if (scope == SCOPE_SOLVERS && prng_one_in(prng, 3)) {
        maze->start = prng_one_in(prng, 4) ? maze->start : prng_below(prng, maze_cells(maze));
        maze->goal = prng_below(prng, maze_cells(maze));
        if (prng_one_in(prng, 2)) /* routes along the right edge, where a row's bytes run out */
            maze->goal += maze->cols - 1 - maze->goal % maze->cols;
    }
    if (scope != SCOPE_LEGAL && prng_one_in(prng, 6))
        maze->cost[maze->start] = (uint8_t)prng_below(prng, SOLVER_MAX_COST + 1);
    if (scope != SCOPE_LEGAL && prng_one_in(prng, 40))
        maze->cost[maze->goal] = COST_WALL;
}

struct maze random_maze(struct prng *prng, uint32_t rows, uint32_t cols, enum scope scope,
                        uint32_t *used_families)
{
    struct recipe recipe = varied_recipe(prng, rows, cols);
    struct maze maze = {0};
    generate(&maze, &recipe, 0);
    *used_families |= 1U << (recipe.family - families);
    if (prng_one_in(prng, 5))
        mutate_maze(&maze, prng);
    vary_ends(&maze, prng, scope);
    return maze;
}

static uint32_t random_side(struct prng *prng, const struct plan *plan, uint32_t most)
{
    uint32_t least = plan->scope == SCOPE_LEGAL ? LEGAL_MIN_SIDE : 1;
    uint32_t side = prng_one_in(prng, 8) ? (prng_one_in(prng, 2) ? least : most)
                                         : prng_between(prng, least, most);
    /* Vector code goes wrong first at the ends of its 16 lanes. */
    if (plan->scope == SCOPE_SOLVERS && side > 12 && prng_one_in(prng, 3))
        side = lesser((side + 8) / 16 * 16 + prng_below(prng, 3) - 1, most);
    return side;
}

static struct maze next_random_maze(const struct plan *plan, struct prng *prng,
                                    const struct batch *so_far, uint32_t *used_families)
{
    if (so_far->count == 0 && plan->scope == SCOPE_SOLVERS && plan->max_side == 0)
        return edge_maze(prng, used_families);
    size_t tier = 0;
    for (uint32_t roll = prng_below(prng, 100); roll >= tiers[tier].percent; tier++)
        roll -= tiers[tier].percent;
    uint32_t most = lesser(tiers[tier].side, max_side_of(plan));
    uint32_t rows = random_side(prng, plan, most), cols = random_side(prng, plan, most);
    if (so_far->count > 0 && prng_one_in(prng, 10)) {
        rows = lesser(so_far->maze[so_far->count - 1].rows, max_side_of(plan));
        cols = lesser(so_far->maze[so_far->count - 1].cols, max_side_of(plan));
    }
    return random_maze(prng, rows, cols, plan->scope, used_families);
}

static struct batch opening_part(const struct plan *plan, uint64_t number, uint64_t count,
                                 uint32_t *used_families)
{
    const struct opening *opening = &openings[number];
    struct batch batch = opening_batch(opening, max_side_of(plan));
    while (batch.count > count)
        maze_free(&batch.maze[--batch.count]);
    uint64_t first = 0;
    for (const struct opening_part *part = opening->part; part->family && first < count; part++) {
        *used_families |= 1U << (family_named(part->family) - families);
        first += part->count;
    }
    return batch;
}

struct batch plan_batch(const struct plan *plan, uint64_t number, uint32_t *used_families)
{
    uint64_t first = cases_before(plan, number), count = cases_before(plan, number + 1) - first;
    if (number < plan_opening(plan))
        return opening_part(plan, number, count, used_families);
    struct batch batch = {0};
    struct prng prng = prng_stream(plan->seed, number);
    for (uint64_t i = 0; i < count; i++)
        batch_add(&batch, plan->every_rows ? numbered_maze(plan, first + i)
                                           : next_random_maze(plan, &prng, &batch, used_families));
    return batch;
}

bool scope_allows(enum scope scope, const struct batch *batch)
{
    for (size_t i = 0; scope == SCOPE_BEYOND && i < batch->count; i++)
        if (!maze_has_corner_ends(&batch->maze[i]))
            return false;
    return scope != SCOPE_LEGAL || batch_is_legal(batch);
}

void coverage_count(struct coverage *coverage, const struct batch *batch,
                    const struct expectation *expected)
{
    for (size_t i = 0; i < batch->count; i++) {
        bool is_unreachable = expected[i].time == UNREACHABLE;
        coverage_add(coverage,
                     &(struct coverage){.cases = 1,
                                        .unreachable = is_unreachable,
                                        .rows = batch->maze[i].rows,
                                        .cols = batch->maze[i].cols,
                                        .longest = is_unreachable ? 0 : expected[i].time});
    }
}

void coverage_add(struct coverage *total, const struct coverage *part)
{
    uint64_t cells = (uint64_t)part->rows * part->cols, most = (uint64_t)total->rows * total->cols;
    total->cases += part->cases;
    total->unreachable += part->unreachable;
    total->families |= part->families;
    total->longest = part->longest > total->longest ? part->longest : total->longest;
    if (cells > most || (cells == most && part->rows > total->rows)) {
        total->rows = part->rows;
        total->cols = part->cols;
    }
}
