#include "judge/answer/output_check.h"

#include <stdlib.h>
#include <string.h>

bool judge_answers(struct transcript *output, const struct batch *batch,
                   const struct expectation *expected, struct trail *trail, struct fault *fault)
{
    bool passed = true;
    for (size_t i = 0; passed && i < batch->count; i++) {
        if (trail)
            trail->count = 0;
        fault->count = (uint32_t)i + 1;
        passed = judge_answer(output, &batch->maze[i], expected[i].time, trail, fault);
    }
    if (passed && trail)
        trail->count = 0;
    return passed;
}

bool judge_output(int fd, const struct batch *batch, const struct expectation *expected,
                  struct trail *trail, struct fault *fault)
{
    struct transcript *output = xmalloc(sizeof *output);
    transcript_open(output, fd);
    bool passed = judge_answers(output, batch, expected, trail, fault) && judge_end(output, fault);
    if (output->read_error)
        die("cannot read a program's output: %s", strerror(output->read_error));
    free(output);
    return passed;
}
