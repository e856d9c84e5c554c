#include "bench/versus/block.h"

#include "bench/measure/timed_calls.h"
#include "judge/exit_check.h"
#include "run/process/host.h"
#include "run/process/worker.h"

#include <math.h>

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
struct schedule {
    struct block *block;
    size_t passes, count;
    size_t current; /* the pair being timed */
    struct fault fault;
    struct pair pair[];
};

static bool has_solvers(const struct block *block)
{
    return is_solver(block->subject[OLD][0]);
}

/* A program is given all of a point's mazes, to outweigh its start. */
static uint64_t mazes_in_a_sample(const struct block *block, const struct versus_point *point)
{
    double slower = fmax(point->seconds[OLD], point->seconds[NEW]);
    return has_solvers(block) ? (uint64_t)ceil(SAMPLE_SECONDS / fmax(slower, 1e-8))
                              : point->batch.count;
}

static size_t passes_for(const struct block *block)
{
    double seconds = 0;
    for (size_t p = 0; p < block->result->point_count; p++) {
        const struct versus_point *point = &block->result->point[p];
        seconds +=
            (double)mazes_in_a_sample(block, point) * (point->seconds[OLD] + point->seconds[NEW]);
    }
    return seconds * (double)block->layouts * PASSES > LONG_BLOCK_SECONDS ? 1 : PASSES;
}

/* Each leads in half of a point's pairs, since going first or second has a cost of its own. */
static void fill_schedule(struct schedule *schedule)
{
    const struct block *block = schedule->block;
    size_t per_point = block->layouts * schedule->passes;
    for (size_t i = 0; i < schedule->count; i++) {
        struct pair pair = {.point = i / per_point, .layout = i % per_point / schedule->passes};
        pair.first_maze =
            prng_below(block->prng, (uint32_t)block->result->point[pair.point].batch.count);
        pair.leader = (i + block->result->blocks) % 2 ? NEW : OLD;
        size_t place = prng_below(block->prng, (uint32_t)i + 1);
        schedule->pair[i] = schedule->pair[place];
        schedule->pair[place] = pair;
    }
}

static double seconds_allowed(const struct block *block, const struct versus_point *point,
                              enum side side)
{
    return 10 + 20 * point->seconds[side] * (double)mazes_in_a_sample(block, point);
}

/* Times the schedule's current pair. Returns false, with the schedule's fault set, if a side fails.
 */
typedef bool pair_timer(struct schedule *schedule, void *context);

static double log_ratio(const struct pair *pair)
{
    return log(pair->seconds[NEW] / pair->seconds[OLD]);
}

static bool is_disturbed(const struct schedule *schedule, const struct pair *pair)
{
    double ratio[LAYOUTS_IN_A_SET * PASSES];
    size_t count = 0;
    for (const struct pair *other = schedule->pair; other < schedule->pair + schedule->count;
         other++)
        if (other->point == pair->point)
            ratio[count++] = log_ratio(other);
    return fabs(log_ratio(pair) - median((struct series){ratio, count})) > log(DISTURBED);
}

static void time_pairs(struct schedule *schedule, pair_timer *time_pair, void *context)
{
    for (int again = 0; again < 2; again++)
        for (schedule->current = 0; schedule->current < schedule->count; schedule->current++)
            if ((!again || is_disturbed(schedule, &schedule->pair[schedule->current])) &&
                !time_pair(schedule, context))
                return;
    schedule->current = 0;
}

struct solvers {
    struct worker *worker;
    const struct solver *solver[SIDES][LAYOUTS_IN_A_SET];
    struct timed_mazes *mazes; /* for each point */
    struct scratch scratch;
};

static void load_solvers(struct solvers *solvers, struct worker *worker, const struct block *block)
{
    const struct versus_result *result = block->result;
    solvers->worker = worker;
    solvers->scratch = scratch_create(SCRATCH_ARENA);
    solvers->mazes = xcalloc(result->point_count, sizeof *solvers->mazes);
    for (size_t p = 0; p < result->point_count; p++) {
        solvers->mazes[p] =
            timed_mazes_for(&result->point[p].batch, result->point[p].expected, &solvers->scratch);
        for (enum side side = OLD; side < SIDES; side++)
            if (result->point[p].memory[side] > solvers->scratch.most_needed)
                solvers->scratch.most_needed = result->point[p].memory[side];
    }
    scratch_warm(&solvers->scratch);
    /* The order of loading decides the addresses, so it alternates. A first call pages the code in.
     */
    for (size_t i = 0; i < SIDES * block->layouts; i++) {
        enum side side = (i + result->blocks) % 2 ? NEW : OLD;
        const struct subject *subject = block->subject[side][i / SIDES];
        worker_begin(worker, side, seconds_allowed(block, result->point, side));
        solvers->solver[side][i / SIDES] = subject->kind->load(subject);
        time_calls(solvers->solver[side][i / SIDES], solvers->mazes[0], 0, 1, &solvers->scratch);
    }
}

