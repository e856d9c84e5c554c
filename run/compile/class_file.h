/* Reads from Java's class files which of them can be run. */
#ifndef RUN_COMPILE_CLASS_FILE_H
#define RUN_COMPILE_CLASS_FILE_H

#include "core/files.h"

/* The full names of the classes under `folder` that come from a source of this name and have a main
 * method. */
struct names runnable_classes(const char *folder, const char *source);

#endif
