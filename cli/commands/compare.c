#include "cli/common.h"
#include "core/hash.h"
#include "judge/answer_hashes.h"
#include "run/registry.h"

#include <stdlib.h>

static struct names solver_names;

static const struct flag flags[] = {
    {"solver", "A,B", "Only these solvers", parse_list, &solver_names, 0, 0},
    {0},
};

static void print_digest(const struct solver *solver, const struct digest *digest)
{
    bool has_transcripts = digest->is_complete && (solver->flags & SOLVER_CANONICAL);
    printf("%-12s %-16s  %-16s  %s", solver->name,
           digest->is_complete ? hash_words(digest->times).text : "-",
           has_transcripts ? hash_words(digest->transcripts).text : "-",
           verdict_name(digest->fault.verdict));
    if (digest->fault.verdict)
        printf(" on maze %u", digest->fault.count);
    if (digest->path[0])
        printf(" (%s path)", digest->path);
    putchar('\n');
}

static int run(char **arguments, size_t count)
{
    struct solver_list list = choose_solvers(solver_names.name, solver_names.count);
    struct batch batch = load_mazes(count > 0 ? arguments[0] : NULL);
    struct expectation *expected = expect_batch(&batch);
    struct fault first = {0};
    const char *culprit = NULL;
    printf("%-12s %-16s  %-16s  %s\n", "solver", "times", "transcripts", "verdict");
    for (size_t i = 0; i < list.count; i++) {
        struct digest digest = digest_solver(list.solver[i], &batch, expected);
        print_digest(list.solver[i], &digest);
        if (digest.fault.verdict && (!culprit || digest.fault.count < first.count)) {
            first = digest.fault;
            culprit = list.solver[i]->name;
        }
    }
    struct buffer text = {0};
    if (culprit) {
        buffer_printf(&text, "The first disagreement is on maze %u. %s %s: ", first.count, culprit,
                      verdict_phrase(first.verdict));
        add_printable(&text, first.message);
    } else {
        buffer_printf(&text, "All agree with the oracle on %s.",
                      plural_words(batch.count, "maze").text);
    }
    buffer_puts(&text, "\n");
    print_buffer(&text);
    buffer_free(&text);
    free(expected);
    free((void *)list.solver);
    batch_free(&batch);
    return culprit ? EXIT_FAULT : 0;
}

const struct command command_compare = {
    .name = "compare",
    .arguments = "[FILE]",
    .summary = "Run every solver on a file and show that they agree",
    .details =
        "Each line has the XXH3 hash of what 'solve --cost-only' prints and, for a canonical "
        "solver, of what 'solve' prints. Every route is also replayed against the oracle.",
    .example = "mazebench compare examples/castle.in",
    .flags = {flags, end_flags},
    .most_arguments = 1,
    .run = run,
};
