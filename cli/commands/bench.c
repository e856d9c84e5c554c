#include "bench/measure/run_plan.h"
#include "bench/report/diff_report.h"
#include "bench/report/report.h"
#include "cli/maze_flags.h"
#include "cli/program_flags.h"
#include "core/text.h"
#include "run/child.h"
#include "run/process.h"
#include "run/scratch.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { LARGEST_SIDE = 20000 };

static struct plan plan = {.seed = 1};
static struct names solver_names, family_names, size_names, inputs;
static const char *out = "results/latest", *baseline;
static double threshold = DEFAULT_THRESHOLD;
static bool wants_report, no_processes;

static const struct flag flags[] = {
    {"solver", "A,B", "The built-in solvers to time (default: all)", parse_list, &solver_names, 0,
     0},
    {"family", "A,B", "The families of mazes (default: all)", parse_list, &family_names, 0, 0},
    {"sizes", "N,N", "The sides (default: 16 to 2048; with programs 25,50,100)", parse_list,
     &size_names, 2, LARGEST_SIDE},
    {"input", "FILE", "Time the mazes or the map in a file; may be repeated", parse_repeated,
     &inputs, 0, 0},
    {"rounds", "N", "Samples at each point (default 9, or 5 where they are costly)", parse_count,
     &plan.rounds, 1, MOST_ROUNDS},
    {"mazes", "N", "Mazes at each point (default: from 512 small ones to 2 large)", parse_count,
     &plan.mazes, 1, 100000},
    {"seed", "S", "Chooses the mazes (default 1)", parse_count, &plan.seed, 0, 0},
    {"budget", "SECONDS", "Repeat quick work to fill this long a sample (default 0.003 to 0.02)",
     parse_real, &plan.budget, 0.0001, 60},
    {"cap", "SECONDS",
     "Give up on a solver that needs longer for one maze (default 5, more past "
     "side 2236; programs have their limits)",
     parse_real, &plan.cap, 0.0001, 86400},
    {"no-processes", NULL, "Leave out the hyperfine comparison of built-in solvers", parse_switch,
     &no_processes, 0, 0},
    {"out", "DIR", "The result folder (default results/latest)", parse_text, &out, 0, 0},
    {"report", NULL, "Draw the charts and report.html too", parse_switch, &wants_report, 0, 0},
    {"baseline", "DIR", "Compare with this earlier result, as diff does", parse_text, &baseline, 0,
     0},
    {"threshold", "PERCENT", "With --baseline, the least slowdown that fails (default 10)",
     parse_real, &threshold, 0, 10000},
    {0},
};
static const struct flag *const sizes_flag = &flags[2];

static void add_families_at(uint32_t side)
{
    for (size_t i = 0; i < (family_names.count ? family_names.count : family_count); i++)
        plan_add_family(
            &plan, family_names.count ? family_named(family_names.name[i]) : &families[i], side);
}

/* All families at one side come before the next, so that a burst of noise spoils no one family,
 * and a run cut short has something on each. */
static void add_families(void)
{
    static bool chosen[LARGEST_SIDE + 1];
    for (size_t i = 0; i < size_names.count; i++)
        chosen[count_in(sizes_flag, size_names.name[i])] = true;
    uint32_t least = plan.whole_process ? 25 : 16, most = plan.whole_process ? 100 : 2048;
    for (uint32_t side = least; size_names.count == 0 && side <= most; side *= 2)
        chosen[side] = true;
    for (uint32_t side = 0; side <= LARGEST_SIDE; side++)
        if (chosen[side])
            add_families_at(side);
}

static void add_file(const char *path)
{
    struct batch batch = load_mazes(path);
    if (batch.count == 0)
        die("%s holds no maze to time", path);
    plan_add_file(&plan, path, batch);
    for (size_t i = 0; plan.whole_process && i < batch.count; i++)
        if (!maze_has_corner_ends(&batch.maze[i]))
            die("%s: maze %zu does not run from corner to corner, and a program cannot be told of "
                "other ends: time built-in solvers on it, or move them with --from and --to",
                path, i + 1);
    if (plan.whole_process && !batch_is_legal(&batch))
        note("%s goes beyond the statement, so a correct program may fail on it", path);
}

