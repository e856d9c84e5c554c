#include "stress/pack/pack.h"
#include "cli/flags.h"

enum { JSON_SCHEMA = 1, TEST_WIDTH = 26, VERDICT_WIDTH = 14 };

static const char *out_folder, *tests_folder, *statement;
static enum pack_format format = PACK_FORMATS; /* until one is chosen */
static bool wants_json, must_kill;

static void parse_format(const struct flag *flag, const char *text)
{
    format = (enum pack_format)choice_among(flag->name, text, pack_format_names, PACK_FORMATS,
                                            "give legacy, 2025-09 or 2023-07-draft");
}

static const struct flag flags[] = {
    {"out", "DIR", "Where to write the pack: a new or empty folder", parse_text, &out_folder, 0, 0},
    {"format", "NAME",
     "The version of Kattis's format: legacy, 2025-09 or 2023-07-draft (default: that of the pack "
     "in DIR, or legacy)",
     parse_format, NULL, 0, 0},
    {"statement", "FILE",
     "The statement, as .tex, .md, .pdf, .html or .txt (default: an outline of the input format)",
     parse_text, &statement, 0, 0},
    {"tests", "DIR", "Also use each NAME.in in this folder as a test, after validating it",
     parse_text, &tests_folder, 0, 0},
    {"kill", NULL,
     "The programs are wrong: add a small test for each that survives, and exit 0 only if all are "
     "killed",
     parse_switch, &must_kill, 0, 0},
    {"json", NULL, "Print the kills and survivors as one JSON object", parse_switch, &wants_json, 0,
     0},
    {0},
};

/* A row of results for each program. Free them. */
static struct test_result *run_programs(const struct tests *tests, const struct subjects *programs)
{
    struct test_result *results = xcalloc(programs->count * tests->count, sizeof *results);
    for (size_t i = 0; i < programs->count * tests->count; i++) {
        const struct subject *program = &programs->subject[i / tests->count];
        const struct test *test = &tests->test[i % tests->count];
        progress((double)(i % tests->count) / (double)tests->count, "%s on %s", program->name,
                 test->name);
        results[i] = run_test(test, program);
    }
    progress_end();
    return results;
}

static void require_trusted_reference(const struct tests *tests, const struct subjects *programs,
                                      const struct test_result *results)
{
    for (size_t i = 0; i < programs->count; i++)
        if (first_failure(results + i * tests->count, tests->count) == tests->count)
            return;
    for (size_t i = 0; i < programs->count; i++) {
        const struct test_result *own = results + i * tests->count;
        for (size_t other = 0; other < i; other++) {
            if (is_same_program(&programs->subject[i], &programs->subject[other]) ||
                !outvote_reference(tests, own, results + other * tests->count))
                continue;
            AUTO_BUFFER explanation = {0}, input = {0};
            size_t first = first_failure(own, tests->count);
            explain_failed_test(&tests->test[first], &own[first], &programs->subject[i],
                                &explanation, &input);
            fputs(buffer_text(&explanation), stderr);
            die_of_outvoting(tests->problem, programs->subject[other].name,
                             programs->subject[i].name);
        }
    }
}

/* Has {test, verdict, message} for each test that a program fails. */
static json_t *report_on(const struct pack *pack, const struct tests *tests,
                         const struct subjects *programs, const struct test_result *result)
{
    json_t *results = make_json("[]"), *survivors = make_json("[]");
    FOR_EACH (program, programs->subject, programs->count) {
        json_t *kills = make_json("[]");
        for (size_t i = 0; i < tests->count; i++, result++)
            if (result->fault.verdict)
                append_json(kills, make_json("{ss ss so}", "test", tests->test[i].name, "verdict",
                                             verdict_name(result->fault.verdict), "message",
                                             text_json(result->fault.message)));
        if (json_array_size(kills) == 0)
            append_json(survivors, text_json(program->name));
        append_json(results,
                    make_json("{so so}", "program", text_json(program->name), "kills", kills));
    }
    uint64_t bytes = SUM_OF(file, pack->file, pack->file_count, file->text.length);
    return make_json("{si sI sI so so}", "schema", JSON_SCHEMA, "tests", (json_int_t)tests->count,
                     "bytes", (json_int_t)bytes, "programs", results, "survivors", survivors);
}

static void add_kills(struct buffer *out, const json_t *program, size_t tests)
{
    const json_t *kills = json_object_get(program, "kills");
    size_t count = json_array_size(kills);
    buffer_puts(out, "\n");
    add_text_line(out, "%s %s %zu tests", text_in(program, "program"),
                  words_of(count ? "is killed by %zu of" : "passes all", count).text, tests);
    for (size_t i = 0; i < count; i++) {
        const json_t *kill = json_array_get(kills, i);
        add_text_cell(out, 2 + TEST_WIDTH, "  %s", text_in(kill, "test"));
        add_text_cell(out, VERDICT_WIDTH - 1, "%s", text_in(kill, "verdict"));
        add_text_line(out, "%s", text_in(kill, "message"));
    }
}

