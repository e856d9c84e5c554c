#include "bench/report/report.h"

/* bench.json is last: once it has moved, the result has. */
static const char *const result_files[] = {"bench.csv", "medians.json", "bench.json"};

/* A result names itself, so it needs no record and may be copied about alone. */
static void claim_result(const char *folder)
{
    for (size_t i = COUNT_OF(result_files); i-- > 0;)
        out_claim(&(struct out_folder){.path = folder}, result_files[i]);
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

/* Copies rather than moves, so that the folder is at no moment without a result. */
static void keep_earlier(struct out_folder *out)
{
    struct stat status;
    AUTO char *json = xformat("%s/bench.json", out->path);
    time_t written = stat(json, &status) == 0 ? status.st_mtime : time(NULL);
    out->earlier = make_dated_folder(out->path, "earlier", written);
    for (size_t i = 0; i < COUNT_OF(result_files); i++)
        out_keep_copy(out, result_files[i]);
}

const char *store_finish(struct store *store)
{
    if (store->had_result) {
        claim_result(store->out.path);
        keep_earlier(&store->out);
        report_remove(&store->out);
        FOR_EACH (name, result_files, COUNT_OF(result_files)) {
            AUTO char *from = xformat("%s/%s", store->working, *name);
            AUTO char *to = xformat("%s/%s", store->out.path, *name);
            rename_or_die(from, to);
        }
        rmdir(store->working);
        *strrchr(store->working, '/') = '\0';
        if (!store->had_unfinished)
            rmdir(store->working);
    }
    free(store->working);
    store->working = NULL;
    return store->out.earlier;
}
