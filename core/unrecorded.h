/* Recognises, by name and content, the files of ours that no record lists: those of release 1.0.0,
 * which kept no record, and those that travel alone. Only out_folder.c should need this. */
#ifndef CORE_UNRECORDED_H
#define CORE_UNRECORDED_H

#include "core/buffer.h"

enum ownership { NOT_OURS, OURS, OURS_BUT_MAY_BE_EDITED };

/* `text` was read from `path`, and `name` is what mazebench would call such a file. */
enum ownership recognise_file(const char *name, const struct buffer *text, const char *path);

#endif
