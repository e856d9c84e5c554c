#include "run/process/supervisor.h"

#include <sys/socket.h>

const char *last_error_line(struct outcome *outcome)
{
    struct buffer *errors = &outcome->errors;
    while (errors->length > 0 && strchr("\n ", errors->data[errors->length - 1]))
        errors->length--;
    const char *text = buffer_text(errors), *line_end = strrchr(text, '\n');
    return line_end ? line_end + 1 : *text ? text : "it gave no reason";
}

void replace_output(struct outcome *outcome, const struct buffer *text)
{
    close(outcome->output);
    outcome->output = memory_file(text->data, text->length);
    outcome->output_bytes = text->length;
}

void outcome_free(struct outcome *outcome)
{
    if (outcome->output >= 0)
        close(outcome->output);
    FREE_ALL(outcome->errors.data, outcome->stray_file);
}

char **argv_joined(char *const *first, char *const *second)
{
    struct names words = {0};
    while (*first || *second)
        names_add(&words, xstrdup(*first ? *first++ : *second++));
    names_add(&words, NULL);
    return words.name;
}

char *fill_blanks(const char *text, char *const *blanks)
{
    struct buffer filled = {0};
    while (*text) {
        char *const *blank = blanks;
        while (*blank && strncmp(text, *blank, strlen(*blank)) != 0)
            blank += 2;
        buffer_add(&filled, *blank ? blank[1] : text, *blank ? strlen(blank[1]) : 1);
        text += *blank ? strlen(*blank) : 1;
    }
    return buffer_text(&filled);
}

void argv_free(char **argv)
{
    for (char **word = argv; word && *word; word++)
        free(*word);
    free((void *)argv);
}

/* Only what the sandbox lists is left of the user's own. */
static void set_environment(const struct process *process)
{
    const struct sandbox *sandbox = process->sandbox;
    if (sandbox) {
        clearenv();
        putenv(xformat("HOME=%s", process->scratch));
        putenv(xformat("TMPDIR=%s", process->scratch));
        for (size_t i = 0; i < sandbox->environment.count; i++)
            putenv(sandbox->environment.name[i]);
    }
    for (char *const *setting = process->environment; setting && *setting; setting++)
        putenv(*setting);
}

/* `files` become the descriptors from 0. They are first moved out of the way of each other. */
static _Noreturn void become_supervisor(const struct process *process, int files[SANDBOX_FD + 1])
{
    int count = process->sandbox ? SANDBOX_FD + 1 : SANDBOX_FD;
    for (int fd = 0; fd < count; fd++)
        files[fd] = fcntl(files[fd], F_DUPFD_CLOEXEC, count);
    for (int fd = 0; fd < count; fd++)
        dup2(files[fd], fd);
    set_environment(process);
    char *const *own = ARGV(SUPERVISOR_NAME, process->folder ? process->folder : ".",
                            process->sandbox ? process->scratch : "",
                            process->is_compiler ? "compiler" : "program");
    execv("/proc/self/exe", argv_joined(own, process->argv));
    note("%s", strerror(errno));
    _exit(EXIT_TROUBLE);
}

/* Its standard streams are the program's, and are files in memory. */
static struct {
    pid_t pid; /* 0 if there is none */
    int file[3], channel;
    char *const *argv; /* of the program that it serves */
    int keepers;       /* calls of begin_repeated_runs that have not been ended */
} supervisor;

static void start_supervisor(const struct process *process)
{
    int ends[2], files[SANDBOX_FD + 1];
    if (socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0, ends) != 0)
        die("cannot make a socket pair: %s", strerror(errno));
    for (int fd = 0; fd < SUPERVISOR_FD; fd++)
        files[fd] = supervisor.file[fd] = memory_file(NULL, 0);
    files[SUPERVISOR_FD] = ends[1];
    files[SANDBOX_FD] = process->sandbox ? sandbox_rules(process->sandbox) : -1;
    supervisor.channel = ends[0];
    supervisor.argv = process->argv;
    supervisor.pid = child_fork();
    if (supervisor.pid == 0)
        become_supervisor(process, files);
    close(ends[1]);
    if (process->sandbox)
        close(files[SANDBOX_FD]);
}

