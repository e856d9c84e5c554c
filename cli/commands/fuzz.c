#include "stress/fuzz/fuzz.h"
#include "cli/flags.h"
#include "stress/vet/vet.h"

enum { DEFAULT_SECONDS = 10, WHOLE_RUN_SECONDS = 16, MOST_EXHAUSTIVE_CELLS = 25 };

#define REFERENCE_SECONDS 0.4

static struct fuzz fuzz = {.shards = 1};
static double started_at;
static uint64_t max_side, max_cost;
static struct size every;
static const char *out, *replay_path;
static bool as_json, beyond, has_seed, is_shard;

static void parse_seed(const struct flag *flag, const char *text)
{
    has_seed = true;
    parse_count(flag, text);
}

static void parse_shard(const struct flag *flag, const char *text)
{
    const char *slash = strchr(text, '/');
    if (!slash)
        die("--shard '%s': expected I/N, such as 2/8", text);
    AUTO char *index = xformat("%.*s", (int)(slash - text), text);
    fuzz.shard = count_in(flag, index) - 1;
    fuzz.shards = count_in(flag, slash + 1);
    if (fuzz.shard >= fuzz.shards)
        die("--shard '%s': I runs from 1 to N", text);
    is_shard = true;
}

static const struct flag flags[] = {
    {"cases", "N", "Stop after this many mazes", parse_count, &fuzz.cases.most, 1, 1e18},
    {"time", "SECONDS",
     "Time for searches and random mazes, after the fixed cases (default 5 to 10, unless --cases "
     "is given)",
     parse_real, &fuzz.seconds, 0.001, 1e9},
    {"seed", "S", "Chooses the mazes (default: a new one each run)", parse_seed, &fuzz.cases.seed,
     0, 0},
    {"max-size", "N", "The longest side (default: the problem's)", parse_count, &max_side, 1,
     20000},
    {"max-cost", "N", "The cost of the costliest cell (default: the problem's)", parse_count,
     &max_cost, 1, SOLVER_MAX_WIDE_COST},
    {"exhaustive", "RxC", "Try every maze of this size made of walls and three kinds of cell",
     parse_size, &every, 0, 0},
    {"beyond", NULL, "Give programs mazes that the statement rules out, too", parse_switch, &beyond,
     0, 0},
    {"jobs", "J", "Batches to run at once (default: one per core)", parse_count, &fuzz.jobs, 1,
     1024},
    {"shard", "I/N", "Take the Ith of N parts of the cases; needs --seed", parse_shard, NULL, 1,
     1e6},
    {"out", "DIR", "Where findings are kept (default findings)", parse_text, &out, 0, 0},
    {"replay", "PATH", "Only try this saved finding or maze file", parse_text, &replay_path, 0, 0},
    {"json", NULL, "Print the result as JSON", parse_switch, &as_json, 0, 0},
    {0},
};

static void check_sizes(enum scope scope)
{
    const struct problem *problem = fuzz.cases.problem;
    if (scope == SCOPE_LEGAL && max_side > 0 &&
        (max_side < problem->least_side || max_side > problem->most_side))
        die("--max-size %" PRIu64 ": the statement allows %s; add --beyond", max_side,
            sizes_allowed(problem).text);
    if (max_side == 1)
        require_size_in(problem, scope, 1, 1, "--max-size");
    if (every.rows == 0)
        return;
    require_plain(problem, "--exhaustive", "; --max-size keeps the mazes small");
    require_size_in(problem, SCOPE_BEYOND, every.rows, every.cols, "--exhaustive");
    bool has_legal_rows = every.rows >= problem->least_side && every.rows <= problem->most_side;
    if (!size_is_in(problem, scope, every.rows, every.cols))
        die("--exhaustive %ux%u: the statement allows no side of %u; add --beyond", every.rows,
            every.cols, has_legal_rows ? every.cols : every.rows);
}

