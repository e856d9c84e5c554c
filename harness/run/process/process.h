/* Other processes: starting them, limiting them, and learning how they ended. */
#ifndef RUN_PROCESS_PROCESS_H
#define RUN_PROCESS_PROCESS_H

#include "core/core.h"

/* How a child ended, whether it ran a solver or a program. */

#define MIB ((uint64_t)1 << 20)

/* Seconds and bytes. Zero means no limit. */
struct limits {
    double cpu, wall;
    uint64_t memory, stack, output;
};

enum end_reason {
    ENDED_EXIT,   /* `code` is its exit status */
    ENDED_SIGNAL, /* `code` is the signal */
    ENDED_CPU,
    ENDED_WALL,
    ENDED_MEMORY,
    ENDED_OUTPUT,
    ENDED_UNSTARTED, /* `code` is the errno of exec */
    ENDED_INTERRUPTED,
};

struct ended {
    enum end_reason how;
    int code;
    double cpu, wall;
    double starved; /* the part of `wall` spent waiting for a core, or suspended */
    uint64_t peak_memory;
    bool was_held; /* it was seen stopped by a signal, or waiting for a disk */
};

struct outcome {
    struct ended ended;
    struct buffer errors; /* standard error; a long one loses its middle */
    int output;           /* a rewound file that holds standard output, or -1 */
    uint64_t input_bytes, output_bytes;
    bool read_input;
    char *stray_file; /* a file that a program left in its scratch folder, or NULL */
};

static inline bool outcome_is_success(const struct outcome *outcome)
{
    return outcome->ended.how == ENDED_EXIT && outcome->ended.code == 0;
}

/* Where most tools say what went wrong. */
const char *last_error_line(struct outcome *outcome);
/* Both of the last arguments of find_any. */
#define PHRASES(...)                                                                               \
    (const char *const[]){__VA_ARGS__}, COUNT_OF(((const char *const[]){__VA_ARGS__}))
void replace_output(struct outcome *outcome, const struct buffer *text);
void outcome_free(struct outcome *outcome);
#define AUTO_OUTCOME __attribute__((cleanup(outcome_free))) struct outcome

/* child.c: Child processes and the temporary folder, neither of which outlives the run.
 *
 * On SIGINT, SIGTERM, SIGHUP or SIGPIPE every child is ended and waited for, the folder is removed,
 * and the process then dies of the same signal. After SIGKILL the children do it themselves. */

void children_init(void);

/* Like fork, but never fails, and the child gets SIGTERM when its parent dies. A child must leave
 * with _exit. */
pid_t child_fork(void);
/* Returns the wait status. */
int child_wait(pid_t pid);
/* A plain fork that never fails. */
pid_t checked_fork(void);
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

/* host.c: What this machine lets a subject have. Each check dies with the cause, so
 * that trouble in the machine never becomes a verdict. */

size_t usable_cores(void);

/* The largest stack that a child can be given. */
uint64_t most_stack(void);
/* The shell's own limits must not be tighter than a program's. */
void require_room_for(const struct limits *limits);
void require_spare_descriptors(void);
void require_spare_processes(void);
/* What is built in the temporary folder must be able to run there. */
void require_executable_temp_folder(void);

/* sandbox.c: Keeps an untrusted program in, and the compiler that reads its source. Landlock limits
 * the files that it can open, and a seccomp filter refuses the calls that Landlock does not see.
 * Both pass to every process that it starts. docs/grade.md says what this prevents. */

struct sandbox {
    struct names readable; /* files, and folders with all that is in them */

    struct names environment; /* NAME=VALUE: all that a process starts with */
    char *tool;               /* the compiler itself, in place of a version manager's; or NULL */
    char *folder;             /* holds the program's builds, and nobody else's */
};

bool sandbox_is_available(void);

/* Returns a descriptor for the rules on reading. */
int sandbox_rules(const struct sandbox *sandbox);

/* For a process that is about to exec. It may then write only in `scratch`. A compiler may also use
 * the cache that all builds share, and make its output executable. Returns false, with errno set,
 * on failure. */
bool sandbox_enter(int rules, const char *scratch, bool is_compiler);

/* process.c: Runs an outside program under limits. They stop a runaway program; a malicious one
 * needs a sandbox. */

struct process {
    char *const *argv;          /* looked up in PATH */
    const char *folder;         /* where it runs; NULL for here */
    const struct buffer *input; /* NULL for none */
    char *const *environment;   /* NAME=VALUE additions, ending with NULL; or NULL */
    struct limits limits;
    const struct sandbox *sandbox; /* NULL lets it do all that the user may */
    const char *scratch;           /* in a sandbox, the one folder that it may write in */
    bool is_compiler;
};

/* When this returns, everything that the program started has ended too. */
struct outcome process_run(const struct process *process);

/* Between these, which may nest, one supervisor serves runs in a row of the same `argv`. That makes
 * a start much cheaper. `argv` is known by its address, so it must outlive the pair, and always
 * come with the same folder and environment. An outcome's output lasts until the next run. */
void begin_repeated_runs(void);
void end_repeated_runs(void);

/* A copy of two lists as one. */
char **argv_joined(char *const *first, char *const *second);
void argv_free(char **argv);
/* A list that lasts only until the end of its block. */
#define ARGV(...) ((char *const *)(const char *const[]){__VA_ARGS__, NULL})
#define NEW_ARGV(...) argv_joined(ARGV(__VA_ARGS__), ARGV(NULL))

/* `blanks` is a list of pairs, such as "{size}" and what takes its place. Free the result. */
char *fill_blanks(const char *text, char *const *blanks);

/* Runs a tool of the system's with this input, which may be NULL. Adds what it prints. */
bool read_from_tool(char *const *argv, const struct buffer *input, struct buffer *printed);
/* Whether PATH holds a program of this name. */
bool tool_exists(const char *name);

/* worker.c: Runs solvers in a forked child, so that a crash or a hang costs only that child. */

struct worker;

typedef void worker_task(struct worker *worker, void *context);

/* The task calls this before each solve: it names the step, and allows it so many seconds, not
 * counting waits for a core. With zero there is no limit, for the harness's own work. */
void worker_begin(struct worker *worker, size_t step, double seconds);

/* Runs the task and sets `step` to the last one begun. A step that takes too long is ENDED_WALL. If
 * the harness itself gave up in the child, for example because memory ran out, this dies with its
 * message. */
struct outcome worker_run(worker_task *task, void *context, size_t *step);

/* The same, but the child keeps this process's standard output and error, and dies as it would. */
struct outcome worker_run_in_view(worker_task *task, void *context, size_t *step);

/* Zeroed memory through which a child's results reach its parent. */
void *shared_alloc(size_t bytes);
void shared_free(void *block, size_t bytes);

/* jobs.c: Forks that share out one piece of work. They coordinate through shared_alloc. */

struct job_process {
    pid_t pid;
    void *context;
    int status; /* from wait, once it has ended */
};

/* A zeroed struct has none running. */
struct jobs {
    struct job_process *running;
    size_t count;
};

/* Starts `count` more. Each calls `work`, and then ends. */
void jobs_start(struct jobs *jobs, size_t count, void (*work)(void *context), void *context);
/* Waits for whichever ends first. The caller must have no other children. */
struct job_process jobs_wait_for_one(struct jobs *jobs);
/* Waits for the rest. Returns false if one ended early for any reason but an interrupt. */
bool jobs_wait(struct jobs *jobs);

#endif
