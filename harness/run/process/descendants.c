#include "run/process/supervisor.h"

#include <dirent.h>
#include <signal.h>
#include <sys/wait.h>

struct task {
    pid_t pid, parent;
    long long ticks, pages;
    bool is_ours, is_held;
};

struct tasks {
    struct task *task;
    size_t count;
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

static void mark_children(struct tasks *tasks, pid_t root)
{
    AUTO pid_t *parents = NULL;
    size_t count = 0;
    APPEND(parents, count, root);
    for (size_t next = 0; next < count; next++) {
        for (size_t i = 0; i < tasks->count; i++) {
            struct task *task = &tasks->task[i];
            if (task->parent == parents[next] && !task->is_ours) {
                task->is_ours = true;
                APPEND(parents, count, task->pid);
            }
        }
    }
}

static struct tasks list_tasks(void)
{
    struct tasks tasks = {0};
    DIR *proc = opendir("/proc");
    if (!proc)
        die("cannot read /proc");
    struct task task;
    for (const struct dirent *entry = readdir(proc); entry; entry = readdir(proc))
        if (entry->d_name[0] >= '1' && entry->d_name[0] <= '9' &&
            read_task(dirfd(proc), entry->d_name, &task))
            APPEND(tasks.task, tasks.count, task);
    closedir(proc);
    mark_children(&tasks, getpid());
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
    struct tasks tasks = list_tasks();
    struct usage usage = {0};
    for (size_t i = 0; i < tasks.count; i++) {
        if (!tasks.task[i].is_ours)
            continue;
        usage.cpu += (double)tasks.task[i].ticks / (double)sysconf(_SC_CLK_TCK);
        usage.starved = fmax(usage.starved, seconds_starved(tasks.task[i].pid));
        usage.is_held |= tasks.task[i].is_held;
        usage.memory += (uint64_t)(tasks.task[i].pages * sysconf(_SC_PAGESIZE));
    }
    free(tasks.task);
    return usage;
}

void descendants_end(void)
{
    for (pid_t reaped = 0; (reaped = waitpid(-1, NULL, WNOHANG)) >= 0;) {
        if (reaped > 0)
            continue;
        struct tasks tasks = list_tasks();
        for (size_t i = 0; i < tasks.count; i++)
            if (tasks.task[i].is_ours)
                kill(tasks.task[i].pid, SIGKILL);
        free(tasks.task);
        usleep(1000);
    }
}
