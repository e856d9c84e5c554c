#include "judge/answer/answer_check.h"
#include "stress/findings/findings.h"

/* `cause` is NULL to keep the one that it has. */
static void conclude(struct finding *finding, const char *cause, const char *advice)
{
    if (advice)
        fault_reword(&finding->fault, "%.280s; %s", finding->fault.message, advice);
    if (cause && !is_explained_by_sanitizer(finding))
        snprintf(finding->cause, sizeof finding->cause, "%s", cause);
}

static bool passes(const struct finding *finding, size_t first, size_t count)
{
    struct batch part = batch_slice(&finding->batch, first, count);
    struct trial trial = trial_for(finding);
    trial.batch = &part;
    /* Two slow mazes may time out together with no state between them, so each must be quick. */
    trial.time_factor = finding->fault.verdict == VERDICT_TIMEOUT ? 0.25 : 1;
    struct trial_result result = trial_once(trial);
    return !result.fault.verdict && !result.gave_up &&
           (result.unchecked == 0 || !is_bad_output(&finding->fault));
}

/* NULL if the fault is in an earlier answer than the last, as when answers run together. */
static const char *advice_on_state(const struct fault *fault, size_t mazes)
{
    if (fault->count != mazes)
        return NULL;
    if (fault->is_cut_short)
        return "the last maze passes alone: does the program read on to the end of its input?";
    return mazes == 2 ? "each maze passes alone, so state is left over from the first"
                      : "the last maze passes alone, so state is left over from those before it";
}

static bool answers_rightly(const struct maze *maze, const struct buffer *printed,
                            struct trail *trail)
{
    AUTO_ORACLE oracle = {0};
    AUTO struct transcript *output = xmalloc(sizeof *output);
    transcript_open(output, memory_file(printed->data, printed->length));
    bool is_right =
        judge_answer(output, maze, oracle_solve(&oracle, maze), trail, &(struct fault){0});
    close(output->fd);
    return is_right;
}

/* Whether the output takes a route through a wall, or would be right if there were none. */
static bool ignores_walls(const struct maze *maze, const struct buffer *printed)
{
    AUTO_MAZE open = maze_clone(maze);
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
        if (is_wall(maze, cell))
            maze_set_cost(&open, cell, maze->problem->open_cost[0]);
    choose_nearest_start(&open);
    struct trail trail = {0};
    bool ignores = answers_rightly(&open, printed, &trail);
    FOR_EACH (place, trail.place, trail.count)
        ignores |= maze_holds(maze, *place) && is_wall(maze, maze_cell(maze, *place));
    free(trail.place);
    return ignores;
}

/* Whether the output is right once each line of moves is turned round. */
static bool is_right_backwards(const struct maze *maze, const struct buffer *printed)
{
    AUTO_BUFFER turned = {0};
    buffer_add(&turned, printed->data, printed->length);
    for (char *line = buffer_text(&turned); *line; line += strspn(line, "\n")) {
        for (size_t i = 0, moves = strspn(line, "ULDR"); i < moves / 2; i++) {
            char move = line[i];
            line[i] = line[moves - 1 - i];
            line[moves - 1 - i] = move;
        }
        line += strcspn(line, "\n");
    }
    return answers_rightly(maze, &turned, NULL);
}

/* On a tiny maze both causes may fit the same moves. */
static void diagnose_wrong_answer(struct finding *finding, const struct maze *maze,
                                  const struct buffer *printed)
{
    bool is_backwards = is_right_backwards(maze, printed);
    if (ignores_walls(maze, printed))
        conclude(finding, "wrong-answer: through a wall",
                 is_backwards ? "it takes a wall for open ground, or prints its moves last to first"
                              : "it takes a wall for open ground");
    else if (is_backwards)
        conclude(finding, NULL, "its moves are right if read last to first");
}

void diagnose(struct finding *finding)
{
    const struct fault *fault = &finding->fault;
    size_t count = finding->batch.count;
    if (count > 1 && passes(finding, count - 1, 1) && passes(finding, 0, count - 1))
        conclude(finding, KEPT_STATE, advice_on_state(fault, count));
    else if (count == 1 && fault->names_maze && fault->verdict == VERDICT_WRONG_ANSWER &&
             !is_solver(finding->subject))
        diagnose_wrong_answer(finding, finding->batch.maze, &finding->evidence.output);
}
