#include "stress/findings/diagnose.h"

#include "core/files.h"
#include "judge/answer/answer_check.h"
#include "judge/trial/excused_exit.h"
#include "maze/problem/problem.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void conclude(struct finding *finding, struct cause cause, const char *advice)
{
    if (advice)
        fault_reword(&finding->fault, "%.280s; %s", finding->fault.message, advice);
    if (finding->cause.kind != CAUSE_SANITIZER)
        finding->cause = cause;
}

static bool passes(const struct trial *shown, const struct fault *fault, size_t first, size_t count)
{
    struct batch part = batch_slice(shown->batch, first, count);
    /* Two slow mazes may time out together with no state between them, so each must be quick. */
    struct trial trial = {.subject = shown->subject,
                          .batch = &part,
                          .excuses_exit = shown->excuses_exit,
                          .patience = is_bad_output(fault) ? PATIENCE_BRIEF : PATIENCE_NONE,
                          .time_factor = fault->verdict == VERDICT_TIMEOUT ? 0.25 : 1};
    return !trial_once(&trial).verdict && !trial.gave_up &&
           (trial.unchecked == 0 || !is_bad_output(fault));
}

static bool needs_earlier_mazes(const struct trial *shown, const struct fault *fault)
{
    size_t last = shown->batch->count - 1;
    return passes(shown, fault, last, 1) && passes(shown, fault, 0, last);
}

/* NULL if the fault is in an earlier answer than the last, as when answers run together. */
static const char *advice_on_state(const struct fault *fault, size_t mazes)
{
    if (fault->count != mazes)
        return NULL;
    if (is_cut_short(fault))
        return "the last maze passes alone: does the program read on to the end of its input?";
    return mazes == 2 ? "each maze passes alone, so state is left over from the first"
                      : "the last maze passes alone, so state is left over from those before it";
}

static bool answers_rightly(const struct maze *maze, const struct buffer *printed,
                            struct trail *trail)
{
    struct maze alias = *maze;
    struct expectation *expected = expect_batch(&(struct batch){&alias, 1});
    struct transcript *output = xmalloc(sizeof *output);
    transcript_open(output, memory_file(printed->data, printed->length));
    bool is_right = judge_answer(output, maze, expected->time, trail, &(struct fault){0});
    close(output->fd);
    free(output);
    free(expected);
    return is_right;
}

/* Whether the output takes a route through a wall, or would be right if there were none. */
static bool ignores_walls(const struct maze *maze, const struct buffer *printed)
{
    struct maze open = maze_clone(maze);
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
        if (maze->cost[cell] == COST_WALL)
            open.cost[cell] = maze->problem->open_cost[0];
    struct trail trail = {0};
    bool ignores = answers_rightly(&open, printed, &trail);
    for (size_t i = 0; i < trail.count; i++)
        ignores |= maze_holds(maze, trail.place[i]) &&
                   maze->cost[maze_cell(maze, trail.place[i])] == COST_WALL;
    free(trail.place);
    maze_free(&open);
    return ignores;
}

/* Whether the output is right once each line of moves is turned round. */
static bool is_right_backwards(const struct maze *maze, const struct buffer *printed)
{
    struct buffer turned = {0};
    buffer_add(&turned, printed->data, printed->length);
    for (char *line = buffer_text(&turned); *line; line += strspn(line, "\n")) {
        for (size_t i = 0, moves = strspn(line, "ULDR"); i < moves / 2; i++) {
            char move = line[i];
            line[i] = line[moves - 1 - i];
            line[moves - 1 - i] = move;
        }
        line += strcspn(line, "\n");
    }
    bool is_right = answers_rightly(maze, &turned, NULL);
    buffer_free(&turned);
    return is_right;
}

/* On a tiny maze both causes may fit the same moves. */
static void diagnose_wrong_answer(struct finding *finding, const struct maze *maze,
                                  const struct buffer *printed)
{
    bool is_backwards = is_right_backwards(maze, printed);
    if (ignores_walls(maze, printed))
        conclude(finding, (struct cause){CAUSE_FAULT, VERDICT_WRONG_ANSWER, "through a wall"},
                 is_backwards ? "it takes a wall for open ground, or prints its moves last to first"
                              : "it takes a wall for open ground");
    else if (is_backwards)
        conclude(finding, finding->cause, "its moves are right if read last to first");
}

void diagnose(struct finding *finding, const struct trial *shown)
{
    const struct fault *fault = &finding->fault;
    const struct batch *batch = shown->batch;
    if (batch->count > 1 && needs_earlier_mazes(shown, fault))
        conclude(finding, (struct cause){.kind = CAUSE_KEPT_STATE},
                 advice_on_state(fault, batch->count));
    else if (batch->count == 1 && has_oracle(batch->maze->problem) &&
             fault->verdict == VERDICT_WRONG_ANSWER && !is_solver(shown->subject))
        diagnose_wrong_answer(finding, batch->maze, &shown->evidence->output);
}
