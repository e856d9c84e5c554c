#include "judge/referee/reference.h"

/* A crash on the way is another matter, and is left for the run itself to meet. */
static bool takes_longer(const struct batch *input, double seconds)
{
    struct trouble *trouble = &input->maze->problem->referee->trouble;
    AUTO_BUFFER output = {0};
    bool is_late = ask_validator(input) && isinf(run_reference(input, seconds, &output)) &&
                   !trouble->fault.verdict && !interrupted();
    *trouble = (struct trouble){0};
    return is_late;
}

static bool is_still_late(struct reducer *reducer, const struct batch *input)
{
    (void)reducer;
    return takes_longer(input, 0.1);
}

/* On a larger input, one more row can take a slow method from the short limit past the long one. */
static bool is_tiny(const struct batch *input)
{
    enum { MOST_CELLS = 16, MOST_MAGNITUDE = 9 };
    return batch_cells(input) <= MOST_CELLS &&
           !ANY_OF(maze, input->maze, input->count, maze_magnitude(maze) > MOST_MAGNITUDE);
}

bool should_be_quick(const struct batch *input)
{
    bool is_timed = input->maze->problem->referee->reach.steps > 0, is_quick = true;
    FOR_EACH (maze, input->maze, input->count)
        is_quick &= is_timed ? reach_seconds(maze) < 0.02 : maze_cells(maze) <= 25;
    return is_quick;
}

/* Shrinking under a short limit leaves a slow method just above that limit, and so far below the
 * long one. A hang stays a hang. Another search is worth its time only from a smaller input. */
const struct batch *find_hang(const struct batch *input)
{
    static uint64_t fewest_cells = UINT64_MAX;
    if (batch_cells(input) >= fewest_cells || !should_be_quick(input))
        return NULL;
    const struct batch *smallest = smallest_input(input, is_still_late);
    fewest_cells = batch_cells(smallest);
    return is_tiny(smallest) && takes_longer(smallest, HANG_SECONDS) ? smallest : NULL;
}

/* The same for any order of the words, so a heading such as "Case 2:" may go with another maze. */
static uint64_t hash_of_words(const struct buffer *text)
{
    uint64_t sum = 0;
    for (size_t start = 0, end = 0; start < text->length; start = ++end) {
        while (end < text->length && isalnum((unsigned char)text->data[end]))
            end++;
        sum += end > start ? XXH3_64bits(text->data + start, end - start) : 0;
    }
    return sum;
}

bool agrees_with_itself(const struct batch *input, const struct buffer *answer, struct fault *fault)
{
    AUTO_BATCH reversed = {0};
    AUTO_BUFFER again = {0};
    for (size_t i = input->count; i-- > 0;)
        batch_add(&reversed, maze_clone(&input->maze[i]));
    /* One answer for all the mazes together may well depend on their order. */
    size_t lines = SUM_OF(byte, answer->data, answer->length, *byte == '\n');
    bool is_reversed = input->count > 1 && lines >= input->count && ask_validator(&reversed);
    if (isinf(run_reference(is_reversed ? &reversed : input, FULL_SECONDS, &again)) ||
        hash_of_words(&again) == hash_of_words(answer))
        return true;
    return wrong_answer(
        fault, "unsteady", "disagrees with itself: %s",
        is_reversed ? "its answers change when the mazes come in reverse order, so it keeps "
                      "state between them, or is wrong now and then"
                    : "it gives another answer when it is run again");
}
