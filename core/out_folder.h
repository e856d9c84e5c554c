/* A folder that a command shares with the user. A hidden record there holds the hash of each file
 * that mazebench wrote, and only a file that still matches it is replaced or removed.
 *
 *     struct out_folder out = out_open(path);
 *     out_claim(&out, "chart.png");          before the long work
 *     out_write(&out, "chart.png", &png);    after it
 *     out_close(&out);
 *
 * A name may be SUBFOLDER/FILE. */
#ifndef CORE_OUT_FOLDER_H
#define CORE_OUT_FOLDER_H

#include "core/json.h"
#include "core/own_file.h"

struct out_folder {
    const char *path;
    json_t *written; /* the record: for each name, the hashes that it may have */
    json_t *adopted; /* for each name, the hash of a file that is yet to be copied and recorded */
    char *earlier;   /* where those copies go; made when first needed, if NULL */
};

/* Makes and locks the folder. The record appears only with the first file. */
struct out_folder out_open(const char *path);
struct out_folder out_open_existing(const char *path);
/* The lock lasts until the process ends. */
void out_close(struct out_folder *out);

/* For folders from 1.0.0, which have no record: takes a file that the record does not list for
 * ours if it looks so. It may have been edited, so it is copied to earlier/DATE before anything in
 * the folder changes. */
void out_adopt(struct out_folder *out, const char *name, recogniser *looks_ours);

/* Dies, having changed nothing, unless the name can be written. */
void out_claim(const struct out_folder *out, const char *name);
/* Dies unless files can be put in this subfolder, which need not exist yet. */
void out_claim_subfolder(const struct out_folder *out, const char *name);

/* These claim the name again, since the user may have taken it meanwhile. */
void out_write(struct out_folder *out, const char *name, const struct buffer *text);
void out_write_json(struct out_folder *out, const char *name, const json_t *value);
/* Leaves a file that is not ours where it is. */
void out_remove(struct out_folder *out, const char *name);

#endif
