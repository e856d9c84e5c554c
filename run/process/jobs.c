#include "run/process/jobs.h"

#include "core/fail.h"
#include "run/process/child.h"

#include <stdlib.h>
#include <unistd.h>

struct jobs jobs_start(size_t count, void (*work)(void *context), void *context)
{
    struct jobs jobs = {xcalloc(count, sizeof *jobs.pid), count};
    for (size_t i = 0; i < count; i++) {
        if ((jobs.pid[i] = child_fork()) == 0) {
            work(context);
            _exit(0);
        }
    }
    return jobs;
}

bool jobs_wait(struct jobs jobs)
{
    bool all_well = true;
    for (size_t i = 0; i < jobs.count; i++)
        all_well &= child_wait(jobs.pid[i]) == 0 || interrupted();
    free(jobs.pid);
    return all_well;
}
