#include "bench/report/report.h"
#include "cli/flags.h"

static struct plan plan = {.most_held_bytes = 256 << 20};
static struct names solver_names;
static const char *out = "results/latest", *baseline;
static double threshold = DEFAULT_THRESHOLD;
static bool wants_report, no_processes;

static const struct flag flags[] = {
    {"solver", "A,B",
     "The solvers to time: built-ins or files (default: the built-ins, except those that only call "
     "another)",
     parse_solvers, &solver_names, 0, 0},
    {"rounds", "N",
     "Timings for each family and size (default 9, or 5 with programs and in a long run)",
     parse_count, &plan.rounds, 1, MOST_ROUNDS},
    {"budget", "SECONDS",
     "Repeat quick work until one timing lasts this long (default 0.002 to 0.02)", parse_real,
     &plan.budget, 0.0001, 60},
    {"cap", "SECONDS",
     "Give up on a solver that needs longer for one maze (default 5, more past side 2236; programs "
     "have their limits)",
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

/* Their lines would only hide those of the solvers that they call. */
static void drop_delegating_solvers(struct subjects *subjects)
{
    size_t kept = 0;
    FOR_EACH (subject, subjects->subject, subjects->count)
        if (subject->solver->flags & SOLVER_DELEGATES)
            subject_free(subject);
        else
            subjects->subject[kept++] = *subject;
    subjects->count = kept;
}

/* A user who names the solvers and one family has one question, and gets no others answered. */
static void add_comparisons(void)
{
    bool is_narrow = solver_names.count > 0 && chosen_families.names.count == 1;
    bool has_terrain = demands_of_plan(&plan) & SOLVER_ALL_TERRAIN;
    if (!is_narrow && !plan.problem->rules.wants_field)
        plan_add_ends_comparison(&plan);
    if (!is_narrow && !has_terrain && chosen_cost_count() == 0 && plan.problem->is_as_drawn)
        plan_add_cost_comparison(&plan, solver_names.count == 0);
    if (!no_processes && !has_terrain)
        plan_add_process_comparison(&plan);
}

static void make_plan(const struct problem *problem, char **paths, size_t count)
{
    plan.problem = problem;
    divide_flags_for(paths, count, &solver_names);
    if (count + shell_commands.count == 0)
        refuse_referee_flags();
    if (suits_solver(problem, ~0U) || solver_names.count > 0 || count + shell_commands.count == 0)
        add_solvers(&plan.subjects, problem, &solver_names);
    if (solver_names.count == 0)
        drop_delegating_solvers(&plan.subjects);
    struct subjects programs = prepare_programs(problem, paths, count);
    for (size_t i = 0; i < programs.count; i++)
        subjects_add(&plan.subjects, programs.subject[i]);
    free(programs.subject);
    plan.whole_process = programs.count > 0;
    if (plan.subjects.count > MOST_COMPETITORS)
        die("too many solvers and programs: a run holds at most %d", MOST_COMPETITORS);
    if (plan.whole_process && !tool_exists("hyperfine"))
        die("timing programs needs hyperfine, which is not in PATH: install the package hyperfine");
    uint32_t most = problem->most_side;
    AUTO char *sides =
        xformat("%s,%s,%s", legal_size_words(problem, most / 4).text,
                legal_size_words(problem, most / 2).text, legal_size_words(problem, most).text);
    bool is_standard = !plan.whole_process && !has_chosen_mazes() && !has_chosen_sizes();
    const char *usual = is_standard ? "16,32,64,128,256,512" : "16,32,64,128,256,512,1024,2048";
    add_tasks(&plan, NULL, plan.whole_process ? sides : usual);
    /* Larger mazes take most of the time and seldom change the order, so one family shows them. */
    for (uint32_t side = 1024; is_standard && side <= 2048; side *= 2)
        plan_add_family(&plan, family_named("random"), side, side);
    keep_able(&plan.subjects, demands_of_plan(&plan));
    if (!plan.whole_process)
        add_comparisons();
}

static char *repeat_command(void)
{
    struct buffer text = {0};
    buffer_puts(&text, vectors_are_off() ? "MAZEBENCH_NO_SIMD=1 "
                       : avx512_is_off() ? "MAZEBENCH_NO_SIMD=avx512 "
                                         : "");
    add_shell_word(&text, invoked_as[0] == '/' ? basename(invoked_as) : invoked_as);
    buffer_puts(&text, " bench");
    FOR_EACH (subject, plan.subjects.subject, plan.subjects.count) {
        if (is_solver(subject))
            continue;
        buffer_puts(&text, " ");
        if (subject->kind->flag)
            add_subject_arguments(&text, subject);
        else
            add_relative_path(&text, subject->name);
    }
    for (size_t i = 0; i < solver_names.count; i++) {
        buffer_puts(&text, i == 0 ? " --solver " : ",");
        add_relative_path(&text, solver_names.name[i]);
    }
    add_plan_flags(&text);
    for (const struct flag *flag = flags; flag->name; flag++)
        if (flag->into == &plan.rounds || flag->into == &plan.budget || flag->into == &plan.cap ||
            flag->into == &no_processes)
            add_given_flag(&text, flag);
    add_program_flags(&text, plan.problem);
    buffer_puts(&text, " --report");
    return buffer_text(&text);
}

static struct store store;

static void say_what_is_kept(void)
{
    if (store.working && exists_in(store.working, "bench.json"))
        note("the rounds that were finished are in %s", store.working);
}

static void finish(const struct results *results)
{
    struct buffer written = {0};
    const char *earlier = store_finish(&store);
    if (earlier)
        note("the earlier result is kept in %s", earlier);
    buffer_puts(&written, "\n");
    add_text_line(&written, "Wrote the samples to %s/bench.json, bench.csv and medians.json.", out);
    print_results(results);
    if (wants_report)
        report_write(results, &store.out, (struct chart_options){0}, &written);
    print_buffer(&written);
}

static int run(const struct problem *problem, char **arguments, size_t count)
{
    /* Read first: a bad baseline should not cost a run, and it may be the folder being replaced. */
    static struct results before, results;
    if (baseline)
        before = results_open(baseline);
    if (wants_report)
        need_gnuplot();
    make_plan(problem, arguments, count);
    if (baseline &&
        !is_comparable(&before, plan.whole_process, problem->name, plan.problem->rules, &fatal))
        die("--baseline %s: %s", baseline, fatal.text);
    store = store_open(out);
    if (wants_report)
        report_claim(&store.out, (struct chart_options){0});
    before_dying(say_what_is_kept);
    defer_interrupts();
    AUTO char *command = repeat_command();
    results = run_plan(&plan, command, &store);
    if (!results.is_complete) {
        say_what_is_kept();
        exit_if_interrupted();
    }
    results.baseline = baseline ? compare_runs(&before, &results, threshold, &fatal) : NULL;
    if (results.baseline)
        store_save(&store, &results);
    finish(&results);
    note_unchecked_mazes(problem);
    out_close(&store.out);
    exit_if_interrupted();
    if (baseline && !results.baseline)
        die("%s", fatal.text);
    if (baseline)
        puts("\nAgainst the baseline:");
    int status = baseline ? print_comparison(results.baseline, false) : 0;
    status = has_faulty_competitor(&results) || results.contradicts_scenario ? EXIT_FAULT
             : status == 0 && !has_times(&results)                           ? EXIT_TROUBLE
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
    .details = "Solvers are timed in process, in shuffled rounds, on all families at sides 16 to "
               "512, and on random or those that you name up to 2048. With any PROGRAM, all are "
               "timed as whole processes by hyperfine, at the problem's largest side, its half and "
               "its quarter. A solver or program that gives a wrong answer is not timed, and the "
               "exit status is 1. A result that the folder already holds is kept under earlier/.",
    .example = "mazebench bench mine.cpp --solver dial --family random,rooms --report",
    .flags = {flags, answer_flags, referee_flags, family_flags, plan_flags, end_flags,
              terrain_flags, compiler_flags, program_flags},
    .most_arguments = SIZE_MAX,
    .run = run,
};
