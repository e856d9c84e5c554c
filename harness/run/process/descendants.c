#include "run/process/supervisor.h"

#include <dirent.h>
#include <signal.h>
#include <sys/wait.h>

struct task {
    pid_t pid, parent;
    long long ticks, pages;
    bool is_held;
};

/* `text` holds the path, and then the contents. */
static bool read_small_file(int folder, char *text, size_t room)
{
    int fd = openat(folder, text, O_RDONLY | O_CLOEXEC);
    if (fd < 0)
        return false;
    ssize_t length = read(fd, text, room - 1);
    close(fd);
    text[length > 0 ? length : 0] = '\0';
    return length > 0;
}

/* Fields are numbered as in proc(5). The name before them may hold any character. */
static bool read_task(int proc, const char *name, struct task *task)
{
    enum { PARENT = 4, FIRST_TIME = 14, LAST_TIME = 17, RESIDENT = 24 };
    char text[1024];
    snprintf(text, sizeof text, "%s/stat", name);
    char *at = read_small_file(proc, text, sizeof text) ? strrchr(text, ')') : NULL;
    if (!at || strlen(at) < 4)
        return false;
    *task = (struct task){.pid = (pid_t)strtol(name, NULL, 10), .is_held = strchr("TtD", at[2])};
    at += 4;
    for (int field = PARENT; field <= RESIDENT; field++) {
        long long value = strtoll(at, &at, 10);
        task->parent = field == PARENT ? (pid_t)value : task->parent;
        task->ticks += field >= FIRST_TIME && field <= LAST_TIME ? value : 0;
        task->pages = value;
    }
    return true;
}

/* Returns every task, with the `count` descendants first. Free them. */
static struct task *find_descendants(size_t *count)
{
    struct task *tasks = NULL, task;
    size_t all = 0;
    DIR *proc = opendir("/proc");
    if (!proc)
        die("cannot read /proc");
    for (const struct dirent *entry = readdir(proc); entry; entry = readdir(proc))
        if (entry->d_name[0] >= '1' && entry->d_name[0] <= '9' &&
            read_task(dirfd(proc), entry->d_name, &task))
            APPEND(tasks, all, task);
    closedir(proc);
    *count = 0;
    for (size_t next = 0; next <= *count; next++) {
        pid_t parent = next == 0 ? getpid() : tasks[next - 1].pid;
        for (size_t i = *count; i < all; i++) {
            if (tasks[i].parent != parent)
                continue;
            task = tasks[i];
            tasks[i] = tasks[*count];
            tasks[(*count)++] = task;
        }
    }
    return tasks;
}

/* The second number in schedstat, in nanoseconds, for the thread that has waited longest. */
double seconds_starved(pid_t pid)
{
    char text[300];
    double longest = 0;
    snprintf(text, sizeof text, "/proc/%d/task", (int)pid);
    DIR *threads = opendir(text);
    for (const struct dirent *entry = NULL; threads && (entry = readdir(threads));) {
        snprintf(text, sizeof text, "%s/schedstat", entry->d_name);
        bool is_read =
            entry->d_name[0] != '.' && read_small_file(dirfd(threads), text, sizeof text);
        const char *second = is_read ? strchr(text, ' ') : NULL;
        longest = fmax(longest, second ? strtod(second, NULL) / 1e9 : 0);
    }
    if (threads)
        closedir(threads);
    return longest;
}

struct usage descendants_usage(void)
{
    size_t count = 0;
    AUTO struct task *tasks = find_descendants(&count);
    struct usage usage = {0};
    FOR_EACH (task, tasks, count) {
        usage.cpu += (double)task->ticks / (double)sysconf(_SC_CLK_TCK);
        usage.starved = fmax(usage.starved, seconds_starved(task->pid));
        usage.is_held |= task->is_held;
        usage.memory += (uint64_t)(task->pages * sysconf(_SC_PAGESIZE));
    }
    return usage;
}

void descendants_end(void)
{
    for (pid_t reaped = 0; (reaped = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (reaped > 0)
            continue;
        size_t count = 0;
        AUTO struct task *tasks = find_descendants(&count);
        FOR_EACH (task, tasks, count)
            kill(task->pid, SIGKILL);
        usleep(1000);
    }
}
