/* Finds which tests of a pack a program fails. */
#include "stress/pack/pack.h"

#include "core/terminal.h"
#include "judge/trial.h"

static struct fault judge_test(const struct pack_test *test, const struct subject *program)
{
    struct trial trial = {.subject = program, .batch = &test->batch};
    struct fault fault = trial_once(&trial);
    /* A busy machine can run out the wall clock on a program that was working. */
    if (trial.ended.how == ENDED_WALL && trial.ended.cpu > 0.05 * trial.ended.wall &&
        trial.ended.cpu <= program->limits.cpu) {
        trial.patience = 3;
        fault = trial_once(&trial);
    }
    /* A trial allows more time for several mazes. A judge has one limit for the file. */
    if (trial.ended.how == ENDED_CPU || trial.ended.cpu > program->limits.cpu)
        fault_set(&fault, VERDICT_TIMEOUT, "", "over the limit of %g s of CPU time",
                  program->limits.cpu);
    return fault;
}

json_t *pack_kills(const struct pack *pack, const struct subject *program)
{
    json_t *kills = pack_json("[]");
    for (size_t i = 0; i < pack->test_count; i++) {
        const struct pack_test *test = &pack->test[i];
        progress((double)i / (double)pack->test_count, "%s on %s", program->name, test->name);
        struct fault fault = judge_test(test, program);
        if (fault.verdict)
            append_json(kills, pack_json("{s:s, s:s, s:o}", "test", test->name, "verdict",
                                         verdict_name(fault.verdict), "message",
                                         text_json(fault.message)));
    }
    progress_end();
    return kills;
}
