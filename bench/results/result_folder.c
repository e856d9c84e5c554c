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
static const char *const result_files[] = {"bench.csv", "bench.json"};

struct store store_open(const char *folder)
{
    make_folder(folder);
    lock_folder(folder);
    struct store store = {.folder = folder};
    for (size_t i = 0; i < COUNT_OF(result_files); i++)
        store.had_result |= exists_in(folder, result_files[i]);
    return store;
}

/* Makes FOLDER/KIND/DATE, under a name that no earlier run has used. */
static char *make_dated_folder(const char *folder, const char *kind, time_t when)
{
    char date[32] = "undated";
    struct tm parts;
    if (gmtime_r(&when, &parts))
        strftime(date, sizeof date, "%Y-%m-%d-%H%M%S", &parts);
    char *path = xformat("%s/%s/%s", folder, kind, date);
    for (int copy = 2; path_exists(path); copy++) {
        free(path);
        path = xformat("%s/%s/%s-%d", folder, kind, date, copy);
    }
    make_folder(path);
    return path;
}

void store_save(struct store *store, const struct results *results)
{
    if (!store->working)
        store->working = store->had_result
                             ? make_dated_folder(store->folder, "unfinished", time(NULL))
                             : xstrdup(store->folder);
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
    char *to = xformat("%s/%s", store->folder, name);
    if (rename(from, to) != 0)
        die("cannot move %s to %s: %s", from, to, strerror(errno));
    free(from);
    free(to);
}

char *store_finish(struct store *store)
{
    char *earlier = NULL;
    if (store->had_result) {
        earlier = keep_earlier(store->folder);
        report_remove(store->folder);
        for (size_t i = 0; i < COUNT_OF(result_files); i++)
            move_up(store, result_files[i]);
        rmdir(store->working);
        *strrchr(store->working, '/') = '\0';
        rmdir(store->working); /* stays if it holds a run that was interrupted */
    }
    free(store->working);
    store->working = NULL;
    return earlier;
}
