#include "stress/findings/findings.h"

/* Factors of the time limit. Confirming a timeout asks for a margin, so that the result replays on
 * a quieter machine. */
#define SHORTENED 0.1
#define WITH_MARGIN 1.3

struct shrinker {
    struct reducer reducer; /* first, so that its callback can find the rest */
    const struct subject *subject;
    const struct shrink_settings *settings;
    struct fault fault;
    double time_factor; /* for a timeout */
    double began, deadline;
    double halved_at; /* when the input last became half as large, or shrinking began */
    uint64_t cells_then;
    struct batch *history; /* the original, and each input accepted under the short limit */
    size_t history_count;
    struct evidence evidence; /* of the last run that showed the fault under the full limit */
    bool has_evidence;
    bool is_unfinished; /* its last steps were cut short */
};

static struct trial trial_on(const struct shrinker *shrinker, const struct batch *batch)
{
    return (struct trial){shrinker->subject, batch, .sought = &shrinker->fault};
}

static bool shows_fault(struct shrinker *shrinker, const struct batch *batch, bool with_evidence)
{
    const struct subject *subject = shrinker->subject;
    enum verdict verdict = shrinker->fault.verdict;
    struct evidence evidence = {0};
    struct trial trial = trial_on(shrinker, batch);
    trial.evidence = with_evidence ? &evidence : NULL;
    trial.time_factor = verdict == VERDICT_TIMEOUT ? shrinker->time_factor : 1;
    struct trial_result result = trial_once(trial);
    struct fault fault = result.fault;
    if (verdict == VERDICT_LEAK && !fault.verdict)
        fault = with_evidence ? shrinker->fault
                              : leak_estimate(subject, &batch->maze[0], &shrinker->fault);
    /* A search that runs away may fill its memory on a small maze before its time is up. */
    bool fills_memory = verdict == VERDICT_TIMEOUT && fault.verdict == VERDICT_MEMORY;
    bool is_same = fills_memory || same_fault(&fault, &shrinker->fault);
    if (is_same && (verdict != VERDICT_TIMEOUT || with_evidence))
        shrinker->fault = fault;
    if (is_same && with_evidence && result.ended.how == ENDED_CPU && verdict == VERDICT_TIMEOUT)
        set_cpu_timeout(&shrinker->fault, result.limits.cpu / trial.time_factor, &result.ended);
    if (is_same && with_evidence) {
        evidence_free(&shrinker->evidence);
        shrinker->evidence = evidence;
        shrinker->has_evidence = true;
        return true;
    }
    evidence_free(&evidence);
    return is_same;
}

/* A few more rows cannot make a large maze ten times slower, so what it loses under the short limit
 * will be undone, and the time is better spent under the full one. */
static bool is_too_large_to_regrow(const struct batch *batch)
{
    enum { MOST_CELLS = 10000, MOST_MAZES = 200 };
    return maze_cells(&batch->maze[batch->count - 1]) > MOST_CELLS || batch->count > MOST_MAZES;
}

static bool is_out_of_time(struct reducer *reducer)
{
    struct shrinker *shrinker = (struct shrinker *)reducer;
    double now = shrinker->settings->clock();
    double share = (now - shrinker->began) / shrinker->settings->seconds;
    if (2 * batch_cells(&reducer->best) <= shrinker->cells_then) {
        shrinker->halved_at = now;
        shrinker->cells_then = batch_cells(&reducer->best);
    }
    bool has_stalled = now - shrinker->halved_at > 0.1 * shrinker->settings->seconds;
    if (now > shrinker->deadline || interrupted() ||
        (shrinker->time_factor < 1 && has_stalled && is_too_large_to_regrow(&reducer->best)))
        return true;
    progress(share, "shrinking: %s left", plural_words(batch_cells(&reducer->best), "cell").text);
    return false;
}

static bool still_fails(struct reducer *reducer, const struct batch *candidate)
{
    struct shrinker *shrinker = (struct shrinker *)reducer;
    /* A full timeout is too slow to repeat for its evidence. */
    if (!shows_fault(shrinker, candidate, shrinker->time_factor > 1))
        return false;
    if (shrinker->time_factor < 1)
        APPEND(shrinker->history, shrinker->history_count, batch_clone(candidate));
    return true;
}

