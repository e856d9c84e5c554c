/* The two judges that a pack's checker may have. `pack` adds a main that calls one. */
#include "judge/answer/checker.h"
#include "judge/answer/tokens.h"
#include "stress/pack/shipped/strict_reader.h"

static enum read_status next_strict_maze(void *unused, struct maze *maze, struct error *error)
{
    (void)unused, (void)error;
    return strict_next(maze) ? READ_MAZE : READ_END;
}

int judge_by_rules(const struct problem *problem, struct judged_paths paths, struct error *message)
{
    FILE *file = strcmp(paths.input, "-") == 0 ? stdin : fopen(paths.input, "rb");
    if (!file)
        die("%s: cannot open: %s", paths.input, strerror(errno));
    strict_open(file, true);
    return judge_by_oracle(problem, next_strict_maze, NULL, paths, message);
}

int judge_by_answer(const struct problem *problem, struct judged_paths paths, struct error *message)
{
    (void)problem;
    AUTO_BUFFER theirs = {NULL, 0, 0}, right = {NULL, 0, 0};
    struct fault fault = {.verdict = VERDICT_OK};
    if (!paths.answer)
        die("the problem's rules are not known, so its ANSWER is needed");
    if (!read_judged_text(paths.answer, &right, &fault))
        die("%s", fault.message);
    if (read_judged_text(paths.output, &theirs, &fault))
        judge_tokens(&theirs, &right, &fault);
    return testlib_status(&fault, message);
}
