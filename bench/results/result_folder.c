#include "bench/results/result_folder.h"

#include "bench/report/report.h"
#include "core/files.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

/* bench.json is last: once it has moved, the result has. */
static const char *const result_files[] = {"bench.csv", "medians.json", "bench.json"};

/* The start is enough, so that a result that was cut short is still ours. One that a tool has laid
 * out anew has to be parsed. */
static bool is_result_json(const struct buffer *text, const char *path)
{
    (void)path;
    if (text_begins(text, "{\n\"context\": {\n  \"json_schema_version\"") &&
        text_has(text, "\n  \"executable\": \"mazebench\",\n"))
        return true;
    json_t *root = json_loadb(text->data, text->length, 0, NULL);
    bool is_ours = json_is_integer(json_object_get(json_object_get(root, "context"), "schema")) &&
                   json_is_array(json_object_get(root, "solvers")) &&
                   json_is_array(json_object_get(root, "points"));
    json_decref(root);
    return is_ours;
}

static bool is_medians_json(const struct buffer *text, const char *path)
{
    (void)path;
    return text_begins(text, "{\n\"context\": {\n  \"") && text_has(text, "\n  \"timing\": \"") &&
           text_has(text, "\n\"benchmarks\": [");
}

static bool is_result_csv(const struct buffer *text, const char *path)
{
    (void)path;
    return text_begins(text, "solver,family,side,cells,timing,status,round,iterations,real_ns,");
}

static void claim_result(const char *folder)
{
    require_free_or_ours(folder, "bench.json", is_result_json);
    require_free_or_ours(folder, "medians.json", is_medians_json);
    require_free_or_ours(folder, "bench.csv", is_result_csv);
}

struct store store_open(const char *folder)
{
    struct store store = {.out = out_open(folder),
                          .had_unfinished = exists_in(folder, "unfinished")};
    claim_result(folder);
    for (size_t i = 0; i < COUNT_OF(result_files); i++)
        store.had_result |= exists_in(folder, result_files[i]);
    if (store.had_result) {
        out_claim_subfolder(&store.out, "earlier");
        out_claim_subfolder(&store.out, "unfinished");
    }
    return store;
}

void store_save(struct store *store, const struct results *results)
{
    if (!store->working)
        store->working = store->had_result
                             ? make_dated_folder(store->out.path, "unfinished", time(NULL))
                             : xstrdup(store->out.path);
    claim_result(store->working);
    results_save(results, store->working);
}

static void copy_if_present(const char *from, const char *to, const char *name)
{
    struct buffer text = {0};
    struct error error;
    char *path = xformat("%s/%s", from, name);
    if (path_exists(path)) {
        if (!read_file(path, &text, &error))
            die_with(&error);
        write_in(to, name, &text);
    }
    free(path);
    buffer_free(&text);
}

/* Copies rather than moves, so that the folder is at no moment without a result. */
static char *keep_earlier(const char *folder)
{
    struct stat status;
    char *json = xformat("%s/bench.json", folder);
    time_t written = stat(json, &status) == 0 ? status.st_mtime : time(NULL);
    char *earlier = make_dated_folder(folder, "earlier", written);
    for (size_t i = 0; i < COUNT_OF(result_files); i++)
        copy_if_present(folder, earlier, result_files[i]);
    free(json);
    return earlier;
}

static void move_up(const struct store *store, const char *name)
{
    char *from = xformat("%s/%s", store->working, name);
    char *to = xformat("%s/%s", store->out.path, name);
    if (rename(from, to) != 0)
        die("cannot move %s to %s: %s", from, to, strerror(errno));
    free(from);
    free(to);
}

static void replace_result(struct store *store)
{
    claim_result(store->out.path);
    store->out.earlier = keep_earlier(store->out.path);
    report_remove(&store->out);
    for (size_t i = 0; i < COUNT_OF(result_files); i++)
        move_up(store, result_files[i]);
    rmdir(store->working);
    *strrchr(store->working, '/') = '\0';
    if (!store->had_unfinished)
        rmdir(store->working);
}

const char *store_finish(struct store *store)
{
    if (store->had_result)
        replace_result(store);
    free(store->working);
    store->working = NULL;
    return store->out.earlier;
}

void store_close(struct store *store)
{
    out_close(&store->out);
}
