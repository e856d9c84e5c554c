#include "judge/leak.h"

#include "core/text.h"

#include <math.h>

enum { SAMPLE_CELLS = 300000, MOST_SAMPLE_COPIES = 10000, NOISE_BYTES = 1 << 20 };

/* Growth up to this many times a maze's input and output may be mere buffering. */
#define BUFFERING 4.0
#define MOST_PROOF_SECONDS 10.0

struct reading {
    enum verdict verdict;
    double peak, bytes;
};

static struct reading run_copies(const struct subject *subject, const struct maze *maze,
                                 size_t copies, double time_factor)
{
    struct trial trial = {.subject = subject, .time_factor = time_factor};
    struct fault fault = trial_copies(&trial, maze, copies);
    return (struct reading){fault.verdict, (double)trial.ended.peak_memory, (double)trial.bytes};
}

static size_t sample_copies(const struct maze *maze)
{
    size_t copies = SAMPLE_CELLS / maze_cells(maze) + 2;
    return copies < MOST_SAMPLE_COPIES ? copies : MOST_SAMPLE_COPIES;
}

/* Returns the bytes that each copy adds from `few` copies to `many`, or 0 unless that is over
 * `factor` times the maze's input and output. */
static double growth_of(const struct subject *subject, const struct maze *maze, size_t few,
                        size_t many, double factor)
{
    struct reading low = run_copies(subject, maze, few, 1);
    if (low.verdict)
        return 0;
    struct reading high = run_copies(subject, maze, many, 1);
    double growth = (high.peak - low.peak) / (double)(many - few);
    bool is_clear = high.peak > low.peak + NOISE_BYTES;
    return is_clear && growth > factor * low.bytes / (double)few ? growth : 0;
}

static struct fault leak_of(double growth)
{
    struct fault fault = {.count = 1};
    if (growth > 0)
        fault_set(&fault, VERDICT_LEAK, "",
                  "memory grows by about %s for each copy of this maze in the input, until it "
                  "passes the limit",
                  size_words(growth).text);
    return fault;
}

struct fault leak_estimate(const struct subject *subject, const struct maze *maze)
{
    return leak_of(growth_of(subject, maze, 1, sample_copies(maze), 1.5 * BUFFERING));
}

/* A garbage collector grows in just this way at first, so only reaching the limit is proof. */
struct fault leak_probe(const struct subject *subject, const struct maze *maze)
{
    if (is_solver(subject))
        return leak_of(0);
    size_t copies = sample_copies(maze);
    double growth = growth_of(subject, maze, 1, copies, BUFFERING);
    /* The proof is slow, so first rule out a runtime that was only warming up. */
    bool is_far_off = growth * 4 * (double)copies < (double)subject->limits.memory;
    if (growth == 0 ||
        (is_far_off && growth_of(subject, maze, 2 * copies, 4 * copies, BUFFERING / 2) == 0))
        return leak_of(0);
    size_t enough = (size_t)(1.5 * (double)subject->limits.memory / growth) + 2;
    double time_factor = fmax(1, MOST_PROOF_SECONDS / 2 / subject->limits.cpu);
    return leak_of(run_copies(subject, maze, enough, time_factor).verdict == VERDICT_MEMORY ? growth
                                                                                            : 0);
}
