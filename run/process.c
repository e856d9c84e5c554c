#include "run/process.h"

#include "core/files.h"
#include "run/child.h"
#include "run/supervisor.h"

#include <errno.h>
#include <fcntl.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

const char *last_error_line(struct outcome *outcome)
{
    struct buffer *errors = &outcome->errors;
    while (errors->length > 0 && strchr("\n ", errors->data[errors->length - 1]))
        errors->length--;
    const char *text = buffer_text(errors), *line_end = strrchr(text, '\n');
    return line_end ? line_end + 1 : *text ? text : "it gave no reason";
}

void outcome_free(struct outcome *outcome)
{
    if (outcome->output >= 0)
        close(outcome->output);
    outcome->output = -1;
    buffer_free(&outcome->errors);
    free(outcome->stray_file);
    outcome->stray_file = NULL;
}

char **argv_of(const char *first, ...)
{
    struct names words = {0};
    va_list args;
    va_start(args, first);
    for (const char *word = first; word; word = va_arg(args, const char *))
        APPEND(words.name, words.count, xstrdup(word));
    va_end(args);
    APPEND(words.name, words.count, NULL);
    return words.name;
}

void argv_free(char **argv)
{
    for (char **word = argv; word && *word; word++)
        free(*word);
    free((void *)argv);
}

/* `files` become descriptors 0 to 3. They are first moved out of the way of each other. */
static _Noreturn void become_supervisor(const struct process *process, int files[4])
{
    for (int fd = 0; fd < 4; fd++)
        files[fd] = fcntl(files[fd], F_DUPFD_CLOEXEC, 4);
    for (int fd = 0; fd < 4; fd++)
        dup2(files[fd], fd);
    for (char *const *setting = process->environment; setting && *setting; setting++)
        putenv(*setting);
    char **argv = NULL;
    size_t count = 0;
    APPEND(argv, count, xstrdup(SUPERVISOR_NAME));
    for (char *const *word = process->argv; *word; word++)
        APPEND(argv, count, *word);
    APPEND(argv, count, NULL);
    if (!process->folder || chdir(process->folder) == 0)
        execv("/proc/self/exe", argv);
    note("%s", strerror(errno));
    _exit(EXIT_TROUBLE);
}

struct outcome process_run(const struct process *process)
{
    struct supervisor_record record = {.limits = process->limits, .ended.how = ENDED_INTERRUPTED};
    const struct buffer *input = process->input ? process->input : &(struct buffer){0};
    int files[4] = {memory_file(input->data, input->length), memory_file(NULL, 0),
                    memory_file(NULL, 0), memory_file(&record, sizeof record)};
    /* A program that opens /dev/stdin leaves the offset alone, but any read moves the access time.
     */
    futimens(files[STDIN_FILENO], (struct timespec[]){{0, 0}, {0, UTIME_OMIT}});
    pid_t pid = child_fork();
    if (pid == 0)
        become_supervisor(process, files);
    child_wait(pid);

    struct outcome outcome = {.output = files[STDOUT_FILENO], .input_bytes = input->length};
    struct stat status;
    read_descriptor(files[STDERR_FILENO], &outcome.errors);
    if (pread(files[SUPERVISOR_FD], &record, sizeof record, 0) != sizeof record ||
        fstat(outcome.output, &status) != 0 || lseek(outcome.output, 0, SEEK_SET) != 0)
        die("cannot read what %s did: %s", process->argv[0], strerror(errno));
    const char *errors = buffer_text(&outcome.errors);
    if (record.ended.how == ENDED_INTERRUPTED && !interrupted())
        die("cannot supervise %s: %.*s", process->argv[0], (int)strcspn(errors, "\n"), errors);
    outcome.ended = record.ended;
    outcome.output_bytes = (uint64_t)status.st_size;
    outcome.read_input = fstat(files[STDIN_FILENO], &status) != 0 || status.st_atime != 0 ||
                         lseek(files[STDIN_FILENO], 0, SEEK_CUR) > 0;
    close(files[STDIN_FILENO]);
    close(files[STDERR_FILENO]);
    close(files[SUPERVISOR_FD]);
    return outcome;
}

bool tool_exists(const char *name)
{
    const char *path = getenv("PATH");
    bool found = false;
    for (const char *at = path ? path : ""; *at && !found;) {
        size_t length = strcspn(at, ":");
        char *file = xformat("%.*s/%s", (int)length, at, name);
        found = access(file, X_OK) == 0;
        free(file);
        at += length + (at[length] == ':');
    }
    return found;
}
