/* The schedule of one round of solvers. If one of them fails, the round starts again without it, so
 * that the samples of the others stay paired. */
#include "bench/measure/timing.h"

/* In shared memory. A worker takes one round; or all, where it has to prepare the maps first. */
struct round {
    const struct point_run *run;
    struct pace pace[MOST_COMPETITORS];
    size_t count; /* of those who take part */
    size_t repeats;
    struct repeat {
        size_t order[MOST_COMPETITORS];
        struct sample sample[MOST_COMPETITORS];
    } repeat[];
};

static struct sample solve_mazes(struct sampling *sampling, const struct round *round, size_t who,
                                 size_t first, uint64_t calls)
{
    double usual = round->pace[who].seconds * (double)calls / (double)round->run->batch.count;
    double allowed = 1 + WALL_OVER_CAP * round->run->point->cap + 20 * usual;
    return take_turn(sampling, (struct turn){who, 0, first, calls, allowed});
}

static void warm_up(struct sampling *sampling, struct round *round, size_t who)
{
    struct pace *pace = &round->pace[who];
    size_t mazes = round->run->batch.count;
    /* A new process has to page the solver's code in, which a short sample would show. A user's
     * solver may also have tables to fill. */
    const double long_call = round->run->subjects->subject[who].solver ? 0.002 : 0.05;
    if (pace->seconds < long_call * (double)mazes)
        solve_mazes(sampling, round, who, mazes - 1, 1);
    if (pace->loops > 0)
        return;
    /* Verification ran with cold caches, so fast solvers are timed again to choose the loops. */
    bool is_fast = pace->seconds <= 4 * round->run->budget;
    pace->loops = 1;
    for (uint64_t tried = 0; is_fast && pace->loops > 2 * tried;) {
        tried = pace->loops;
        pace->seconds = solve_mazes(sampling, round, who, 0, tried * mazes).cpu * (double)mazes;
        pace->loops = loops_for(round->run, pace->seconds);
    }
}

/* Returns the CPU time of `more`. */
static double add_to_sample(struct sample *sample, struct sample more)
{
    sample->prepare = more.prepare;
    sample->prepared_bytes = more.prepared_bytes;
    sample->iterations += more.iterations;
    double weight = (double)more.iterations / (double)sample->iterations;
    sample->real += weight * (more.real - sample->real);
    sample->cpu += weight * (more.cpu - sample->cpu);
    return more.cpu;
}

/* The first pass is timed in parts, to show how much the mazes differ. A file's mazes stand for no
 * others, so it does not matter there. */
static struct sample take_sample(struct sampling *sampling, const struct round *round, size_t who)
{
    size_t mazes = round->run->batch.count;
    uint64_t calls = round->pace[who].loops * mazes;
    struct sample sample = {0};
    if (round->run->point->kind != POINT_FILE)
        sample.parts = MIN(mazes, MOST_PARTS);
    for (size_t i = 0; i < sample.parts; i++) {
        size_t first = i * mazes / sample.parts, end = (i + 1) * mazes / sample.parts;
        sample.part[i] =
            add_to_sample(&sample, solve_mazes(sampling, round, who, first, end - first));
    }
    if (sample.iterations < calls)
        add_to_sample(&sample, solve_mazes(sampling, round, who, 0, calls - sample.iterations));
    return sample;
}

static void time_each(struct sampling *sampling, void *context)
{
    struct round *round = context;
    double longest_sample = 0;
    for (size_t i = 0; i < round->count; i++) {
        const size_t who = round->repeat->order[i];
        warm_up(sampling, round, who);
        longest_sample =
            fmax(longest_sample, round->pace[who].seconds * (double)round->pace[who].loops);
    }
    struct calibration before = calibration_time(longest_sample);
    for (size_t i = 0; i < round->repeats * round->count; i++) {
        const size_t repeat = i / round->count, who = round->repeat[repeat].order[i % round->count];
        struct sample *sample = &round->repeat[repeat].sample[who];
        *sample = take_sample(sampling, round, who);
        struct calibration after = calibration_time(longest_sample);
        set_calibration(sample, before, after);
        before = after;
    }
}

/* Returns false if a solver dropped out, in which case no sample is kept. */
static bool try_round(struct point_run *run, struct round *round)
{
    const struct subject *subject[MOST_COMPETITORS];
    struct workload workload = {&run->batch, run->expected};
    struct sampler sampler = {time_each, round, subject, &workload, run->subjects->count, 1, 0};
    for (size_t who = 0; who < run->subjects->count; who++) {
        subject[who] = &run->subjects->subject[who];
        round->pace[who] = run->pace[who];
        sampler.memory = (size_t)fmax((double)sampler.memory, run->point->of[who].peak_memory);
    }
    round->run = run;
    for (size_t i = 0; i < round->repeats; i++)
        round->count = draw_order(run, round->repeat[i].order);
    struct failed_turn failed = run_schedule(&sampler);
    if (failed.fault.verdict)
        drop_failed_solver(run, failed.turn.who, &failed.fault);
    return !failed.fault.verdict;
}

void time_round_in_process(struct point_run *run)
{
    if (run->round == 0)
        verify_solvers(run);
    size_t repeats = 1;
    for (size_t who = 0; who < run->subjects->count; who++) {
        if (run->point->of[who].count > run->round)
            return;
        if (takes_part(run, who) && run->subjects->subject[who].prepares)
            repeats = run->rounds - run->round;
    }
    const size_t bytes = sizeof(struct round) + repeats * sizeof(struct repeat);
    struct round *round = shared_alloc(bytes);
    round->repeats = repeats;
    while (!interrupted() && !try_round(run, round))
        continue;
    for (size_t i = 0; !interrupted() && i < repeats * round->count; i++) {
        const size_t who = round->repeat->order[i % round->count];
        run->pace[who] = round->pace[who];
        add_sample(run, who, round->repeat[i / round->count].sample[who]);
    }
    shared_free(round, bytes);
}
