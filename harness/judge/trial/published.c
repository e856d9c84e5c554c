#include "judge/answer/rules.h"
#include "judge/trial/trial.h"
#include "maze/read/reader.h"
#include "maze/write/writer.h"

/* Our square root of 2 is a fraction, and a published length may be a sum of floats. */
#define TOLERANCE 1e-5

bool are_published_rules(struct rules rules)
{
    return rules.diagonal && !rules.cuts_corners && !rules.wants_field &&
           fabs((double)rules.diagonal / rules.straight / M_SQRT2 - 1) < TOLERANCE / 2;
}

static bool agrees(const struct maze *maze, uint64_t time)
{
    double length = maze->query.published.length;
    if (time == UNREACHABLE || length < 0 || isinf(length))
        return time == UNREACHABLE && (length < 0 || isinf(length));
    return fabs((double)(time - time_at_start(maze)) / time_scale(maze) - length) <=
           TOLERANCE * length + maze->query.published.last_place / 2;
}

bool check_published_lengths(struct buffer *out, const struct batch *batch,
                             const struct expectation *expected)
{
    size_t checked = 0, differing = 0, first = 0;
    /* Four neighbours give whole lengths too, on the map that those are for. */
    bool are_whole = !scenario_map_path && !ANY_OF(at, batch->maze, batch->count,
                                                   needs_diagonals(at->query.published) ||
                                                       needs_of_rules(at->query.rules));
    for (size_t i = 0; i < batch->count; i++) {
        const struct maze *maze = &batch->maze[i];
        if (maze->query.published.length == 0 ||
            !(are_whole || are_published_rules(maze->query.rules)))
            continue;
        checked++;
        if (!agrees(maze, expected[i].time) && differing++ == 0)
            first = i;
    }
    if (differing > 0) {
        const struct maze *maze = &batch->maze[first];
        buffer_printf(out,
                      "The answers differ from %s of the %s. The first is from " PLACE " to " PLACE
                      ": the scenario says %.8g, and the oracle %s.",
                      count_words(differing).text, plural_words(checked, "published length").text,
                      ROW_COL(maze_place(maze, maze->query.start)),
                      ROW_COL(maze_place(maze, maze->query.goal)), maze->query.published.length,
                      cost_words(maze, expected[first].time).text);
    } else if (checked > 0) {
        buffer_printf(out, "The answers match the %s.",
                      plural_words(checked, "published length").text);
    }
    return differing == 0;
}
