#include "cli/options.h"
#include "maze/describe/draft.h"

static int run(const struct problem *problem, char **arguments, size_t count)
{
    (void)problem;
    size_t sample_count = count > 0 ? count : 1;
    AUTO struct sample *samples = xcalloc(sample_count, sizeof *samples);
    struct error error;
    for (size_t i = 0; i < sample_count; i++)
        if (!read_sample(count > 0 ? arguments[i] : "-", &samples[i], &error))
            die_with(&error);
    struct draft draft;
    if (!draft_description(samples, sample_count, &draft, &error))
        die_with(&error);
    print_buffer(&draft.json);
    note("This is a draft. Check it against the statement:");
    for (size_t i = 0; i < draft.checks.count; i++)
        note("  %s.", draft.checks.name[i]);
    draft_free(&draft);
    for (size_t i = 0; i < sample_count; i++)
        sample_free(&samples[i]);
    return 0;
}

const struct command command_describe = {
    .name = "describe",
    .arguments = "SAMPLE...",
    .summary = "Draft the description of a grid problem from its sample inputs",
    .details = "It prints JSON for --problem, and lists on standard error what the samples cannot "
               "show, such as the greatest side. "
               "The draft has no rules, so judging a program with it needs --reference.",
    .example = "mazebench describe examples/fire/sample.in",
    .most_arguments = SIZE_MAX,
    .run = run,
};
