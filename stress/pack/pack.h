/* A test set for a judge, laid out as a Kattis problem package. It is made in memory, and is the
 * same on every machine. */
#ifndef STRESS_PACK_PACK_H
#define STRESS_PACK_PACK_H

#include "core/json.h"
#include "stress/pack/tests.h"

enum pack_format { PACK_LEGACY, PACK_2025_09, PACK_2023_07_DRAFT, PACK_FORMATS };

extern const char *const pack_format_names[PACK_FORMATS];

#define PACK_MANIFEST "manifest.json"

struct pack_file {
    char *path; /* inside the pack */
    struct buffer text;
};

struct pack {
    struct pack_file *file; /* the manifest is the last */
    size_t file_count;
};

struct pack pack_make(const struct tests *tests, enum pack_format format);
uint64_t pack_bytes(const struct pack *pack);
void pack_free(struct pack *pack);

/* Whether some release of mazebench wrote this manifest, and its words have not been edited. */
bool is_own_manifest(const json_t *manifest);

/* That of the pack which the folder holds, or else the legacy format. */
enum pack_format pack_format_in(const char *folder);

/* Writes the pack to a new or empty folder, or over an unedited pack of another release or format.
 * Returns false, having written nothing, if the folder already holds this very pack; dies if it
 * holds anything else. */
bool pack_store(const struct pack *pack, const char *folder);

#endif
