#include "bench/versus/versus.h"

/* Pairs for each point and layout, so that each side leads once. */
enum { PASSES = 2 };

/* A solver's sample is short, so that little drift fits between the two of a pair. */
#define SAMPLE_SECONDS 0.00025
/* A block that would take longer makes one pass only. */
#define LONG_BLOCK_SECONDS 0.3
/* A pair whose ratio is this many times off its point's median is timed once more. A disturbance
 * does not come back, and a maze on which the two really differ so much does. */
#define DISTURBED 1.25

/* OLD and NEW, one straight after the other, on the same mazes. */
struct pair {
    size_t point, layout;
    size_t first_maze;
    enum side leader;
    double seconds[SIDES]; /* per maze */
};

/* In memory shared with the worker. */
struct block {
    struct versus *versus;
    const struct subject *subject[SIDES * LAYOUTS_IN_A_SET]; /* OLD and NEW, for each layout */
    size_t layouts, passes, count;
    struct pair pair[];
};

/* A program is given all of a point's mazes, to outweigh its start. */
static uint64_t mazes_in_a_sample(const struct block *block, const struct versus_point *point)
{
    double slower = fmax(point->seconds[OLD], point->seconds[NEW]);
    return is_solver(*block->subject) ? (uint64_t)ceil(SAMPLE_SECONDS / fmax(slower, 1e-8))
                                      : point->batch.count;
}

/* Each leads in half of a point's pairs, since going first or second has a cost of its own. */
static void fill_schedule(struct block *block, struct prng *prng)
{
    double seconds = 0;
    FOR_EACH (at, block->versus->point, block->versus->point_count)
        seconds += (double)mazes_in_a_sample(block, at) * (at->seconds[OLD] + at->seconds[NEW]);
    block->passes = seconds * (double)block->layouts * PASSES > LONG_BLOCK_SECONDS ? 1 : PASSES;
    size_t per_point = block->layouts * block->passes;
    block->count = block->versus->point_count * per_point;
    for (size_t i = 0; i < block->count; i++) {
        struct pair pair = {.point = i / per_point, .layout = i % per_point / block->passes};
        pair.first_maze = prng_below(prng, (uint32_t)block->versus->point[pair.point].batch.count);
        pair.leader = (i + block->versus->blocks) % 2 ? NEW : OLD;
        size_t place = prng_below(prng, (uint32_t)i + 1);
        block->pair[i] = block->pair[place];
        block->pair[place] = pair;
    }
}

static double log_ratio(const struct pair *pair)
{
    return log(pair->seconds[NEW] / pair->seconds[OLD]);
}

static bool is_disturbed(const struct block *block, const struct pair *pair)
{
    double ratio[LAYOUTS_IN_A_SET * PASSES];
    size_t count = 0;
    FOR_EACH (other, block->pair, block->count)
        if (other->point == pair->point)
            ratio[count++] = log_ratio(other);
    return fabs(log_ratio(pair) - median((struct series){ratio, count})) > log(DISTURBED);
}

/* A program's own limits are for one maze, so the time that the batch needs comes on top. */
static struct turn turn_in(const struct block *block, const struct pair *pair, enum side side)
{
    const struct versus_point *point = &block->versus->point[pair->point];
    uint64_t calls = mazes_in_a_sample(block, point);
    double allowed = is_solver(*block->subject) ? 10 + 20 * point->seconds[side] * (double)calls
                                                : 3 * point->verified_wall[side];
    return (struct turn){pair->layout * SIDES + side, pair->point, pair->first_maze, calls,
                         allowed};
}

/* A first call loads a solver and pages its code in. The order of loading decides the addresses, so
 * it alternates. */
static void load_solvers(struct sampling *sampling, const struct block *block)
{
    for (size_t i = 0; i < SIDES * block->layouts; i++) {
        enum side side = (i + block->versus->blocks) % 2 ? NEW : OLD;
        struct turn turn = turn_in(block, &(struct pair){.layout = i / SIDES}, side);
        turn.calls = 1;
        take_turn(sampling, turn);
    }
}

