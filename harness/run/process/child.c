#include "run/process/process.h"

#include <signal.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/wait.h>

enum { MOST_CHILDREN = 1100 };

static const int ending_signals[] = {SIGINT, SIGTERM, SIGHUP, SIGPIPE};
static volatile pid_t children[MOST_CHILDREN];
static volatile sig_atomic_t deferring, caught;

/* The cleaner removes the folder when the last process that holds the other end of its pipe has
 * gone, however that came about. */
static char *folder;
static volatile pid_t cleaner;
static int cleaner_pipe = -1;

static void signal_children(void)
{
    for (size_t i = 0; i < MOST_CHILDREN; i++)
        if (children[i] > 0)
            kill(children[i], SIGTERM);
}

static int wait_for(pid_t pid)
{
    int status = 0;
    TEMP_FAILURE_RETRY(waitpid(pid, &status, 0));
    return status;
}

static void clean_up(void)
{
    signal_children();
    for (size_t i = 0; i < MOST_CHILDREN; i++)
        if (children[i] > 0)
            child_wait(children[i]);
    if (cleaner > 0) {
        close(cleaner_pipe);
        wait_for(cleaner);
        cleaner = 0;
    }
}

static void die_of(int number)
{
    clean_up();
    signal(number, SIG_DFL);
    raise(number);
}

static void on_signal(int number)
{
    int saved_errno = errno;
    /* A job hears Ctrl-C from the terminal and SIGTERM from its parent; only the first counts. */
    if (deferring && (!caught || number != caught)) {
        caught = caught ? caught : number;
        signal_children();
    } else {
        die_of(number);
    }
    errno = saved_errno;
}

static sigset_t ending_set(void)
{
    sigset_t set;
    sigemptyset(&set);
    for (size_t i = 0; i < COUNT_OF(ending_signals); i++)
        sigaddset(&set, ending_signals[i]);
    return set;
}

void children_init(void)
{
    struct sigaction action = {.sa_handler = on_signal, .sa_mask = ending_set()}, old;
    for (size_t i = 0; i < COUNT_OF(ending_signals); i++) {
        bool under_nohup = ending_signals[i] == SIGHUP && sigaction(SIGHUP, NULL, &old) == 0 &&
                           old.sa_handler == SIG_IGN;
        if (!under_nohup)
            sigaction(ending_signals[i], &action, NULL);
    }
    signal(SIGCHLD, SIG_DFL);
    signal(SIGXFSZ, SIG_IGN); /* a write past `ulimit -f` then fails with a message */
    atexit(clean_up);
}

pid_t checked_fork(void)
{
    fflush(NULL);
    pid_t pid = fork();
    if (pid < 0)
        die("cannot start a process: %s%s", strerror(errno),
            errno == EAGAIN ? " (too many processes: see 'ulimit -u')" : "");
    return pid;
}

pid_t child_fork(void)
{
    size_t slot = 0;
    while (children[slot] > 0)
        if (++slot == MOST_CHILDREN)
            die("too many child processes");
    sigset_t blocked = ending_set(), before;
    sigprocmask(SIG_BLOCK, &blocked, &before);
    pid_t parent = getpid(), pid = checked_fork();
    if (pid > 0) {
        children[slot] = pid;
    } else {
        bool was_interrupted = caught;
        FOR_EACH (inherited, children, MOST_CHILDREN)
            *inherited = 0;
        cleaner = deferring = caught = 0;
        prctl(PR_SET_PDEATHSIG, SIGTERM);
        if (getppid() != parent || was_interrupted)
            _exit(EXIT_TROUBLE);
    }
    sigprocmask(SIG_SETMASK, &before, NULL);
    return pid;
}

int child_wait(pid_t pid)
{
    /* The pid is forgotten before it is reaped, so a signal can never go to its next owner. */
    TEMP_FAILURE_RETRY(waitid(P_PID, (id_t)pid, &(siginfo_t){0}, WEXITED | WNOWAIT));
    for (size_t i = 0; i < MOST_CHILDREN; i++)
        if (children[i] == pid)
            children[i] = 0;
    return wait_for(pid);
}

void set_soft_limit(int resource, uint64_t value)
{
    struct rlimit limit;
    if (getrlimit((unsigned)resource, &limit) != 0)
        return;
    limit.rlim_cur = MIN(value, limit.rlim_max);
    setrlimit((unsigned)resource, &limit);
}

void open_pipe(int ends[2])
{
    if (pipe2(ends, O_CLOEXEC) != 0)
        die("cannot make a pipe: %s", strerror(errno));
}

void defer_interrupts(void)
{
    deferring = 1;
}

bool interrupted(void)
{
    return caught != 0;
}

void exit_if_interrupted(void)
{
    fflush(NULL);
    if (caught)
        die_of(caught);
}

static _Noreturn void be_cleaner(int watched)
{
    setsid();
    for (size_t i = 0; i < COUNT_OF(ending_signals); i++)
        signal(ending_signals[i], SIG_IGN);
    dup2(watched, STDIN_FILENO);
    for (int fd = STDOUT_FILENO; fd < 256; fd++)
        close(fd);
    TEMP_FAILURE_RETRY(read(STDIN_FILENO, &(char){0}, 1));
    /* After SIGKILL a supervisor may need a moment more to stop a program that is still writing. */
    for (int attempt = 0; attempt < 20 && (remove_tree(folder), path_exists(folder)); attempt++)
        usleep(50000);
    _exit(0);
}

const char *temp_folder(void)
{
    if (folder)
        return folder;
    const char *base = getenv("TMPDIR");
    base = base && *base ? base : "/tmp";
    AUTO char *pattern = xformat("%s/mazebench-XXXXXX", base);
    if (!mkdtemp(pattern) || !(folder = realpath(pattern, NULL)))
        die("cannot make a temporary folder in %s: %s (set TMPDIR)", base, strerror(errno));
    int ends[2];
    open_pipe(ends);
    pid_t pid = checked_fork();
    if (pid == 0)
        be_cleaner(ends[0]);
    close(ends[0]);
    cleaner_pipe = ends[1];
    cleaner = pid;
    return folder;
}
