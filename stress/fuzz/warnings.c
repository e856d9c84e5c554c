#include "maze/problem/description.h"
#include "stress/fuzz/fuzz.h"

static struct fault fault_on(const struct subject *program, struct batch batch)
{
    return trial_once((struct trial){program, &batch, .sought = ANY_BAD_END}).fault;
}

static void add_named_input(struct batch *batch, const struct problem *problem, const char *name,
                            uint32_t max_side)
{
    for (size_t i = 0; i < count_with_largest; i++)
        if (strcmp(fixed_inputs[i].name, name) == 0)
            add_fixed_mazes(batch, problem, &fixed_inputs[i], max_side);
}

/* Under a shell or in Rust, the overflow ends as an exit status or an abort. */
static bool overflows(const struct subject *program, uint64_t stack, const struct batch *batch)
{
    struct subject cramped = with_stack(program, stack);
    enum verdict verdict = fault_on(&cramped, *batch).verdict;
    argv_free(cramped.argv);
    return (verdict == VERDICT_CRASH || verdict == VERDICT_NONZERO_EXIT) &&
           !fault_on(program, *batch).verdict;
}

/* HDU does not state its stack either. It probably runs on Windows, where 1 MiB is usual. */
void warn_of_deep_stack(const struct subject *program, const struct problem *problem,
                        const struct program_options *options, const struct batch *batch,
                        uint32_t max_side)
{
    bool is_hdu = options->judge && options->limits.stack == 0;
    if (!is_hdu && !is_stack_unknown(problem, options, program->language))
        return;
    uint64_t mib = is_hdu ? 1 : usual_stack(program->language) / MIB;
    AUTO_BATCH deepest = {0};
    if (!batch) {
        add_named_input(&deepest, problem, "largest-open", max_side);
        add_named_input(&deepest, problem, "largest-route", max_side);
    }
    if (overflows(program, mib * MIB, batch ? batch : &deepest))
        note("warning: %s needs more than %d MiB of stack, which may be more than %s gives; "
             "--stack-limit %dM finds a maze that shows it",
             program->name, (int)mib, is_hdu ? "HDU" : "the judge", (int)mib);
}

/* In the wrong format a program often hangs, so one maze under a short limit comes first. */
static bool solves(const struct subject *program, const struct problem *problem)
{
    AUTO_BATCH batch = {0};
    add_named_input(&batch, problem, "smallest", UINT32_MAX);
    add_named_input(&batch, problem, "up-and-left", UINT32_MAX);
    struct batch first = batch_slice(&batch, 0, 1);
    struct trial brief = {program, &first, .cpu_limit = 1, .wall_limit = 2, .time_factor = 0.1};
    return !trial_once(brief).fault.verdict && !fault_on(program, batch).verdict;
}

void hint_at_other_problem(const struct subject *program, const struct problem *problem)
{
    AUTO_NAMES names = shipped_problems();
    bool is_found = false;
    for (size_t i = 0; i < names.count && !is_found; i++) {
        struct problem other = shipped_problem(names.name[i]);
        is_found =
            strcmp(other.name, problem->name) != 0 && solves(program, &other) && !interrupted();
        if (is_found)
            note("%s was tested on %s, but gives right answers in the format of %s. Did you mean "
                 "--problem %s?",
                 program->name, problem->name, other.name, other.name);
        free(other.description);
    }
}
