/* What can be wrong with an answer. */
#ifndef JUDGE_FAULT_H
#define JUDGE_FAULT_H

#include "core/fail.h"

enum verdict {
    VERDICT_OK,
    VERDICT_WRONG_ANSWER,
    VERDICT_BAD_FORMAT,
    VERDICT_CRASH,
    VERDICT_NONZERO_EXIT,
    VERDICT_TIMEOUT,
    VERDICT_MEMORY,
    VERDICT_LEAK,
    VERDICT_OUTPUT_LIMIT,
    VERDICT_SANITIZER,
    VERDICT_KEEPS_STATE,
    VERDICT_COUNT,
};

enum { FAULT_KIND_SIZE = 96 };

/* Plain data, so that it can cross from a child. A zeroed struct is no fault. */
struct fault {
    enum verdict verdict;
    /* Tells faults of one verdict apart. It holds nothing that depends on the maze. */
    char kind[FAULT_KIND_SIZE];
    char message[400];
    /* The mazes of the batch that show it; the last is the one that went wrong, if known. */
    uint32_t first, count;
    bool names_maze;             /* it is known */
    bool is_cut_short;           /* the output was right as far as it went */
    bool is_behind_exit;         /* it is in what was printed before a crash or an error status */
    bool is_unsteady;            /* it did not show again on the same input */
    bool is_unshrunk;            /* shrinking ran out of time */
                                 /* From a sanitizer's report. */
    char place[FAULT_KIND_SIZE]; /* FILE:LINE, or empty */
    bool lacks_return;
};

/* Always returns false, for `return fault_set(...)` from a check. */
PRINTF_LIKE(4)
bool fault_set(struct fault *fault, enum verdict verdict, const char *kind, const char *format,
               ...);
#define wrong_answer(fault, ...) fault_set(fault, VERDICT_WRONG_ANSWER, __VA_ARGS__)
#define bad_format(fault, ...) fault_set(fault, VERDICT_BAD_FORMAT, "format", __VA_ARGS__)

/* Replaces only the message, which may itself be one of the arguments. Returns false too. */
PRINTF_LIKE(2) bool fault_reword(struct fault *fault, const char *format, ...);

/* Sets `is_unsteady`, and says so in the message. */
void mark_unsteady(struct fault *fault);

static inline bool is_bad_exit(const struct fault *fault)
{
    return fault->verdict == VERDICT_CRASH || fault->verdict == VERDICT_NONZERO_EXIT;
}

/* Whether it is a fault in what was printed. */
static inline bool is_bad_output(const struct fault *fault)
{
    return fault->verdict == VERDICT_WRONG_ANSWER || fault->verdict == VERDICT_BAD_FORMAT;
}

bool same_fault(const struct fault *a, const struct fault *b);
/* Limit verdicts are slow to reach, and need confirming on a small input. */
bool verdict_is_limit(enum verdict verdict);

const char *verdict_name(enum verdict verdict);
/* VERDICT_OK for an unknown name. */
enum verdict verdict_named(const char *name);
/* Completes a sentence that starts with the program's name. */
const char *verdict_phrase(enum verdict verdict);

#endif
