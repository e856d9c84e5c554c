/* A program's source as editors save it. */
#ifndef RUN_COMPILE_ENCODING_H
#define RUN_COMPILE_ENCODING_H

#include "core/buffer.h"

/* Takes off a byte-order mark and a final Ctrl-Z, and turns UTF-16 into UTF-8. Returns whether it
 * did more than take off UTF-8's mark, which only javac refuses. */
bool drop_windows_marks(struct buffer *text);

/* Turns the text into UTF-8. Returns false, and leaves it, if it is not valid in `encoding`. */
bool convert_from(const char *encoding, struct buffer *text);

#endif