/* A user who has chosen the rules or the mazes gets those alone. */
static void choose_terrain(struct cases *cases, struct subjects *subjects)
{
    const struct problem *problem = cases->problem;
    unsigned needs =
        needs_of_rules(problem->rules) | (max_cost > SOLVER_MAX_COST ? SOLVER_WIDE_COSTS : 0);
    require_max_cost(problem, max_cost);
    if (has_program(subjects))
        refuse_terrain_for_programs(problem, max_cost);
    if (max_cost)
        require_plain(problem, "--max-cost", "");
    /* A solver with limits gets mazes within them, unless the user's choices rule that out. */
    keep_able(subjects, needs | (needs & SOLVER_DIAGONALS ? demands_of_rules(problem->rules) : 0) |
                            (max_cost > 1 ? SOLVER_EQUAL_COSTS : 0U) |
                            (problem->is_as_drawn ? 0U : LIMITING_FLAGS));
    cases->max_cost = (uint32_t)max_cost;
    bool is_free = !has_program(subjects) && !needs && !max_cost && !every.rows &&
                   !has_chosen_families() && problem->is_as_drawn;
    if (!is_free && subjects->subject->is_by_default)
        keep_able(subjects, LIMITING_FLAGS);
    cases->limits = LIMITING_FLAGS;
    FOR_EACH (at, subjects->subject, subjects->count) {
        cases->terrain |= is_free ? at->solver_flags & SOLVER_ALL_TERRAIN : 0;
        cases->limits &= at->solver_flags;
        cases->frequent_limits |= at->solver_flags & LIMITING_FLAGS;
        cases->repeats_maps |= at->prepares && problem->is_as_drawn;
    }
    /* Any solver with diagonals may have a method for game maps. */
    cases->frequent_limits |= cases->terrain & SOLVER_DIAGONALS ? LIMITING_FLAGS : 0U;
    cases->frequent_limits &= ~cases->limits;
}

static void complete_settings(struct subjects *subjects)
{
    struct cases *cases = &fuzz.cases;
    cases->scope = !has_program(subjects) ? SCOPE_SOLVERS : beyond ? SCOPE_BEYOND : SCOPE_LEGAL;
    check_sizes(cases->scope);
    choose_terrain(cases, subjects);
    cases->max_side = (uint32_t)max_side;
    cases->every_rows = every.rows;
    cases->every_cols = every.cols;
    cases->generators = &chosen_families.generators;
    for (size_t i = 0; i < chosen_families.names.count; i++)
        cases->families |= 1U << (family_named(chosen_families.names.name[i]) - families);
    check_generators(cases);
    if (cases->problem->referee)
        cases->problem->referee->reports_once = true;
    measure_reach(cases->problem, REFERENCE_SECONDS);
    if (!has_seed)
        cases->seed =
            prng_next(&(struct prng){(uint64_t)(clock_seconds(CLOCK_REALTIME) * 1e6)}) % 1000000000;
    fuzz.subjects = subjects;
    fuzz.jobs = fuzz.jobs ? fuzz.jobs : usable_cores();
    if (fuzz.seconds == 0 && cases_in_all(cases) == UINT64_MAX) {
        fuzz.seconds = DEFAULT_SECONDS;
        fuzz.aims_to_end = started_at + WHOLE_RUN_SECONDS;
        fuzz.stops_early = !is_shard;
    }
}

static bool has_own_cases(void)
{
    return cases_before(&fuzz.cases, fuzz.shard) < cases_in_all(&fuzz.cases);
}

/* A shard that the cases do not reach still must not pass a subject that it never ran. */
static struct fuzz_result run_own_share(struct findings *seen, struct triage *triage)
{
    if (has_own_cases())
        return fuzz_run(&fuzz, seen, triage);
    note("This shard has no cases of its own. It repeats the first batch, which merge will not "
         "count twice.");
    struct fuzz first = fuzz;
    first.shard = 0;
    struct fuzz_result result = fuzz_run(&first, seen, triage);
    result.untried = fixed_share(&fuzz);
    return result;
}

/* A run that was narrowed or cut short has asked for no further mazes. */
static void warn_of_program(const struct subject *program, const struct summary *summary)
{
    const struct cases *cases = &fuzz.cases;
    const struct finding *first = FIRST_OF(at, summary->findings.finding, summary->findings.count,
                                           strcmp(at->solver, program->name) == 0);
    if (first && first->order <= 1 && !has_role(cases->problem, ROLE_REFERENCE))
        hint_at_other_problem(program, cases->problem);
    if (!first && fixed_batches(cases) > 0 && !summary->untried && fuzz.shard == 0)
        warn_of_deep_stack(program, cases->problem, &program_options, NULL,
                           max_side ? cases->max_side : UINT32_MAX);
}

