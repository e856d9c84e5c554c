/* Finds which tests of a pack a program fails. */
#include "stress/pack/pack.h"

#include "core/terminal.h"
#include "judge/trial.h"

/* A judge has one CPU limit for the file, however many mazes it holds. */
static struct fault judge_test(const struct pack_test *test, const struct subject *program)
{
    return trial_once(&(struct trial){
        .subject = program, .batch = &test->batch, .cpu_limit = program->limits.cpu});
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
