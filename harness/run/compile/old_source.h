/* C and C++ as the judges' old Windows compilers took it. A copy of the source is fixed, with
 * every line where it was, and built with lenient flags. */
#ifndef RUN_COMPILE_OLD_SOURCE_H
#define RUN_COMPILE_OLD_SOURCE_H

#include "core/buffer.h"

struct old_source;

/* `path` must outlast it. */
struct old_source *old_source_open(const char *text, const char *path, bool is_c);
void old_source_close(struct old_source *old);

/* Learns from the last build's errors. Returns the flags for the next build, or NULL if there is
 * nothing more to try. */
const char *old_source_next_try(struct old_source *old, const char *errors);
/* The copy, with what has been learnt so far. Free it. */
struct buffer old_source_text(const struct old_source *old);
/* Says how it was built, and what a modern compiler wants. `first_error` may be empty. */
void old_source_explain(const struct old_source *old, const char *name, const char *first_error);

/* Makes the compiler count what follows as the lines of this file. */
void add_line_directive(struct buffer *out, const char *path);

/* The two habits that a modern compiler may take without an error. */
bool has_void_main(const char *text);
bool holds_i64_format(const char *bytes, size_t length);

#endif
