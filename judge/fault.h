/* What can be wrong with an answer. */
#ifndef JUDGE_FAULT_H
#define JUDGE_FAULT_H

#include "core/fail.h"

#include <stdint.h>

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
};

/* Always returns false, for `return fault_set(...)` from a check. */
PRINTF_LIKE(4)
bool fault_set(struct fault *fault, enum verdict verdict, const char *kind, const char *format,
               ...);

/* Replaces only the message, which may itself be one of the arguments. Returns false too. */
PRINTF_LIKE(2) bool fault_reword(struct fault *fault, const char *format, ...);

/* For a fault that was seen, and did not show again on the same input. */
void mark_unsteady(struct fault *fault);
bool is_unsteady(const struct fault *fault);

bool same_fault(const struct fault *a, const struct fault *b);
/* Limit verdicts are slow to reach, and need confirming on a small input. */
bool verdict_is_limit(enum verdict verdict);

const char *verdict_name(enum verdict verdict);
/* VERDICT_OK for an unknown name. */
enum verdict verdict_named(const char *name);
/* Completes a sentence that starts with the program's name. */
const char *verdict_phrase(enum verdict verdict);

#endif
