/* What a pack holds: the tests, the settings, and the manifest of all its files. */
#include "stress/pack/pack.h"
#include "maze/problem/description.h"
#include "maze/write/writer.h"

enum { MANIFEST_SCHEMA = 1 };

const char *const pack_format_names[PACK_FORMATS] = {"legacy", "2025-09", "2023-07-draft"};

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

static bool is_printed_by_gen(const struct test *test)
{
    return test->fixed && test->fixed->part[0].twist != FIXED_STAIRCASE && test->input_count == 1 &&
           test->input->batch.count ==
               fixed_maze_count(test->input->batch.maze->problem, test->fixed);
}

static void add_input_files(struct pack *pack, const struct test *test, size_t index)
{
    const struct batch *batch = &test->input[index].batch;
    const struct problem *problem = batch->maze->problem;
    bool is_hdu = same_rules(problem, default_problem());
    AUTO char *name = test->input_count > 1 ? xformat("data/%s-%0*zu", test->name,
                                                      test->input_count > 99 ? 3 : 2, index + 1)
                                            : xformat("data/%s", test->name);
    struct buffer input = {0}, answer = {0}, command = {0};
    batch_write(&input, batch);
    if (is_hdu && is_printed_by_gen(test) && pack->is_full_size)
        add_gen_commands(&command, problem, test->fixed);
    pack_add(pack, xformat("%s.in", name), input, test->purpose)->command =
        command.data ? buffer_text(&command) : NULL;
    if (!add_right_output(&answer, batch))
        die("the reference did not answer the test %s in time", test->name);
    pack_add(pack, xformat("%s.ans", name), answer, "One right answer to that input")->command =
        is_hdu ? xformat("mazebench solve %s.in", name) : NULL;
}

/* In MiB: twice the longest answer, and at least the format's default. */
static unsigned output_limit(const struct pack *pack)
{
    double most = 8;
    for (size_t i = 0; i < pack->file_count; i++)
        if (ends_with(pack->file[i].path, ".ans"))
            most = fmax(most, ceil(2 * (double)pack->file[i].text.length / MIB));
    return (unsigned)most;
}

/* It follows from the name alone, so that a judge knows a revised problem for the same one. */
char *uuid_line(const struct problem *problem)
{
    if (same_rules(problem, default_problem()))
        return xformat("%.43s", strstr(asset_named("pack-problem.yaml")->text, "uuid: "));
    XXH128_hash_t id = XXH3_128bits(problem->name, strlen(problem->name));
    struct words high = hash_words(id.high64), low = hash_words(id.low64);
    return xformat("uuid: %.8s-%.4s-4%.3s-8%.3s-%.12s\n", high.text, high.text + 8, high.text + 12,
                   low.text, low.text + 4);
}

/* DOMjudge sets 128 MiB aside before it starts Java. */
static void add_shared_settings(struct buffer *out, const struct pack *pack,
                                const struct problem *problem)
{
    if (same_rules(problem, default_problem())) {
        buffer_puts(out, asset_named("pack-problem.yaml")->text);
        return;
    }
    json_auto_t *title = text_json(problem_title(problem));
    AUTO char *quoted = json_text(title, JSON_ENCODE_ANY), *uuid = uuid_line(problem);
    buffer_printf(out, "name: %s\n%slimits:\n  memory: %u\n  output: %u\n", quoted, uuid,
                  (unsigned)fmax(256, problem->limits.memory_mib), output_limit(pack));
}

static void add_settings(struct pack *pack, const struct problem *problem)
{
    double seconds = problem->limits.seconds > 0 ? problem->limits.seconds : 1;
    struct buffer text = {0};
    if (pack->format == PACK_LEGACY)
        buffer_printf(&text,
                      "# The legacy format has no key for the time limit: it is %g s.\n"
                      "validation: custom\n",
                      seconds);
    else
        buffer_printf(&text, "problem_format_version: %s\n", pack_format_names[pack->format]);
    add_shared_settings(&text, pack, problem);
    if (pack->format != PACK_LEGACY)
        buffer_printf(&text, "  time_limit: %g\n", seconds);
    pack_add(pack, xstrdup("problem.yaml"), text, "The package's settings");
    if (pack->format == PACK_LEGACY)
        pack_add_words(pack, xstrdup(".timelimit"), words_of("%g\n", seconds).text,
                       "The time limit, for DOMjudge");
    for (int i = 0; i < 2 && pack->format == PACK_2025_09; i++)
        pack_add_words(pack, xformat("data/%s/test_group.yaml", i ? "secret" : "sample"),
                       checker_settings(problem), "Says how strictly an output is compared");
}

/* A hash of the manifest's words. The files' sizes and hashes are left out: those are checked
 * against the files. */
static struct words seal_of(const json_t *manifest)
{
    json_auto_t *outline = json_deep_copy(manifest);
    json_t *files = json_object_get(outline, "files");
    json_object_del(outline, "version");
    json_object_del(outline, "seal");
    for (size_t i = 0; i < json_array_size(files); i++) {
        json_object_del(json_array_get(files, i), "bytes");
        json_object_del(json_array_get(files, i), "xxh3");
    }
    AUTO char *text = json_text(outline, JSON_COMPACT | JSON_SORT_KEYS);
    return hash_of_text(text);
}

bool is_own_manifest(const json_t *manifest)
{
    static const char seal_of_1_0_0[] = "2700c1c25f4433d9"; /* which wrote none */
    const char *seal = text_in(manifest, "seal");
    return json_is_object(manifest) &&
           strcmp(seal_of(manifest).text, *seal ? seal : seal_of_1_0_0) == 0;
}

static void add_manifest(struct pack *pack)
{
    json_t *listed =
        JSON_LIST(file, pack->file, pack->file_count,
                  make_json("{so ss ss? sI ss}", "path", text_json(file->path), "purpose",
                            file->purpose, "command", file->command, "bytes",
                            (json_int_t)file->text.length, "xxh3", hash_of(&file->text).text));
    json_auto_t *manifest =
        make_json("{s:i, s:s, s:s, s:o}", "schema", MANIFEST_SCHEMA, "version", build_version,
                  "format", pack_format_names[pack->format], "files", listed);
    set_json(manifest, "seal", text_json(seal_of(manifest).text));
    add_json(&pack_add_words(pack, xstrdup(PACK_MANIFEST), "", NULL)->text, manifest);
}

struct pack pack_make(const struct tests *tests, enum pack_format format, const char *statement)
{
    struct pack pack = {.format = format, .is_full_size = tests->is_full_size};
    for (size_t i = 0; i < tests->count; i++)
        for (size_t input = 0; input < tests->test[i].input_count; input++)
            add_input_files(&pack, &tests->test[i], input);
    add_settings(&pack, tests->problem);
    add_statement(&pack, tests->problem, statement);
    add_pack_programs(&pack, tests->problem);
    add_manifest(&pack);
    return pack;
}
