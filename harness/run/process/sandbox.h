/* Keeps an untrusted program in, and the compiler that reads its source. Landlock limits the files
 * that it can open, and a seccomp filter refuses the calls that Landlock does not see. Both pass to
 * every process that it starts. docs/grade.md says what this prevents. */
#ifndef RUN_PROCESS_SANDBOX_H
#define RUN_PROCESS_SANDBOX_H

#include "core/files.h"

struct sandbox {
    struct names readable; /* files, and folders with all that is in them */

    struct names environment; /* NAME=VALUE: all that a process starts with */
    char *tool;               /* the compiler itself, in place of a version manager's; or NULL */
    char *folder;             /* holds the program's builds, and nobody else's */
};

bool sandbox_is_available(void);

/* Returns a descriptor for the rules on reading. */
int sandbox_rules(const struct sandbox *sandbox);

/* For a process that is about to exec. It may then write only in `scratch`. A compiler may also use
 * the cache that all builds share, and make its output executable. Returns false, with errno set,
 * on failure. */
bool sandbox_enter(int rules, const char *scratch, bool is_compiler);

#endif
