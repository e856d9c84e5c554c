/* The parts of the C library, and the few macros, that nearly every file uses. */
#ifndef CORE_BASE_H
#define CORE_BASE_H

#include <ctype.h>
#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <math.h>
#include <stdarg.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>
#include <unistd.h>

#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))
#define COUNT_OF(array) (sizeof(array) / sizeof(__typeof__(*(array))))
/* An empty array may be NULL, which qsort does not allow. */
#define SORT(array, count, order)                                                                  \
    ((count) > 1 ? qsort((void *)(array), count, sizeof(__typeof__(*(array))), order) : (void)0)
/* Negative, zero or positive, as an order must be. */
#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

static inline int by_number(const void *a, const void *b)
{
    return ORDER(*(const double *)a, *(const double *)b);
}

/* Points `at` to each of the first `count` items in turn. */
// NOLINTBEGIN(bugprone-macro-parentheses): `at` is a name
#define FOR_EACH(at, array, count)                                                                 \
    for (__typeof__(&*(array)) at = (array); (size_t)(at - (array)) < (size_t)(count); at++)

/* The first of those items for which the condition holds, or NULL. */
#define FIRST_OF(at, array, count, ...)                                                            \
    __extension__({                                                                                \
        __typeof__(&*(array)) at##_found = NULL;                                                   \
        for (__typeof__(&*(array)) at = (array);                                                   \
             !at##_found && (size_t)(at - (array)) < (size_t)(count); at++)                        \
            at##_found = (__VA_ARGS__) ? at : NULL;                                                \
        at##_found;                                                                                \
    })
#define ANY_OF(...) (FIRST_OF(__VA_ARGS__) != NULL)

/* Adds up whole numbers, or counts where a condition holds. */
#define SUM_OF(at, array, count, ...)                                                              \
    __extension__({                                                                                \
        uint64_t at##_sum = 0;                                                                     \
        FOR_EACH (at, array, count)                                                                \
            at##_sum += (__VA_ARGS__);                                                             \
        at##_sum;                                                                                  \
    })
// NOLINTEND(bugprone-macro-parentheses)

/* In a PRINTF_LIKE function: formats its arguments into an array, cut to fit. */
#define FORMAT_INTO(array, format)                                                                 \
    do {                                                                                           \
        va_list args;                                                                              \
        va_start(args, format);                                                                    \
        vsnprintf(array, sizeof(array), format, args);                                             \
        va_end(args);                                                                              \
    } while (0)

#endif