/* On the statement's largest mazes, of the usual family if the run has it. */
static void add_hyperfine_comparison(void)
{
    if (!tool_exists("hyperfine")) {
        note("hyperfine is not in PATH, so whole processes are not timed");
        return;
    }
    const struct family *family = plan.task[0].family;
    for (size_t i = 0; i < plan.task_count; i++)
        if (plan.task[i].family && strcmp(plan.task[i].name, "random") == 0)
            family = plan.task[i].family;
    plan_add_family(&plan, family, LEGAL_MAX_SIDE);
    plan.task[plan.task_count - 1].is_extra = true;
}

static bool flag_is_given(const struct flag *flag)
{
    return ((const struct chosen_place *)flag->into)->given;
}

static void make_plan(char **paths, size_t count)
{
    add_solvers(&plan.subjects, &solver_names);
    struct subjects programs = prepare_programs(paths, count);
    for (size_t i = 0; i < programs.count; i++)
        subjects_add(&plan.subjects, programs.subject[i]);
    free(programs.subject);
    plan.whole_process = programs.count > 0;
    if (plan.subjects.count > MOST_ENTRANTS)
        die("too many solvers and programs: a run holds at most %d", MOST_ENTRANTS);
    if (plan.whole_process && !tool_exists("hyperfine"))
        die("timing programs needs hyperfine, which is not in PATH: install the package hyperfine");
    for (const struct flag *flag = end_flags; flag->name; flag++)
        if (flag_is_given(flag) && inputs.count == 0)
            die("--%s applies to the mazes of --input, and there is none", flag->name);
    bool has_families = inputs.count == 0 || family_names.count > 0 || size_names.count > 0;
    if (has_families)
        add_families();
    for (size_t i = 0; i < inputs.count; i++)
        add_file(inputs.name[i]);
    if (has_families && !plan.whole_process && !no_processes)
        add_hyperfine_comparison();
}

/* Results are for sharing, so an absolute path is written as seen from the current folder. */
static void add_path(struct buffer *text, const char *path)
{
    struct buffer relative = {0};
    char *here = path[0] == '/' ? getcwd(NULL, 0) : NULL;
    if (here) {
        char *base = xformat("%s/", strcmp(here, "/") == 0 ? "" : here);
        size_t shared = 0;
        for (size_t i = 0; base[i] && base[i] == path[i]; i++)
            shared = base[i] == '/' ? i + 1 : shared;
        for (const char *at = base + shared; *at; at++)
            buffer_puts(&relative, *at == '/' ? "../" : "");
        path += shared;
        free(base);
        free(here);
    }
    buffer_printf(&relative, "%s%s", !relative.length && path[0] == '-' && path[1] ? "./" : "",
                  path);
    add_shell_word(text, buffer_text(&relative));
    buffer_free(&relative);
}

static void add_list(struct buffer *text, const char *flag, const struct names *names)
{
    for (size_t i = 0; i < names->count; i++) {
        buffer_puts(text, i == 0 ? flag : ",");
        add_shell_word(text, names->name[i]);
    }
}

static void add_settings(struct buffer *text)
{
    add_list(text, " --solver ", &solver_names);
    add_list(text, " --family ", &family_names);
    add_list(text, " --sizes ", &size_names);
    for (const struct flag *flag = flags; flag->name; flag++) {
        if (flag->parse == parse_count && (*(uint64_t *)flag->into || flag->into == &plan.seed))
            buffer_printf(text, " --%s %" PRIu64, flag->name, *(uint64_t *)flag->into);
        if (flag->parse == parse_real && *(double *)flag->into > 0 && flag->into != &threshold)
            buffer_printf(text, " --%s %g", flag->name, *(double *)flag->into);
    }
    for (const struct flag *flag = end_flags; flag->name; flag++) {
        struct place place = ((const struct chosen_place *)flag->into)->place;
        if (flag_is_given(flag))
            buffer_printf(text, " --%s %u,%u", flag->name, place.row, place.col);
    }
    buffer_puts(text, no_processes ? " --no-processes" : "");
    add_program_flags(text);
}

