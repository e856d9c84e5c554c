#include "check/leak.h"

#include "core/text.h"

#include <stdlib.h>

enum { PROBE_CELLS = 300000, MOST_PROBE_COPIES = 10000, NOISE_BYTES = 1 << 20, BUFFERING = 4 };

struct reading {
    enum verdict verdict;
    double peak, bytes;
};

static struct reading run_copies(const struct subject *subject, const struct maze *maze,
                                 struct expectation expected, size_t copies)
{
    struct batch batch = {xcalloc(copies, sizeof *maze), copies};
    struct expectation *all = xcalloc(copies, sizeof *all);
    for (size_t i = 0; i < copies; i++) {
        batch.maze[i] = *maze;
        all[i] = expected;
    }
    struct trial trial = {.subject = subject, .batch = &batch, .expected = all, .patience = 1.5};
    struct fault fault = trial_once(&trial);
    free(batch.maze);
    free(all);
    return (struct reading){fault.verdict, (double)trial.ended.peak_memory, (double)trial.bytes};
}

struct fault leak_probe(const struct subject *subject, const struct maze *maze, bool to_the_limit)
{
    struct fault fault = {.count = 1};
    if (subject->solver || subject->is_sanitized)
        return fault;
    struct oracle oracle = {0};
    struct expectation expected = expect(&oracle, maze);
    oracle_free(&oracle);
    size_t copies = PROBE_CELLS / maze_cells(maze) + 2;
    copies = copies < MOST_PROBE_COPIES ? copies : MOST_PROBE_COPIES;
    struct reading one = run_copies(subject, maze, expected, 1);
    if (one.verdict)
        return fault;
    struct reading many = run_copies(subject, maze, expected, copies);
    double growth = (many.peak - one.peak) / (double)(copies - 1);
    if (many.peak < one.peak + NOISE_BYTES || growth < BUFFERING * one.bytes)
        return fault;
    size_t enough = (size_t)(1.5 * (double)subject->limits.memory / growth) + 2;
    bool passed_already = many.verdict == VERDICT_MEMORY;
    if (!to_the_limit || passed_already ||
        run_copies(subject, maze, expected, enough).verdict == VERDICT_MEMORY)
        fault_set(
            &fault, VERDICT_LEAK, "",
            "memory grows by %s %s for each copy of this maze in the input, until it passes the "
            "limit",
            passed_already ? "at least" : "about", size_words(growth).text);
    return fault;
}
