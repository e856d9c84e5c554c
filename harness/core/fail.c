#include "core/fail.h"
#include "core/utf8.h"

#include <sys/mman.h>

struct error fatal;
static int die_status = EXIT_TROUBLE;
static const char *die_prefix = "mazebench: ";
static void (*dying_hook)(void);
static char *kept_message;
static size_t kept_message_room;

bool error_set(struct error *error, const char *format, ...)
{
    FORMAT_INTO(error->text, format);
    return false;
}

/* Allocates nothing, because running out of memory is reported through here. */
static void print_line(const char *prefix, const char *text)
{
    static char safe[4 * sizeof(struct error)];
    utf8_printable(safe, sizeof safe, text, strlen(text));
    const char *term = getenv("TERM");
    bool may_hold_bar = isatty(STDERR_FILENO) && term && strcmp(term, "dumb") != 0;
    fflush(stdout);
    fprintf(stderr, "%s%s%s\n", may_hold_bar ? "\r\033[K" : "", prefix, safe);
}

void note(const char *format, ...)
{
    struct error line;
    FORMAT_INTO(line.text, format);
    print_line("", line.text);
}

static _Noreturn void leave(const char *prefix, const char *text)
{
    if (kept_message) {
        snprintf(kept_message, kept_message_room, "%s", text);
        _exit(EXIT_TROUBLE);
    }
    void (*hook)(void) = dying_hook;
    dying_hook = NULL;
    if (hook)
        hook();
    print_line(prefix, text);
    exit(die_status);
}

void die(const char *format, ...)
{
    struct error line;
    FORMAT_INTO(line.text, format);
    leave(die_prefix, line.text);
}

void die_with(const struct error *error)
{
    /* FILE:LINE:COLUMN stands first, where editors look for it, unless a judge's word must. */
    leave(die_status == EXIT_TROUBLE ? "" : die_prefix, error->text);
}

void die_into(char *message, size_t room)
{
    kept_message = message;
    kept_message_room = room;
}

void before_dying(void (*hook)(void))
{
    dying_hook = hook;
}

void die_as(int status, const char *prefix)
{
    die_status = status;
    die_prefix = prefix;
}

int trouble_status(void)
{
    return die_status;
}

static void *checked(void *block, size_t bytes)
{
    if (!block)
        die("out of memory: could not get %zu more bytes", bytes);
    return block;
}

void *xmalloc(size_t bytes)
{
    return checked(malloc(bytes ? bytes : 1), bytes);
}

void *xcalloc(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size), count * size);
}

void *xrealloc(void *block, size_t count, size_t size)
{
    bool fits = count <= SIZE_MAX / size;
    return checked(fits ? realloc(block, count ? count * size : 1) : NULL,
                   fits ? count * size : SIZE_MAX);
}

char *xstrdup(const char *text)
{
    size_t size = strlen(text) + 1;
    return (char *)memcpy(xmalloc(size), text, size);
}

char *xformat_list(const char *format, va_list args)
{
    char *text = NULL;
    return (char *)checked(vasprintf(&text, format, args) < 0 ? NULL : text, strlen(format));
}

char *xformat(const char *format, ...)
{
    return FORMATTED(format);
}

void *xalloc_large(size_t bytes)
{
    enum { HUGE_PAGE = 2 << 20 };
    void *block = NULL;
    if (posix_memalign(&block, bytes >= HUGE_PAGE ? HUGE_PAGE : 64, bytes ? bytes : 1) != 0)
        return checked(NULL, bytes);
#ifdef MADV_HUGEPAGE
    if (bytes >= HUGE_PAGE)
        madvise(block, bytes - bytes % HUGE_PAGE, MADV_HUGEPAGE); /* only a hint */
#endif
    return block;
}

void *grow_array(void *array, size_t count, size_t size)
{
    bool is_full = (count & (count - 1)) == 0;
    return is_full ? xrealloc(array, count ? 2 * count : 1, size) : array;
}
