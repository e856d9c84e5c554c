/* What a pack holds: the tests, the files around them, and the manifest of both. */
#include "stress/pack/pack.h"

#include "core/assets.h"
#include "core/hash.h"
#include "judge/oracle/best_route.h"
#include "maze/write/writer.h"

#include <stdlib.h>
#include <string.h>

enum { MANIFEST_SCHEMA = 1 };

#define TIME_LIMIT "1" /* in seconds */

const char *const pack_format_names[PACK_FORMATS] = {"legacy", "2025-09", "2023-07-draft"};

/* What each format puts before and after the settings that they share, which end in the limits. */
static const char *const own_settings[PACK_FORMATS][2] = {
    {"# The legacy format has no key for the time limit: it is " TIME_LIMIT " s.\n"
     "validation: custom\n",
     ""},
    {"problem_format_version: 2025-09\n", "  time_limit: " TIME_LIMIT "\n"},
    {"problem_format_version: 2023-07-draft\n", "  time_limit: " TIME_LIMIT "\n"},
};

static const struct {
    const char *path[2]; /* in the legacy format, and in the later ones if that differs */
    const char *purpose, *asset[2];
} fixed_files[] = {
    {{"problem_statement/problem.en.tex", "statement/problem.en.tex"},
     "The statement",
     {"pack-statement.tex"}},
    {{"input_validators/validate/validate.c"}, "The strict input validator", {"pack-validate.c"}},
    {{"output_validators/judge/judge.c", "output_validator/judge.c"},
     "The special judge, by Kattis's convention",
     {"pack-judge.txt", "pack-kattis-main.c"}},
    {{"testlib/checker.c"},
     "The same judge, by testlib's convention",
     {"pack-judge.txt", "pack-testlib-main.c"}},
    {{"submissions/accepted/bfs.c"}, "A correct solution", {"pack-accepted.c"}},
};

struct draft {
    struct pack pack;
    json_t *listed; /* the manifest's entries */
};

/* Takes over `path` and `text`. `command` prints the file, and is NULL for a fixed one. */
static void add_file(struct draft *draft, char *path, struct buffer text, const char *purpose,
                     const char *command)
{
    append_json(draft->listed,
                make_json("{s:s, s:s, s:s?, s:I, s:s}", "path", path, "purpose", purpose, "command",
                          command, "bytes", (json_int_t)text.length, "xxh3", hash_of(&text).text));
    APPEND(draft->pack.file, draft->pack.file_count, (struct pack_file){path, text});
}

static void add_gen_commands(struct buffer *command, const struct problem *problem,
                             const struct fixed_input *input)
{
    for (size_t part = 0; input->part[part].family; part++) {
        if (fixed_part_count(problem, &input->part[part]) == 0)
            continue;
        struct recipe recipe = fixed_recipe(problem, input, part, UINT32_MAX);
        buffer_puts(command, command->length > 0 ? " && mazebench gen " : "mazebench gen ");
        add_recipe_arguments(command, &recipe, input->part[part].count);
    }
}

static void add_test_files(struct draft *draft, const struct test *test)
{
    struct buffer input = {0}, command = {0};
    batch_write(&input, &test->batch);
    if (test->fixed && test->fixed->part[0].twist != FIXED_STAIRCASE)
        add_gen_commands(&command, test->batch.maze->problem, test->fixed);
    add_file(draft, xformat("data/%s.in", test->name), input, test->purpose,
             command.length > 0 ? buffer_text(&command) : NULL);
    command.length = 0;
    buffer_printf(&command, "mazebench solve data/%s.in", test->name);
    add_file(draft, xformat("data/%s.ans", test->name), best_answers(&test->batch),
             "One right answer to that input", buffer_text(&command));
    buffer_free(&command);
}

static void add_text_file(struct draft *draft, const char *path, const char *words,
                          const char *purpose)
{
    struct buffer text = {0};
    buffer_puts(&text, words);
    add_file(draft, xstrdup(path), text, purpose, NULL);
}

static void add_settings(struct draft *draft, enum pack_format format)
{
    /* Without these, BAPCtools expects the checker to accept an answer in other case and spacing.
     */
    static const char strict[] =
        "output_validator_args: [case_sensitive, space_change_sensitive]\n";
    char *settings = xformat("%s%s%s", own_settings[format][0],
                             asset_named("pack-problem.yaml")->text, own_settings[format][1]);
    add_text_file(draft, "problem.yaml", settings, "The package's settings");
    if (format == PACK_LEGACY)
        add_text_file(draft, ".timelimit", TIME_LIMIT "\n", "The time limit, for DOMjudge");
    if (format == PACK_2025_09) {
        add_text_file(draft, "data/sample/test_group.yaml", strict,
                      "Says that case and spaces matter");
        add_text_file(draft, "data/secret/test_group.yaml", strict,
                      "Says that case and spaces matter");
    }
    free(settings);
}

