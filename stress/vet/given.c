#include "maze/read/reader.h"
#include "stress/vet/vet.h"

size_t length_without_extension(const char *path)
{
    const char *dot = strrchr(basename(path), '.');
    return dot ? (size_t)(dot - path) : strlen(path);
}

char *answer_beside(const char *path)
{
    for (int i = 0; i < 2; i++) {
        char *answer =
            xformat(i ? "%.*s.out" : "%.*s.ans", (int)length_without_extension(path), path);
        if (path_exists(answer) && strcmp(answer, path) != 0)
            return answer;
        free(answer);
    }
    return NULL;
}

static void require_legal(const char *path, const struct batch *batch)
{
    const struct problem *problem = batch->maze->problem;
    if (batch->count > mazes_in_an_input(problem))
        die("%s holds %zu mazes, and an input may hold %zu", path, batch->count,
            mazes_in_an_input(problem));
    for (size_t i = 0; i < batch->count; i++) {
        struct error why;
        if (!is_legal(&batch->maze[i], &why))
            die("%s is not a legal input: in maze %zu, %s", path, i + 1, why.text);
    }
    if (problem->most_cells && batch_cells(batch) > problem->most_cells)
        die("%s is not a legal input: it has more cells than \"most_cells\" allows", path);
    if (!is_valid_input(batch))
        die("%s is not a legal input: the validator says: %s", path, why_invalid(batch));
}

/* The reference is judged by the given answer, as any program would be. Where the oracle answers,
 * it is the other way round. */
static void take_answer(const char *path, const struct batch *batch)
{
    enum { MOST_BYTES = 256 << 20 };
    const struct problem *problem = batch->maze->problem;
    struct buffer given = {0};
    AUTO_BUFFER own = {0};
    struct fault fault = {0};
    or_die(read_text(path, MOST_BYTES, &given, &fatal));
    if (given.length > 0 && given.data[given.length - 1] != '\n')
        buffer_puts(&given, "\n");
    bool is_answered = add_right_output(&own, batch);
    const struct buffer *judged = has_oracle(problem) ? &given : &own;
    int fd = memory_file(judged->data, judged->length);
    if (has_oracle(problem))
        buffer_free(&given);
    else
        adopt_answer(batch, given);
    if (is_answered)
        judge_printed((struct printed){batch, .fd = fd, .is_repeat = true}, &fault);
    else
        note("The reference is too slow to check %s, so that is taken to be right.", path);
    close(fd);
    if (!fault.verdict)
        return;
    if (has_oracle(problem))
        die("%s is not a right answer to its input, or else the description is wrong: %s", path,
            fault.message);
    show_input(batch, "On this input:");
    die("the reference %s does not give the answer in %s, so one of them is wrong: %s",
        name_in_role(problem, ROLE_REFERENCE), path, fault.message);
}

struct batch read_given_input(const struct problem *problem, const char *path)
{
    struct batch batch;
    or_die(read_batch(reader_next, problem, path, &batch, &fatal));
    if (batch.count == 0)
        die("%s holds no maze", path);
    require_legal(path, &batch);
    AUTO char *answer = answer_beside(path);
    if (answer)
        take_answer(answer, &batch);
    return batch;
}
