/* Messages, exit codes, and allocation that cannot fail quietly. */
#ifndef CORE_FAIL_H
#define CORE_FAIL_H

#include "core/base.h"

enum { EXIT_FAULT = 1, EXIT_TROUBLE = 2 };

/* Readers report through this and never exit, so each caller chooses what bad input means. */
struct error {
    char text[4600]; /* room for a path and a cause */
};

/* Always returns false, for `return error_set(...)`. */
PRINTF_LIKE(2) bool error_set(struct error *error, const char *format, ...);

/* These print one line on standard error, with control characters made harmless. */
PRINTF_LIKE(1) void note(const char *format, ...);
PRINTF_LIKE(1) _Noreturn void die(const char *format, ...);
_Noreturn void die_with(const struct error *error);
/* For a caller that cannot go on after a failure: or_die(read_file(path, &text, &fatal)). */
extern struct error fatal;
static inline void or_die(bool is_done)
{
    if (!is_done)
        die_with(&fatal);
}

/* Changes the exit status and the prefix of `die`, for judges that have their own. */
void die_as(int status, const char *prefix);
int trouble_status(void);

/* For a child whose standard error belongs to someone else's code: `die` leaves its message here,
 * in shared memory, and exits at once. */
void die_into(char *message, size_t room);

/* Has `die` call this first, once. */
void before_dying(void (*hook)(void));

/* A local pointer that is declared AUTO is freed when its block ends. Other types have such a macro
 * beside their own function for that. */
#define AUTO __attribute__((cleanup(free_local)))
static inline void free_local(void *pointer)
{
    free(*(void **)pointer);
}

#define FREE_ALL(...)                                                                              \
    free_all((void *[]){__VA_ARGS__}, sizeof((void *[]){__VA_ARGS__}) / sizeof(void *))
static inline void free_all(void *const *blocks, size_t count)
{
    FOR_EACH (block, blocks, count)
        free(*block);
}

/* These die when memory runs out. */
void *xmalloc(size_t bytes);
void *xcalloc(size_t count, size_t size);
void *xrealloc(void *block, size_t count, size_t size);
char *xstrdup(const char *text);
PRINTF_LIKE(1) char *xformat(const char *format, ...);
__attribute__((format(printf, 1, 0))) char *xformat_list(const char *format, va_list args);

/* In a PRINTF_LIKE function: its arguments as new text. */
#define FORMATTED(format)                                                                          \
    __extension__({                                                                                \
        va_list args;                                                                              \
        va_start(args, format);                                                                    \
        char *formatted = xformat_list(format, args);                                              \
        va_end(args);                                                                              \
        formatted;                                                                                 \
    })

/* Aligned to 64 bytes, on huge pages when it is large. Release it with free(). */
void *xalloc_large(size_t bytes);

/* Returns `array` with room for one more item after `count`. The capacity is implied by the
 * count, so an array must only ever grow through here. */
void *grow_array(void *array, size_t count, size_t size);
#define APPEND(array, count, ...)                                                                  \
    ((array) = (__typeof__(array))grow_array(array, count, sizeof(__typeof__(*(array)))),          \
     (array)[(count)++] = (__VA_ARGS__))

#endif
