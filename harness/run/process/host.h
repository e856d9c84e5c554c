/* What this machine lets a subject have. Each check dies with the cause, so
 * that trouble in the machine never becomes a verdict. */
#ifndef RUN_PROCESS_HOST_H
#define RUN_PROCESS_HOST_H

#include "run/process/outcome.h"

size_t usable_cores(void);

/* The largest stack that a child can be given. */
uint64_t most_stack(void);
/* The shell's own limits must not be tighter than a program's. */
void require_room_for(const struct limits *limits);
void require_spare_descriptors(void);
void require_spare_processes(void);
/* What is built in the temporary folder must be able to run there. */
void require_executable_temp_folder(void);

#endif
