#include "judge/answer/answer_check.h"

#include "judge/answer/output_faults.h"
#include "judge/answer/template_check.h"
#include "judge/answer/transcript_check.h"

/* Far more than a route takes that fights in every cell, so that one which only wanders is still
 * followed to its end. */
static uint64_t most_steps_in(const struct maze *maze)
{
    enum { SPARE_STEPS = 1000000 };
    return (uint64_t)SOLVER_MAX_COST * maze_cells(maze) + SPARE_STEPS;
}

bool judge_answer(struct transcript *output, const struct maze *maze, uint32_t best,
                  struct trail *trail, struct fault *fault)
{
    output->answers++;
    output->most_steps = most_steps_in(maze);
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
