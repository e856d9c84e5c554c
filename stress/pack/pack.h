/* A test set for a judge, laid out as a Kattis problem package. It is made in memory, and is the
 * same on every machine. */
#ifndef STRESS_PACK_PACK_H
#define STRESS_PACK_PACK_H

#include "core/json.h"
#include "maze/maze.h"
#include "run/subject.h"

struct pack_file {
    char *path; /* inside the pack */
    struct buffer text;
};

struct pack_test {
    char *name; /* its path under data/, without the extension */
    struct batch batch;
};

struct pack {
    struct pack_file *file; /* the manifest is the last */
    size_t file_count;
    struct pack_test *test;
    size_t test_count;
};

struct pack pack_make(void);
uint64_t pack_bytes(const struct pack *pack);
void pack_free(struct pack *pack);

/* Writes the pack to a new or empty folder, or brings an earlier release's up to date. Returns
 * false, having written nothing, if the folder already holds this very pack; dies if it holds
 * anything else. */
bool pack_store(const struct pack *pack, const char *folder);

/* Runs a program on every test, with its limits applied to each whole file as a judge would.
 * Returns an array of {test, verdict, message} for the tests that it fails. */
json_t *pack_kills(const struct pack *pack, const struct subject *program);

#endif
