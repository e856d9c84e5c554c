#include "run/process/process.h"

#include <sys/wait.h>

void jobs_start(struct jobs *jobs, size_t count, void (*work)(void *context), void *context)
{
    for (size_t i = 0; i < count; i++) {
        struct job_process job = {.pid = child_fork(), .context = context};
        if (job.pid == 0) {
            work(context);
            _exit(0);
        }
        APPEND(jobs->running, jobs->count, job);
    }
}

struct job_process jobs_wait_for_one(struct jobs *jobs)
{
    for (;;) {
        siginfo_t ended = {0};
        if (TEMP_FAILURE_RETRY(waitid(P_ALL, 0, &ended, WEXITED | WNOWAIT)) != 0)
            die("cannot wait for a job: %s", strerror(errno));
        int status = child_wait(ended.si_pid);
        struct job_process *job = FIRST_OF(at, jobs->running, jobs->count, at->pid == ended.si_pid);
        if (!job)
            continue;
        struct job_process done = {job->pid, job->context, status};
        *job = jobs->running[--jobs->count];
        return done;
    }
}

bool jobs_wait(struct jobs *jobs)
{
    bool all_well = true;
    for (size_t i = 0; i < jobs->count; i++)
        all_well &= child_wait(jobs->running[i].pid) == 0 || interrupted();
    free(jobs->running);
    *jobs = (struct jobs){0};
    return all_well;
}