static char *repeat_command(void)
{
    struct buffer text = {0};
    const char *slash = strrchr(invoked_as, '/');
    buffer_puts(&text, problem_for(&(struct maze){0}).no_vectors ? "MAZEBENCH_NO_SIMD=1 " : "");
    add_shell_word(&text, invoked_as[0] == '/' ? slash + 1 : invoked_as);
    buffer_puts(&text, " bench");
    for (size_t i = 0; i < plan.subjects.count; i++) {
        const struct subject *subject = &plan.subjects.subject[i];
        if (is_solver(subject))
            continue;
        buffer_puts(&text, " ");
        if (subject->kind->flag)
            add_subject_arguments(&text, subject);
        else
            add_path(&text, subject->name);
    }
    for (size_t i = 0; i < inputs.count; i++) {
        buffer_puts(&text, " --input ");
        add_path(&text, inputs.name[i]);
    }
    add_settings(&text);
    buffer_puts(&text, " --report");
    return buffer_text(&text);
}

static struct store store;

static void say_what_is_kept(void)
{
    if (store.working && exists_in(store.working, "bench.json"))
        note("the points that were finished are in %s", store.working);
}

static void finish(const struct results *results)
{
    struct buffer written = {0};
    const char *earlier = store_finish(&store);
    if (earlier)
        note("the earlier result is kept in %s", earlier);
    buffer_puts(&written, "\nWrote:\n  ");
    add_printable(&written, out);
    buffer_puts(&written, "/bench.json and bench.csv\n");
    print_results(results);
    if (wants_report)
        report_write(results, &store.out, NULL, &written);
    print_buffer(&written);
    buffer_free(&written);
}

static int run(char **arguments, size_t count)
{
    /* Read first: a bad baseline should not cost a run, and it may be the folder being replaced. */
    static struct results before, results;
    if (baseline)
        before = results_open(baseline);
    if (wants_report)
        need_gnuplot();
    make_plan(arguments, count);
    if (baseline && before.whole_process != plan.whole_process)
        die("%s cannot be the baseline: only one of the two runs times outside programs", baseline);
    store = store_open(out);
    if (wants_report)
        report_claim(&store.out, NULL);
    before_dying(say_what_is_kept);
    defer_interrupts();
    char *command = repeat_command();
    results = run_plan(&plan, command, &store);
    free(command);
    if (!results.is_complete) {
        say_what_is_kept();
        exit_if_interrupted();
    }
    finish(&results);
    store_close(&store);
    exit_if_interrupted();
    int status = 0;
    if (baseline) {
        puts("\nAgainst the baseline:");
        status = print_diff(&before, &results, threshold);
    }
    status = has_faulty_entrant(&results)          ? EXIT_FAULT
             : status == 0 && !has_times(&results) ? EXIT_TROUBLE
                                                   : status;
    results_free(&before);
    results_free(&results);
    plan_free(&plan);
    return status;
}

const struct command command_bench = {
    .name = "bench",
    .arguments = "[PROGRAM...]",
    .summary = "Verify and time solvers and programs, and write bench.json and bench.csv",
    .details = "Built-in solvers are timed in process, in shuffled rounds. With any PROGRAM, all "
               "are timed as whole processes by hyperfine, within the statement's sizes unless "
               "told. Whatever gives a wrong answer gets no time, and the exit status is 1. A "
               "result that the folder already holds is kept under earlier/.",
    .example = "mazebench bench mine.cpp --solver dial --family random,rooms --report",
    .flags = {flags, end_flags, program_flags},
    .most_arguments = SIZE_MAX,
    .run = run,
};
