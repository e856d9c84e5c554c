#include "run/process/supervisor.h"
#include "run/run.h"

#include <poll.h>
#include <signal.h>
#include <stdatomic.h>
#include <sys/mman.h>
#include <sys/resource.h>
#include <sys/wait.h>

enum { LARGEST_FILE = 256 << 20, PRINTED_KEPT = 64 << 10, WATCH_MS = 10 };

struct worker {
    _Atomic uint64_t steps_begun;
    _Atomic size_t step;
    _Atomic double seconds;
    _Atomic bool finished;
    char trouble[600]; /* why the harness gave up in the child */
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
    uint64_t begun = atomic_load_explicit(&worker->steps_begun, memory_order_relaxed);
    atomic_store_explicit(&worker->seconds, seconds, memory_order_relaxed);
    atomic_store_explicit(&worker->step, step, memory_order_relaxed);
    atomic_store_explicit(&worker->steps_begun, begun + 1, memory_order_release);
}

/* `printed` is a file for what the solver prints, or -1. */
static _Noreturn void work(struct worker *worker, worker_task *task, void *context, int printed)
{
    if (printed >= 0) {
        dup2(printed, STDOUT_FILENO);
        dup2(printed, STDERR_FILENO);
        set_soft_limit(RLIMIT_FSIZE, LARGEST_FILE);
        die_into(worker->trouble, sizeof worker->trouble);
    }
    set_soft_limit(RLIMIT_CORE, 0);
    task(worker, context);
    worker->finished = true;
    _exit(0);
}

/* One step of a worker, from the moment that the parent first saw it. */
struct watched_step {
    uint64_t number;
    double seconds; /* allowed */
    struct stopwatch stopwatch;
    double cpu, starved; /* the worker's totals at that moment */
};

/* The pipe closes when the child ends. If a step runs out of time first, this returns ENDED_WALL
 * with what that step took. */
static struct ended watch(const struct worker *worker, pid_t pid, int exit_pipe)
{
    struct pollfd watched = {.fd = exit_pipe, .events = POLLIN};
    struct watched_step step = {0};
    clockid_t cpu_clock = CLOCK_MONOTONIC;
    clock_getcpuclockid(pid, &cpu_clock);
    while (poll(&watched, 1, WATCH_MS) <= 0) {
        uint64_t number = worker->steps_begun;
        double cpu = clock_seconds(cpu_clock), starved = seconds_starved(pid);
        if (number != step.number)
            step = (struct watched_step){number, worker->seconds, stopwatch_start(), cpu, starved};
        struct ended late = {.how = ENDED_WALL,
                             .cpu = cpu - step.cpu,
                             .wall = stopwatch_read(&step.stopwatch),
                             .starved = starved - step.starved};
        if (step.seconds > 0 && late.wall - late.starved > step.seconds &&
            worker->steps_begun == number)
            return late;
    }
    return (struct ended){.how = ENDED_EXIT};
}

static struct ended ended_by(int status, struct ended watched)
{
    if (interrupted())
        return (struct ended){.how = ENDED_INTERRUPTED};
    if (watched.how == ENDED_WALL)
        return watched;
    if (WIFSIGNALED(status) && WTERMSIG(status) == SIGXCPU)
        die("this shell's limit on CPU time (ulimit -t) stopped a solver, so it cannot be judged");
    if (WIFSIGNALED(status))
        return (struct ended){.how = ENDED_SIGNAL, .code = WTERMSIG(status)};
    if (WEXITSTATUS(status) == EXIT_SCRATCH_LIMIT)
        return (struct ended){.how = ENDED_MEMORY};
    return (struct ended){.how = ENDED_EXIT, .code = WEXITSTATUS(status)};
}

static struct outcome run_worker(worker_task *task, void *context, size_t *step, int printed)
{
    struct worker *worker = shared_alloc(sizeof *worker);
    int exit_pipe[2];
    open_pipe(exit_pipe);
    pid_t pid = child_fork();
    if (pid == 0)
        work(worker, task, context, printed);
    close(exit_pipe[1]);
    struct ended watched = watch(worker, pid, exit_pipe[0]);
    if (watched.how == ENDED_WALL)
        kill(pid, SIGKILL);
    struct outcome outcome = {.ended = ended_by(child_wait(pid), watched), .output = -1};
    if (worker->trouble[0])
        die("%s", worker->trouble);
    if (outcome_is_success(&outcome) && !worker->finished)
        outcome.ended.code = -1; /* the solver called exit(0) */
    *step = worker->step;
    close(exit_pipe[0]);
    shared_free(worker, sizeof *worker);
    return outcome;
}

struct outcome worker_run(worker_task *task, void *context, size_t *step)
{
    int printed = memory_file(NULL, 0);
    struct outcome outcome = run_worker(task, context, step, printed);
    ssize_t said = pread(printed, buffer_room(&outcome.errors, PRINTED_KEPT), PRINTED_KEPT, 0);
    outcome.errors.length = said > 0 ? (size_t)said : 0;
    close(printed);
    return outcome;
}

struct outcome worker_run_in_view(worker_task *task, void *context, size_t *step)
{
    return run_worker(task, context, step, -1);
}
