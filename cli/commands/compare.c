#include "cli/flags.h"

static struct names solver_names;

static const struct flag flags[] = {
    {"solver", "A,B", "These solvers: built-ins or files (default: all built-ins)", parse_solvers,
     &solver_names, 0, 0},
    {0},
};

static void add_cells(struct buffer *out, size_t width, const char *solver, const char *times,
                      const char *transcripts)
{
    add_padded(out, solver, width);
    buffer_printf(out, " %-17s %-17s ", times, transcripts);
}

static void add_row(struct buffer *out, const struct subject *solver, size_t width,
                    const struct answer_hashes *hashes)
{
    const char *paths = hashes->paths.text;
    add_cells(out, width, solver->name, hashes->has_times ? hash_words(hashes->times).text : "-",
              hashes->has_transcripts ? hash_words(hashes->transcripts).text : "-");
    buffer_puts(out, verdict_name(hashes->fault.verdict));
    if (hashes->fault.verdict)
        buffer_printf(out, " on maze %u", hashes->fault.count);
    else if (solver->solver_flags & SOLVER_INEXACT)
        buffer_puts(out, ", but inexact: its routes may be longer");
    add_text_line(out, *paths ? " (%s path)" : "%s", strchr(paths, ',') ? "mixed" : paths);
}

static int run(const struct problem *problem, char **arguments, size_t count)
{
    AUTO_SUBJECTS solvers = {0};
    add_solvers(&solvers, problem, &solver_names);
    AUTO_BATCH batch = load_mazes(problem, count > 0 ? arguments[0] : NULL);
    if (batch.count == 0)
        die("%s holds no maze to compare on", count > 0 ? arguments[0] : "standard input");
    keep_able(&solvers, demands_of_batch(&batch));
    AUTO struct expectation *expected = expect_batch(&batch);
    struct fault first = {0};
    const char *culprit = NULL;
    size_t width = 12;
    FOR_EACH (solver, solvers.subject, solvers.count)
        width = MAX(width, display_width(solver->name));
    struct buffer text = {0};
    add_cells(&text, width, "solver", "times", "transcripts");
    buffer_puts(&text, "verdict\n");
    FOR_EACH (solver, solvers.subject, solvers.count) {
        print_buffer(&text);
        struct answer_hashes hashes = hash_answers(solver, &batch, expected);
        add_row(&text, solver, width, &hashes);
        if (hashes.fault.verdict && (!culprit || hashes.fault.count < first.count)) {
            first = hashes.fault;
            culprit = solver->name;
        }
    }
    if (culprit)
        add_text_line(&text, "The first disagreement is on maze %u. %s %s: %s", first.count,
                      culprit, verdict_phrase(first.verdict), first.message);
    else
        add_text_line(&text, "All agree with the oracle on %s.",
                      plural_words(batch.count, "maze").text);
    print_buffer(&text);
    bool matches = check_published_lengths(&text, &batch, expected);
    buffer_puts(&text, text.length > 0 ? "\n" : "");
    print_buffer(&text);
    return culprit || !matches ? EXIT_FAULT : 0;
}

const struct command command_compare = {
    .name = "compare",
    .arguments = "[FILE]",
    .summary = "Run every solver on a file and show that they agree",
    .details = "Each line has the XXH3 hash of what 'solve --cost-only' prints and, for a "
               "canonical solver, of what 'solve' prints. Every route is also replayed against the "
               "oracle. A scenario's answers are held against its published lengths.",
    .example = "mazebench compare examples/castle.in",
    .flags = {flags, PROBLEM_FLAGS, end_flags, terrain_flags, compiler_flags},
    .most_arguments = 1,
    .run = run,
};
