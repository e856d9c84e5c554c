/* Runs an outside program under limits. They stop a runaway program; a malicious one needs a
 * sandbox. */
#ifndef RUN_PROCESS_PROCESS_H
#define RUN_PROCESS_PROCESS_H

#include "run/process/outcome.h"
#include "run/process/sandbox.h"

struct process {
    char *const *argv;          /* looked up in PATH */
    const char *folder;         /* where it runs; NULL for here */
    const struct buffer *input; /* NULL for none */
    char *const *environment;   /* NAME=VALUE additions, ending with NULL; or NULL */
    struct limits limits;
    const struct sandbox *sandbox; /* NULL lets it do all that the user may */
    const char *scratch;           /* in a sandbox, the one folder that it may write in */
    bool is_compiler;
};

/* When this returns, everything that the program started has ended too. */
struct outcome process_run(const struct process *process);

/* Between these, which may nest, one supervisor serves runs in a row of the same `argv`. That makes
 * a start much cheaper. `argv` is known by its address, so it must outlive the pair, and always
 * come with the same folder and environment. An outcome's output lasts until the next run. */
void begin_repeated_runs(void);
void end_repeated_runs(void);

/* Copies words, up to a NULL, into an argument list. */
__attribute__((sentinel)) char **argv_of(const char *first, ...);
void argv_free(char **argv);

/* Whether PATH holds a program of this name. */
bool tool_exists(const char *name);

#endif
