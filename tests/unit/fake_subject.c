#include "tests/unit/fake_subject.h"

#include "core/core.h"
#include "judge/oracle/oracle.h"
#include "maze/read/reader.h"
#include "maze/write/transcript_writer.h"
#include "maze/write/writer.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static behave_fn *behave[2];
static double now;
size_t fake_runs;

double fake_clock(void)
{
    return now;
}

static struct ended after(struct ended ended, struct behaviour behaviour, struct limits limits)
{
    double share = behaviour.cpu_share > 0 ? behaviour.cpu_share : 1, seconds = behaviour.seconds;
    double cpu_left = (limits.cpu - ended.cpu) / share, wall_left = limits.wall - ended.wall;
    if (seconds > cpu_left || seconds > wall_left) {
        ended.how = cpu_left < wall_left ? ENDED_CPU : ENDED_WALL;
        seconds = cpu_left < wall_left ? cpu_left : wall_left;
    } else if (behaviour.signal || behaviour.report || behaviour.status) {
        ended.how = behaviour.signal ? ENDED_SIGNAL : ENDED_EXIT;
        ended.code = behaviour.signal ? behaviour.signal : behaviour.report ? 1 : behaviour.status;
    }
    ended.cpu += seconds * share;
    ended.wall += seconds;
    return ended;
}

static struct outcome run_fake(const struct subject *subject, const struct batch *batch,
                               struct limits limits)
{
    struct outcome outcome = {.read_input = true};
    struct writer writer = {0};
    struct oracle oracle = {0};
    for (size_t i = 0; i < batch->count && outcome_is_success(&outcome); i++) {
        struct behaviour behaviour = behave[subject->build == BUILD_SANITIZED](batch, i);
        outcome.ended = after(outcome.ended, behaviour, limits);
        buffer_puts(&outcome.errors, behaviour.report ? behaviour.report : "");
        buffer_puts(&writer.text, behaviour.prints_junk ? "junk\n" : "");
        struct maze maze = maze_clone(&batch->maze[i]);
        for (uint32_t cell = 0; behaviour.ignores_walls && cell < maze_cells(&maze); cell++)
            maze_set_cost(&maze, cell, is_wall(&maze, cell) ? COST_FREE : cell_cost(&maze, cell));
        oracle_solve(&oracle, &maze);
        struct route route = oracle_route(&oracle, &maze);
        route.time += route.time == UNREACHABLE ? 0 : behaviour.miscount;
        write_answer(&writer, &maze, route);
        writer.text.length -= behaviour.loses_bytes;
        maze_free(&maze);
    }
    outcome.output = memory_file(writer.text.data, writer.text.length);
    outcome.output_bytes = writer.text.length;
    now += outcome.ended.wall + 0.001;
    fake_runs++;
    buffer_free(&writer.text);
    oracle_free(&oracle);
    return outcome;
}

static struct subject fake_build(enum build build)
{
    static const struct subject_kind kind = {.run = run_fake, .prints_answers = true};
    return (struct subject){
        .kind = &kind, .name = xstrdup("fake"), .build = build, .limits = {.cpu = 1, .wall = 3}};
}

struct subjects fake_subjects(behave_fn *plain, behave_fn *sanitized)
{
    struct subjects subjects = {0};
    struct subject subject = fake_build(BUILD_PLAIN);
    if (sanitized) {
        subject.sanitized = xmalloc(sizeof subject);
        *subject.sanitized = fake_build(BUILD_SANITIZED);
    }
    subjects_add(&subjects, subject);
    behave[0] = plain;
    behave[1] = sanitized;
    fake_runs = 0;
    return subjects;
}

struct batch batch_from(const char *text)
{
    char *lines = xstrdup(text);
    for (char *slash = lines; (slash = strchr(slash, '/'));)
        *slash = '\n';
    int fd = memory_file(lines, strlen(lines));
    char *path = xformat("/dev/fd/%d", fd);
    struct batch batch;
    struct error error;
    if (!read_batch(reader_next, default_problem(), path, &batch, &error))
        die_with(&error);
    close(fd);
    free(path);
    free(lines);
    return batch;
}

const char *text_of(const struct batch *batch)
{
    static struct buffer text;
    text.length = 0;
    batch_write(&text, batch);
    for (char *end = buffer_text(&text); (end = strchr(end, '\n'));)
        *end = '/';
    return text.data;
}

size_t count_cost(const struct maze *maze, uint8_t cost)
{
    size_t count = 0;
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
        count += cell_cost(maze, cell) == cost;
    return count;
}
