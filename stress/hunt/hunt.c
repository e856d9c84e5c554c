#include "stress/hunt/hunt.h"

#include "core/clock.h"
#include "core/terminal.h"
#include "core/text.h"
#include "gen/random_maze.h"
#include "judge/referee/referee.h"
#include "run/process/child.h"
#include "run/process/process.h"

#include <math.h>
#include <stdlib.h>

enum { TYPICAL_SAMPLE = 9, MOST_DRAWS = 200, CLIMBS = 4, MOST_COPIES = 256 };

/* A counting build is several times slower than the one that the limits are for. */
#define COUNTING_SLOWDOWN 4.0

struct candidate {
    struct maze maze;
    double work;
};

struct hunter {
    const struct hunt *hunt;
    struct findings *seen;
    struct climb climb;
    struct prng prng;
    /* The best few starts are each climbed from, so that an early leader cannot crowd out the rest.
     */
    struct candidate best[CLIMBS];
    size_t copies; /* of a maze in one timed run, to rise above the cost of starting */
    double began, climb_began;
};

/* From 0 to 1, by the time or the cases, whichever runs out first. Neither cuts the starts short.
 */
static double share_done(const struct hunter *hunter)
{
    const struct hunt *hunt = hunter->hunt;
    return fmax(hunt->seconds > 0 ? (wall_now() - hunter->climb_began) / hunt->seconds : 0,
                hunt->cases > 0 ? (double)hunter->climb.tried / (double)hunt->cases : 0);
}

static bool is_stopped(const struct hunter *hunter)
{
    return hunter->climb.is_broken || interrupted();
}

static bool is_known(const struct findings *seen, const struct fault *fault)
{
    for (size_t i = 0; i < seen->count; i++)
        if (same_fault(&seen->finding[i].fault, fault))
            return true;
    return false;
}

/* Judges a maze as fuzz would, and keeps what is new. Returns whether the plain build was stopped.
 */
static bool judge_fully(struct hunter *hunter, struct maze *maze)
{
    AUTO_FINDINGS seen = {0};
    bool was_stopped = false;
    detect_faults(&seen, hunter->hunt->subjects, &(struct batch){maze, 1}, hunter->climb.tried,
                  false);
    for (struct finding *at = seen.finding; at && at < seen.finding + seen.count; at++) {
        was_stopped |= at->fault.verdict == VERDICT_CRASH || verdict_is_limit(at->fault.verdict);
        if (is_known(hunter->seen, &at->fault))
            continue;
        APPEND(hunter->seen->finding, hunter->seen->count, *at);
        *at = (struct finding){0};
    }

    return was_stopped;
}

static struct fault run_meter(const struct hunter *hunter, const struct maze *maze, double *work)
{
    const struct subject *meter = hunter->hunt->meter;
    struct trial trial = {.subject = meter,
                          .may_split = true,
                          .time_factor = counts_blocks(hunter->hunt) ? COUNTING_SLOWDOWN : 1};
    struct trial_result run = trial_copies(trial, maze, hunter->copies);
    double cpu = fmax(run.ended.cpu - meter->idle.cpu, 1e-6) / (double)hunter->copies;
    maze->problem->referee->unchecked += hunter->copies == 1 ? run.unchecked : 0;
    *work = run.gave_up || !is_valid_input(&(struct batch){(struct maze[]){*maze}, 1}) ? 0
            : counts_blocks(hunter->hunt) ? (double)run.work
                                          : cpu;
    return run.fault;
}

/* A maze that stops the program cannot be measured, and no maze is worse. */
static double measure(struct hunter *hunter, struct maze *maze)
{
    double work = 0;
    struct fault fault = run_meter(hunter, maze, &work);
    if (!fault.verdict)
        return work;
    if (!is_known(hunter->seen, &fault) && judge_fully(hunter, maze)) {
        maze_free(&hunter->climb.worst);
        hunter->climb.worst = maze_clone(maze);
        hunter->climb.is_broken = true;
        return 0;
    }
    if (hunter->copies == 1 || fault.verdict != VERDICT_TIMEOUT)
        return work;
    hunter->copies = 1;
    run_meter(hunter, maze, &work);
    return work;
}

/* Time is noisy, and only ever too high, so a gain must show twice more to count. */
static double work_of(struct hunter *hunter, struct maze *maze, double to_beat)
{
    hunter->climb.tried++;
    double work = measure(hunter, maze);
    for (int again = 0; again < 2 && !counts_blocks(hunter->hunt) && work > to_beat; again++)
        work = fmin(work, measure(hunter, maze));
    return work;
}

/* Takes over the maze. Equal work is accepted, so that a climb can move across a plateau. */
static void offer(struct hunter *hunter, struct candidate *parent, struct maze maze)
{
    struct climb *climb = &hunter->climb;
    double work = work_of(hunter, &maze, parent->work);
    if (climb->is_broken || work < parent->work || work == 0) {
        maze_free(&maze);
        return;
    }
    maze_free(&parent->maze);
    *parent = (struct candidate){maze, work};
    if (work > climb->work) {
        maze_free(&climb->worst);
        climb->worst = maze_clone(&maze);
        climb->work = work;
        APPEND(climb->step, climb->step_count, (struct step){wall_now() - hunter->began, work});
    }
}