static void save_shard(struct summary summary, const struct triage *triage, uint64_t stopped_at)
{
    const struct cases *cases = &fuzz.cases;
    AUTO_BUFFER work = {0};
    buffer_printf(&work, "%s %" PRIu64 " %" PRIu64 " %u %d %ux%u%s", build_version, cases->seed,
                  cases->most, cases->max_side, (int)cases->scope, every.rows, every.cols,
                  triage->flags);
    for (size_t i = 0; i < fuzz.subjects->count; i++)
        buffer_printf(&work, "\n%s", fuzz.subjects->subject[i].name);
    add_given_flags(&work, family_flags);
    if (max_cost)
        buffer_printf(&work, " --max-cost %" PRIu64, max_cost);
    memcpy(summary.work, hash_of(&work).text, sizeof summary.work);
    summary.shards = fuzz.shards;
    summary.stopped_at = stopped_at;
    summary.coverage = has_own_cases() ? summary.coverage : (struct coverage){0};
    shard_save(&summary, out);
}

static void show_finding(const struct finding *finding)
{
    struct buffer text = {0};
    add_finding(&text, finding);
    print_buffer(&text);
}

static int conclude(struct summary *summary, bool job_failed)
{
    const struct subjects *subjects = fuzz.subjects;
    size_t faults = summary->findings.count,
           outvoted = SUM_OF(finding, summary->findings.finding, faults, finding->is_outvoted);
    if (job_failed && faults == 0 && !interrupted())
        die("the run stopped early, so nothing was judged");
    for (size_t i = 0; i < subjects->count && !interrupted(); i++)
        if (!is_solver(&subjects->subject[i]))
            warn_of_program(&subjects->subject[i], summary);
    if (interrupted())
        note("Interrupted. This is what had been done:");
    int status = print_summary(summary, as_json);
    findings_free(&summary->findings);
    exit_if_interrupted();
    if (job_failed)
        die("the run stopped early, so it is incomplete");
    if (faults > 0 && outvoted == faults && !is_shard)
        die("the programs agree with each other and not with the reference, which may be wrong. "
            "Work out the answer to an input above by hand");
    if (status == 0)
        refuse_draft(fuzz.cases.problem);
    return status;
}

static int search(struct subjects *subjects)
{
    complete_settings(subjects);
    out = findings_folder(out);
    if (is_shard) {
        make_folder(out);
        lock_folder(out);
        shard_claim(out);
    }
    struct triage triage = triage_for(fuzz.cases.problem, fuzz.cases.scope, out);
    triage.shrink.may_start_afresh = !has_chosen_families();
    triage.subjects = subjects;
    struct findings seen = {0};
    double began = wall_now();
    defer_interrupts();
    size_t saved = detect_saved_faults(&seen, subjects, fuzz.cases.problem, fuzz.cases.scope, out);
    /* A saved input may be another program's. */
    bool still_fails = ANY_OF(finding, seen.finding, seen.count, finding->is_shrunk);
    if (saved > 0)
        note("Tried %s from the folder %s first: %s.", plural_words(saved, "saved input").text, out,
             still_fails      ? "still failing"
             : seen.count > 0 ? "a new fault shows on one"
                              : "all pass");
    triage.show = as_json ? NULL : show_finding;
    struct fuzz_result result = run_own_share(&seen, &triage);
    uint64_t asked = cases_in_all(&fuzz.cases);
    struct summary summary = {.unit = fuzz.cases.problem->unit,
                              .seed = fuzz.cases.seed,
                              .coverage = result.coverage,
                              .untried = result.untried,
                              .asked = is_shard || asked == UINT64_MAX ? 0 : asked,
                              .is_cut_off = result.is_cut_off,
                              .are_findings_shown = !as_json,
                              .shard = is_shard ? fuzz.shard + 1 : 0};
    name_fixed_cases(&summary, fuzz.cases.problem);
    summary.findings = triage_finish(&triage, &seen);
    summary.seconds = wall_now() - began;
    if (is_shard && !interrupted() && !result.job_failed)
        save_shard(summary, &triage, result.stopped_at);
    return conclude(&summary, result.job_failed);
}

