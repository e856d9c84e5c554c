#include "run/compile/user_flags.h"

#include "run/compile/build.h"

#include <stdlib.h>
#include <string.h>

/* A flag and the words after it that are no flags, as in "-C opt-level=2". */
static struct names split_flags(const char *text)
{
    struct names flags = {0};
    while (*(text += strspn(text, " \t"))) {
        const char *next = strstr(text, " -");
        size_t length = next ? (size_t)(next - text) : strlen(text);
        names_add(&flags, xformat("%.*s", (int)length, text));
        text += length;
    }
    return flags;
}

/* Returns those that the language's compiler takes, and marks them in `is_taken`. A compiler that
 * does not work at all cannot say, so it is given them all. */
static char *flags_taken(const struct toolchain *toolchain, const struct language *language,
                         const struct names *flags, bool *is_taken)
{
    bool takes_all = builds_empty_program(toolchain, language, toolchain->flags) ||
                     !builds_empty_program(toolchain, language, "");
    char *taken = xstrdup("");
    for (size_t i = 0; i < flags->count; i++) {
        char *more = xformat("%s %s", taken, flags->name[i]);
        bool takes_it =
            takes_all || (flags->count > 1 && builds_empty_program(toolchain, language, more));
        free(takes_it ? taken : more);
        taken = takes_it ? more : taken;
        is_taken[i] |= takes_it;
    }
    return taken;
}

void divide_flags(struct toolchain *toolchain, unsigned present)
{
    for (size_t id = 0; id < LANGUAGE_COUNT; id++)
        present &= ~((unsigned)!languages[id].empty << id);
    if (!toolchain->flags || __builtin_popcount(present) < 2)
        return;
    AUTO_NAMES flags = split_flags(toolchain->flags);
    AUTO bool *is_taken = xcalloc(flags.count, sizeof *is_taken);
    for (size_t id = 0; id < LANGUAGE_COUNT; id++)
        if (present >> id & 1)
            toolchain->flags_of[id] = flags_taken(toolchain, &languages[id], &flags, is_taken);
    for (size_t i = 0; i < flags.count; i++)
        if (!is_taken[i])
            die("--flags: none of these programs' compilers takes '%s'", flags.name[i]);
}
