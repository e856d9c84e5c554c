#include "judge/answer/answer_check.h"

#include "judge/answer/output_faults.h"
#include "judge/answer/rules.h"
#include "judge/answer/template_check.h"
#include "judge/answer/transcript_check.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>

/* Far more than a route takes that fights in every cell, so that one which only wanders is still
 * followed to its end. */
static uint64_t most_steps_in(const struct maze *maze)
{
    enum { SPARE_STEPS = 1000000 };
    return (uint64_t)SOLVER_MAX_COST * maze_cells(maze) + SPARE_STEPS;
}

/* As in "Day 15" and "Part 1". */
static bool is_label_number(const char *line, const char *at)
{
    at -= at > line && at[-1] == ' ';
    return (at - line >= 4 && strncasecmp(at - 4, "part", 4) == 0) ||
           (at - line >= 3 && strncasecmp(at - 3, "day", 3) == 0);
}

/* Takes the rest of the output, which passes if any number in it is the answer. */
static bool judge_any_number(struct transcript *output, const struct maze *maze, uint64_t best,
                             struct fault *fault)
{
    double first = -1;
    bool is_there = false;
    struct said said = transcript_next_filled(output);
    for (; said.kind != SAID_NOTHING && output->line_number < output->most_steps;
         said = transcript_next(output)) {
        for (char *at = output->line, *end = NULL; at < output->line + output->length; at = end) {
            end = at + 1;
            double number = isdigit((unsigned char)*at) ? strtod(at, &end) : -1;
            if (number < 0 || is_label_number(output->line, at))
                continue;
            first = first < 0 ? number : first;
            is_there |= number == (double)best;
        }
    }
    if (is_there || first < 0)
        return is_there || unexpected(output, said, "a number", fault) ||
               at_line(output->line_number, fault);
    return fault_set(fault, VERDICT_WRONG_ANSWER, "wrong cost",
                     "it says %.15g, but the best route takes %" PRIu64 "%s", first, best,
                     maze->problem->unit);
}

bool judge_answer(struct transcript *output, const struct maze *maze, uint64_t best,
                  struct trail *trail, struct fault *fault)
{
    output->answers++;
    output->most_steps = most_steps_in(maze);
    if (maze->problem->has_answer_anywhere)
        return judge_any_number(output, maze, best, fault);
    if (maze->problem->has_transcript)
        return judge_transcript(output, maze, best, trail, fault);
    return judge_template(output, maze, best, trail, fault);
}

bool judge_end(struct transcript *output, struct fault *fault)
{
    struct said said = transcript_next_filled(output);
    return said.kind == SAID_NOTHING || unexpected(output, said, "the end of the output", fault) ||
           at_line(output->line_number, fault);
}
