#include "run/process/process.h"

#include <sched.h>
#include <sys/resource.h>
#include <sys/statvfs.h>

/* More than a run opens at once, and more threads than a JVM starts. */
enum { SPARE_DESCRIPTORS = 20, SPARE_PROCESSES = 24 };

size_t usable_cores(void)
{
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) == 0 ? (size_t)CPU_COUNT(&cores) : 1;
}

uint64_t most_stack(void)
{
    struct rlimit stack, space;
    if (getrlimit(RLIMIT_STACK, &stack) != 0 || getrlimit(RLIMIT_AS, &space) != 0)
        return 0;
    /* Each thread reserves as much. */
    return stack.rlim_max < space.rlim_cur / 64 ? stack.rlim_max : space.rlim_cur / 64;
}

void require_room_for(const struct limits *limits)
{
    /* The supervisor raises a soft limit on the stack, the output and the CPU time by itself. */
    const struct {
        unsigned resource;
        bool is_soft;
        double needed;
        const char *ulimit, *flag;
    } needs[] = {
        {RLIMIT_STACK, false, (double)limits->stack, "-s", "--stack-limit"},
        {RLIMIT_FSIZE, false, (double)limits->output, "-f", "--output-limit"},
        {RLIMIT_CPU, false, 2 * limits->cpu, "-t", "--cpu-limit"},
        {RLIMIT_AS, true, (double)limits->memory, "-v", "--memory-limit"},
        {RLIMIT_DATA, true, (double)limits->memory, "-d", "--memory-limit"},
    };
    for (size_t i = 0; i < COUNT_OF(needs); i++) {
        struct rlimit limit;
        if (getrlimit(needs[i].resource, &limit) == 0 &&
            (double)(needs[i].is_soft ? limit.rlim_cur : limit.rlim_max) < needs[i].needed)
            die("'ulimit %s' allows a program less than its %s: raise the one or lower the other",
                needs[i].ulimit, needs[i].flag);
    }
}

void require_spare_descriptors(void)
{
    int fd[SPARE_DESCRIPTORS], count = 0;
    while (count < SPARE_DESCRIPTORS && (fd[count] = open("/", O_PATH | O_CLOEXEC)) >= 0)
        count++;
    if (count < SPARE_DESCRIPTORS)
        die("too few file descriptors: %d are free, and %d are needed (see 'ulimit -n')", count,
            SPARE_DESCRIPTORS);
    while (count > 0)
        close(fd[--count]);
}

/* A process counts against the limit until it is reaped, so these need not stay alive. */
void require_spare_processes(void)
{
    pid_t started[SPARE_PROCESSES];
    for (size_t i = 0; i < SPARE_PROCESSES; i++)
        if ((started[i] = child_fork()) == 0)
            _exit(0);
    for (size_t i = 0; i < SPARE_PROCESSES; i++)
        child_wait(started[i]);
}

void require_executable_temp_folder(void)
{
    struct statvfs mount;
    const char *folder = temp_folder();
    if (statvfs(folder, &mount) == 0 && (mount.f_flag & ST_NOEXEC))
        die("nothing can be run from %.*s, which is mounted noexec: set TMPDIR to another folder",
            (int)(strrchr(folder, '/') - folder), folder);
}
