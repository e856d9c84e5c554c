#include "judge/referee/referee.h"
#include "run/run.h"

#include <signal.h>

struct excerpt {
    char text[240];
};

static struct excerpt line_from(const char *at)
{
    struct excerpt line;
    snprintf(line.text, sizeof line.text, "%.*s", (int)strcspn(at, "\r\n"), at);
    return line;
}

static const char *start_of_line(const char *text, const char *at)
{
    while (at > text && at[-1] != '\n')
        at--;
    return at;
}

/* The line most likely to say what went wrong: the one that a runtime marks, or else the last. */
static struct excerpt telling_line(const char *errors)
{
    static const char *const marks[] = {
        "Caused by: ",    "Exception in thread", "has overflowed its stack", /* Java and Rust */
        "panic: ",        "fatal error: ",                                   /* Go */
        "Runtime error ", "FATAL ERROR: ",                                   /* Pascal and Node */
        "\n    at ", /* Node's stack follows its message */
    };
    const char *marked = strstr(errors, "panicked at");
    if (marked) { /* Rust gives the place on one line, and the message on the next. */
        struct excerpt said = line_from(marked);
        size_t length = strlen(said.text);
        if (ends_with(said.text, ":") && marked[length] == '\n')
            snprintf(said.text + length, sizeof said.text - length, " %.*s",
                     (int)strcspn(marked + length + 1, "\n"), marked + length + 1);
        return said;
    }
    /* Python's message is its last line, whatever the source that it quotes. */
    bool is_python = strstr(errors, "Traceback (most recent call last)");
    marked = is_python ? NULL : find_any(errors, marks, COUNT_OF(marks));
    const char *end = errors + strlen(errors);
    while (end > errors && isspace((unsigned char)end[-1]))
        end--;
    const char *line = start_of_line(errors, marked ? marked : end);
    return line_from(line + strspn(line, " \t"));
}

/* Finds the first stack frame in the user's code: "#1 0x55d in solve mine.c:31". */
static struct excerpt first_own_frame(const char *errors)
{
    for (const char *at = errors; (at = strstr(at, " in ")); at++) {
        struct excerpt frame = line_from(at + 1);
        const char *line = start_of_line(errors, at), *colon = strrchr(frame.text, ':');
        if (line[strspn(line, " ")] == '#' && colon && isdigit((unsigned char)colon[1]) &&
            !find_any(frame.text, PHRASES("sanitizer", " /usr/", "sysdeps")))
            return frame;
    }
    return (struct excerpt){""};
}

/* Of the FILE:LINE that begins the text, without any column. */
static int length_to_line(const char *text)
{
    size_t name = strcspn(text, ":");
    return text[name] ? (int)(name + 1 + strspn(text + name + 1, "0123456789")) : 0;
}

/* The kind is the error and where it is, without the addresses and values that vary. */
static bool judge_sanitizer(const char *errors, struct fault *fault)
{
    const char *undefined = strstr(errors, ": runtime error: ");
    const char *address = strstr(errors, "ERROR: AddressSanitizer: ");
    if (undefined && !strstr(errors, "panic: runtime error: ")) { /* which is Go's */
        const char *line = start_of_line(errors, undefined), *file = undefined;
        while (file > line && file[-1] != '/')
            file--;
        AUTO char *kind = xformat("%.*s", (int)(undefined - file), file);
        snprintf(fault->place, sizeof fault->place, "%.*s", length_to_line(file), file);
        fault->lacks_return = strstr(line_from(undefined).text, "without returning a value");
        return fault_set(fault, VERDICT_SANITIZER, kind, "%s", line_from(file).text);
    }
    if (!address)
        return true;
    const char *name = address + strlen("ERROR: AddressSanitizer: ");
    /* The C library's own frames lead up to a failed assertion, and may have lines too. */
    const char *asserted = strstr(address, "_assert_fail");
    struct excerpt frame = first_own_frame(asserted ? asserted : address);
    int length = (int)strcspn(name, " \n");
    /* Where a stack runs out is a matter of chance. */
    const char *line_number = strncmp(name, "stack-overflow", 14) ? strrchr(frame.text, ':') : NULL;
    AUTO char *kind = xformat("%.*s%.12s", length, name, line_number ? line_number : "");
    const char *file = line_number ? basename(strrchr(frame.text, ' ') + 1) : "";
    snprintf(fault->place, sizeof fault->place, "%.*s", length_to_line(file), file);
    const char *assertion =
        strstr(errors, "/include/c++/") ? strstr(errors, ": Assertion '") : NULL;
    if (assertion && assertion < address)
        return fault_set(
            fault, VERDICT_SANITIZER, kind,
            "a container or a string is misused, often by an index past its end, %s: %.100s",
            frame.text, line_from(assertion + 2).text);
    return fault_set(fault, VERDICT_SANITIZER, kind, "AddressSanitizer: %.*s %s", length, name,
                     frame.text);
}

