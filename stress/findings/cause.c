#include "stress/findings/cause.h"

#include "judge/trial/exit_check.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

static const char kept_state[] = "state kept between mazes";

static struct cause cause_with(enum verdict verdict, const char *detail)
{
    struct cause cause = {.kind = verdict == VERDICT_SANITIZER ? CAUSE_SANITIZER : CAUSE_FAULT,
                          .verdict = verdict};
    snprintf(cause.detail, sizeof cause.detail, "%s", detail);
    return cause;
}

/* One bad line gives several reports: at each of its columns, and from either sanitizer. So the
 * cause is the first FILE:LINE that the message names. Where a stack runs out is left to chance. */
static struct cause cause_of_report(const struct fault *fault)
{
    const char *colon = fault->message;
    while ((colon = strchr(colon, ':')) && !isdigit((unsigned char)colon[1]))
        colon++;
    if (!colon || is_stack_overflow(fault))
        return cause_with(fault->verdict, fault->kind);
    const char *file = colon, *end = colon + 1 + strspn(colon + 1, "0123456789");
    while (file > fault->message && !strchr("/ ", file[-1]) && end - file < FAULT_KIND_SIZE - 1)
        file--;
    char line[FAULT_KIND_SIZE];
    snprintf(line, sizeof line, "%.*s", (int)(end - file), file);
    return cause_with(fault->verdict, line);
}

struct cause cause_of(const struct fault *fault)
{
    return fault->verdict == VERDICT_SANITIZER ? cause_of_report(fault)
                                               : cause_with(fault->verdict, fault->kind);
}

bool same_cause(const struct cause *a, const struct cause *b)
{
    return a->kind == b->kind && a->verdict == b->verdict && strcmp(a->detail, b->detail) == 0;
}

char *cause_text(const struct cause *cause)
{
    return cause->kind == CAUSE_KEPT_STATE
               ? xstrdup(kept_state)
               : xformat("%s: %s", verdict_name(cause->verdict), cause->detail);
}

struct cause cause_from_text(const char *text)
{
    if (strcmp(text, kept_state) == 0)
        return (struct cause){.kind = CAUSE_KEPT_STATE};
    const char *colon = strstr(text, ": ");
    char verdict[24];
    snprintf(verdict, sizeof verdict, "%.*s", colon ? (int)(colon - text) : 0, text);
    return cause_with(verdict_named(verdict), colon ? colon + 2 : text);
}
