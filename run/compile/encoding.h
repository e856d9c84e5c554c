/* A program's source as editors save it. */
#ifndef RUN_COMPILE_ENCODING_H
#define RUN_COMPILE_ENCODING_H

#include "core/buffer.h"

/* Takes off a byte-order mark and a final Ctrl-Z, and turns UTF-16 into UTF-8. Returns whether it
 * did more than take off UTF-8's mark, which only javac refuses. */
bool drop_windows_marks(struct buffer *text);

/* Text that is not UTF-8 is read as GBK, or failing that as Latin-1. Korean's EUC-KR is valid GBK,
 * so its names come out as other letters, which javac takes as well. */
void convert_to_utf8(struct buffer *text);

#endif
