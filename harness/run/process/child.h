/* Child processes and the temporary folder, neither of which outlives the run.
 *
 * On SIGINT, SIGTERM, SIGHUP or SIGPIPE every child is ended and waited for, the folder is removed,
 * and the process then dies of the same signal. After SIGKILL the children do it themselves. */
#ifndef RUN_PROCESS_CHILD_H
#define RUN_PROCESS_CHILD_H

#include <stdbool.h>
#include <stdint.h>
#include <sys/types.h>

void children_init(void);

/* Like fork, but never fails, and the child gets SIGTERM when its parent dies. A child must leave
 * with _exit. */
pid_t child_fork(void);
/* Returns the wait status. */
int child_wait(pid_t pid);
/* With the cause that errno holds. */
_Noreturn void die_of_failed_fork(void);
/* As near to `value` as the hard limit allows. */
void set_soft_limit(int resource, uint64_t value);
void open_pipe(int ends[2]);

/* From now on the first signal only ends the children and sets `interrupted`, so that the caller
 * can save its work. It must then call exit_if_interrupted. */
void defer_interrupts(void);
bool interrupted(void);
void exit_if_interrupted(void);

/* An absolute path, made on first use. Use it once before forking children that need it. */
const char *temp_folder(void);

#endif
