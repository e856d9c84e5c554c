#include "judge/referee/reference.h"

/* Every build of every program asks about the same inputs, and a fork inherits the answers. */
static struct {
    struct known_answer {
        uint64_t hash;
        struct buffer output;
        bool is_confirmed;
        double failed_in; /* the seconds that were not enough, or 0 if there is an output */
    } entry[2048];
    size_t added, dropped, bytes;
} known;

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
    remember((struct known_answer){
        .hash = hash_of_batch(input), .output = output, .is_confirmed = true});
}

static double slowest_answer;
/* The least maze on which the full time was not enough. Larger ones are not tried. */
static struct {
    uint32_t cells;
    int64_t magnitude;
} hopeless = {UINT32_MAX, 0};

static bool is_hopeless(const struct maze *maze)
{
    return maze_cells(maze) >= hopeless.cells && maze_magnitude(maze) >= hopeless.magnitude;
}

double reach_seconds(const struct maze *maze)
{
    const struct reach *reach = &maze->problem->referee->reach;
    if (reach->steps == 0)
        return 0;
    FOR_EACH (step, reach->step, reach->steps)
        if (maze_cells(maze) <= step->cells)
            return maze_magnitude(maze) <= reach->magnitude ? step->seconds : INFINITY;
    return INFINITY;
}

double expected_seconds(const struct maze *maze)
{
    return is_hopeless(maze) ? INFINITY : reach_seconds(maze);
}

bool mark_confirmed(const struct batch *input)
{
    struct known_answer *found = find_known(hash_of_batch(input));
    bool is_new = found && !found->is_confirmed;
    if (found)
        found->is_confirmed = true;
    return is_new;
}

bool is_in_reach(const struct maze *maze)
{
    return has_oracle(maze->problem) || !isinf(expected_seconds(maze));
}

/* They are all beyond the reach, or else within it and quick enough together. */
size_t length_in_reach(const struct batch *batch)
{
    const double enough = 0.4;
    if (has_oracle(batch->maze->problem))
        return batch->count;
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

uint32_t longest_side_within(const struct problem *problem, double seconds)
{
    if (has_oracle(problem) || !problem->referee || problem->referee->reach.steps == 0)
        return UINT32_MAX;
    const struct reach *reach = &problem->referee->reach;
    size_t last = reach->steps - 1;
    while (last > 0 &&
           (reach->step[last].seconds > seconds || reach->step[last].cells >= hopeless.cells))
        last--;
    return reach->step[last].side;
}

const struct buffer *reference_output(const struct batch *input, bool is_hurried, bool is_afresh,
                                      bool *is_new)
{
    double seconds = is_hurried ? fmin(FULL_SECONDS, 1 + 2 * slowest_answer) : FULL_SECONDS;
    uint64_t hash = hash_of_batch(input);
    const struct known_answer *found = is_afresh ? NULL : find_known(hash);
    *is_new = has_role(input->maze->problem, ROLE_REFERENCE) &&
              (!found || (found->failed_in > 0 && found->failed_in < seconds));
    for (size_t i = 0; i < input->count; i++)
        *is_new &= !is_hopeless(&input->maze[i]);
    if (*is_new) {
        struct known_answer answer = {.hash = hash};
        double taken = run_reference(input, seconds, &answer.output);
        answer.failed_in = isinf(taken) ? seconds : 0;
        slowest_answer = isinf(taken) ? slowest_answer : fmax(slowest_answer, taken);
        if (answer.failed_in == FULL_SECONDS) {
            /* Which maze took the time is not known. The largest is the likeliest. */
            const struct maze *largest = input->maze;
            FOR_EACH (maze, input->maze, input->count)
                largest = maze_cells(maze) > maze_cells(largest) ? maze : largest;
            hopeless.cells = maze_cells(largest);
            hopeless.magnitude = maze_magnitude(largest) / 2;
        }
        found = remember(answer);
    }
    return found && found->failed_in == 0 ? &found->output : NULL;
}
