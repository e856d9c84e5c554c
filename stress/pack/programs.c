#include "stress/pack/programs.h"

#include "core/assets.h"
#include "core/text.h"
#include "judge/referee/referee.h"
#include "maze/problem/as_source.h"

#include <stdlib.h>
#include <string.h>

/* What a judge runs to build and to start a user's program, which $source names. */
static const struct commands {
    const char *build, *run;
} commands_for[LANGUAGE_COUNT] =
    {
        [LANGUAGE_C] = {"cc -O2 $standard \"$source\" -o program -lm", "\"$here/program\""},
        [LANGUAGE_CPP] = {"c++ -O2 $standard \"$source\" -o program", "\"$here/program\""},
        [LANGUAGE_RUST] = {"rustc -O ${standard:-" USUAL_EDITION
                           "} --crate-name program \"$source\" -o program",
                           "\"$here/program\""},
        [LANGUAGE_JAVA] = {"javac -encoding UTF-8 -d . \"$source\"",
                           "java -cp \"$here\" \"$main\""},
        [LANGUAGE_PYTHON] = {"true", "python3 \"$here/$source\""},
        [LANGUAGE_GO] = {"go build -o program \"$source\"", "\"$here/program\""},
        [LANGUAGE_JAVASCRIPT] = {"true", "node \"$here/$source\""},
        [LANGUAGE_PASCAL] = {"fpc -O2 $standard -oprogram \"$source\"", "\"$here/program\""},
},
  commands_for_executable = {"chmod +x \"$source\"", "\"$here/$source\""};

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

/* With the headers and modules beside it that it names, such as testlib.h. */
static void add_source(struct pack *pack, const char *folder, const struct subject *member,
                       const char *purpose)
{
    struct buffer text = pack_add_copy(pack, xformat("%s/%s", folder, basename(file_of(member))),
                                       file_of(member), purpose)
                             ->text;
    AUTO char *home = parent_of(member->written ? member->written : file_of(member));
    AUTO_NAMES beside = list_folder(home);
    for (size_t i = 0; member->language && i < beside.count; i++) {
        const char *name = beside.name[i];
        bool is_module = ends_with(name, ".py") && strcmp(name, basename(file_of(member))) != 0;
        int stem = (int)strcspn(name, ".");
        char *mentions[] = {xformat(is_module ? "import %.*s\n" : "include \"%.*s\"",
                                    is_module ? stem : (int)strlen(name), name),
                            xformat("from %.*s import", stem, name)};
        AUTO char *path = xformat("%s/%s", home, name);
        if (text_has(&text, mentions[0]) || (is_module && text_has(&text, mentions[1])))
            pack_add_copy(pack, xformat("%s/%s", folder, name), path,
                          "A file that the program beside it needs");
        free(mentions[0]);
        free(mentions[1]);
    }
}

static struct buffer *begin_script(struct pack *pack, char *path, const struct subject *member,
                                   const char *purpose)
{
    struct pack_file *script = pack_add_words(
        pack, path, "#!/bin/sh\nhere=$(cd \"$(dirname \"$0\")\" && pwd) source=", purpose);
    char *const *last = member->argv;
    while (last[1])
        last++;
    script->is_executable = true;
    add_shell_word(&script->text, basename(file_of(member)));
    if (member->standard)
        buffer_printf(&script->text, " standard=%s", member->standard);
    if (member->language == &languages[LANGUAGE_JAVA]) {
        buffer_puts(&script->text, " main=");
        add_shell_word(&script->text, *last);
    }
    buffer_puts(&script->text, "\n");
    return &script->text;
}

/* The format lets a program be a folder with a `build` and a `run` script. `call` is an asset that
 * turns the exit status of `program` into Kattis's. */
static void add_wrapped(struct pack *pack, const char *folder, const struct subject *member,
                        const char *call, const char *purpose)
{
    const struct commands *commands =
        member->language ? &commands_for[member->language - languages] : &commands_for_executable;
    add_source(pack, folder, member, purpose);
    buffer_printf(
        begin_script(pack, xformat("%s/build", folder), member, "Builds the program beside it"),
        "cd \"$here\" && %s\n", commands->build);
    buffer_printf(
        begin_script(pack, xformat("%s/run", folder), member, "Runs it by Kattis's convention"),
        "program() {\n    %s \"$@\"\n}\n%s", commands->run, asset_named(call)->text);
}

static void add_checkers(struct pack *pack, const struct problem *problem)
{
    const char *folder =
        pack->format == PACK_LEGACY ? "output_validators/judge" : "output_validator";
    if (has_role(problem, ROLE_CHECKER)) {
        const struct subject *checker = &problem->referee->program[ROLE_CHECKER];
        add_wrapped(pack, folder, checker, "pack-call-checker.txt", OWN_CHECKER_PURPOSE);
        add_source(pack, "testlib", checker, "The same checker, by testlib's convention");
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
        add_source(pack, "submissions/accepted/reference",
                   &problem->referee->program[ROLE_REFERENCE],
                   "The reference, which may be too slow for the time limit");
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

/* Without these, BAPCtools expects the checker to accept an answer in other case and spacing. */
const char *checker_settings(const struct problem *problem)
{
    return has_oracle(problem) ? "output_validator_args: [case_sensitive, space_change_sensitive]\n"
                               : "output_validator_args: [case_sensitive]\n";
}