/* Takes over `text`. */
static void add_sample_block(struct buffer *page, const char *heading, struct buffer text)
{
    buffer_printf(page, "<h2>%s</h2>\n<pre>\n", heading);
    char *rest = buffer_text(&text);
    for (const char *line; (line = strsep(&rest, "\n")) && rest;) {
        add_html(page, line);
        buffer_puts(page, "\n");
    }
    buffer_puts(page, "</pre>\n");
    buffer_free(&text);
}

/* Kattis's tools add the sample to the LaTeX statement by themselves. */
static void add_statement_page(struct draft *draft, const struct test *sample)
{
    struct buffer page = {0}, input = {0};
    buffer_puts(&page, asset_named("pack-statement.html")->text);
    batch_write(&input, &sample->batch);
    add_sample_block(&page, "Sample input", input);
    add_sample_block(&page, "Sample output", best_answers(&sample->batch));
    add_file(draft, xstrdup("problem.html"), page, "The statement, for DOMjudge", NULL);
}

static void add_fixed_file(struct draft *draft, size_t index, enum pack_format format)
{
    struct buffer text = {0};
    const char *const *names = fixed_files[index].asset, *const *path = fixed_files[index].path;
    for (size_t i = 0; i < COUNT_OF(fixed_files[index].asset) && names[i]; i++)
        buffer_puts(&text, asset_named(names[i])->text);
    add_file(draft, xstrdup(format != PACK_LEGACY && path[1] ? path[1] : path[0]), text,
             fixed_files[index].purpose, NULL);
}

/* A hash of the manifest's words. The files' sizes and hashes are left out: those are checked
 * against the files. */
static struct words seal_of(const json_t *manifest)
{
    json_t *outline = json_deep_copy(manifest), *files = json_object_get(outline, "files");
    json_object_del(outline, "version");
    json_object_del(outline, "seal");
    for (size_t i = 0; i < json_array_size(files); i++) {
        json_object_del(json_array_get(files, i), "bytes");
        json_object_del(json_array_get(files, i), "xxh3");
    }
    char *text = json_text(outline, JSON_COMPACT | JSON_SORT_KEYS);
    struct words seal = hash_words(XXH3_64bits(text, strlen(text)));
    free(text);
    json_decref(outline);
    return seal;
}

bool is_own_manifest(const json_t *manifest)
{
    static const char seal_of_1_0_0[] = "2700c1c25f4433d9"; /* which wrote none */
    const char *seal = text_in(manifest, "seal");
    return json_is_object(manifest) &&
           strcmp(seal_of(manifest).text, *seal ? seal : seal_of_1_0_0) == 0;
}

struct pack pack_make(const struct tests *tests, enum pack_format format)
{
    struct draft draft = {.listed = make_json("[]")};
    for (size_t i = 0; i < tests->count; i++)
        add_test_files(&draft, &tests->test[i]);
    add_settings(&draft, format);
    add_statement_page(&draft, &tests->test[0]);
    for (size_t i = 0; i < COUNT_OF(fixed_files); i++)
        add_fixed_file(&draft, i, format);

    struct pack_file file = {.path = xstrdup(PACK_MANIFEST)};
    json_t *manifest =
        make_json("{s:i, s:s, s:s, s:o}", "schema", MANIFEST_SCHEMA, "version", build_version,
                  "format", pack_format_names[format], "files", draft.listed);
    set_json(manifest, "seal", text_json(seal_of(manifest).text));
    add_json(&file.text, manifest);
    json_decref(manifest);
    APPEND(draft.pack.file, draft.pack.file_count, file);
    return draft.pack;
}

uint64_t pack_bytes(const struct pack *pack)
{
    uint64_t bytes = 0;
    for (size_t i = 0; i < pack->file_count; i++)
        bytes += pack->file[i].text.length;
    return bytes;
}

void pack_free(struct pack *pack)
{
    for (size_t i = 0; i < pack->file_count; i++) {
        free(pack->file[i].path);
        buffer_free(&pack->file[i].text);
    }
    free(pack->file);
    *pack = (struct pack){0};
}
