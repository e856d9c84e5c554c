#include "maze/read/reader.h"
#include "run/run.h"

enum { MOST_SECONDS = 600 };

char *generator_call(const char *command, uint32_t rows, uint32_t cols, uint64_t seed)
{
    struct words down = words_of("%u", rows), across = words_of("%u", cols);
    struct words size = rows == cols ? down : words_of("%ux%u", rows, cols);
    return fill_blanks(command, ARGV("{size}", size.text, "{rows}", down.text, "{cols}",
                                     across.text, "{seed}", words_of("%" PRIu64, seed).text));
}

void generator_add_mazes(struct batch *batch, const struct problem *problem, const char *call,
                         size_t most)
{
    AUTO_OUTCOME outcome = process_run(&(struct process){
        ARGV("/bin/sh", "-c", call), .limits = {.wall = MOST_SECONDS, .output = 1 << 30}});
    if (interrupted())
        return;
    if (outcome.ended.how == ENDED_WALL)
        die("the generator was still running after %d s: %s", MOST_SECONDS, call);
    if (outcome.ended.how == ENDED_OUTPUT)
        die("the generator printed over 1 GiB: %s", call);
    if (!outcome_is_success(&outcome))
        die("the generator failed: %s: %s", call, last_error_line(&outcome));

    struct reader reader = reader_on(problem, outcome.output, "its output");
    struct error error = {"its output is empty"};
    AUTO_MAZE maze = {0};
    enum read_status status = READ_MAZE;
    for (;
         batch->count < most && (status = next_maze_or_image(&reader, &maze, &error)) == READ_MAZE;
         maze = (struct maze){0})
        batch_add(batch, maze);
    if (status == READ_FAILED || (status == READ_END && reader.mazes == 0))
        die("the generator printed no good maze: %s: %s", call, error.text);
    reader_close(&reader);
}
