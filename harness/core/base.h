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
/* Negative, zero or positive, as qsort wants. */
#define ORDER(a, b) (((a) > (b)) - ((a) < (b)))

/* Points `at` to each of the first `count` items in turn. */
// NOLINTBEGIN(bugprone-macro-parentheses): `at` is a name
#define FOR_EACH(at, array, count)                                                                 \
    for (__typeof__(&*(array)) at = (array); (size_t)(at - (array)) < (size_t)(count); at++)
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
