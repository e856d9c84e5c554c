#include "maze/problem/description.h"
#include "run/compile/compile.h"
#include "stress/pack/pack.h"

#define SOLUTION_FOLDER "submissions/accepted/reference"
#define C_LIST(tool) tool " -DONLINE_JUDGE $standard -I. -MM \"$source\""
#define C_DEFINE "#ifndef ONLINE_JUDGE\n#define ONLINE_JUDGE 1\n#endif\n"
#define PYTHON_LIST                                                                                \
    "python3 -B -c 'import modulefinder, sys; finder = modulefinder.ModuleFinder([\".\"]); "       \
    "finder.run_script(sys.argv[1]); print(*(found.__file__ for found in "                         \
    "finder.modules.values()))' \"$source\""

/* What a judge runs to build and to start a user's program, which $source names. */
static const struct commands {
    const char *build, *run;
    const char *list;   /* prints the files that it needs, among other words */
    const char *define; /* stands for -DONLINE_JUDGE, which not every judge gives */
} commands_for[LANGUAGE_COUNT] =
    {
        [LANGUAGE_C] = {"cc -O2 $standard \"$source\" -o program -lm", "\"$here/program\"",
                        C_LIST("cc"), C_DEFINE},
        [LANGUAGE_CPP] = {"c++ -O2 $standard \"$source\" -o program", "\"$here/program\"",
                          C_LIST("c++"), C_DEFINE},
        [LANGUAGE_RUST] = {"rustc -O ${standard:-" USUAL_EDITION
                           "} --crate-name program \"$source\" -o program",
                           "\"$here/program\"",
                           "rustc ${standard:-" USUAL_EDITION
                           "} --crate-name program --emit dep-info=/dev/stdout \"$source\"",
                           NULL},
        [LANGUAGE_JAVA] = {"javac -encoding UTF-8 -d . \"$source\"", "java -cp \"$here\" \"$main\"",
                           NULL, NULL},
        [LANGUAGE_PYTHON] = {"true", "python3 -B \"$here/$source\"", PYTHON_LIST, NULL},
        [LANGUAGE_GO] = {"go build -o program \"$source\"", "\"$here/program\"", NULL, NULL},
        [LANGUAGE_JAVASCRIPT] = {"true", "node \"$here/$source\"", NULL, NULL},
        [LANGUAGE_PASCAL] = {"fpc -O2 $standard -oprogram \"$source\"", "\"$here/program\"", NULL,
                             "{$DEFINE ONLINE_JUDGE}\n"},
},
  commands_for_executable = {"chmod +x \"$source\"", .run = "\"$here/$source\""};

/* `sources` is an asset that scripts/make/amalgamate.sh has made. */
static struct buffer *add_joined(struct pack *pack, const struct problem *problem, char *path,
                                 const char *sources, const char *purpose)
{
    struct buffer *text = &pack_add_words(pack, path, asset_named(sources)->text, purpose)->text;
    buffer_puts(text, "\n/* ---- the problem ---- */\n");
    add_problem_source(text, problem);
    return text;
}

static void add_judge(struct pack *pack, const struct problem *problem, char *path,
                      const char *convention, const char *purpose)
{
    buffer_printf(
        add_joined(pack, problem, path, "pack-judge.txt", purpose),
        "\nint main(int argc, char **argv)\n{\n"
        "    return checker_%s(default_problem(), judge_by_%s, argv + 1, (size_t)argc - 1);\n}\n",
        convention, has_oracle(problem) ? "rules" : "answer");
}

static const char *file_of(const struct subject *member)
{
    return member->source ? member->source : member->argv[0];
}

static const struct commands *commands_of(const struct subject *member)
{
    return member->language ? &commands_for[member->language - languages]
                            : &commands_for_executable;
}

static void add_variables(struct buffer *script, const struct subject *member, const char *source)
{
    char *const *last = member->argv;
    while (last[1])
        last++;
    buffer_puts(script, "source=");
    add_shell_word(script, source);
    if (member->standard)
        buffer_printf(script, " standard=%s", member->standard);
    if (member->language == &languages[LANGUAGE_JAVA]) {
        buffer_puts(script, " main=");
        add_shell_word(script, *last);
    }
    buffer_puts(script, "\n");
}

