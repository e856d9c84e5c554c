/* The supervisor: the small process that starts an outside program and watches it.
 *
 * It is mazebench run afresh under another name, because a child's peak memory counts what its
 * parent held at the fork. It enforces the limits, adopts the program's orphans, and kills them
 * all when the program ends or mazebench goes away. */
#ifndef RUN_PROCESS_SUPERVISOR_H
#define RUN_PROCESS_SUPERVISOR_H

#include "run/process/outcome.h"

#define SUPERVISOR_NAME "mazebench-supervisor"

/* A socket. For each struct limits that comes in, the program is run once, and a struct ended goes
 * back. */
enum { SUPERVISOR_FD = 3 };
/* The rules of the sandbox, if there is one. */
enum { SANDBOX_FD = 4 };

/* `argv` is the folder to run in; the sandbox's scratch folder, or "" for no sandbox; "compiler" or
 * "program"; and then the program's own. */
int supervisor_main(char **argv);

#endif
