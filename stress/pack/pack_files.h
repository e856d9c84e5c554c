/* The files of a pack, held in memory. */
#ifndef STRESS_PACK_PACK_FILES_H
#define STRESS_PACK_PACK_FILES_H

#include "core/buffer.h"

#include <stdint.h>

enum pack_format { PACK_LEGACY, PACK_2025_09, PACK_2023_07_DRAFT, PACK_FORMATS };

struct pack_file {
    char *path; /* inside the pack */
    struct buffer text;
    const char *purpose;
    char *command; /* that prints the file, or NULL */
    bool is_executable;
};

struct pack {
    enum pack_format format;
    bool is_full_size;
    struct pack_file *file; /* the manifest is the last */
    size_t file_count;
    char *solution; /* the name of the reference's copy, or NULL */
};

/* Takes over `path` and `text`. The result lasts until another file is added. */
struct pack_file *pack_add(struct pack *pack, char *path, struct buffer text, const char *purpose);
/* The same with a copy of `words`. */
struct pack_file *pack_add_words(struct pack *pack, char *path, const char *words,
                                 const char *purpose);
/* The same with a copy of the file at `source`. */
struct pack_file *pack_add_copy(struct pack *pack, char *path, const char *source,
                                const char *purpose);
/* Into a folder of our own. */
void pack_write(const struct pack *pack, const char *folder);
uint64_t pack_bytes(const struct pack *pack);
void pack_free(struct pack *pack);

#endif