static struct candidate *weakest_climb(struct hunter *hunter)
{
    struct candidate *weakest = hunter->best;
    for (size_t i = 1; i < CLIMBS; i++)
        weakest = hunter->best[i].work < weakest->work ? &hunter->best[i] : weakest;
    return weakest;
}

static int by_value(const void *a, const void *b)
{
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static void measure_typical(struct hunter *hunter)
{
    const double long_enough = 0.02;
    const struct hunt *hunt = hunter->hunt;
    struct recipe recipe =
        recipe_for(hunt->problem, family_named("random"), hunt->rows, hunt->cols, hunt->seed);
    struct maze maze = {0};
    double works[TYPICAL_SAMPLE] = {0};
    size_t count = 0;
    recipe.reachable = hunt->rows <= 8 * hunt->cols && hunt->cols <= 8 * hunt->rows;
    generate(&maze, &recipe, 0);
    while (!counts_blocks(hunt) && 2 * hunter->copies <= mazes_in_an_input(hunt->problem) &&
           hunter->copies < MOST_COPIES && !is_stopped(hunter) &&
           measure(hunter, &maze) * (double)hunter->copies <
               fmax(long_enough, hunt->meter->idle.cpu))
        hunter->copies *= 2;
    for (uint64_t index = 0;
         index == 0 || (count < TYPICAL_SAMPLE && index < MOST_DRAWS && !is_stopped(hunter));
         index++) {
        generate(&maze, &recipe, index);
        if (is_valid_input(&(struct batch){&maze, 1}))
            works[count++] = work_of(hunter, &maze, INFINITY);
    }
    qsort(works, count, sizeof *works, by_value);
    hunter->climb.typical = works[count / 2];
    if (hunter->climb.is_broken)
        maze_free(&maze);
    else
        offer(hunter, hunter->best, maze);
}

/* Each family as it is, on its side, and full of 9s. */
static void try_starts(struct hunter *hunter)
{
    const struct hunt *hunt = hunter->hunt;
    for (size_t i = 0; i < hunt->own_starts->count && !is_stopped(hunter); i++)
        offer(hunter, weakest_climb(hunter), maze_clone(&hunt->own_starts->maze[i]));
    for (size_t i = 0; i < 3 * family_count && !is_stopped(hunter); i++) {
        size_t family = i % family_count, variant = i / family_count;
        if (!(hunt->families >> family & 1))
            continue;
        struct recipe recipe =
            recipe_for(hunt->problem, &families[family], hunt->rows, hunt->cols, hunt->seed + i);
        recipe.transpose = variant == 1;
        recipe.monsters = variant == 2 ? SHARE_ALL : SHARE_DEFAULT;
        recipe.hp = variant == 2 ? 9 : 0;
        struct maze maze = {0};
        generate(&maze, &recipe, 0);
        offer(hunter, weakest_climb(hunter), maze);
    }
}

/* Tournament selection, with more draws as the budget is used up. */
static struct candidate *choose_climb(struct hunter *hunter, double done)
{
    struct candidate *chosen = hunter->best;
    for (int draw = 0; draw < 2 + (int)(done * 16); draw++) {
        struct candidate *drawn = &hunter->best[prng_below(&hunter->prng, CLIMBS)];
        chosen = drawn->work > 0 && (draw == 0 || drawn->work > chosen->work) ? drawn : chosen;
    }
    return chosen;
}

static void climb_on(struct hunter *hunter)
{
    const struct climb *climb = &hunter->climb;
    hunter->climb_began = wall_now();
    while (!is_stopped(hunter) && climb->work > 0 && share_done(hunter) < 1) {
        double done = share_done(hunter);
        progress(done, "%s tried; the worst costs %.1f times a typical one",
                 plural_words(climb->tried, "maze").text, climb->work / climb->typical);
        struct candidate *parent = choose_climb(hunter, done);
        struct maze child = maze_clone(&parent->maze);
        do
            mutate_maze(&child, &hunter->prng);
        while (prng_one_in(&hunter->prng, 3));
        offer(hunter, parent, child);
    }
    progress_end();
}

struct climb hunt_run(const struct hunt *hunt, struct findings *seen)
{
    struct hunter hunter = {.hunt = hunt,
                            .seen = seen,
                            .prng = prng_stream(hunt->seed, 0),
                            .copies = 1,
                            .began = wall_now()};
    begin_repeated_runs();
    measure_typical(&hunter);
    try_starts(&hunter);
    climb_on(&hunter);
    end_repeated_runs();
    hunter.climb.seconds = wall_now() - hunter.began;
    /* An overrun can leave the answer right, and then only the sanitized build sees it. */
    if (hunter.climb.worst.grid.byte && !hunter.climb.is_broken)
        judge_fully(&hunter, &hunter.climb.worst);
    for (size_t i = 0; i < CLIMBS; i++)
        maze_free(&hunter.best[i].maze);
    return hunter.climb;
}

void climb_free(struct climb *climb)
{
    maze_free(&climb->worst);
    free(climb->step);
}