/* If the running time is exponential, a slightly larger maze exceeds the full limit too. Returns
 * whether the best input, or a larger one that replaces it, does. */
static bool regrow(struct shrinker *shrinker, uint64_t cells_at_first)
{
    enum { MOST_GROWTH = 3 };
    struct batch *best = &shrinker->reducer.best;
    for (int grown = 0; !shows_fault(shrinker, best, true); grown++)
        if (grown == MOST_GROWTH || is_too_large_to_regrow(best) ||
            !widen_maze(&best->maze[best->count - 1]) || batch_cells(best) >= cells_at_first)
            return false;
    return true;
}

/* Steps back, in growing strides, to an earlier result that fails in full. */
static void step_back(struct shrinker *shrinker, size_t index)
{
    struct reducer *reducer = &shrinker->reducer;
    batch_free(&reducer->best);
    reducer->best = batch_clone(&shrinker->history[0]);
    reducer->must_stop = false;
    shrinker->deadline = INFINITY;
    for (size_t stride = 1; index > stride; stride++) {
        index -= stride;
        if (reducer_offer(reducer, batch_clone(&shrinker->history[index])))
            return;
    }
}

static void shrink_under_short_limit(struct shrinker *shrinker)
{
    double full_deadline = shrinker->deadline;
    APPEND(shrinker->history, shrinker->history_count, batch_clone(&shrinker->reducer.best));
    shrinker->time_factor = SHORTENED;
    shrinker->deadline = shrinker->began + shrinker->settings->seconds * 2 / 3;
    reduce_at_once(&shrinker->reducer);
    reduce_sizes(&shrinker->reducer);
    size_t after_sizes = shrinker->history_count - 1;
    reduce_fully(&shrinker->reducer);
    shrinker->is_unfinished = shrinker->reducer.must_stop;
    shrinker->time_factor = WITH_MARGIN;
    shrinker->deadline = 0;
    if (shrinker->history_count > 1 && !regrow(shrinker, batch_cells(shrinker->history))) {
        step_back(shrinker, after_sizes);
        shrinker->deadline = full_deadline;
    }
    while (shrinker->history_count > 0)
        batch_free(&shrinker->history[--shrinker->history_count]);
    free(shrinker->history);
}

static bool is_past_deadline(const void *context)
{
    const struct shrinker *shrinker = context;
    return shrinker->settings->clock() > shrinker->deadline;
}

/* The mazes replace the best input only if fewer cells of them fail. */
static bool offer_afresh(struct shrinker *shrinker, const struct batch *mazes)
{
    struct reducer *reducer = &shrinker->reducer;
    struct batch before = batch_clone(&reducer->best);
    struct fault fault = shrinker->fault;
    if (reducer_offer(reducer, batch_clone(mazes)) && mazes->count > 1)
        reduce_at_once(reducer);
    bool is_better = batch_cells(&reducer->best) < batch_cells(&before);
    batch_free(is_better ? &before : &reducer->best);
    if (!is_better) {
        reducer->best = before;
        shrinker->fault = fault;
    }
    return is_better;
}

/* One trial tries up to thousands of tiny mazes, smallest first. */
static bool start_afresh(struct shrinker *shrinker)
{
    enum { MOST_CELLS = 30 };
    const struct problem *problem = shrinker->reducer.best.maze->problem;
    bool is_slow = has_role(problem, ROLE_REFERENCE) || has_role(problem, ROLE_VALIDATOR);
    int each_shape = is_slow                                                            ? 3
                     : mazes_in_an_input(problem) < 10 && !is_solver(shrinker->subject) ? 10
                                                                                        : 60;
    enum scope scope = shrinker->settings->scope;
    uint64_t most_cells = MIN(MOST_CELLS, batch_cells(&shrinker->reducer.best) - 1);
    struct prng prng = prng_stream(0, 0);
    AUTO_BATCH batch = {0};
    uint32_t unused = 0;
    for (uint32_t cells = 1; cells <= most_cells; cells++)
        for (uint32_t rows = 1; rows <= cells; rows++)
            if (cells % rows == 0 && size_is_in(problem, scope, rows, cells / rows))
                for (int i = 0; i < each_shape; i++)
                    batch_add(&batch,
                              random_maze(problem, &prng, rows, cells / rows, scope, &unused));
    struct trial trial = trial_on(shrinker, &batch);
    trial.is_unneeded = is_past_deadline;
    trial.context = shrinker;
    struct fault fault = trial_once(trial).fault;
    if (!same_fault(&fault, &shrinker->fault))
        return false;
    size_t count = fault.names_maze ? 1 : fault.count;
    struct batch shown = batch_slice(&batch, fault.first + fault.count - count, count);
    return offer_afresh(shrinker, &shown);
}

