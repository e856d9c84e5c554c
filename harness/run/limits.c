#include "run/run.h"

static bool is_java(const struct language *language)
{
    return language == &languages[LANGUAGE_JAVA];
}

uint64_t usual_stack(const struct language *language)
{
    return is_java(language) ? MIB : 8 * MIB;
}

/* Node must find its stack full before the system does. The JVM makes its own. */
uint64_t machine_stack(const struct language *language, uint64_t stack)
{
    return is_java(language) ? stack : stack / 8 * 7;
}

/* Unless the description says otherwise, Java gets twice the time and the memory, as on most
 * judges. */
static struct judge_limits judges_limits(const struct problem *problem,
                                         const struct program_options *options,
                                         const struct language *language)
{
    struct judge_limits own = {0}, all = problem->limits;
    const char *names[LANGUAGE_COUNT],
        *hint = "it is among the \"languages\" of the problem's description";
    for (size_t id = 0; id < LANGUAGE_COUNT; id++)
        names[id] = languages[id].name;
    FOR_EACH (at, problem->of_language, MOST_LANGUAGES)
        if (at->language[0] &&
            language ==
                &languages[choice_among("language", at->language, names, LANGUAGE_COUNT, hint)])
            own = at->limits;
    uint32_t factor = is_java(language) ? 2 : 1;
    if (options->judge) {
        own = (struct judge_limits){.stack_mib = (uint32_t)(usual_stack(language) / MIB)};
        all.memory_mib = 32;
    }
    if (own.seconds <= 0)
        own.seconds = factor * (all.seconds > 0 ? all.seconds : 1);
    if (own.memory_mib == 0)
        own.memory_mib = all.memory_mib ? factor * all.memory_mib : 256;
    own.stack_mib = own.stack_mib ? own.stack_mib : all.stack_mib;
    return own;
}

bool is_stack_unknown(const struct problem *problem, const struct program_options *options,
                      const struct language *language)
{
    return options->limits.stack == 0 && judges_limits(problem, options, language).stack_mib == 0;
}

struct limits limits_for_language(const struct problem *problem,
                                  const struct program_options *options,
                                  const struct language *language)
{
    struct limits limits = options->limits;
    struct judge_limits judges = judges_limits(problem, options, language);
    if (limits.cpu == 0)
        limits.cpu = judges.seconds;
    if (limits.wall == 0)
        limits.wall = limits.cpu * 2 + 1;
    if (limits.memory == 0)
        limits.memory = judges.memory_mib * MIB;
    if (limits.output == 0)
        limits.output = 16 * MIB;
    /* Nearly all of the memory, so that endless recursion still ends as an overflow. */
    uint64_t generous = MIN(limits.memory / 4 * 3, MIN(512 * MIB, most_stack()));
    if (limits.stack == 0)
        limits.stack = judges.stack_mib ? judges.stack_mib * MIB : MAX(generous, 8 * MIB);
    return limits;
}

struct subject with_stack(const struct subject *program, uint64_t stack)
{
    struct subject other = *program;
    struct names words = {0};
    uint64_t kib = machine_stack(program->language, stack) >> 10;
    bool has_machine = program->language && program->language->has_virtual_machine;
    for (char **word = program->argv; *word; word++)
        names_add(&words, has_machine && strncmp(*word, "-Xss", 4) == 0
                              ? xformat("-Xss%" PRIu64 "k", kib)
                          : has_machine && strncmp(*word, "--stack-size=", 13) == 0
                              ? xformat("--stack-size=%" PRIu64, kib)
                              : xstrdup(*word));
    names_add(&words, NULL);
    other.argv = words.name;
    other.limits.stack = is_java(program->language) ? other.limits.stack : stack;
    return other;
}
