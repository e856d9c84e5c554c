#include "maze/read/reader.h"
#include "run/process/process.h"
#include "run/tools/tools.h"

enum { MOST_SECONDS = 600 };

char *generator_call(const char *command, uint32_t rows, uint32_t cols, uint64_t seed)
{
    struct buffer call = {0};
    for (const char *at = command; *at; at++) {
        if (strncmp(at, "{size}", 6) == 0 && rows != cols)
            buffer_printf(&call, "%ux%u", rows, cols);
        else if (strncmp(at, "{size}", 6) == 0 || strncmp(at, "{rows}", 6) == 0)
            buffer_printf(&call, "%u", rows);
        else if (strncmp(at, "{cols}", 6) == 0)
            buffer_printf(&call, "%u", cols);
        else if (strncmp(at, "{seed}", 6) == 0)
            buffer_printf(&call, "%" PRIu64, seed);
        else {
            buffer_add(&call, at, 1);
            continue;
        }
        at += 5;
    }
    return buffer_text(&call);
}

static void require_success(struct outcome *outcome, const char *call)
{
    if (outcome->ended.how == ENDED_WALL)
        die("the generator was still running after %d s: %s", MOST_SECONDS, call);
    if (outcome->ended.how == ENDED_OUTPUT)
        die("the generator printed over 1 GiB: %s", call);
    if (!outcome_is_success(outcome))
        die("the generator failed: %s: %s", call, last_error_line(outcome));
}

static void read_mazes(struct batch *batch, const struct problem *problem, int fd, const char *call,
                       size_t most)
{
    struct reader reader = reader_on(problem, fd, "its output");
    struct error error;
    for (enum read_status status = READ_MAZE; status == READ_MAZE && batch->count < most;) {
        struct maze maze = {0};
        status = next_maze_or_image(&reader, &maze, &error);
        if (status == READ_FAILED || reader.mazes == 0)
            die("the generator printed no good maze: %s: %s", call,
                status == READ_FAILED ? error.text : "its output is empty");
        if (status == READ_MAZE)
            batch_add(batch, maze);
        else
            maze_free(&maze);
    }
    reader_close(&reader);
}

void generator_add_mazes(struct batch *batch, const struct problem *problem, const char *call,
                         size_t most)
{
    char **argv = argv_of("/bin/sh", "-c", call, NULL);
    AUTO_OUTCOME outcome = process_run(
        &(struct process){.argv = argv, .limits = {.wall = MOST_SECONDS, .output = 1 << 30}});
    if (!interrupted()) {
        require_success(&outcome, call);
        read_mazes(batch, problem, outcome.output, call, most);
    }
    argv_free(argv);
}
