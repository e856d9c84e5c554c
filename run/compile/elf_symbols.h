/* What a shared object defines, read without loading it, since loading runs its code. */
#ifndef RUN_COMPILE_ELF_SYMBOLS_H
#define RUN_COMPILE_ELF_SYMBOLS_H

#include "core/files.h"

/* The names of its exported data that start with `prefix`. Returns false if the file is not a
 * shared object for this kind of machine. */
bool exported_data(const struct buffer *file, const char *prefix, struct names *names);

#endif
