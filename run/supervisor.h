/* The supervisor: the small process that starts an outside program and watches it.
 *
 * It is mazebench run afresh under another name, because a child's peak memory counts what its
 * parent held at the fork. It enforces the limits, adopts the program's orphans, and kills them
 * all when the program ends or mazebench goes away. */
#ifndef RUN_SUPERVISOR_H
#define RUN_SUPERVISOR_H

#include "run/outcome.h"

#define SUPERVISOR_NAME "mazebench-supervisor"

/* The descriptor of a file that holds one supervisor_record. */
enum { SUPERVISOR_FD = 3 };

struct supervisor_record {
    struct limits limits; /* in */
    struct ended ended;   /* out */
};

/* `argv` is the program's. */
int supervisor_main(char **argv);

#endif