static void time_pair(struct sampling *sampling, const struct block *block, struct pair *pair)
{
    const struct versus_point *point = &block->versus->point[pair->point];
    /* Otherwise the leader alone would pay for bringing the mazes into the cache. */
    size_t all = point->batch.count, touched = MIN(mazes_in_a_sample(block, point), all);
    for (size_t i = 0; i < touched; i++) {
        struct buffer costs = cells_of(&point->batch.maze[(pair->first_maze + i) % all]);
        for (size_t byte = 0; byte < costs.length; byte += 64)
            (void)((const volatile char *)costs.data)[byte];
    }
    for (unsigned turn = 0; turn < SIDES; turn++) {
        enum side side = pair->leader ^ turn;
        pair->seconds[side] = take_turn(sampling, turn_in(block, pair, side)).cpu;
    }
}

static void time_pairs(struct sampling *sampling, void *context)
{
    struct block *block = context;
    if (is_solver(*block->subject))
        load_solvers(sampling, block);
    for (int again = 0; again < 2; again++)
        FOR_EACH (pair, block->pair, block->count)
            if (!again || is_disturbed(block, pair))
                time_pair(sampling, block, pair);
}

/* Total against total, so that a cost on only some mazes counts in full. */
static void add_change(const struct block *block, size_t index)
{
    struct versus_point *point = &block->versus->point[index];
    size_t blocks = block->versus->blocks;
    double pairs = (double)(block->layouts * block->passes);
    for (size_t side = 0; side < SIDES; side++) {
        point->seconds[side] = 0;
        FOR_EACH (pair, block->pair, block->count)
            point->seconds[side] += pair->point == index ? pair->seconds[side] / pairs : 0;
    }
    APPEND(point->change, blocks, log(point->seconds[NEW] / point->seconds[OLD]));
}

static struct failed_turn run_pairs(struct block *block)
{
    size_t points = block->versus->point_count;
    AUTO struct workload *workload = xcalloc(points, sizeof *workload);
    size_t subjects = SIDES * block->layouts;
    struct sampler sampler = {time_pairs, block, block->subject, workload, subjects, points, 0};
    for (size_t p = 0; p < points; p++) {
        const struct versus_point *point = &block->versus->point[p];
        workload[p] = (struct workload){&point->batch, point->expected};
        sampler.memory = MAX(sampler.memory, MAX(point->memory[OLD], point->memory[NEW]));
    }
    return run_schedule(&sampler);
}

struct failed_turn add_block(struct versus *versus, struct layouts layouts[SIDES],
                             struct prng *prng)
{
    size_t most_pairs = versus->point_count * LAYOUTS_IN_A_SET * PASSES;
    size_t bytes = sizeof(struct block) + most_pairs * sizeof(struct pair);
    struct block *block = shared_alloc(bytes);
    block->versus = versus;
    block->layouts = versus->has_layouts[OLD] || versus->has_layouts[NEW] ? LAYOUTS_IN_A_SET : 1;
    /* The sides get unrelated sets, as they would after any edit that moves code. */
    for (enum side side = OLD; side < SIDES; side++)
        layouts[side].set = 4 * (prng_next(prng) >> 2) + versus->blocks % 4;
    link_both_sets(layouts);
    AUTO_SUBJECTS built = {0};
    AUTO struct subject *made = xcalloc(COUNT_OF(block->subject), sizeof *made);
    for (unsigned i = 0; i < SIDES * block->layouts; i++) {
        const struct layouts *own = &layouts[i % SIDES];
        block->subject[i] = versus->has_layouts[i % SIDES] ? &made[i] : own->compilation.subject;
        if (versus->has_layouts[i % SIDES])
            subjects_add(&built, made[i] = layout_subject(own, i / SIDES));
    }
    fill_schedule(block, prng);
    struct failed_turn failed = run_pairs(block);
    for (size_t p = 0; p < versus->point_count && !failed.fault.verdict; p++)
        add_change(block, p);
    versus->blocks += !failed.fault.verdict;
    shared_free(block, bytes);
    return failed;
}