/* The headers or modules in and below its folder, as its own tool lists them. */
static struct names files_needed(const struct subject *member, const char *home)
{
    AUTO_BUFFER script = {0}, listed = {0};
    AUTO char *source = absolute_path(file_of(member));
    add_variables(&script, member, source);
    buffer_printf(&script, "{ %s; } | tr ' ' '\\n' | sed \"s|^\\./||\" | LC_ALL=C sort -u",
                  commands_of(member)->list ? commands_of(member)->list : "true");
    AUTO_OUTCOME outcome = process_run(
        &(struct process){ARGV("sh", "-c", buffer_text(&script)), home, .limits.wall = 60});
    read_descriptor(outcome.output, &listed);
    AUTO_NAMES words = lines_of(buffer_text(&listed));
    AUTO char *whole_home = realpath(home, NULL);
    struct names files = {0};
    for (size_t i = 0; i < words.count && whole_home; i++) {
        AUTO char *path = xformat("%s/%s", *words.name[i] == '/' ? "" : home, words.name[i]),
                  *whole = realpath(path, NULL);
        if (!whole || is_folder(path) || is_same_file(path, source))
            continue;
        if (*words.name[i] != '/' && !strstr(words.name[i], ".."))
            names_add_once(&files, xstrdup(words.name[i]));
        else if (is_inside(path, home))
            names_add_once(&files, xstrdup(whole + strlen(whole_home) + 1));
    }
    return files;
}

/* A judge takes only plain names. Of several Python files, it runs __main__.py or the first. */
static char *packed_name(const struct pack *pack, const struct subject *member, bool must_be_first)
{
    must_be_first &= member->language == &languages[LANGUAGE_PYTHON];
    if (must_be_first && pack->format != PACK_LEGACY)
        return xstrdup("__main__.py");
    char *name = xformat("%s%s", must_be_first ? "00_" : "", basename(file_of(member)));
    for (char *at = name; *at; at++)
        *at = isalnum((unsigned char)*at) || (at > name && strchr(".+-", *at)) ? *at : '_';
    return name;
}

/* With the files that it needs. Returns its name in the folder; free it. */
static char *add_source(struct pack *pack, const char *folder, const struct subject *member,
                        const char *purpose, bool is_solution)
{
    AUTO char *home = parent_of(member->written ? member->written : file_of(member));
    AUTO_NAMES needed = files_needed(member, home);
    AUTO_BUFFER text = {0};
    or_die(read_file(file_of(member), &text, &fatal));
    bool asks_for_judge = text_has(&text, "ONLINE_JUDGE");
    char *name = packed_name(pack, member, is_solution && needed.count > 0);
    size_t first = pack->file_count;
    pack_add(pack, xformat("%s/%s", folder, name), (struct buffer){0}, purpose);
    for (size_t i = 0; i < needed.count; i++) {
        AUTO char *path = xformat("%s/%s", home, needed.name[i]);
        struct pack_file *copy = pack_add_copy(pack, xformat("%s/%s", folder, needed.name[i]), path,
                                               "A file that the program beside it needs");
        asks_for_judge |= text_has(&copy->text, "ONLINE_JUDGE");
    }
    size_t mark = asks_for_judge && text_begins(&text, "\xEF\xBB\xBF") ? 3 : 0;
    buffer_puts(&pack->file[first].text,
                asks_for_judge && commands_of(member)->define ? commands_of(member)->define : "");
    buffer_add(&pack->file[first].text, text.data + mark, text.length - mark);
    return name;
}

static struct buffer *begin_script(struct pack *pack, char *path, const struct subject *member,
                                   const char *source, const char *purpose)
{
    struct pack_file *script =
        pack_add_words(pack, path, "#!/bin/sh\nhere=$(cd \"$(dirname \"$0\")\" && pwd) ", purpose);
    script->is_executable = true;
    add_variables(&script->text, member, source);
    return &script->text;
}

/* The format lets a program be a folder with a `build` and a `run` script. `call` runs `program`,
 * and turns its exit status into Kattis's. */