static void stop_supervisor(void)
{
    if (supervisor.pid == 0)
        return;
    close(supervisor.channel);
    child_wait(supervisor.pid);
    for (int fd = 0; fd < SUPERVISOR_FD; fd++)
        close(supervisor.file[fd]);
    supervisor.pid = 0;
}

void begin_repeated_runs(void)
{
    supervisor.keepers++;
}

void end_repeated_runs(void)
{
    if (--supervisor.keepers == 0)
        stop_supervisor();
}

static struct ended ask_supervisor(const struct buffer *input, const struct limits *limits)
{
    int fd = supervisor.file[STDIN_FILENO];
    write_descriptor(fd, input->data, input->length, "a temporary file");
    lseek(fd, 0, SEEK_SET);
    /* A program that opens /dev/stdin leaves the offset alone, but a read moves its access time. */
    futimens(fd, (struct timespec[]){{0, 0}, {0, UTIME_OMIT}});
    struct ended ended;
    bool has_ended =
        send(supervisor.channel, limits, sizeof *limits, MSG_NOSIGNAL) == sizeof *limits &&
        TEMP_FAILURE_RETRY(recv(supervisor.channel, &ended, sizeof ended, 0)) == sizeof ended;
    return has_ended ? ended : (struct ended){.how = ENDED_INTERRUPTED};
}

struct outcome process_run(const struct process *process)
{
    const struct buffer *input = process->input ? process->input : &(struct buffer){0};
    const int *file = supervisor.file;
    if (supervisor.pid == 0 || supervisor.argv != process->argv) {
        stop_supervisor();
        start_supervisor(process);
    }
    FOR_EACH (fd, file, SUPERVISOR_FD)
        if (ftruncate(*fd, 0) != 0 || lseek(*fd, 0, SEEK_SET) != 0)
            die("cannot empty a temporary file: %s", strerror(errno));
    struct outcome outcome = {.ended = ask_supervisor(input, &process->limits),
                              .input_bytes = input->length};
    struct stat status;
    read_descriptor(file[STDERR_FILENO], &outcome.errors);
    outcome.output = fcntl(file[STDOUT_FILENO], F_DUPFD_CLOEXEC, 0);
    if (outcome.output < 0 || fstat(outcome.output, &status) != 0 ||
        lseek(outcome.output, 0, SEEK_SET) != 0)
        die("cannot read what %s did: %s", process->argv[0], strerror(errno));
    outcome.output_bytes = (uint64_t)status.st_size;
    outcome.read_input = fstat(file[STDIN_FILENO], &status) != 0 || status.st_atime != 0 ||
                         lseek(file[STDIN_FILENO], 0, SEEK_CUR) > 0;
    if (supervisor.keepers == 0 || outcome.ended.how == ENDED_INTERRUPTED)
        stop_supervisor();
    const char *errors = buffer_text(&outcome.errors);
    if (outcome.ended.how == ENDED_INTERRUPTED && !interrupted())
        die("cannot supervise %s: %.*s", process->argv[0], (int)strcspn(errors, "\n"), errors);
    return outcome;
}

bool read_from_tool(char *const *argv, const struct buffer *input, struct buffer *printed)
{
    AUTO_OUTCOME outcome = process_run(&(struct process){
        argv, .input = input, .environment = ARGV("LC_ALL=C"), .limits.wall = 60});
    read_descriptor(outcome.output, printed);
    return outcome_is_success(&outcome);
}

bool tool_exists(const char *name)
{
    AUTO_NAMES folders = split_at(getenv("PATH") ? getenv("PATH") : "", ":");
    bool found = false;
    FOR_EACH (folder, folders.name, folders.count) {
        AUTO char *file = xformat("%s/%s", *folder, name);
        found |= access(file, X_OK) == 0;
    }
    return found;
}
