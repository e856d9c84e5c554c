#include "cli/flags.h"

static const char *out;

static const struct flag flags[] = {
    {"out", "DIR", "Where the finding is kept (default findings)", parse_text, &out, 0, 0},
    {0},
};

static int run(const struct problem *problem, char **arguments, size_t count)
{
    const char *usage = "shrink needs a FILE and then a PROGRAM, --cmd or --solver";
    if (count == 0)
        die("%s", usage);
    AUTO_BATCH batch = load_mazes(problem, arguments[0]);
    if (batch.count == 0)
        die("%s holds no maze", arguments[0]);
    AUTO_SUBJECTS subjects = prepare_subjects(problem, arguments + 1, count - 1, false);
    if (subjects.count == 0)
        die("%s", usage);
    out = findings_folder(out);
    enum scope scope = vet_input(arguments[0], &batch, &subjects);
    struct triage triage = triage_for(problem, scope, out);
    struct findings seen = {0};
    detect_faults(&seen, &subjects, &batch, 1, true);
    if (seen.count == 0)
        require_answers_checked(arguments[0], problem);
    defer_interrupts();
    AUTO_FINDINGS findings = triage_finish(&triage, &seen);
    struct buffer text = {0};
    for (size_t i = 0; i < findings.count; i++)
        add_finding(&text, &findings.finding[i]);
    int status = findings.count > 0 ? EXIT_FAULT : 0;
    buffer_puts(&text, status ? "" : "This input passes, so there is nothing to shrink.\n");
    print_buffer(&text);
    exit_if_interrupted();
    return status;
}

const struct command command_shrink = {
    .name = "shrink",
    .arguments = "FILE [PROGRAM]",
    .summary = "Reduce a failing input that you already have",
    .details = "It drops mazes, then rows and columns, then simplifies cells, while the fault "
               "stays the same and a legal input stays legal. FILE is not changed: the result is "
               "saved as a finding. The exit status is 1 if the input fails.",
    .example = "mazebench shrink big.in examples/mine.cpp",
    .flags = {flags, answer_flags, referee_flags, subject_flags, end_flags, terrain_flags,
              compiler_flags, program_flags},
    .most_arguments = 2,
    .run = run,
};