/* A search that runs away is stopped by whichever limit it reaches first, and that may differ from
 * run to run. If it takes long to fill its memory, it is shrunk as a timeout. */
static void treat_slow_growth_as_timeout(struct shrinker *shrinker)
{
    struct trial_result result = trial_once(trial_on(shrinker, &shrinker->reducer.best));
    enum verdict verdict = result.fault.verdict;
    if (verdict == VERDICT_TIMEOUT ||
        (verdict == VERDICT_MEMORY && result.ended.cpu > 3 * SHORTENED * result.limits.cpu))
        fault_set(&shrinker->fault, VERDICT_TIMEOUT, "", "it runs away");
}

static void find_smallest(struct shrinker *shrinker)
{
    struct reducer *reducer = &shrinker->reducer;
    if (shrinker->fault.verdict == VERDICT_MEMORY && !is_solver(shrinker->subject) &&
        shrinker->settings->seconds > 0)
        treat_slow_growth_as_timeout(shrinker);
    enum verdict verdict = shrinker->fault.verdict;
    if (verdict == VERDICT_TIMEOUT)
        shrink_under_short_limit(shrinker);
    else
        reduce_at_once(reducer);
    reducer->must_stop = false;
    reduce_fully(reducer);
    if (shrinker->deadline > 0)
        shrinker->is_unfinished = reducer->must_stop;
    if (shrinker->settings->may_start_afresh && !verdict_is_limit(verdict) && !reducer->must_stop &&
        start_afresh(shrinker))
        reduce_fully(reducer);
}

/* A fault that comes and goes gets a few chances to leave its evidence. */
static void gather_evidence(struct shrinker *shrinker)
{
    int chances = verdict_is_limit(shrinker->fault.verdict) ? 1 : 3;
    shrinker->time_factor = 1;
    while (!shrinker->has_evidence && chances-- > 0)
        shows_fault(shrinker, &shrinker->reducer.best, true);
}

/* By chance, a hang that comes and goes may have shown at every step that was kept. */
static bool times_out_steadily(struct shrinker *shrinker)
{
    enum { TRIES = 3 };
    bool is_steady = true;
    shrinker->time_factor = SHORTENED;
    for (int i = 0; i < TRIES && is_steady && !interrupted(); i++)
        is_steady = shows_fault(shrinker, &shrinker->reducer.best, false) || interrupted();
    return is_steady;
}

bool shrink(const struct subject *subject, const struct shrink_settings *settings,
            struct batch *batch, struct fault *fault, struct evidence *evidence)
{
    double now = settings->clock();
    struct shrinker shrinker = {.reducer = {.best = batch_clone(batch), .scope = settings->scope},
                                .subject = subject,
                                .settings = settings,
                                .fault = *fault,
                                .time_factor = 1,
                                .began = now,
                                .cells_then = UINT64_MAX,
                                .deadline = now + settings->seconds};
    shrinker.reducer.still_fails = still_fails;
    shrinker.reducer.is_out_of_time = is_out_of_time;
    begin_repeated_runs();
    find_smallest(&shrinker);
    gather_evidence(&shrinker);
    if (shrinker.has_evidence && shrinker.fault.verdict == VERDICT_TIMEOUT &&
        !times_out_steadily(&shrinker))
        mark_unsteady(&shrinker.fault);
    end_repeated_runs();
    progress_end();
    bool is_kept =
        shrinker.has_evidence || (interrupted() && shrinker.fault.verdict != VERDICT_TIMEOUT);
    if (!is_kept) {
        batch_free(&shrinker.reducer.best);
        return false;
    }
    batch_free(batch);
    *batch = shrinker.reducer.best;
    *fault = shrinker.fault;
    fault->is_unshrunk = shrinker.is_unfinished && settings->seconds > 0 && !interrupted();
    *evidence = shrinker.evidence;
    return shrinker.has_evidence;
}
