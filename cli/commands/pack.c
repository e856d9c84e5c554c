#include "stress/pack/pack.h"
#include "cli/problem_flags.h"
#include "cli/program_flags.h"
#include "core/terminal.h"
#include "core/text.h"

#include "core/table.h"
#include "maze/problem/as_source.h"
#include <string.h>

enum { JSON_SCHEMA = 1, TEST_WIDTH = 26, VERDICT_WIDTH = 14 };

static const char *out_folder;
static enum pack_format format = PACK_FORMATS; /* until one is chosen */
static bool wants_json;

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
    {"json", NULL, "Print the kills and survivors as one JSON object", parse_switch, &wants_json, 0,
     0},
    {0},
};

/* Returns {test, verdict, message} for each test that the program fails. */
static json_t *find_kills(const struct tests *tests, const struct subject *program)
{
    json_t *kills = make_json("[]");
    for (size_t i = 0; i < tests->count; i++) {
        const struct test *test = &tests->test[i];
        progress((double)i / (double)tests->count, "%s on %s", program->name, test->name);
        struct fault fault = run_test(test, program).fault;
        if (fault.verdict)
            append_json(kills, make_json("{s:s, s:s, s:o}", "test", test->name, "verdict",
                                         verdict_name(fault.verdict), "message",
                                         text_json(fault.message)));
    }
    progress_end();
    return kills;
}

static void add_kills(struct buffer *out, const char *name, const json_t *kills, size_t tests)
{
    buffer_puts(out, "\n");
    add_printable(out, name);
    if (json_array_size(kills) == 0)
        buffer_printf(out, " passes all %zu tests\n", tests);
    else
        buffer_printf(out, " is killed by %zu of %zu tests\n", json_array_size(kills), tests);
    for (size_t i = 0; i < json_array_size(kills); i++) {
        const json_t *kill = json_array_get(kills, i);
        add_text_cell(out, 2 + TEST_WIDTH, "  %s", text_in(kill, "test"));
        add_text_cell(out, VERDICT_WIDTH - 1, "%s", text_in(kill, "verdict"));
        add_printable(out, text_in(kill, "message"));
        buffer_puts(out, "\n");
    }
}

static void add_survivors(struct buffer *out, const json_t *survivors, size_t programs)
{
    buffer_printf(out, "\nSurvivors: %zu of %zu\n", json_array_size(survivors), programs);
    for (size_t i = 0; i < json_array_size(survivors); i++) {
        buffer_puts(out, "  ");
        add_printable(out, json_string_value(json_array_get(survivors, i)));
        buffer_puts(out, "\n");
    }
}

static void add_summary(struct buffer *out, const struct pack *pack, size_t tests, bool wrote)
{
    add_printable(out, out_folder);
    buffer_printf(out, " %s holds the pack: %s, %s in all\n", wrote ? "now" : "already",
                  plural_words(tests, "test").text, size_words((double)pack_bytes(pack)).text);
}

/* Prints text as it goes, since slow programs take a while. Returns whether all survived. */
static bool try_programs(const struct pack *pack, const struct tests *tests,
                         const struct subjects *programs)
{
    struct buffer out = {0};
    json_t *results = make_json("[]"), *survivors = make_json("[]");
    for (size_t i = 0; i < programs->count; i++) {
        const char *name = programs->subject[i].name;
        json_t *kills = find_kills(tests, &programs->subject[i]);
        if (!wants_json)
            add_kills(&out, name, kills, tests->count);
        print_buffer(&out);
        if (json_array_size(kills) == 0)
            append_json(survivors, text_json(name));
        append_json(results, make_json("{s:o, s:o}", "program", text_json(name), "kills", kills));
    }
    bool all_survived = json_array_size(survivors) == programs->count;
    json_t *report = make_json("{s:i, s:I, s:I, s:o, s:o}", "schema", JSON_SCHEMA, "tests",
                               (json_int_t)tests->count, "bytes", (json_int_t)pack_bytes(pack),
                               "programs", results, "survivors", survivors);
    if (wants_json)
        add_json(&out, report);
    else if (programs->count > 0)
        add_survivors(&out, survivors, programs->count);
    print_buffer(&out);
    json_decref(report);
    return all_survived;
}

static int run(const struct problem *problem, char **arguments, size_t count)
{
    if (!out_folder)
        die("pack needs --out, as in: mazebench pack --out maze");
    if (!same_rules(problem, default_problem()))
        die("pack writes a test set for hdu1026 only, since its statement and input validator are "
            "that problem's; 'mazebench gen --problem' makes inputs for %s",
            problem->name);
    struct subjects programs = prepare_programs(problem, arguments, count);
    struct tests tests = tests_make(problem);
    struct pack pack =
        pack_make(&tests, format < PACK_FORMATS ? format : pack_format_in(out_folder));
    bool wrote = pack_store(&pack, out_folder);
    struct buffer out = {0};
    if (!wants_json)
        add_summary(&out, &pack, tests.count, wrote);
    print_buffer(&out);
    bool all_survived = try_programs(&pack, &tests, &programs);
    pack_free(&pack);
    tests_free(&tests);
    subjects_free(&programs);
    return all_survived ? 0 : EXIT_FAULT;
}

const struct command command_pack = {
    .name = "pack",
    .arguments = "--out DIR [PROGRAM...]",
    .summary = "Write a test set for a judge",
    .details =
        "The set is a Kattis problem package that DOMjudge also imports, with a statement, "
        "validators that build "
        "without mazebench, and a manifest. Given programs, it prints the tests that each "
        "fails (is killed by), names those that pass them all (the survivors), and exits 1 "
        "if any was killed. Here a limit applies to a whole test, which may hold many mazes.",
    .example = "mazebench pack --out maze examples/mine.cpp",
    .flags = {flags, PROBLEM_FLAGS, compiler_flags, program_flags},
    .most_arguments = SIZE_MAX,
    .run = run,
};