static void add_report(struct buffer *out, const json_t *report, const struct tests *tests,
                       bool wrote)
{
    const json_t *programs = json_object_get(report, "programs"),
                 *survivors = json_object_get(report, "survivors");
    size_t inputs = SUM_OF(test, tests->test, tests->count, test->input_count);
    add_text_line(out, "%s %s holds the pack: %s%s, %s in all", out_folder,
                  wrote ? "now" : "already", plural_words(tests->count, "test").text,
                  inputs > tests->count
                      ? words_of(" in %s", plural_words(inputs, "input file").text).text
                      : "",
                  size_words(number_in(report, "bytes")).text);
    for (size_t i = 0; i < json_array_size(programs); i++)
        add_kills(out, json_array_get(programs, i), tests->count);
    if (json_array_size(programs) > 0)
        buffer_printf(out, "\nSurvivors: %zu of %zu\n", json_array_size(survivors),
                      json_array_size(programs));
    for (size_t i = 0; i < json_array_size(survivors); i++)
        add_text_line(out, "  %s", json_string_value(json_array_get(survivors, i)));
}

/* What the user has added to the pack stays in it, without being given again. */
static void keep_earlier_tests(struct tests *tests, const char *purpose)
{
    AUTO_NAMES kept = pack_files_in(out_folder, purpose);
    for (size_t i = 0; i < kept.count; i++) {
        AUTO char *path = xformat("%s/%s", out_folder, kept.name[i]);
        const char *name = kept.name[i] + strlen("data/");
        add_test_file(tests, xformat("%.*s", (int)(strlen(name) - strlen(".in")), name), path,
                      purpose);
    }
}

/* NULL if there is none. Free it. */
static char *chosen_statement(void)
{
    AUTO_NAMES kept = pack_files_in(out_folder, OWN_STATEMENT_PURPOSE);
    char *path = statement        ? xstrdup(statement)
                 : kept.count > 0 ? xformat("%s/%s", out_folder, kept.name[0])
                                  : NULL;
    if (path)
        require_statement(path);
    return path;
}

static void require_program_kept(const struct problem *problem, enum role who, const char *purpose)
{
    AUTO_NAMES kept = pack_files_in(out_folder, purpose);
    if (kept.count > 0 && !has_role(problem, who))
        die("the pack has a %s of yours, and this command would drop it. Add --%s %s/%s, or choose "
            "another folder",
            role_names[who], role_names[who], out_folder, kept.name[0]);
}

static struct tests gather_tests(const struct problem *problem, const struct subjects *programs)
{
    struct tests tests = chosen_tests(problem);
    if (tests_folder)
        add_own_tests(&tests, tests_folder);
    keep_earlier_tests(&tests, OWN_TEST_PURPOSE);
    keep_earlier_tests(&tests, KILL_TEST_PURPOSE);
    tests_add_sample(&tests);
    for (size_t i = 0; must_kill && i < programs->count; i++)
        add_killing_test(&tests, &programs->subject[i]);
    tests_finish(&tests);
    return tests;
}

static int run(const struct problem *problem, char **arguments, size_t count)
{
    if (!out_folder)
        die("pack needs --out, as in: mazebench pack --out hdu1026");
    if (must_kill && count + shell_commands.count == 0)
        die("--kill needs the wrong programs, as in: mazebench pack --out hdu1026 --kill "
            "wrong.cpp");
    refuse_draft(problem);
    require_same_problem(out_folder, problem);
    AUTO char *statement_path = chosen_statement();
    if (count + shell_commands.count == 0)
        seat_referee(problem, &program_options.toolchain);
    AUTO_SUBJECTS programs = prepare_programs(problem, arguments, count);
    require_program_kept(problem, ROLE_CHECKER, OWN_CHECKER_PURPOSE);
    require_program_kept(problem, ROLE_VALIDATOR, OWN_VALIDATOR_PURPOSE);
    struct tests tests = gather_tests(problem, &programs);
    struct pack pack = pack_make(
        &tests, format < PACK_FORMATS ? format : pack_format_in(out_folder), statement_path);
    rehearse_pack(&pack, problem);
    AUTO struct test_result *results = run_programs(&tests, &programs);
    if (!must_kill)
        require_trusted_reference(&tests, &programs, results);
    bool wrote = pack_store(&pack, out_folder);
    note_unlisted_tests(&pack, out_folder);
    struct buffer out = {0};
    json_auto_t *report = report_on(&pack, &tests, &programs, results);
    if (wants_json)
        add_json(&out, report);
    else
        add_report(&out, report, &tests, wrote);
    print_buffer(&out);
    size_t survived = json_array_size(json_object_get(report, "survivors"));
    bool is_as_hoped = survived == (must_kill ? 0 : programs.count);
    pack_free(&pack);
    tests_free(&tests);
    return is_as_hoped ? 0 : EXIT_FAULT;
}

const struct command command_pack = {
    .name = "pack",
    .arguments = "--out DIR [PROGRAM...]",
    .summary = "Write a test set for a judge",
    .details = "The set is a Kattis problem package that DOMjudge also imports, with a statement, "
               "validators that build without mazebench, and a manifest. Given programs, it prints "
               "the tests that each fails (is killed by), names those that pass them all (the "
               "survivors), and exits 1 if any was killed; with --kill, if any survived. Here a "
               "limit applies to a whole input file, which may hold many mazes.",
    .example = "mazebench pack --out hdu1026 examples/mine.cpp",
    .flags = {flags, test_flags, PROBLEM_FLAGS, referee_flags, compiler_flags, program_flags},
    .most_arguments = SIZE_MAX,
    .run = run,
};
