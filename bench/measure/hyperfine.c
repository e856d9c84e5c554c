/* Older hyperfines cannot feed standard input, all of them split a command by rules of their own,
 * and none has a time limit. So hyperfine only ever sees the words "sh run.sh", and runs under
 * our limits. */
#include "bench/measure/hyperfine.h"

#include "core/files.h"
#include "core/json.h"
#include "core/text.h"
#include "run/process/child.h"
#include "run/process/process.h"
#include "run/program.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

void hyperfine_set_input(const struct buffer *input)
{
    write_in(temp_folder(), "bench.in", input);
}

/* Without -N, hyperfine adds a shell and subtracts its cost, which is less exact. */
static bool can_skip_shell(void)
{
    static int answer = -1;
    if (answer < 0) {
        char **argv = argv_of("hyperfine", "-N", "--runs", "1", "sh -c :", NULL);
        struct outcome outcome = process_run(&(struct process){.argv = argv, .limits.wall = 10});
        answer = outcome_is_success(&outcome);
        outcome_free(&outcome);
        argv_free(argv);
    }
    return answer;
}

/* A command runs in the user's folder, and anything else in a scratch one. */
static void write_script(const struct subject *subject)
{
    struct buffer script = {0};
    bool runs_here = subject->kind == &command_kind;
    char *folder = runs_here ? getcwd(NULL, 0) : xformat("%s/timed", temp_folder());
    if (!folder)
        die("cannot find the current folder: %s", strerror(errno));
    if (!runs_here)
        make_folder(folder);
    buffer_puts(&script, "exec <bench.in && cd ");
    add_shell_word(&script, folder);
    buffer_puts(&script, " && exec");
    for (char **word = subject->argv; *word; word++) {
        buffer_puts(&script, " ");
        add_shell_word(&script, *word);
    }
    write_in(temp_folder(), "run.sh", &script);
    buffer_free(&script);
    free(folder);
}

static enum timing read_export(const char *path, struct run_time *time)
{
    struct error error;
    json_t *root = read_json(path, &error), *codes = NULL;
    double mean = 0, user = 0, system = 0;
    if (!root || json_unpack(root, "{s[{sF sF sF s?o}]}", "results", "mean", &mean, "user", &user,
                             "system", &system, "exit_codes", &codes) != 0)
        die("cannot read what hyperfine measured: %s", root ? "unknown format" : error.text);
    enum timing timing = TIMING_DONE;
    for (size_t i = 0; i < json_array_size(codes); i++) {
        const json_t *code = json_array_get(codes, i);
        timing = json_is_integer(code) && json_integer_value(code) == 0 ? timing : TIMING_FAILED;
    }
    json_decref(root);
    const double least = 1e-5; /* subtracting a shell's cost can leave nothing */
    time->real = fmax(mean, least);
    time->cpu = fmax(user + system, least);
    return timing;
}

enum timing hyperfine_time(const struct subject *subject, uint64_t runs, double seconds,
                           struct run_time *time)
{
    write_script(subject);
    char *count = xformat("%" PRIu64, runs), *export = xformat("%s/timed.json", temp_folder());
    unlink(export);
    char **argv =
        argv_of("hyperfine", "--style", "none", "--ignore-failure", "--runs", count,
                "--export-json", "timed.json", "sh run.sh", can_skip_shell() ? "-N" : NULL, NULL);
    struct outcome outcome = process_run(&(struct process){
        .argv = argv,
        .folder = temp_folder(),
        .limits = {.wall = seconds, .stack = subject->limits.stack},
    });
    enum timing timing = interrupted() ? TIMING_INTERRUPTED : TIMING_LATE;
    if (!interrupted() && outcome.ended.how != ENDED_WALL) {
        const char *errors = buffer_text(&outcome.errors);
        if (!outcome_is_success(&outcome))
            die("hyperfine failed: %.*s", (int)strcspn(errors, "\n"), errors);
        timing = read_export(export, time);
    }
    outcome_free(&outcome);
    argv_free(argv);
    free(export);
    free(count);
    return timing;
}