void fault_add_line(struct fault *fault, const char *words, const struct subject *subject,
                    unsigned line)
{
    AUTO char *place = xformat("%.80s:%u", source_name(subject), line);
    if (!strstr(fault->message, place))
        fault_reword(fault, "%.280s; %s %s", fault->message, words, place);
}

void name_failing_line(struct fault *fault, const struct subject *subject, struct outcome *outcome)
{
    unsigned line = failing_line(subject, buffer_text(&outcome->errors));
    if (line > 0)
        fault_add_line(fault, "at", subject, line);
}

bool is_stack_overflow(const struct fault *fault)
{
    return fault->verdict == VERDICT_SANITIZER && strcmp(fault->kind, "stack-overflow") == 0;
}

static bool judge_signal(int number, const char *errors, struct fault *fault)
{
    if (number == SIGKILL)
        die("a solver or program was killed from outside, probably because memory ran out, so it "
            "cannot be judged");
    if (strstr(errors, "JavaScript heap out of memory"))
        return fault_set(fault, VERDICT_MEMORY, "", "%s", telling_line(errors).text);
    const char *cause = number == SIGSEGV   ? ": a bad pointer or index, or a stack overflow"
                        : number == SIGFPE  ? ": a division by zero"
                        : number == SIGILL  ? ": often a function that lacks its return"
                        : number == SIGABRT ? ": "
                                            : "";
    /* One wild write can end in any of these. */
    bool is_memory = number == SIGSEGV || number == SIGBUS || number == SIGILL;
    return fault_set(fault, VERDICT_CRASH, is_memory ? "memory fault" : strsignal(number),
                     "killed by signal %d (%s)%s%s", number, strsignal(number), cause,
                     number == SIGABRT ? telling_line(errors).text : "");
}

static bool judge_status(int status, const char *errors, struct fault *fault)
{
    if (strstr(errors, "java.lang.OutOfMemoryError"))
        return fault_set(fault, VERDICT_MEMORY, "", "%s", telling_line(errors).text);
    if (status < 0)
        return fault_set(fault, VERDICT_NONZERO_EXIT, "exit",
                         "it called exit instead of returning");
    struct excerpt said = telling_line(errors);
    return fault_set(fault, VERDICT_NONZERO_EXIT, words_of("status %d", status).text,
                     "exit status %d%s%s", status, said.text[0] ? ": " : "", said.text);
}

bool set_cpu_timeout(struct fault *fault, double limit, const struct ended *ended)
{
    bool was_stopped = ended->code == SIGKILL || ended->code == SIGXCPU;
    return fault_set(fault, VERDICT_TIMEOUT, "", "over the limit of %g s of CPU time: it %s %.2f s",
                     limit, was_stopped ? "was stopped after" : "took", ended->cpu);
}

bool judge_exit(struct outcome *outcome, const struct limits *limits, struct fault *fault)
{
    const struct ended *ended = &outcome->ended;
    if (outcome_is_success(outcome) || ended->how == ENDED_INTERRUPTED)
        return true;
    const char *errors = buffer_text(&outcome->errors);
    switch (ended->how) {
    case ENDED_CPU:
        return set_cpu_timeout(fault, limits->cpu, ended);
    case ENDED_WALL:
        return fault_set(fault, VERDICT_TIMEOUT, "", "still running after %.2g s%s", limits->wall,
                         limits->cpu > 0 && ended->cpu < 0.05 * limits->wall
                             ? ", and hardly using the CPU: it sleeps or waits"
                             : "");
    case ENDED_MEMORY:
        if (limits->memory == 0)
            return fault_set(fault, VERDICT_MEMORY, "", "it keeps asking for more scratch memory");
        return fault_set(fault, VERDICT_MEMORY, "", "over the limit of %s of memory",
                         size_words((double)limits->memory).text);
    case ENDED_OUTPUT:
        return fault_set(fault, VERDICT_OUTPUT_LIMIT, "", "over the limit of %s of output",
                         size_words((double)limits->output).text);
    case ENDED_UNSTARTED:
        die("cannot start a program again: %s", strerror(ended->code));
    case ENDED_SIGNAL:
        return judge_sanitizer(errors, fault) && judge_signal(ended->code, errors, fault);
    default:
        return judge_sanitizer(errors, fault) && judge_status(ended->code, errors, fault);
    }
}
