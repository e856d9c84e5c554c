/* Older hyperfines cannot feed standard input, all of them split a command by rules of their own,
 * and none has a time limit. So hyperfine only ever sees the words "sh run.sh", and runs under
 * our limits. */
#include "bench/measure/timing.h"
#include "maze/write/writer.h"
#include "run/run.h"

/* Without -N, hyperfine adds a shell and subtracts its cost, which is less exact. */
static bool can_skip_shell(void)
{
    static int answer = -1;
    if (answer < 0) {
        AUTO_BUFFER said = {0};
        answer = read_from_tool(ARGV("hyperfine", "-N", "--runs", "1", "sh -c :"), NULL, &said);
    }
    return answer;
}

/* A command runs in the user's folder, and anything else in a scratch one. Each run prints to a
 * file of its own. */
static void write_script(const struct subject *subject, const struct batch *batch)
{
    const struct problem *problem = batch->maze->problem;
    AUTO_BUFFER script = {0}, input = {0};
    bool runs_here = subject->kind == &command_kind;
    AUTO char *folder = runs_here ? getcwd(NULL, 0) : xformat("%s/timed", temp_folder());
    if (!folder)
        die("cannot find the current folder: %s", strerror(errno));
    if (!runs_here) {
        make_run_folder(folder, problem);
        link_files(folder, problem->output_file, "/proc/self/fd/1");
    }
    buffer_puts(&script, "exec <bench.in >printed/$$ && cd ");
    add_shell_word(&script, folder);
    buffer_puts(&script, " && exec");
    for (char **word = subject->argv; *word; word++) {
        buffer_puts(&script, " ");
        add_shell_word(&script, *word);
    }
    write_in(temp_folder(), "run.sh", &script);
    batch_write(&input, batch);
    write_in(temp_folder(), "bench.in", &input);
}

/* Returns whether every run exited with 0. */
static bool read_export(const char *path, double mazes, struct sample *sample)
{
    struct error error;
    json_auto_t *root = read_json(path, &error);
    json_t *codes = NULL;
    double mean = 0, user = 0, system = 0;
    if (!root || json_unpack(root, "{s[{sF sF sF s?o}]}", "results", "mean", &mean, "user", &user,
                             "system", &system, "exit_codes", &codes) != 0)
        die("cannot read what hyperfine measured: %s", root ? "unknown format" : error.text);
    bool all_well = true;
    for (size_t i = 0; i < json_array_size(codes); i++) {
        const json_t *code = json_array_get(codes, i);
        all_well &= json_is_integer(code) && json_integer_value(code) == 0;
    }
    const double least = 1e-5; /* subtracting a shell's cost can leave nothing */
    sample->real = fmax(mean, least) / mazes;
    sample->cpu = fmax(user + system, least) / mazes;
    return all_well;
}

static struct fault judge_runs(const struct trial *passed, const char *printed)
{
    AUTO_NAMES files = list_folder(printed);
    struct fault fault = {0};
    for (size_t i = 0; i < files.count && !fault.verdict; i++) {
        AUTO_BUFFER text = read_in(printed, files.name[i]);
        int fd = memory_file(text.data, text.length);
        fault.count = (uint32_t)passed->batch->count;
        judge_printed((struct printed){passed->batch, fd, passed->expected, .by = passed->subject},
                      &fault);
        close(fd);
    }
    return fault;
}

/* Short runs end before it can be seen that they were starved, but one long run does not. The
 * folder last changed when the latest run began. */
static bool last_run_hung(const char *printed, struct ended ended, double seconds)
{
    struct stat status;
    return !ended.was_held && stat(printed, &status) == 0 &&
           clock_seconds(CLOCK_REALTIME) - (double)status.st_mtim.tv_sec -
                   (double)status.st_mtim.tv_nsec / 1e9 - ended.starved >
               seconds / 2;
}

static struct outcome run_hyperfine(uint64_t runs, struct limits limits)
{
    struct words count = words_of("%" PRIu64, runs);
    char *const *argv =
        ARGV("hyperfine", "--style", "none", "--ignore-failure", "--runs", count.text,
             "--export-json", "timed.json", "sh run.sh", can_skip_shell() ? "-N" : NULL);
    struct outcome outcome =
        process_run(&(struct process){.argv = argv, .folder = temp_folder(), .limits = limits});
    const char *errors = buffer_text(&outcome.errors);
    if (!interrupted() && outcome.ended.how != ENDED_WALL && !outcome_is_success(&outcome))
        die("hyperfine failed: %.*s", (int)strcspn(errors, "\n"), errors);
    return outcome;
}

bool hyperfine_time(const struct trial *passed, struct limits limits, uint64_t runs, double seconds,
                    struct sample *sample, struct fault *fault)
{
    AUTO char *export = xformat("%s/timed.json", temp_folder()),
              *printed = xformat("%s/printed", temp_folder());
    size_t mazes = passed->batch->count;
    write_script(passed->subject, passed->batch);
    make_folder(printed);
    limits = (struct limits){
        .wall = seconds, .stack = passed->subject->limits.stack, .output = limits.output};
    AUTO_OUTCOME outcome = run_hyperfine(runs, limits);
    bool is_late = outcome.ended.how == ENDED_WALL;
    *sample = (struct sample){.whole_process = true, .iterations = runs * mazes};
    *fault = (struct fault){.count = (uint32_t)mazes};
    if (is_late && last_run_hung(printed, outcome.ended, seconds))
        fault_set(fault, VERDICT_TIMEOUT, "", "it was still running after %.2g s", seconds / 2);
    else if (!is_late && !interrupted() && !read_export(export, (double)mazes, sample))
        fault_set(fault, VERDICT_NONZERO_EXIT, "", "it crashed, or its exit status was not 0");
    else if (!is_late && !interrupted())
        *fault = judge_runs(passed, printed);
    /* A program that cannot print or start a thread fails in the same ways as a faulty one. */
    if (fault->verdict) {
        AUTO_BUFFER filler = {0};
        buffer_repeat(&filler, ' ', 1 << 16);
        write_in(temp_folder(), "room", &filler);
        require_spare_processes();
    }
    remove_tree(printed);
    unlink(export);
    return !is_late || interrupted() || fault->verdict;
}
