#include "run/process/supervisor.h"

#include <poll.h>
#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/signalfd.h>
#include <sys/socket.h>
#include <sys/time.h>
#include <sys/wait.h>

enum { ERRORS_KEPT = 32 << 10 /* at each end */, WATCH_MS = 10 };
enum { FOLDER, SCRATCH, ROLE, PROGRAM }; /* in argv */

struct watch {
    struct limits limits;
    struct ended ended;
    pid_t program;
    int signals, error_pipe;
    struct buffer errors;
    double began, next_look;
    struct stopwatch stopwatch;
    double starved; /* time spent waiting for a core, which is not held against the program */
};

/* Memory is watched and not capped: RLIMIT_AS stops the JVM and AddressSanitizer from starting. */
static _Noreturn void become_program(char **argv, const struct limits *limits, int errors,
                                     int failure)
{
    sigset_t none;
    sigemptyset(&none);
    setpgid(0, 0);
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    signal(SIGXFSZ, SIG_DFL);
    sigprocmask(SIG_SETMASK, &none, NULL);
    dup2(errors, STDERR_FILENO);
    close(SUPERVISOR_FD);
    set_soft_limit(RLIMIT_CORE, 0);
    if (limits->cpu > 0) /* only a backstop: it counts whole seconds, and early */
        set_soft_limit(RLIMIT_CPU, (uint64_t)ceil(limits->cpu) + 2);
    if (limits->stack > 0)
        set_soft_limit(RLIMIT_STACK, limits->stack);
    if (limits->output > 0)
        set_soft_limit(RLIMIT_FSIZE, limits->output + 1);
    if (chdir(argv[FOLDER]) == 0 &&
        (!*argv[SCRATCH] ||
         sandbox_enter(SANDBOX_FD, argv[SCRATCH], strcmp(argv[ROLE], "compiler") == 0)))
        execvp(argv[PROGRAM], argv + PROGRAM);
    int cause = errno;
    _exit(write(failure, &cause, sizeof cause) == sizeof cause ? 126 : 127);
}

/* Returns the errno of a failed exec, or 0. */
static int start(struct watch *watch, char **argv)
{
    int errors[2], failure[2], cause = 0;
    open_pipe(errors);
    open_pipe(failure);
    watch->stopwatch = stopwatch_start();
    watch->began = watch->stopwatch.last_read;
    watch->program = checked_fork();
    if (watch->program == 0)
        become_program(argv, &watch->limits, errors[1], failure[1]);
    close(errors[1]);
    close(failure[1]);
    watch->error_pipe = errors[0];
    fcntl(errors[0], F_SETFL, O_NONBLOCK);
    watch->next_look = watch->began + WATCH_MS / 1e3;
    bool has_failed = read(failure[0], &cause, sizeof cause) == sizeof cause;
    close(failure[0]);
    return has_failed ? cause : 0;
}

/* Keeps the beginning, where compilers say most, and the end, where crashes do. */
static bool drain_errors(struct watch *watch)
{
    struct buffer *text = &watch->errors;
    ssize_t got = read(watch->error_pipe, buffer_room(text, ERRORS_KEPT), ERRORS_KEPT);
    if (got == 0) {
        close(watch->error_pipe);
        watch->error_pipe = -1;
    }
    text->length += got > 0 ? (size_t)got : 0;
    if (text->length > 3 * (size_t)ERRORS_KEPT) {
        memmove(text->data + ERRORS_KEPT, text->data + text->length - ERRORS_KEPT, ERRORS_KEPT);
        memcpy(text->data + ERRORS_KEPT, "\n[...]\n", 7);
        text->length = 2 * (size_t)ERRORS_KEPT;
    }
    return got > 0;
}

static enum end_reason limit_passed(const struct watch *watch)
{
    const struct limits *limits = &watch->limits;
    struct stat output;
    if (limits->output && fstat(STDOUT_FILENO, &output) == 0 &&
        (uint64_t)output.st_size > limits->output)
        return ENDED_OUTPUT;
    if (limits->memory && watch->ended.peak_memory > limits->memory)
        return ENDED_MEMORY;
    return limits->cpu > 0 && watch->ended.cpu > limits->cpu ? ENDED_CPU : ENDED_EXIT;
}

static void record_usage(struct ended *ended, double cpu, uint64_t memory)
{
    ended->cpu = fmax(ended->cpu, cpu);
    ended->peak_memory = MAX(memory, ended->peak_memory);
}

static bool is_late(struct watch *watch)
{
    double counted = stopwatch_read(&watch->stopwatch) - watch->starved;
    return watch->limits.wall > 0 && counted > watch->limits.wall;
}

static enum end_reason look(struct watch *watch)
{
    double now = wall_now();
    bool watches_usage = watch->limits.cpu > 0 || watch->limits.memory > 0;
    if (!is_late(watch) && (now < watch->next_look || !watches_usage))
        return ENDED_EXIT;
    double cpu_before = cpu_now();
    struct usage usage = descendants_usage();
    record_usage(&watch->ended, usage.cpu, usage.memory);
    watch->starved = fmax(watch->starved, usage.starved);
    watch->ended.was_held |= usage.is_held;
    /* On a machine with very many processes, look less often. */
    watch->next_look = now + fmax(WATCH_MS / 1e3, 20 * (cpu_now() - cpu_before));
    return is_late(watch) ? ENDED_WALL : limit_passed(watch);
}

