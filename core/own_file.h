/* Telling a file of ours from a user's by what it holds. docs/files.md has the rules. */
#ifndef CORE_OWN_FILE_H
#define CORE_OWN_FILE_H

#include "core/buffer.h"

/* Whether mazebench wrote `text`, which was read from `path`. */
typedef bool recogniser(const struct buffer *text, const char *path);

/* Returns false for what cannot be ours: a link, a folder, a device, a huge file, or nothing.
 * Dies if the file cannot be read. */
bool read_plain_file(const char *path, struct buffer *into);
/* Whether `path` is a plain file with exactly this text. */
bool file_holds(const char *path, const struct buffer *text);
bool file_is_recognised(const char *path, recogniser *is_ours);

/* Dies unless the name is free or holds a file that `is_ours` accepts. */
void require_free_or_ours(const char *folder, const char *name, recogniser *is_ours);
_Noreturn void refuse_to_replace(const char *path);

/* For recognisers. */
bool text_begins(const struct buffer *text, const char *start);
bool text_has(const struct buffer *text, const char *part);

#endif
