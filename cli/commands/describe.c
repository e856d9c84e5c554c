#include "maze/describe/describe.h"
#include "cli/options.h"
#include "stress/vet/vet.h"

/* From the folder of the file that the draft is being written to, or else from here. */
static char *path_from_draft(const char *path)
{
    AUTO char *draft = realpath("/dev/stdout", NULL), *whole = realpath(path, NULL);
    struct stat status;
    if (*path == '/' || !draft || !whole || stat(draft, &status) != 0 || !S_ISREG(status.st_mode))
        return xstrdup(path);
    return path_seen_from(draft, whole);
}

static int run(const struct problem *problem, char **arguments, size_t count)
{
    (void)problem;
    size_t sample_count = MAX(count, 1);
    AUTO struct sample *samples = xcalloc(sample_count, sizeof *samples);
    for (size_t i = 0; i < sample_count; i++)
        or_die(read_sample(count > 0 ? arguments[i] : "-", &samples[i], &fatal));
    AUTO_NAMES answered = {0};
    for (size_t i = 0; i < count && answered.count < MOST_SAMPLES; i++) {
        AUTO char *answer = answer_beside(arguments[i]);
        if (answer && is_utf8(arguments[i]))
            names_add(&answered, path_from_draft(arguments[i]));
    }
    struct draft draft;
    or_die(draft_description(samples, sample_count, &answered, &draft, &fatal));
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