static void add_scripts(struct pack *pack, const char *folder, const struct subject *member,
                        const char *source, const char *call)
{
    buffer_printf(begin_script(pack, xformat("%s/build", folder), member, source,
                               "Builds the program beside it"),
                  "cd \"$here\" && %s\n", commands_of(member)->build);
    buffer_printf(begin_script(pack, xformat("%s/run", folder), member, source,
                               "Runs it by Kattis's convention"),
                  "program() {\n    %s \"$@\"\n}\n%s", commands_of(member)->run, call);
}

static void add_wrapped(struct pack *pack, const char *folder, const struct subject *member,
                        const char *call, const char *purpose)
{
    AUTO char *source = add_source(pack, folder, member, purpose, false);
    add_scripts(pack, folder, member, source, asset_named(call)->text);
}

static void add_checkers(struct pack *pack, const struct problem *problem)
{
    const char *folder =
        pack->format == PACK_LEGACY ? "output_validators/judge" : "output_validator";
    if (has_role(problem, ROLE_CHECKER)) {
        const struct subject *checker = &problem->referee->program[ROLE_CHECKER];
        add_wrapped(pack, folder, checker, "pack-call-checker.txt", OWN_CHECKER_PURPOSE);
        free(add_source(pack, "testlib", checker, "The same checker, by testlib's convention",
                        false));
        return;
    }
    add_judge(pack, problem, xformat("%s/judge.c", folder), "kattis",
              "The special judge, by Kattis's convention");
    add_judge(pack, problem, xstrdup("testlib/checker.c"), "testlib",
              "The same judge, by testlib's convention");
}

static void add_solution(struct pack *pack, const struct problem *problem)
{
    if (same_rules(problem, default_problem()))
        pack_add_words(pack, xstrdup("submissions/accepted/bfs.c"),
                       asset_named("pack-accepted.c")->text, "A correct solution");
    else if (has_oracle(problem))
        add_joined(pack, problem, xstrdup("submissions/accepted/oracle.c"), "pack-solve.txt",
                   "A correct solution");
    else
        pack->solution =
            add_source(pack, SOLUTION_FOLDER, &problem->referee->program[ROLE_REFERENCE],
                       "The reference, which may be too slow for the time limit", true);
}

void add_pack_programs(struct pack *pack, const struct problem *problem)
{
    add_joined(pack, problem, xstrdup("input_validators/validate/validate.c"), "pack-validate.txt",
               "The strict input validator");
    if (has_role(problem, ROLE_VALIDATOR))
        add_wrapped(pack, "input_validators/own", &problem->referee->program[ROLE_VALIDATOR],
                    "pack-call-validator.txt", OWN_VALIDATOR_PURPOSE);
    add_checkers(pack, problem);
    add_solution(pack, problem);
}

/* The script is given the folder of a copy, in which the solution has scripts too. */
void rehearse_pack(const struct pack *pack, const struct problem *problem)
{
    if (same_rules(problem, default_problem()) && !has_any_role(problem))
        return;
    AUTO char *folder = xformat("%s/rehearsal", temp_folder());
    struct pack scripts = {0};
    if (pack->solution)
        add_scripts(&scripts, SOLUTION_FOLDER, &problem->referee->program[ROLE_REFERENCE],
                    pack->solution, "program\n");
    pack_write(pack, folder);
    pack_write(&scripts, folder);
    pack_free(&scripts);
    progress(0, "trying the pack as a judge would");
    AUTO_OUTCOME outcome = process_run(
        &(struct process){ARGV("sh", "-c", asset_named("pack-rehearse.sh")->text), folder,
                          .limits = {.wall = 600, .stack = MIN(1024 * MIB, most_stack())}});
    remove_tree(folder);
    progress_end();
    if (outcome_is_success(&outcome))
        return;
    AUTO_NAMES lines = lines_of(buffer_text(&outcome.errors));
    for (size_t i = 0; i + 1 < lines.count; i++)
        note("    %s", lines.name[i]);
    die("the pack would not work on a judge, so it was not written: %s", last_error_line(&outcome));
}

/* Without these, BAPCtools expects the checker to accept an answer in other case and spacing. */
const char *checker_settings(const struct problem *problem)
{
    return has_oracle(problem) ? "output_validator_args: [case_sensitive, space_change_sensitive]\n"
                               : "output_validator_args: [case_sensitive]\n";
}
