#include "stress/fuzz/cases.h"

#include "gen/fixed_cases.h"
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

static uint32_t max_side_of(const struct cases *cases)
{
    return cases->max_side                ? cases->max_side
           : cases->scope == SCOPE_BEYOND ? BEYOND_SIDE
                                          : LEGAL_MAX_SIDE;
}

static uint64_t mazes_in_a_batch(const struct cases *cases)
{
    if (cases->every_rows)
        return BATCH_MAZES;
    uint64_t mean_cells = 0;
    for (size_t i = 0; i < COUNT_OF(tiers); i++) {
        uint64_t mean_side = lesser(tiers[i].side, max_side_of(cases)) / 2 + 1;
        mean_cells += tiers[i].percent * mean_side * mean_side;
    }
    return lesser((uint32_t)((uint64_t)BATCH_CELLS * 100 / mean_cells + 1), BATCH_MAZES);
}

uint64_t fixed_batches(const struct cases *cases)
{
    return cases->every_rows ? 0 : fixed_input_count;
}

uint64_t cases_in_all(const struct cases *cases)
{
    uint64_t size = cases->most ? cases->most : UINT64_MAX;
    if (!cases->every_rows)
        return size;
    uint64_t every = (uint64_t)1 << 2 * cases->every_rows * cases->every_cols;
    every = cases->scope == SCOPE_LEGAL ? every / 16 * 3 : every;
    return every < size ? every : size;
}

uint64_t cases_before(const struct cases *cases, uint64_t batch)
{
    uint64_t count = 0, number = 0;
    for (; number < batch && number < fixed_batches(cases); number++)
        count += fixed_maze_count(&fixed_inputs[number]);
    count += (batch - number) * mazes_in_a_batch(cases);
    return count < cases_in_all(cases) ? count : cases_in_all(cases);
}

/* Reads the index in base 4, a digit per cell. In a legal maze the start is free, and the range of
 * indexes leaves out a wall on the goal. */
static struct maze numbered_maze(const struct cases *cases, uint64_t index)
{
    static const uint8_t costs[4] = {COST_FREE, 2, SOLVER_MAX_COST, COST_WALL};
    struct maze maze = {0};
    maze_resize(&maze, cases->every_rows, cases->every_cols);
    index *= cases->scope == SCOPE_LEGAL ? 4 : 1;
    for (uint32_t cell = 0; cell < maze_cells(&maze); cell++, index /= 4)
        maze.cost[cell] = costs[index % 4];
    return maze;
}

static uint32_t random_side(struct prng *prng, const struct cases *cases, uint32_t most)
{
    uint32_t least = cases->scope == SCOPE_LEGAL ? LEGAL_MIN_SIDE : 1;
    uint32_t side = prng_one_in(prng, 8) ? (prng_one_in(prng, 2) ? least : most)
                                         : prng_between(prng, least, most);
    /* Vector code goes wrong first at the ends of its 16 lanes. */
    if (cases->scope == SCOPE_SOLVERS && side > 12 && prng_one_in(prng, 3))
        side = lesser((side + 8) / 16 * 16 + prng_below(prng, 3) - 1, most);
    return side;
}

static struct maze next_random_maze(const struct cases *cases, struct prng *prng,
                                    const struct batch *so_far, uint32_t *used_families)
{
    if (so_far->count == 0 && cases->scope == SCOPE_SOLVERS && cases->max_side == 0)
        return edge_maze(prng, used_families);
    size_t tier = 0;
    for (uint32_t roll = prng_below(prng, 100); roll >= tiers[tier].percent; tier++)
        roll -= tiers[tier].percent;
    uint32_t most = lesser(tiers[tier].side, max_side_of(cases));
    uint32_t rows = random_side(prng, cases, most), cols = random_side(prng, cases, most);
    if (so_far->count > 0 && prng_one_in(prng, 10)) {
        rows = lesser(so_far->maze[so_far->count - 1].rows, max_side_of(cases));
        cols = lesser(so_far->maze[so_far->count - 1].cols, max_side_of(cases));
    }
    return random_maze(prng, rows, cols, cases->scope, used_families);
}

static struct batch cut_fixed_batch(const struct cases *cases, uint64_t number, uint64_t count,
                                    uint32_t *used_families)
{
    const struct fixed_input *input = &fixed_inputs[number];
    struct batch batch = fixed_batch(input, max_side_of(cases));
    while (batch.count > count)
        maze_free(&batch.maze[--batch.count]);
    uint64_t first = 0;
    for (const struct fixed_part *part = input->part; part->family && first < count; part++) {
        *used_families |= 1U << (family_named(part->family) - families);
        first += part->count;
    }
    return batch;
}

struct batch cases_batch(const struct cases *cases, uint64_t number, uint32_t *used_families)
{
    uint64_t first = cases_before(cases, number), count = cases_before(cases, number + 1) - first;
    if (number < fixed_batches(cases))
        return cut_fixed_batch(cases, number, count, used_families);
    struct batch batch = {0};
    struct prng prng = prng_stream(cases->seed, number);
    for (uint64_t i = 0; i < count; i++)
        batch_add(&batch, cases->every_rows
                              ? numbered_maze(cases, first + i)
                              : next_random_maze(cases, &prng, &batch, used_families));
    return batch;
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