/* Otherwise the leader alone would pay for bringing the mazes into the cache. */
static void touch_mazes(const struct versus_point *point, size_t first, uint64_t count)
{
    for (uint64_t i = 0; i < count && i < point->batch.count; i++) {
        const struct maze *maze = &point->batch.maze[(first + i) % point->batch.count];
        struct buffer costs = cells_of(maze);
        for (size_t byte = 0; byte < costs.length; byte += 64)
            (void)((const volatile char *)costs.data)[byte];
    }
}

static bool time_solver_pair(struct schedule *schedule, void *context)
{
    struct solvers *solvers = context;
    struct pair *pair = &schedule->pair[schedule->current];
    const struct versus_point *point = &schedule->block->result->point[pair->point];
    uint64_t calls = mazes_in_a_sample(schedule->block, point);
    touch_mazes(point, pair->first_maze, calls);
    for (unsigned turn = 0; turn < SIDES; turn++) {
        enum side side = pair->leader ^ turn;
        worker_begin(solvers->worker, side, seconds_allowed(schedule->block, point, side));
        struct timed_calls timed =
            time_calls(solvers->solver[side][pair->layout], solvers->mazes[pair->point],
                       pair->first_maze, calls, &solvers->scratch);
        pair->seconds[side] = timed.cpu;
        if (timed.wrong != SIZE_MAX) {
            schedule->fault.count = (uint32_t)timed.wrong + 1;
            return set_unsteady(&schedule->fault);
        }
    }
    return true;
}

/* The worker ends straight after this, so nothing is freed. */
static void time_in_worker(struct worker *worker, void *context)
{
    static struct solvers solvers;
    struct schedule *schedule = context;
    load_solvers(&solvers, worker, schedule->block);
    time_pairs(schedule, time_solver_pair, &solvers);
}

static void time_solvers(struct schedule *schedule)
{
    size_t side = OLD;
    AUTO_OUTCOME outcome = worker_run(time_in_worker, schedule, &side);
    if (!judge_exit(&outcome, &(struct limits){.wall = outcome.ended.wall}, &schedule->fault))
        schedule->fault.count = (uint32_t)schedule->pair[schedule->current].first_maze + 1;
    schedule->block->culprit = side == OLD ? OLD : NEW;
}

/* Every timed run is a trial, so every answer is judged. The program's own limits are for one maze,
 * so the time that the batch is known to need comes on top. */
static bool time_program_pair(struct schedule *schedule, void *context)
{
    struct block *block = context;
    struct pair *pair = &schedule->pair[schedule->current];
    const struct versus_point *point = &block->result->point[pair->point];
    for (unsigned turn = 0; turn < SIDES; turn++) {
        block->culprit = pair->leader ^ turn;
        const struct subject *subject = block->subject[block->culprit][pair->layout];
        double needed = 3 * point->verified_wall[block->culprit];
        struct trial trial = {.subject = subject,
                              .batch = &point->batch,
                              .expected = point->expected,
                              .cpu_limit = subject->limits.cpu + needed,
                              .wall_limit = subject->limits.wall + needed};
        struct trial_result run = trial_once(trial);
        schedule->fault = run.fault;
        pair->seconds[block->culprit] = fmax(run.ended.cpu, 1e-6) / (double)point->batch.count;
        if (schedule->fault.verdict) {
            require_spare_processes();
            return false;
        }
    }
    return true;
}

/* Total against total, so that a cost on only some mazes counts in full. */
static void add_change(const struct schedule *schedule, size_t index)
{
    struct versus_point *point = &schedule->block->result->point[index];
    size_t blocks = schedule->block->result->blocks;
    double pairs = (double)(schedule->block->layouts * schedule->passes);
    for (size_t side = 0; side < SIDES; side++) {
        point->seconds[side] = 0;
        for (size_t i = 0; i < schedule->count; i++)
            point->seconds[side] +=
                schedule->pair[i].point == index ? schedule->pair[i].seconds[side] / pairs : 0;
    }
    APPEND(point->change, blocks, log(point->seconds[NEW] / point->seconds[OLD]));
}

bool time_block(struct block *block)
{
    size_t passes = passes_for(block), count = block->result->point_count * block->layouts * passes;
    size_t bytes = sizeof(struct schedule) + count * sizeof(struct pair);
    struct schedule *schedule = shared_alloc(bytes);
    *schedule = (struct schedule){.block = block, .passes = passes, .count = count};
    fill_schedule(schedule);
    if (has_solvers(block))
        time_solvers(schedule);
    else
        time_pairs(schedule, time_program_pair, block);
    block->fault = schedule->fault;
    if (block->fault.verdict)
        block->failed_point = schedule->pair[schedule->current].point;
    for (size_t p = 0; p < block->result->point_count && !block->fault.verdict; p++)
        add_change(schedule, p);
    block->result->blocks += !block->fault.verdict;
    shared_free(schedule, bytes);
    return !block->fault.verdict;
}