/* Waits for a signal or for `fd`. Returns false if the signal says to stop. */
static bool await(int signals, int fd, int milliseconds, bool *is_ready)
{
    struct pollfd events[2] = {{signals, POLLIN, 0}, {fd, POLLIN, 0}};
    struct signalfd_siginfo heard;
    poll(events, 2, milliseconds);
    *is_ready = events[1].revents;
    return !events[0].revents || read(signals, &heard, sizeof heard) != sizeof heard ||
           heard.ssi_signo == SIGCHLD;
}

/* Returns ENDED_EXIT if the program ended by itself, or else why it has to be stopped. */
static enum end_reason watch_program(struct watch *watch)
{
    enum end_reason how = ENDED_EXIT;
    siginfo_t ended = {0};
    while (how == ENDED_EXIT &&
           waitid(P_PID, (id_t)watch->program, &ended, WEXITED | WNOHANG | WNOWAIT) == 0 &&
           ended.si_pid == 0) {
        bool has_errors = false;
        if (!await(watch->signals, watch->error_pipe, WATCH_MS, &has_errors))
            return ENDED_INTERRUPTED;
        if (has_errors)
            drain_errors(watch);
        how = look(watch);
    }
    return how;
}

static void finish(struct watch *watch, enum end_reason stopped_for)
{
    int status = 0;
    struct rusage usage = {0};
    struct ended *ended = &watch->ended;
    double counted = stopwatch_read(&watch->stopwatch) - watch->starved;
    ended->wall = wall_now() - watch->began;
    ended->starved = ended->wall - counted;
    kill(-watch->program, SIGKILL);
    kill(watch->program, SIGKILL);
    wait4(watch->program, &status, 0, &usage);
    descendants_end();
    while (drain_errors(watch))
        continue;
    struct timeval cpu;
    timeradd(&usage.ru_utime, &usage.ru_stime, &cpu);
    record_usage(ended, (double)cpu.tv_sec + (double)cpu.tv_usec / 1e6,
                 (uint64_t)usage.ru_maxrss * 1024);
    ended->how = stopped_for != ENDED_EXIT ? stopped_for : limit_passed(watch);
    ended->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    if (ended->how == ENDED_EXIT && WIFSIGNALED(status))
        ended->how = ended->code == SIGXCPU   ? ENDED_CPU
                     : ended->code == SIGXFSZ ? ENDED_OUTPUT
                                              : ENDED_SIGNAL;
}

static struct ended run_once(char **argv, struct limits limits, int signals)
{
    struct watch watch = {.limits = limits, .signals = signals};
    int exec_error = start(&watch, argv);
    finish(&watch, watch_program(&watch));
    if (watch.error_pipe >= 0)
        close(watch.error_pipe);
    write_descriptor(STDERR_FILENO, watch.errors.data, watch.errors.length, "standard error");
    buffer_free(&watch.errors);
    /* The signal to stop has been taken, and comes only once. */
    if (!exec_error || watch.ended.how == ENDED_INTERRUPTED)
        return watch.ended;
    return (struct ended){.how = ENDED_UNSTARTED, .code = exec_error};
}

int supervisor_main(char **argv)
{
    struct stat channel;
    if (!argv[FOLDER] || !argv[SCRATCH] || !argv[ROLE] || !argv[PROGRAM] ||
        fstat(SUPERVISOR_FD, &channel) != 0 || !S_ISSOCK(channel.st_mode))
        die("%s is started by mazebench alone", SUPERVISOR_NAME);
    die_as(EXIT_TROUBLE, "");
    sigset_t heard;
    sigemptyset(&heard);
    sigaddset(&heard, SIGINT);
    sigaddset(&heard, SIGHUP);
    sigprocmask(SIG_BLOCK, &heard, NULL);
    /* In a process group of its own, the supervisor can still clean up if mazebench's group is
     * killed. */
    setpgid(0, 0);
    sigemptyset(&heard);
    sigaddset(&heard, SIGTERM);
    sigaddset(&heard, SIGCHLD);
    sigprocmask(SIG_BLOCK, &heard, NULL);
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    int signals = signalfd(-1, &heard, SFD_CLOEXEC);
    if (signals < 0)
        die("cannot watch for signals: %s", strerror(errno));
    for (bool is_asked = false; await(signals, SUPERVISOR_FD, -1, &is_asked);) {
        struct limits limits;
        if (!is_asked)
            continue;
        if (recv(SUPERVISOR_FD, &limits, sizeof limits, 0) != sizeof limits)
            break; /* mazebench has no more runs for it */
        struct ended ended = run_once(argv, limits, signals);
        if (send(SUPERVISOR_FD, &ended, sizeof ended, MSG_NOSIGNAL) != sizeof ended ||
            ended.how == ENDED_INTERRUPTED)
            break;
    }
    return 0;
}
