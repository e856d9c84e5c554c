/* What leads from a fault to a line of the program's source. */
#include "run/run.h"
#include "stress/findings/findings.h"

enum { MOST_LINES = 3, MOST_WARNINGS = 3, MOST_QUOTED = 100 };

static void quote_source(struct buffer *out, const struct subject *subject, unsigned line)
{
    AUTO_BUFFER text = {0};
    read_file(subject->written, &text, &(struct error){""});
    const char *at = buffer_text(&text);
    for (unsigned passed = 1; passed < line && *at; at++)
        passed += *at == '\n';
    at += strspn(at, " \t");
    add_text_line(out, "%s:%u: %.*s", source_name(subject), line,
                  (int)MIN(strcspn(at, "\r\n"), MOST_QUOTED), at);
}

/* A part of the time limit is enough to see where the time goes. */
static struct profile sample(const struct subject *subject, const struct batch *batch,
                             const struct fault *fault)
{
    struct subject sampled = *subject;
    AUTO_EVIDENCE evidence = {0};
    struct profile profile = {0};
    sampled.argv = sampled_argv(subject, fault->verdict == VERDICT_CRASH);
    sampled.limits.output *= 2;
    struct trial trial = {
        .subject = &sampled, .sought = ANY_BAD_END, .batch = batch, .evidence = &evidence};
    if (fault->verdict == VERDICT_TIMEOUT) {
        double least = subject->language->has_virtual_machine ? 0.5 : 0.2; /* it must start first */
        trial.cpu_limit = fmax(least, fmin(subject->limits.cpu / 5, 1)) + 2 * subject->idle.cpu;
        trial.wall_limit = trial.cpu_limit + 0.2;
    }
    if (sampled.argv) {
        trial_once(trial);
        profile = read_profile(subject, &evidence.errors);
    }
    argv_free(sampled.argv);
    return profile;
}

/* With a large stack, endless recursion runs out of time or memory first. No right search of so
 * small an input overflows a small stack, and its trace shows the line. */
static unsigned endless_recursion(const struct subject *subject, const struct batch *batch)
{
    enum { MOST_CELLS = 400 };
    if (!subject->language->has_virtual_machine || batch_cells(batch) > MOST_CELLS)
        return 0;
    struct subject cramped = with_stack(subject, MIB);
    AUTO_EVIDENCE evidence = {0};
    trial_once((struct trial){.subject = &cramped,
                              .sought = ANY_BAD_END,
                              .batch = batch,
                              .evidence = &evidence,
                              .time_factor = 0.2});
    unsigned line = recursing_line(subject, buffer_text(&evidence.errors));
    argv_free(cramped.argv);
    return line;
}

static void add_profile(struct buffer *out, const struct subject *subject,
                        const struct profile *profile)
{
    buffer_puts(out, "\n  Where the time went:\n");
    for (size_t i = 0; i < profile->count && i < MOST_LINES; i++) {
        double share = 100.0 * profile->line[i].samples / profile->samples;
        if (i > 0 && share < 5)
            break;
        buffer_printf(out, "    %3.0f%%  ", share);
        quote_source(out, subject, profile->line[i].line);
    }
}

/* On Linux, an array's address is that of its first byte, and printf reads the low part of any
 * whole number. */
static bool is_harmless_format(const char *warning)
{
    const char *given = strstr(warning, " has type ");
    if (!given || !strstr(warning, "[-Wformat"))
        return false;
    if (strstr(given, "char (*)["))
        return strstr(warning, "char *") || strstr(warning, "char*");
    return !strchr(warning, '*') && !strstr(warning, "double") &&
           (strstr(given, "long") || strstr(given, "size_t"));
}

/* Only those that mean undefined behaviour. In C, a missing return is harmless until its value is
 * used. */
static bool explains_a_fault(const struct subject *subject, const char *warning)
{
    static const char *const options[] = {
        "[-Wuninitialized",       "[-Warray-bounds",      "[-Waggressive-loop-optimizations",
        "[-Wstringop-overflow",   "[-Wformat=]",          "[-Wformat]",
        "[-Wformat-overflow",     "[-Wreturn-local-addr", "[-Wreturn-stack-address",
        "[-Wdiv-by-zero",         "[-Wdivision-by-zero",  "[-Woverflow",
        "[-Winteger-overflow",    "[-Wunsequenced",       "[-Wfortify-source",
        "[-Wshift-count-overflow"};
    if (find_any(warning, options, COUNT_OF(options)))
        return !is_harmless_format(warning);
    return subject->language == &languages[LANGUAGE_CPP] && strstr(warning, "[-Wreturn-type");
}

/* Only a warning about a function that runs on the input can be its cause. */
static void add_warnings(struct buffer *out, const struct subject *subject,
                         const struct batch *batch, struct fault *fault)
{
    size_t shown = 0;
    struct entered entered = {0};
    AUTO_NAMES lines = lines_of(subject->warnings ? subject->warnings : "");
    for (size_t i = 0; i < lines.count && shown < MOST_WARNINGS; i++) {
        const char *line = lines.name[i], *words = strstr(line, ": warning: ");
        unsigned number = words && *line != ' ' && explains_a_fault(subject, words)
                              ? first_own_line(subject, line, words)
                              : 0;
        if (number > 0 && entered.count == 0)
            entered = functions_entered(subject, batch);
        if (was_entered(&entered, number)) {
            if (shown == 0 && strlen(fault->message) < sizeof fault->message / 2)
                fault_reword(fault, "%s; the compiler warns of %s:%u: %s", fault->message,
                             source_name(subject), number, words + strlen(": warning: "));
            buffer_puts(out, shown++ ? "" : "\n  The compiler's warning may be the cause:\n");
            add_text_line(out, "       %.*s", (int)strcspn(line, "\r"), line);
        }
    }
    free(entered.function);
}

static void add_clues(struct buffer *clues, struct finding *finding)
{
    const struct subject *subject = build_of(finding);
    const struct batch *batch = &finding->batch;
    struct fault *fault = &finding->fault;
    enum verdict verdict = fault->verdict;
    bool is_busy =
        verdict == VERDICT_TIMEOUT || verdict == VERDICT_OUTPUT_LIMIT || verdict == VERDICT_MEMORY;
    bool has_trace = verdict != VERDICT_WRONG_ANSWER && verdict != VERDICT_BAD_FORMAT;
    unsigned line = has_trace ? failing_line(subject, buffer_text(&finding->evidence.errors)) : 0;
    unsigned recursion = is_busy ? endless_recursion(subject, batch) : 0;
    if (recursion > 0) {
        fault_reword(fault, "%.300s; it recurses without end", fault->message);
        line = recursion;
        is_busy = false;
    }
    struct profile profile = {0};
    if (is_busy || (line == 0 && verdict == VERDICT_CRASH))
        profile = sample(subject, batch, fault);
    if (is_busy && profile.count > 0) {
        fault_add_line(fault, "most often at", subject, profile.line[0].line);
        add_profile(clues, subject, &profile);
    } else if (line > 0 || profile.count > 0) {
        line = line > 0 ? line : profile.line[0].line;
        fault_add_line(fault, "at", subject, line);
        buffer_puts(clues, "\n  Where it failed:\n       ");
        quote_source(clues, subject, line);
    }
    add_warnings(clues, subject, batch, fault);
    free(profile.line);
}

void find_clues(struct finding *finding)
{
    struct buffer clues = {0};
    if (build_of(finding)->traced_name)
        add_clues(&clues, finding);
    finding->clues = buffer_text(&clues);
}
