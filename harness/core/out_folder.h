/* The one place that decides whether a file is ours to replace. A hidden record in the folder holds
 * the hash of each file that mazebench wrote, and a listed file is ours while it still matches.
 * Files that no record lists are recognised by their content. docs/files.md has the rules.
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

struct out_folder {
    const char *path;
    json_t *written; /* the record: for each name, the hashes that it may have; or NULL */
    char *earlier;   /* where copies of replaced files go; made when first needed, if NULL */
};

/* Makes and locks the folder. The record appears only with the first file. */
struct out_folder out_open(const char *path);
struct out_folder out_open_existing(const char *path);
/* The lock lasts until the process ends. */
void out_close(struct out_folder *out);

bool out_holds_ours(const struct out_folder *out, const char *name);
/* Dies, having changed nothing, unless the name can be written. */
void out_claim(const struct out_folder *out, const char *name);
/* Dies unless files can be put in this subfolder, which need not exist yet. */
void out_claim_subfolder(const struct out_folder *out, const char *name);
/* The same for a path that the user chose, where a file such as `usual_name` is to go. A device, a
 * pipe and an empty file hold nothing to lose. */
void claim_file(const char *path, const char *usual_name);
_Noreturn void refuse_to_replace(const char *path);

/* Copies NAME.EXTENSION to NAME-HASH.EXTENSION, and says so. */
void keep_under_its_hash(const char *path);
/* Copies the file, if there is one, to earlier/DATE. */
void out_keep_copy(struct out_folder *out, const char *name);
/* These claim the name again, since the user may have taken it meanwhile. */
void out_write(struct out_folder *out, const char *name, const struct buffer *text);
void out_write_json(struct out_folder *out, const char *name, const json_t *value);
/* Leaves a file that is not ours where it is. */
void out_remove(struct out_folder *out, const char *name);

#endif
