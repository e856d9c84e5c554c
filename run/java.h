/* Prepares a Java source for javac, whatever the user called the file and however it is encoded. */
#ifndef RUN_JAVA_H
#define RUN_JAVA_H

#include "core/buffer.h"

struct java_names {
    char file[200]; /* the public class, if there is one */
    char main[400]; /* the class that holds main, with its package */
};

/* Text that is not UTF-8 is read as GBK, or failing that as Latin-1. Korean's EUC-KR is valid GBK,
 * so its names come out as other letters, which javac takes as well. */
void convert_to_utf8(struct buffer *text);

struct java_names java_names_in(const char *source);

#endif
