#include "stress/hunt/hunt.h"

enum { TYPICAL_SAMPLE = 9, MOST_DRAWS = 200, MOST_COPIES = 256 };

/* A counting build is several times slower than the one that the limits are for. */
#define COUNTING_SLOWDOWN 4.0

struct hunter {
    const struct hunt *hunt;
    struct findings *seen;
    struct ascent ascent;
    struct climb climb;

    size_t copies; /* of a maze in one timed run, to rise above the cost of starting */
    double began, climb_began;
};

/* From 0 to 1, by the time or the cases, whichever ends first. Neither cuts the starts short. */
static double share_done(const struct hunter *hunter)
{
    const struct hunt *hunt = hunter->hunt;
    return fmax(hunt->seconds > 0 ? (wall_now() - hunter->climb_began) / hunt->seconds : 0,
                hunt->cases > 0 ? (double)hunter->ascent.tried / (double)hunt->cases : 0);
}

static bool is_stopped(const struct hunter *hunter)
{
    return hunter->ascent.is_broken || interrupted();
}

static bool is_known(const struct findings *seen, const struct fault *fault)
{
    return ANY_OF(finding, seen->finding, seen->count, same_fault(&finding->fault, fault));
}

/* Judges a maze as fuzz would, and keeps what is new. Returns whether it stopped the program. */
static bool judge_fully(struct hunter *hunter, struct maze *maze)
{
    AUTO_FINDINGS seen = {0};
    bool was_stopped = false;
    detect_faults(&seen, hunter->hunt->subjects, &(struct batch){maze, 1}, hunter->ascent.tried,
                  false);
    FOR_EACH (at, seen.finding, seen.count) {
        was_stopped |= at->fault.verdict == VERDICT_CRASH || verdict_is_limit(at->fault.verdict);
        if (!is_known(hunter->seen, &at->fault))
            findings_take(hunter->seen, at);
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
        maze_free(&hunter->ascent.worst);
        hunter->ascent.worst = maze_clone(maze);
        hunter->ascent.is_broken = true;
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
    hunter->ascent.tried++;
    double work = measure(hunter, maze);
    for (int again = 0; again < 2 && !counts_blocks(hunter->hunt) && work > to_beat; again++)
        work = fmin(work, measure(hunter, maze));
    return work;
}

/* Takes over the maze. Each start is a kind of its own, so that an early leader cannot crowd out
 * the rest. */
static void offer(struct hunter *hunter, struct candidate candidate, uint64_t kind)
{
    struct ascent *ascent = &hunter->ascent;
    double work = work_of(hunter, &candidate.maze, candidate.worth.measure[0]);
    if (ascent->is_broken || work == 0) {
        maze_free(&candidate.maze);
        return;
    }
    if (work > ascent->work) {
        maze_free(&ascent->worst);
        ascent->worst = maze_clone(&candidate.maze);
        ascent->work = work;
        APPEND(ascent->step, ascent->step_count, (struct step){wall_now() - hunter->began, work});
    }
    climb_feedback(&hunter->climb, candidate, (struct worth){kind, .measure = {work}});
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
           2 * hunter->copies * maze_cells(&maze) <= cells_in_an_input(hunt->problem) &&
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
    SORT(works, count, by_number);
    hunter->ascent.typical = works[count / 2];
    if (hunter->ascent.is_broken)
        maze_free(&maze);
    else
        offer(hunter, (struct candidate){.maze = maze}, (uint64_t)(recipe.family - families));
}

/* Each family as it is, on its side, and full of 9s. */
static void try_starts(struct hunter *hunter)
{
    const struct hunt *hunt = hunter->hunt;
    for (size_t i = 0; i < hunt->own_starts->count && !is_stopped(hunter); i++)
        offer(hunter, (struct candidate){.maze = maze_clone(&hunt->own_starts->maze[i])},
              family_count + i % 8);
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
        offer(hunter, (struct candidate){.maze = maze}, family);
        if (variant == 0)
            hunter->climb.shape[hunter->climb.shape_count++] = recipe.family;
    }
}

static void climb_on(struct hunter *hunter)
{
    const struct ascent *ascent = &hunter->ascent;
    hunter->climb_began = wall_now();
    while (!is_stopped(hunter) && ascent->work > 0 && share_done(hunter) < 1) {
        double done = share_done(hunter);
        progress(done, "%s tried; the worst costs %.1f times a typical one",
                 plural_words(ascent->tried, "maze").text, ascent->work / ascent->typical);
        hunter->climb.rivals = (uint32_t)((double)hunter->climb.leader_count * (0.5 + 4 * done));
        struct candidate next = climb_next(&hunter->climb);
        offer(hunter, next,
              next.has_parent || !next.design.shape ? next.worth.kind
                                                    : (uint64_t)(next.design.shape - families));
    }
    progress_end();
}

struct ascent hunt_run(const struct hunt *hunt, struct findings *seen)
{
    struct hunter hunter = {
        .hunt = hunt,
        .seen = seen,
        .climb = {hunt->problem, prng_stream(hunt->seed, 0), hunt->rows, hunt->cols,
                  .fresh_percent = has_oracle(hunt->problem) ? 3 : 20, .edit_percent = 50},
        .copies = 1,
        .began = wall_now()};
    begin_repeated_runs();
    measure_typical(&hunter);
    try_starts(&hunter);
    climb_on(&hunter);
    end_repeated_runs();
    hunter.ascent.seconds = wall_now() - hunter.began;
    /* An overrun can leave the answer right, and then only the sanitized build sees it. */
    if (hunter.ascent.worst.grid.byte && !hunter.ascent.is_broken)
        judge_fully(&hunter, &hunter.ascent.worst);
    climb_free(&hunter.climb);
    return hunter.ascent;
}

void ascent_free(struct ascent *ascent)
{
    maze_free(&ascent->worst);
    free(ascent->step);
}
