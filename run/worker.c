#include "run/worker.h"

#include "core/clock.h"
#include "core/files.h"
#include "run/child.h"
#include "run/scratch.h"

#include <errno.h>
#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { EXIT_HARNESS = 98, LARGEST_FILE = 256 << 20, CHATTER_KEPT = 64 << 10, WATCH_MS = 10 };

struct worker {
    _Atomic size_t step;
    _Atomic double deadline;
    _Atomic bool finished;
};

void *shared_alloc(size_t bytes)
{
    void *block = mmap(NULL, bytes + 1, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (block == MAP_FAILED)
        die("out of memory: could not share %zu bytes: %s", bytes, strerror(errno));
    return block;
}

void shared_free(void *block, size_t bytes)
{
    munmap(block, bytes + 1);
}

void worker_begin(struct worker *worker, size_t step, double seconds)
{
    atomic_store_explicit(&worker->deadline, seconds > 0 ? wall_now() + seconds : 0,
                          memory_order_relaxed);
    atomic_store_explicit(&worker->step, step, memory_order_release);
}

static _Noreturn void work(struct worker *worker, worker_task *task, void *context, int chatter)
{
    dup2(chatter, STDOUT_FILENO);
    dup2(chatter, STDERR_FILENO);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){LARGEST_FILE, LARGEST_FILE});
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    die_as(EXIT_HARNESS, "");
    task(worker, context);
    worker->finished = true;
    _exit(0);
}

/* The pipe closes when the child ends. Returns false if a deadline came first. */
static bool wait_in_time(const struct worker *worker, int lifeline)
{
    struct pollfd watched = {.fd = lifeline, .events = POLLIN};
    while (poll(&watched, 1, WATCH_MS) <= 0) {
        double now = wall_now(), deadline = worker->deadline;
        if (deadline > 0 && now > deadline)
            return false;
    }
    return true;
}

static struct ended ending_of(int status, bool in_time)
{
    if (interrupted())
        return (struct ended){.how = ENDED_INTERRUPTED};
    if (!in_time)
        return (struct ended){.how = ENDED_WALL};
    if (WIFSIGNALED(status))
        return (struct ended){.how = ENDED_SIGNAL, .code = WTERMSIG(status)};
    if (WEXITSTATUS(status) == EXIT_SCRATCH_LIMIT)
        return (struct ended){.how = ENDED_MEMORY};
    return (struct ended){.how = ENDED_EXIT, .code = WEXITSTATUS(status)};
}

struct outcome worker_run(worker_task *task, void *context, size_t *step)
{
    struct worker *worker = shared_alloc(sizeof *worker);
    int lifeline[2], chatter = memory_file(NULL, 0);
    open_pipe(lifeline);
    pid_t pid = child_fork();
    if (pid == 0)
        work(worker, task, context, chatter);
    close(lifeline[1]);
    bool in_time = wait_in_time(worker, lifeline[0]);
    if (!in_time)
        kill(pid, SIGKILL);
    struct outcome outcome = {.ended = ending_of(child_wait(pid), in_time), .output = -1};
    ssize_t said = pread(chatter, buffer_room(&outcome.errors, CHATTER_KEPT), CHATTER_KEPT, 0);
    outcome.errors.length = said > 0 ? (size_t)said : 0;
    if (outcome.ended.how == ENDED_EXIT && outcome.ended.code == EXIT_HARNESS) {
        const char *message = buffer_text(&outcome.errors);
        die("%.*s", (int)strcspn(message, "\n"), message);
    }
    if (outcome_is_success(&outcome) && !worker->finished)
        outcome.ended.code = -1; /* the solver called exit(0) */
    *step = worker->step;
    close(chatter);
    close(lifeline[0]);
    shared_free(worker, sizeof *worker);
    return outcome;
}
