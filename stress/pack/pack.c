/* What a pack holds: the tests, the files around them, and the manifest of both. */
#include "stress/pack/pack.h"

#include "core/assets.h"
#include "core/hash.h"
#include "gen/fixed_cases.h"
#include "judge/best_route.h"
#include "maze/promises.h"
#include "maze/writer.h"

#include <stdlib.h>

enum { MANIFEST_SCHEMA = 1 };

static const struct {
    const char *path, *purpose, *asset[2];
} fixed_files[] = {
    {"problem.yaml", "The package's settings", {"pack-problem.yaml"}},
    {"problem_statement/problem.en.tex", "The statement", {"pack-statement.tex"}},
    {"input_validators/validate/validate.c", "The strict input validator", {"pack-validate.c"}},
    {"output_validators/judge/judge.c",
     "The special judge, by Kattis's convention",
     {"pack-judge.txt", "pack-kattis-main.c"}},
    {"testlib/checker.c",
     "The same judge, by testlib's convention",
     {"pack-judge.txt", "pack-testlib-main.c"}},
    {"submissions/accepted/bfs.c", "A correct solution", {"pack-accepted.c"}},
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
                pack_json("{s:s, s:s, s:s?, s:I, s:s}", "path", path, "purpose", purpose, "command",
                          command, "bytes", (json_int_t)text.length, "xxh3", hash_of(&text).text));
    APPEND(draft->pack.file, draft->pack.file_count, (struct pack_file){path, text});
}

static void add_test(struct draft *draft, struct pack_test test, const char *purpose,
                     const char *command)
{
    if (!scope_allows(SCOPE_LEGAL, &test.batch))
        die("the harness has failed: the test %s breaks the statement's promises", test.name);
    struct buffer input = {0};
    batch_write(&input, &test.batch);
    add_file(draft, xformat("data/%s.in", test.name), input, purpose, command);
    char *solve = xformat("mazebench solve data/%s.in", test.name);
    add_file(draft, xformat("data/%s.ans", test.name), best_answers(&test.batch),
             "One right answer to that input", solve);
    free(solve);
    APPEND(draft->pack.test, draft->pack.test_count, test);
}

static struct maze spelt_maze(uint32_t rows, uint32_t cols, const char *cells)
{
    struct maze maze = {0};
    maze_resize(&maze, rows, cols);
    for (uint32_t cell = 0; cell < rows * cols; cell++)
        maze.cost[cell] = current_problem()->cost_of[(uint8_t)cells[cell]];
    return maze;
}

/* A choice of routes, with a fight on the way and one on the goal; then no way through. */
static void add_sample(struct draft *draft)
{
    struct pack_test test = {.name = xstrdup("sample/01-sample")};
    batch_add(&test.batch, spelt_maze(3, 4, ".9...X5X1..2"));
    batch_add(&test.batch, spelt_maze(2, 3, ".X.4X."));
    add_test(draft, test, "The example in the statement", NULL);
}

static void add_fixed_input(struct draft *draft, size_t index)
{
    const struct fixed_input *input = &fixed_inputs[index];
    struct buffer command = {0};
    for (size_t part = 0; input->part[part].family; part++) {
        if (fixed_part_count(&input->part[part]) == 0)
            continue;
        struct recipe recipe = fixed_recipe(input, part, UINT32_MAX);
        buffer_puts(&command, part > 0 ? " && mazebench gen " : "mazebench gen ");
        add_recipe_arguments(&command, &recipe, input->part[part].count);
    }
    struct pack_test test = {.name = xformat("secret/%02zu-%s", index + 1, input->name)};
    add_fixed_mazes(&test.batch, input, UINT32_MAX);
    add_test(draft, test, input->purpose, buffer_text(&command));
    buffer_free(&command);
}

static void add_fixed_file(struct draft *draft, size_t index)
{
    struct buffer text = {0};
    const char *const *names = fixed_files[index].asset;
    for (size_t i = 0; i < COUNT_OF(fixed_files[index].asset) && names[i]; i++) {
        const struct asset *asset = asset_named(names[i]);
        buffer_add(&text, asset->text, asset->length);
    }
    add_file(draft, xstrdup(fixed_files[index].path), text, fixed_files[index].purpose, NULL);
}

struct pack pack_make(void)
{
    struct draft draft = {.listed = pack_json("[]")};
    add_sample(&draft);
    for (size_t i = 0; i < fixed_input_count; i++)
        add_fixed_input(&draft, i);
    for (size_t i = 0; i < COUNT_OF(fixed_files); i++)
        add_fixed_file(&draft, i);

    struct pack_file file = {.path = xstrdup("manifest.json")};
    json_t *manifest = pack_json("{s:i, s:s, s:o}", "schema", MANIFEST_SCHEMA, "version",
                                 build_version, "files", draft.listed);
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
    for (size_t i = 0; i < pack->test_count; i++) {
        free(pack->test[i].name);
        batch_free(&pack->test[i].batch);
    }
    free(pack->file);
    free(pack->test);
    *pack = (struct pack){0};
}
