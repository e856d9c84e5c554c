#include "judge/fault.h"

static const struct {
    const char *name, *phrase;
} verdicts[VERDICT_COUNT] = {
    [VERDICT_OK] = {"ok", "passes"},
    [VERDICT_WRONG_ANSWER] = {"wrong-answer", "gives a wrong answer"},
    [VERDICT_BAD_FORMAT] = {"bad-format", "prints its answer in the wrong format"},
    [VERDICT_CRASH] = {"crash", "crashes"},
    [VERDICT_NONZERO_EXIT] = {"nonzero-exit", "exits with an error"},
    [VERDICT_TIMEOUT] = {"timeout", "runs out of time"},
    [VERDICT_MEMORY] = {"memory", "uses too much memory"},
    [VERDICT_LEAK] = {"leak", "leaks memory"},
    [VERDICT_OUTPUT_LIMIT] = {"output-limit", "prints too much"},
    [VERDICT_SANITIZER] = {"sanitizer", "has undefined behaviour"},
    [VERDICT_KEEPS_STATE] = {"keeps-state", "remembers a maze between calls"},
};

bool fault_set(struct fault *fault, enum verdict verdict, const char *kind, const char *format, ...)
{
    fault->verdict = verdict;
    snprintf(fault->kind, sizeof fault->kind, "%s", kind);
    FORMAT_INTO(fault->message, format);
    return false;
}

bool fault_reword(struct fault *fault, const char *format, ...)
{
    AUTO char *message = FORMATTED(format);
    snprintf(fault->message, sizeof fault->message, "%s", message);
    return false;
}

void mark_unsteady(struct fault *fault)
{
    if (!fault->is_unsteady)
        fault_reword(fault, "%.300s (it does not fail every time)", fault->message);
    fault->is_unsteady = true;
}

bool same_fault(const struct fault *a, const struct fault *b)
{
    return a->verdict == b->verdict && strcmp(a->kind, b->kind) == 0;
}

bool verdict_is_limit(enum verdict verdict)
{
    return verdict >= VERDICT_TIMEOUT && verdict <= VERDICT_OUTPUT_LIMIT;
}

const char *verdict_name(enum verdict verdict)
{
    return verdicts[verdict].name;
}

enum verdict verdict_named(const char *name)
{
    for (int verdict = 0; verdict < VERDICT_COUNT; verdict++)
        if (strcmp(verdicts[verdict].name, name) == 0)
            return (enum verdict)verdict;
    return VERDICT_OK;
}

const char *verdict_phrase(enum verdict verdict)
{
    return verdicts[verdict].phrase;
}
