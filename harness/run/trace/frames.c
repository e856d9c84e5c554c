#include "run/run.h"

static unsigned number_at(const char *text)
{
    return isdigit((unsigned char)*text) ? (unsigned)strtoul(text, NULL, 10) : 0;
}

/* Pascal's "line 12 of folder/NAME". */
static unsigned line_before(const char *text, const char *name)
{
    const char *start = memrchr(text, '\n', (size_t)(name - text));
    start = start ? start : text;
    const char *word = memmem(start, (size_t)(name - start), " line ", 6);
    return word && memmem(word, (size_t)(name - word), " of ", 4) ? number_at(word + 6) : 0;
}

unsigned next_own_line(const struct subject *subject, const char **text, const char *end)
{
    const char *name = subject->traced_name, *start = *text;
    for (const char *at = NULL;
         name && (at = memmem(*text, (size_t)(end - *text), name, strlen(name)));) {
        const char *after = *text = at + strlen(name);
        if (at > start && !strchr("/(\" \t\n", at[-1]))
            continue;
        unsigned line = *after == ':'                         ? number_at(after + 1)
                        : strncmp(after, "\", line ", 8) == 0 ? number_at(after + 8)
                                                              : line_before(start, at);
        if (line > 0)
            return line;
    }
    return 0;
}

unsigned first_own_line(const struct subject *subject, const char *text, const char *end)
{
    return next_own_line(subject, &text, end);
}

/* The innermost frame is only the call that happened to find the stack full. */
unsigned recursing_line(const struct subject *subject, const char *errors)
{
    enum { MOST_FRAMES = 64 };
    bool has_overflowed =
        find_any(errors, PHRASES("StackOverflowError", "RecursionError", "Maximum call stack",
                                 "stack overflow", "stack-overflow"));
    const char *end = errors + strlen(errors);
    unsigned line[MOST_FRAMES], best = 0;
    for (size_t count = 0, most = 1; has_overflowed && count < MOST_FRAMES &&
                                     (line[count] = next_own_line(subject, &errors, end));
         count++) {
        size_t times = SUM_OF(earlier, line, count + 1, *earlier == line[count]);
        best = times > most ? line[count] : best;
        most = MAX(times, most);
    }
    return best;
}

unsigned failing_line(const struct subject *subject, const char *errors)
{
    const char *end = errors + strlen(errors), *cause = strstr(errors, "\nCaused by: ");
    unsigned line = recursing_line(subject, errors);
    if (line > 0)
        return line;
    line = cause ? first_own_line(subject, cause, end) : 0;
    line = line ? line : next_own_line(subject, &errors, end);
    /* Python alone puts the innermost call last. */
    bool takes_last = subject->language == &languages[LANGUAGE_PYTHON];
    for (unsigned later = 0; takes_last && (later = next_own_line(subject, &errors, end));)
        line = later;
    return line;
}

const char *source_name(const struct subject *subject)
{
    return basename(subject->written);
}