/* A maze file is given the verdict of a leak if it may be there to show one. */
static struct finding load_replay(const struct problem *problem)
{
    struct finding saved = {0};
    if (!exists_in(replay_path, "finding.json")) {
        saved.batch = load_mazes(problem, replay_path);
        saved.fault.verdict = saved.batch.count == 1 ? VERDICT_LEAK : VERDICT_OK;
        return saved;
    }
    if (is_of_another_problem(replay_path, problem))
        note("warning: %s was found for another problem; without --problem it is replayed with its "
             "own",
             replay_path);
    or_die(finding_load(replay_path, &saved, problem, &fatal));
    return saved;
}

static void explain_replayed(struct buffer *text, struct finding *finding)
{
    struct trial trial = trial_for(finding);
    trial.evidence = &finding->evidence;
    if (!verdict_is_limit(finding->fault.verdict))
        trial_once(trial);
    find_clues(finding);
    add_explanation(text, finding, wants_colour(STDOUT_FILENO));
    buffer_puts(text, "\n");
}

static int replay(struct subjects *subjects)
{
    struct finding saved = load_replay(fuzz.cases.problem);
    struct batch batch = saved.batch;
    if (batch.count == 0)
        die("%s holds no maze", replay_path);
    vet_input(replay_path, &batch, subjects);
    AUTO_FINDINGS seen = {0};
    struct buffer text = {0};
    detect_faults(&seen, subjects, &batch, 0, saved.fault.verdict == VERDICT_LEAK);
    if (seen.count == 0)
        require_answers_checked(replay_path, fuzz.cases.problem);
    for (size_t i = 0; i < seen.count; i++)
        explain_replayed(&text, &seen.finding[i]);
    for (size_t i = 0; i < subjects->count && seen.count == 0; i++)
        if (!is_solver(&subjects->subject[i]))
            warn_of_deep_stack(&subjects->subject[i], fuzz.cases.problem, &program_options, &batch,
                               0);
    int status = seen.count > 0 ? EXIT_FAULT : 0;
    buffer_puts(&text, status ? "This input fails.\n" : "This input passes.\n");
    print_buffer(&text);
    finding_free(&saved);
    return status;
}

static int run(const struct problem *problem, char **arguments, size_t count)
{
    started_at = wall_now();
    if (is_shard && !has_seed && !every.rows)
        die("--shard needs --seed, or each shard would split different cases");
    if ((uint64_t)every.rows * every.cols > MOST_EXHAUSTIVE_CELLS)
        die("--exhaustive %ux%u: too many mazes; the most is %d cells", every.rows, every.cols,
            MOST_EXHAUSTIVE_CELLS);
    if (has_chosen_families() && (every.rows > 0 || replay_path))
        die("--family and --generator choose the mazes, and so do --exhaustive and --replay: give "
            "one");
    if (is_shard)
        refuse_draft(problem);
    if (replay_path && as_json)
        die("--replay has no JSON form; its exit status says whether the input fails");
    if (as_json && out && !is_utf8(out))
        die("--out %s: JSON cannot hold a path that is not UTF-8, so choose another folder", out);
    has_seed |= every.rows > 0;
    struct problem saved = {0};
    fuzz.cases.problem = problem;
    if (replay_path && !has_chosen_problem()) {
        saved = problem_of_finding(replay_path);
        if (problem->is_cost_only)
            answer_with_cost_only(&saved);
        saved.referee = problem->referee;
        saved.rules = problem->rules;
        fuzz.cases.problem = &saved;
    }
    AUTO_SUBJECTS subjects = prepare_subjects(fuzz.cases.problem, arguments, count, true);
    int status = replay_path ? replay(&subjects) : search(&subjects);
    free(saved.description);
    return status;
}

const struct command command_fuzz = {
    .name = "fuzz",
    .arguments = "[PROGRAM...]",
    .summary = "Find the smallest maze that breaks a program or a solver",
    .details = "A PROGRAM is an executable, or a source file in C, C++, Go, Java, JavaScript, "
               "Pascal, Python or Rust. Without one, the built-in solvers are tested. Each "
               "distinct fault is shrunk, explained and saved, and saved findings are tried first "
               "the next time. The limits do not protect you from a malicious program.",
    .example = "mazebench fuzz examples/mine.cpp",
    .flags = {flags, answer_flags, referee_flags, family_flags, subject_flags, terrain_flags,
              compiler_flags, program_flags},
    .most_arguments = SIZE_MAX,
    .run = run,
};
