#include "judge/oracle/reference.h"

#include "core/text.h"
#include "judge/answer/output_check.h"

#include <math.h>
#include <stdlib.h>

#define FULL_SECONDS 10.0

/* Every build of every program asks about the same inputs, and a fork inherits the answers. */
static struct {
    struct known_answer {
        uint64_t hash;
        struct buffer output;
        double failed_in; /* the seconds that were not enough, or 0 if there is an output */
    } entry[2048];
    size_t added, dropped, bytes;
} known;

static double slowest_answer;
/* The least maze on which full patience was not enough. Larger ones are not tried. */
static struct {
    uint32_t cells;
    int64_t magnitude;
} hopeless = {UINT32_MAX, 0};

static struct known_answer *find_known(uint64_t hash)
{
    for (size_t i = known.added; i-- > known.dropped;)
        if (known.entry[i % COUNT_OF(known.entry)].hash == hash)
            return &known.entry[i % COUNT_OF(known.entry)];
    return NULL;
}

static struct known_answer *remember(struct known_answer answer)
{
    enum { MOST_BYTES = 256 << 20 };
    while (known.added - known.dropped == COUNT_OF(known.entry) || known.bytes > MOST_BYTES) {
        struct buffer *oldest = &known.entry[known.dropped++ % COUNT_OF(known.entry)].output;
        known.bytes -= oldest->capacity;
        buffer_free(oldest);
    }
    known.bytes += answer.output.capacity;
    struct known_answer *entry = &known.entry[known.added++ % COUNT_OF(known.entry)];
    *entry = answer;
    return entry;
}

void adopt_answer(const struct batch *input, struct buffer output)
{
    remember((struct known_answer){.hash = input_hash(input), .output = output});
}

int64_t maze_magnitude(const struct maze *maze)
{
    int64_t most = 0;
    for (uint32_t i = 0; i < maze->problem->number_count; i++)
        most = llabs(maze->number[i]) > most ? llabs(maze->number[i]) : most;
    for (uint32_t cell = 0; maze->value && cell < maze_cells(maze); cell++)
        most = abs(maze->value[cell]) > most ? abs(maze->value[cell]) : most;
    return most;
}

uint32_t hopeless_cells(void)
{
    return hopeless.cells;
}

static bool is_hopeless(const struct maze *maze)
{
    return maze_cells(maze) >= hopeless.cells && maze_magnitude(maze) >= hopeless.magnitude;
}

/* Which maze took the time is not known. The largest is the likeliest. */
static void give_up_on_largest(const struct batch *input)
{
    const struct maze *largest = input->maze;
    for (const struct maze *maze = input->maze; maze < input->maze + input->count; maze++)
        largest = maze_cells(maze) > maze_cells(largest) ? maze : largest;
    hopeless.cells = maze_cells(largest);
    hopeless.magnitude = maze_magnitude(largest) / 2;
}

/* Infinite for a maze beyond the reach. */
static double expected_seconds(const struct maze *maze)
{
    const struct reach *reach = &maze->problem->jury->reach;
    if (is_hopeless(maze))
        return INFINITY;
    if (reach->rungs == 0)
        return 0;
    for (const struct rung *rung = reach->rung; rung < reach->rung + reach->rungs; rung++)
        if (maze_cells(maze) <= rung->cells)
            return maze_magnitude(maze) <= reach->magnitude ? rung->seconds : INFINITY;
    return INFINITY;
}

bool is_in_reach(const struct maze *maze)
{
    return !isinf(expected_seconds(maze));
}

size_t length_by_reach(const struct batch *batch)
{
    const double enough = 0.4;
    double seconds = expected_seconds(batch->maze);
    bool is_beyond = isinf(seconds);
    size_t length = 1;
    for (; length < batch->count; length++) {
        double more = expected_seconds(&batch->maze[length]);
        seconds += more;
        if (is_beyond ? !isinf(more) : seconds > enough)
            break;
    }
    return length;
}

