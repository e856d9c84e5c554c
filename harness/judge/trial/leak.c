#include "judge/trial/trial.h"

enum { SAMPLE_CELLS = 300000, MOST_SAMPLE_COPIES = 10000, NOISE_BYTES = 1 << 20 };

/* Growth up to this many times a maze's input and output may be mere buffering. */
#define BUFFERING 4.0
#define MOST_PROOF_SECONDS 10.0

/* The kind of a leak in a program that prints nothing until the end. */
static const char in_search[] = "in the search";

static struct trial_result run_copies(const struct subject *subject, const struct maze *maze,
                                      size_t copies, double time_factor)
{
    struct trial trial = {subject, .sought = ANY_BAD_END, .time_factor = time_factor};
    return trial_copies(trial, maze, copies);
}

static size_t sample_copies(const struct maze *maze)
{
    return MIN(SAMPLE_CELLS / maze_cells(maze) + 2, MOST_SAMPLE_COPIES);
}

/* Bytes for each copy of a maze. */
struct growth {
    double memory, input, output;
    double at_most; /* of memory, noise included; infinite if a run failed */
};

/* Memory is 0 unless it clearly grows from `few` copies to `many`. */
static struct growth growth_of(const struct subject *subject, const struct maze *maze, size_t few,
                               size_t many)
{
    struct trial_result low = run_copies(subject, maze, few, 1);
    struct trial_result high = low.fault.verdict ? low : run_copies(subject, maze, many, 1);
    double more = fmax((double)high.ended.peak_memory - (double)low.ended.peak_memory, 0);
    double each = more / (double)(many - few);
    return (struct growth){more > NOISE_BYTES ? each : 0, (double)low.input_bytes / (double)few,
                           (double)low.output_bytes / (double)few,
                           high.fault.verdict || interrupted() ? INFINITY : each};
}

static bool exceeds_buffering(struct growth growth, double factor)
{
    return growth.memory > factor * BUFFERING * (growth.input + growth.output);
}

/* Takes out what the same input costs when the start is walled in, with nothing to search. */
static struct growth due_to_search(const struct subject *subject, const struct maze *maze,
                                   struct growth growth)
{
    AUTO_MAZE closed = maze_clone(maze);
    if (!wall_in_start(&closed))
        return (struct growth){0}; /* no legal maze tells the two apart, so nothing is proven */
    double held = growth_of(subject, &closed, 1, sample_copies(maze)).at_most;
    /* Two measurements of one large figure differ by more than buffering explains. */
    growth.memory -= 1.5 * held;
    return growth;
}

static struct fault leak_if(bool leaks, const char *kind, struct growth growth)
{
    struct fault fault = {.count = 1};
    if (leaks)
        fault_set(&fault, VERDICT_LEAK, kind,
                  "memory grows by about %s for each copy of this maze in the input, until it "
                  "passes the limit",
                  size_words(growth.memory).text);
    return fault;
}

struct fault leak_estimate(const struct subject *subject, const struct maze *maze,
                           const struct fault *proven)
{
    struct growth growth = growth_of(subject, maze, 1, sample_copies(maze));
    bool leaks = exceeds_buffering(growth, 1.5);
    if (leaks && strcmp(proven->kind, in_search) == 0)
        leaks = exceeds_buffering(due_to_search(subject, maze, growth), 1.5);
    return leak_if(leaks, proven->kind, growth);
}

/* A garbage collector grows in just this way at first, so only reaching the limit is proof. */
struct fault leak_probe(const struct subject *subject, const struct maze *maze)
{
    const struct fault none = {0};
    if (is_solver(subject) || bounds_inputs(maze->problem))
        return none;
    size_t copies = sample_copies(maze);
    struct growth growth = growth_of(subject, maze, 1, copies);
    /* The proof is slow, so first rule out a runtime that was only warming up. */
    bool is_far_off = growth.memory * 4 * (double)copies < (double)subject->limits.memory;
    if (!exceeds_buffering(growth, 1) ||
        (is_far_off && !exceeds_buffering(growth_of(subject, maze, 2 * copies, 4 * copies), 0.5)))
        return none;
    size_t enough = (size_t)(1.5 * (double)subject->limits.memory / growth.memory) + 2;
    struct trial_result proof =
        run_copies(subject, maze, enough, fmax(1, MOST_PROOF_SECONDS / 2 / subject->limits.cpu));
    if (proof.fault.verdict == VERDICT_TIMEOUT)
        note("warning: the memory of %s grows by about %s per maze, but too slowly to prove a "
             "leak; a lower --memory-limit may",
             subject->name, size_words(growth.memory).text);
    if (proof.fault.verdict != VERDICT_MEMORY)
        return none;
    bool was_answering = (double)proof.output_bytes > 0.1 * growth.output * (double)enough;
    bool leaks = was_answering || exceeds_buffering(due_to_search(subject, maze, growth), 1);
    return leak_if(leaks, was_answering ? "" : in_search, growth);
}
