#include "stress/jury/trouble.h"

#include "core/clock.h"
#include "core/terminal.h"
#include "gen/random_maze.h"
#include "judge/answer/jury_check.h"
#include "judge/oracle/right_output.h"
#include "judge/oracle/validator.h"
#include "judge/trial/trial.h"
#include "maze/write/writer.h"
#include "run/process/child.h"
#include "run/process/process.h"
#include "run/process/worker.h"
#include "stress/findings/reduce.h"

#include <stdatomic.h>
#include <string.h>

struct prober {
    struct reducer reducer; /* first, so that its callbacks can find the rest */
    const struct subject *tried;
    struct trouble trouble;
    double deadline;
};

static bool is_out_of_time(struct reducer *reducer)
{
    return wall_now() > ((struct prober *)reducer)->deadline || interrupted();
}

static bool is_troubled_again(struct reducer *reducer, const struct batch *input)
{
    struct prober *prober = (struct prober *)reducer;
    struct jury *jury = input->maze->problem->jury;
    struct buffer answer = {0};
    jury->trouble = (struct trouble){0};
    if (prober->tried)
        trial_once(
            &(struct trial){.subject = prober->tried, .batch = input, .patience = PATIENCE_BRIEF});
    else if (is_valid_input(input) && add_right_output(&answer, input, PATIENCE_BRIEF) &&
             prober->trouble.who == JUROR_CHECKER)
        require_checker_to_accept(input, &answer);
    buffer_free(&answer);
    bool is_same = jury->trouble.who == prober->trouble.who &&
                   jury->trouble.fault.verdict == prober->trouble.fault.verdict;
    if (is_same)
        prober->trouble = jury->trouble;
    return is_same;
}

static bool is_refused_again(struct reducer *reducer, const struct batch *input)
{
    (void)reducer;
    return !is_valid_input(input);
}

static void note_input(const struct batch *input)
{
    enum { MOST_LINES = 40 };
    struct buffer text = {0};
    batch_write(&text, input);
    size_t lines = 0;
    for (char *rest = buffer_text(&text), *line = NULL; (line = strsep(&rest, "\n")) && rest;)
        if (++lines <= MOST_LINES)
            note("    %.200s%s", line, strlen(line) > 200 ? "..." : "");
    if (lines > MOST_LINES)
        note("    ... and %zu more lines", lines - MOST_LINES);
    buffer_free(&text);
}

/* Leaves the smallest input as the reducer's best. */
static void show_smallest(struct prober *prober, const struct batch *batch, const char *heading)
{
    const double seconds = 6;
    prober->reducer.best = batch_clone(batch);
    prober->reducer.is_out_of_time = is_out_of_time;
    prober->reducer.scope = scope_allows(SCOPE_LEGAL, batch) ? SCOPE_LEGAL : SCOPE_BEYOND;
    prober->deadline = wall_now() + seconds;
    batch->maze->problem->jury->is_probing = true;
    reduce_at_once(&prober->reducer);
    reduce_fully(&prober->reducer);
    progress_end();
    note("%s", heading);
    note_input(&prober->reducer.best);
}

/* Several jobs may meet the trouble at once, and one input is enough. */
static atomic_bool *is_shown;

static void end_in_trouble(const struct batch *batch, const struct subject *tried)
{
    static struct prober prober;
    const struct jury *jury = batch->maze->problem->jury;
    prober = (struct prober){
        .reducer.still_fails = is_troubled_again, .tried = tried, .trouble = jury->trouble};
    const char *role = juror_names[prober.trouble.who],
               *name = jury->member[prober.trouble.who].name;
    if (!atomic_exchange(is_shown, true))
        show_smallest(&prober, batch,
                      xformat("The %s %s fails on this input%s%s:", role, name,
                              tried ? ", with the output of " : "", tried ? tried->name : ""));
    die("the %s %s %s. Fix it; or, if the input is not legal, say so in the description%s", role,
        name, prober.trouble.fault.message,
        has_juror(batch->maze->problem, JUROR_VALIDATOR) ? " or the validator"
                                                         : " or with --validator");
}

void watch_for_trouble(struct jury *jury)
{
    is_shown = shared_alloc(sizeof *is_shown);
    jury->on_trouble = end_in_trouble;
}

static _Noreturn void die_of_refusals(const struct batch *refused, size_t tries)
{
    static struct prober prober = {.reducer.still_fails = is_refused_again};
    const char *name = refused->maze->problem->jury->member[JUROR_VALIDATOR].name;
    show_smallest(&prober, &(struct batch){refused->maze, 1},
                  xformat("The validator %s refuses this input:", name));
    die("the validator %s refuses %zu of %zu mazes that the description allows. Of this one it "
        "says: "
        "%s. Fix it, or state more of the promises in the description",
        name, refused->count, tries, why_invalid(&prober.reducer.best));
}

enum { FEW_MAZES = 3, MANY_MAZES = 60 };

/* Returns small mazes that the validator accepts, from the smallest up. */
static struct batch find_valid_mazes(const struct problem *problem, size_t wanted)
{
    enum { MOST_TRIES = 150, TRIES_A_SIDE = 15 };
    struct batch valid = {0}, refused = {0};
    struct prng prng = prng_stream(0, 0);
    begin_repeated_runs();
    for (uint32_t tries = 0, unused = 0; valid.count < wanted && tries < MOST_TRIES; tries++) {
        uint32_t side = problem->least_side + 1 + tries / TRIES_A_SIDE;
        side = side < problem->most_side ? side : problem->most_side;
        uint32_t cols = tries % 3 == 2 && side > problem->least_side ? side - 1 : side;
        struct maze maze = random_maze(problem, &prng, side, cols, SCOPE_LEGAL, &unused);
        batch_add(is_valid_input(&(struct batch){&maze, 1}) ? &valid : &refused, maze);
    }
    end_repeated_runs();
    if (valid.count < FEW_MAZES)
        die_of_refusals(&refused, MOST_TRIES);
    batch_free(&refused);
    return valid;
}

/* Returns whether the right output was empty for all that were answered. */
static bool try_jury(const struct problem *problem, size_t mazes)
{
    struct batch valid = find_valid_mazes(problem, mazes);
    size_t answered = 0, bytes = 0;
    for (size_t i = 0; i < valid.count; i++) {
        struct batch one = batch_slice(&valid, i, 1);
        struct buffer answer = {0};
        if (add_right_output(&answer, &one, PATIENCE_BRIEF)) {
            require_checker_to_accept(&one, &answer);
            answered++;
            bytes += answer.length;
        }
        buffer_free(&answer);
    }
    batch_free(&valid);
    return answered > 0 && bytes == 0;
}

void vet_jury(const struct problem *problem)
{
    if (try_jury(problem, FEW_MAZES) && try_jury(problem, MANY_MAZES))
        die("the reference %s prints nothing, so any program that prints nothing would pass: it "
            "must print its answers on standard output",
            problem->jury->member[JUROR_REFERENCE].name);
}