static void check_by_oracle(const struct batch *input, int output)
{
    struct expectation *expected = expect_batch(input);
    struct fault fault = {0};
    if (!judge_output(output, input, expected, NULL, &fault)) {
        fault_reword(&fault, "%s, as mazebench's own oracle shows: %.300s",
                     verdict_phrase(fault.verdict), fault.message);
        report_trouble(input, JUROR_REFERENCE, &fault, NULL);
    }
    free(expected);
}

/* A simple method runs out of stack or memory on a large input, just as it runs out of time. */
static bool is_overwhelmed(const struct batch *input, struct outcome *outcome)
{
    enum { SMALL_CELLS = 100 };
    static const char *const signs[] = {"RecursionError", "MemoryError", "StackOverflowError",
                                        "Maximum call stack size", "std::bad_alloc"};
    enum end_reason how = outcome->ended.how;
    bool is_exhausted = how == ENDED_MEMORY;
    for (size_t i = 0; i < COUNT_OF(signs); i++)
        is_exhausted |= text_has(&outcome->errors, signs[i]);
    return how == ENDED_CPU || how == ENDED_WALL || how == ENDED_INTERRUPTED ||
           (is_exhausted &&
            (batch_cells(input) > SMALL_CELLS || maze_magnitude(input->maze) > SMALL_CELLS));
}

/* Returns the seconds that it took, or infinity if there is no output. */
static double run_reference(const struct batch *input, double seconds, struct buffer *output)
{
    const struct problem *problem = input->maze->problem;
    const struct subject *reference = &problem->jury->member[JUROR_REFERENCE];
    struct limits limits = juror_limits(reference, seconds);
    struct outcome outcome = reference->kind->run(reference, input, limits);
    double taken = INFINITY;
    if (outcome_is_success(&outcome)) {
        taken = fmax(0, outcome.ended.cpu - reference->idle.cpu);
        slowest_answer = fmax(slowest_answer, taken);
        if (has_oracle(problem))
            check_by_oracle(input, outcome.output);
        read_descriptor(outcome.output, output);
    } else if (!is_overwhelmed(input, &outcome)) {
        report_bad_end(input, JUROR_REFERENCE, &outcome, &limits, NULL);
    }
    outcome_free(&outcome);
    return taken;
}

double time_reference(const struct batch *input, double seconds)
{
    struct buffer output = {0};
    double taken = run_reference(input, seconds, &output);
    buffer_free(&output);
    return taken;
}

static bool is_worth_asking(const struct batch *input, enum patience patience)
{
    for (const struct maze *maze = input->maze; maze < input->maze + input->count; maze++)
        if ((patience == PATIENCE_IN_REACH && !is_in_reach(maze)) || is_hopeless(maze))
            return false;
    return true;
}

const struct buffer *reference_output(const struct batch *input, enum patience patience)
{
    const struct jury *jury = input->maze->problem->jury;
    if (patience == PATIENCE_NONE || !has_juror(input->maze->problem, JUROR_REFERENCE))
        return NULL;
    double seconds = patience == PATIENCE_FULL       ? FULL_SECONDS
                     : patience == PATIENCE_IN_REACH ? 1.5
                                                     : fmin(FULL_SECONDS, 0.5 + 2 * slowest_answer);
    uint64_t hash = input_hash(input);
    const struct known_answer *found = jury->is_probing ? NULL : find_known(hash);
    if ((!found || (found->failed_in > 0 && found->failed_in < seconds)) &&
        is_worth_asking(input, patience)) {
        struct known_answer answer = {.hash = hash};
        answer.failed_in = isinf(run_reference(input, seconds, &answer.output)) ? seconds : 0;
        if (answer.failed_in == FULL_SECONDS)
            give_up_on_largest(input);
        found = remember(answer);
    }
    return found && found->failed_in == 0 ? &found->output : NULL;
}
