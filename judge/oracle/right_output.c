#include "judge/oracle/right_output.h"

#include "judge/oracle/oracle.h"
#include "maze/write/solved.h"

static void add_canonical_answers(struct buffer *out, const struct batch *input)
{
    struct writer writer = {.text = *out};
    struct oracle oracle = {0};
    for (size_t i = 0; i < input->count; i++) {
        oracle_solve(&oracle, &input->maze[i]);
        write_solved(&writer, &input->maze[i], oracle_route(&oracle, &input->maze[i]));
    }
    oracle_free(&oracle);
    *out = writer.text;
}

bool add_right_output(struct buffer *out, const struct batch *input, enum patience patience)
{
    const struct buffer *theirs = reference_output(input, patience);
    if (has_oracle(input->maze->problem))
        add_canonical_answers(out, input);
    else if (theirs)
        buffer_add(out, theirs->data, theirs->length);
    return has_oracle(input->maze->problem) || theirs;
}
