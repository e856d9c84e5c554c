#include "run/compile/attempt.h"

/* Names that old code takes for granted, with what supplies each today. */
struct habit {
    enum habit_sign {
        IN_SOURCE,  /* no modern program has the name */
        IN_ERRORS,  /* it counts only if the compiler complains of it */
        AS_INCLUDE, /* a header that is gone, whose #include is dropped */
    } sign;
    const char *names;           /* with a space before and after each */
    const char *for_c, *for_cpp; /* put before the source; NULL if it is no habit there */
    const char *wanted;          /* follows the name in the advice; NULL for the #include above */
};

#define BOTH(text) text, text
#define HEADER(name) "#include <" name ">"
#define OF_C(name) HEADER(name ".h"), HEADER("c" name)
#define OF_CPP(name) NULL, HEADER(name)
#define WITH_STD(name) NULL, HEADER(name) "\nusing namespace std;"

static const struct habit habits[] = {
    {IN_ERRORS,
     " memset memcpy memcmp memmove strlen strcpy strncpy strcmp strncmp strcat strchr strstr "
     "strtok ",
     OF_C("string"), NULL},
    {IN_ERRORS,
     " INT_MAX INT_MIN UINT_MAX LONG_MAX LONG_MIN LLONG_MAX LLONG_MIN SHRT_MAX CHAR_MAX ",
     OF_C("limits"), NULL},
    {IN_ERRORS,
     " printf scanf sprintf sscanf fprintf fscanf puts getchar putchar fgets freopen fflush stdin "
     "stdout EOF ",
     OF_C("stdio"), NULL},
    {IN_ERRORS, " malloc calloc realloc free exit atoi abs qsort system rand srand NULL ",
     OF_C("stdlib"), NULL},
    {IN_ERRORS, " isdigit isalpha isspace isalnum toupper tolower ", OF_C("ctype"), NULL},
    {IN_ERRORS, " sqrt pow fabs floor ceil ", OF_C("math"), NULL},
    {IN_ERRORS, " assert ", OF_C("assert"), NULL},
    {IN_ERRORS, " int64_t uint64_t int32_t uint32_t uint8_t ", OF_C("stdint"), NULL},
    {IN_ERRORS, " sort stable_sort reverse fill find min max swap lower_bound push_heap pop_heap ",
     OF_CPP("algorithm"), NULL},
    {IN_ERRORS, " greater less ", OF_CPP("functional"), NULL},
    {IN_ERRORS, " string ", OF_CPP("string"), NULL},
    {IN_ERRORS, " vector ", OF_CPP("vector"), NULL},
    {IN_ERRORS, " numeric_limits ", OF_CPP("limits"), NULL},
    {IN_ERRORS, " min max ",
     "#define min(a, b) ((a) < (b) ? (a) : (b))\n#define max(a, b) ((a) > (b) ? (a) : (b))", NULL,
     "define it; only Microsoft's <stdlib.h> does"},
    {IN_SOURCE, " __min __max ",
     BOTH("#define __min(a, b) ((a) < (b) ? (a) : (b))\n"
          "#define __max(a, b) ((a) > (b) ? (a) : (b))"),
     "use min and max"},
    {IN_SOURCE, " gets ", "char *gets(char *);", "extern \"C\" char *gets(char *);", "use fgets"},
    {IN_SOURCE, " __int64 _int64 ", BOTH("#define __int64 long long\n#define _int64 long long"),
     "use long long"},
    {IN_SOURCE, " __int32 ", BOTH("#define __int32 int"), "use int"},
    {IN_SOURCE, " _tmain ", BOTH("#define _tmain main\n#define _TCHAR char\n#define TCHAR char"),
     "use main"},
    {IN_ERRORS, " getch _getch getche ",
     BOTH("#define getch() 13\n#define _getch getch\n#define getche getch"),
     "remove it; a judge has no keyboard"},
    {AS_INCLUDE, " stdafx.h StdAfx.h Stdafx.h pch.h tchar.h conio.h windows.h Windows.h process.h ",
     BOTH(""), "remove the #include"},
    {AS_INCLUDE, " iostream.h ", WITH_STD("iostream"), "use <iostream> and namespace std"},
    {AS_INCLUDE, " fstream.h ", NULL,
     HEADER("iostream") "\n" HEADER("fstream") "\nusing namespace std;",
     "use <fstream> and namespace std"},
    {AS_INCLUDE, " iomanip.h ", WITH_STD("iomanip"), "use <iomanip> and namespace std"},
};

struct old_source {
    const struct tokens *source;
    bool is_c;
    bool has_habit[COUNT_OF(habits)];
    struct names clashes;  /* the program's own names that a library now has too */
    struct names counters; /* declared in a for, and used after it */
    struct names advice;
    struct words suffix; /* of a renamed name; nowhere in the source, so no two names become one */
    unsigned standard;   /* the one being tried, counting from 1 */
};

/* The first index at which it reads so, or the count. */
static size_t find(const struct tokens *source, size_t from, const char *words)
{
    while (from < source->count && !reads(source, from, words))
        from++;
    return from;
}

static bool has(const struct tokens *source, const char *words)
{
    return find(source, 0, words) < source->count;
}

static bool is_among(const struct tokens *source, size_t index, const struct names *names)
{
    return ANY_OF(name, names->name, names->count, reads(source, index, *name));
}

PRINTF_LIKE(2) static void advise(struct old_source *old, const char *format, ...)
{
    names_add_once(&old->advice, FORMATTED(format));
}

static void notice(struct old_source *old, enum habit_sign sign, const char *name, size_t length)
{
    AUTO char *spaced = xformat(" %.*s ", (int)length, name);
    for (size_t i = 0; i < COUNT_OF(habits); i++) {
        const struct habit *habit = &habits[i];
        const char *remedy = old->is_c ? habit->for_c : habit->for_cpp;
        if (habit->sign != sign || !remedy || !strstr(habit->names, spaced) ||
            (sign == IN_ERRORS && old->has_habit[i]))
            continue;
        old->has_habit[i] = true;
        advise(old, "%.*s: %s%s", (int)length, name, habit->wanted ? "" : "add ",
               habit->wanted ? habit->wanted : remedy);
    }
}

/* Returns the header's name, if the token starts an #include of one that is gone. Free it. */
static char *lost_header(const struct tokens *source, size_t index)
{
    if (!reads(source, index, "# include"))
        return NULL;
    const char *name = source->token[index + 1].at + strlen("include");
    name += strspn(name, " \t<\"");
    int length = (int)strcspn(name, ">\"\n");
    FOR_EACH (habit, habits, COUNT_OF(habits))
        if (habit->sign == AS_INCLUDE &&
            strstr(habit->names, words_of(" %.*s ", length, name).text))
            return xformat("%.*s", length, name);
    return NULL;
}

static bool holds_i64_format(const char *bytes, size_t length)
{
    const char *end = bytes + length;
    for (const char *at = bytes; (at = memmem(at, (size_t)(end - at), "I64", 3)); at++) {
        const char *start = at;
        while (start > bytes && start[-1] && strchr("0123456789-+*.", start[-1]))
            start--;
        if (start > bytes && start[-1] == '%')
            return true;
    }
    return false;
}

/* Windows takes <bits\stdc++.h> and <Stdio.h>. A header of the user's own keeps its capitals. */
static void fix_header_names(struct old_source *old)
{
    const struct tokens *source = old->source;
    for (size_t i = 0; (i = find(source, i, "# include")) < source->count; i++) {
        char *name = source->token[i + 1].at + strlen("include");
        name += strspn(name, " \t");
        bool is_standard = *name == '<';
        name += is_standard || *name == '"';
        int length = (int)strcspn(name, ">\"\n");
        AUTO char *written = xformat("%.*s", length, name);
        FOR_EACH (at, name, length)
            *at = (char)(*at == '\\' ? '/' : is_standard ? tolower((unsigned char)*at) : *at);
        if (strncmp(written, name, (size_t)length) != 0)
            advise(old, "%s: write %.*s", written, length, name);
    }
}

static void find_habits(struct old_source *old)
{
    const struct tokens *source = old->source;
    for (int number = 2; strstr(source->text, old->suffix.text); number++)
        old->suffix = words_of("_own%d", number);
    bool has_i64 = holds_i64_format(source->text, strlen(source->text));
    fix_header_names(old);
    for (size_t i = 0; i < source->count; i++) {
        AUTO char *header = lost_header(source, i);
        if (header)
            notice(old, AS_INCLUDE, header, strlen(header));
        notice(old, IN_SOURCE, source->token[i].at, source->token[i].length);
    }
    if (has(source, "typedef ? bool ;") || has(source, "typedef ? ? bool ;")) {
        names_add_once(&old->clashes, xstrdup("bool"));
        advise(old, "bool: remove the typedef; the language has it now");
    }
    if (has(source, "void main ("))
        advise(old, "void main(): use int main(), and return 0");
    if (has_i64)
        advise(old, "%%I64d: use %%lld");
}

/* Returns the name in the first quotes, without the type or the size that gcc puts around it. */
static char *quoted_name(const char *message)
{
    const char *open = strpbrk(message, "'`\xE2"), *end = NULL;
    open = !open ? "" : open + strnlen(open, *open == '\xE2' ? 3 : 1);
    for (end = open + strcspn(open, "'\xE2[("); end > open && !is_name_part(end[-1]);)
        end--;
    const char *start = end;
    while (start > open && is_name_part(start[-1]))
        start--;
    return xformat("%.*s", (int)(end - start), start);
}

static void learn_from(struct old_source *old, const char *message)
{
    AUTO char *name = quoted_name(message), *loop = xformat("for ( int %s", name);
    bool is_clash = strstr(message, "different kind of") || strstr(message, "conflicting types") ||
                    strstr(message, "ambiguating new declaration") ||
                    (strstr(message, "reference to") && strstr(message, "is ambiguous"));
    bool is_undeclared = strstr(message, "not declared") || strstr(message, "undeclared");
    if (*name && is_clash) {
        names_add_once(&old->clashes, xstrdup(name));
        advise(old, "%s: rename it; the library has that name too", name);
    } else if (*name && is_undeclared && has(old->source, loop)) {
        names_add_once(&old->counters, xstrdup(name));
        advise(old, "%s: declare it before the for, to use it after", name);
    } else if (*name) {
        notice(old, IN_ERRORS, name, strlen(name));
    }
}

/* Learns from the last build's errors. Returns the flags for the next build, or NULL if there is
 * nothing more to try. */
static const char *next_flags(struct old_source *old, const char *errors)
{
#define LENIENT_C                                                                                  \
    "-fgnu89-inline -fcommon -Wno-implicit-function-declaration -Wno-implicit-int "                \
    "-Wno-int-conversion -Wno-incompatible-pointer-types -Wno-return-type -Wno-return-mismatch"
#define LENIENT_CPP "-fpermissive -Wno-narrowing -Wno-register"
    /* Today's standard comes first, for a new program with one old habit. */
    static const char *const flags[2][3] = {
        {LENIENT_CPP, "-std=gnu++98 " LENIENT_CPP, NULL},
        {"-std=gnu11 " LENIENT_C, NULL},
    };
    size_t known = old->advice.count;
    AUTO_NAMES lines = lines_of(errors);
    for (size_t i = 0; i < lines.count; i++) {
        const char *message = find_any(lines.name[i], PHRASES("error: ", "undefined reference to"));
        if (message && *lines.name[i] != ' ')
            learn_from(old, message);
    }
    old->standard += old->standard == 0 || old->advice.count == known;
    return flags[old->is_c][old->standard - 1];
}

/* Microsoft's %I64d is everyone else's %lld. It may be in two literals: "%" "I64d". */
static void add_gap(struct buffer *out, const char *from, const char *to)
{
    for (const char *at = NULL; (at = memmem(from, (size_t)(to - from), "I64", 3)); from = at + 3) {
        buffer_add(out, from, (size_t)(at - from));
        bool is_format = at > from && at[3] && strchr("diouxX", at[3]) &&
                         (strchr("%0123456789*", at[-1]) || (at[-1] == '"' && at[4] == '"'));
        buffer_puts(out, is_format ? "ll" : "I64");
    }
    buffer_add(out, from, (size_t)(to - from));
}

/* As in v.end() and std::count, which keep their names when the program's own do not. */
static bool is_of_library(const struct tokens *source, size_t index)
{
    return reads(source, index - 3, "std : :") || reads(source, index - 1, ". ? (") ||
           reads(source, index - 2, "- > ? (");
}

/* Whether it starts a statement "for (int NAME" whose counter is used after the loop. */
static bool leaks_counter(const struct tokens *source, size_t index, const struct names *counters)
{
    return reads(source, index, "for ( int") && is_among(source, index + 3, counters) &&
           index > 0 && strchr(";{}", *source->token[index - 1].at);
}

static void add_tokens(struct buffer *out, const struct old_source *old)
{
    const struct tokens *source = old->source;
    const char *done = source->text, *include_ends = done;
    size_t loop_goes_at = SIZE_MAX;
    for (size_t i = 0; i < source->count; i++) {
        struct token token = source->token[i];
        AUTO char *header = lost_header(source, i);
        add_gap(out, done, token.at);
        done = token.at + token.length;
        if (leaks_counter(source, i, &old->counters)) {
            /* "for (int i = 0;" becomes "int i = 0; for (;", as Visual C++ 6 read it. */
            loop_goes_at = find(source, i, ";");
            done = source->token[++i].at + 1;
            continue;
        }
        buffer_puts(out, header ? "//" : reads(source, i - 1, "void main (") ? "void_" : "");
        buffer_add(out, token.at, token.length);
        if (reads(source, i, "# include"))
            include_ends = strchrnul(token.at, '\n');
        if (token.at >= include_ends && is_among(source, i, &old->clashes) &&
            !is_of_library(source, i))
            buffer_puts(out, old->suffix.text);
        buffer_puts(out, i == loop_goes_at ? " for (;" : "");
    }
    add_gap(out, done, done + strlen(done));
}

void add_line_directive(struct buffer *out, const char *path)
{
    buffer_puts(out, "#line 1 \"");
    for (; *path; path++)
        buffer_printf(out, "\\%03o", (unsigned char)*path);
    buffer_puts(out, "\"\n");
}

/* The copy, with what has been learnt so far. */
static struct buffer fixed_text(const struct old_source *old, const char *path)
{
    const struct tokens *source = old->source;
    struct buffer out = {0};
    for (size_t i = 0; i < COUNT_OF(habits); i++)
        if (old->has_habit[i])
            buffer_printf(&out, "%s\n", old->is_c ? habits[i].for_c : habits[i].for_cpp);
    add_line_directive(&out, path);
    add_tokens(&out, old);
    size_t own_main = find(source, 0, "void main ("); /* which has another name by now */
    if (own_main < source->count)
        buffer_printf(&out,
                      "\n#line 1 \"<main>\"\nint main(int count, char **words) { void_main(%s); "
                      "return 0; }\n",
                      find(source, own_main, ",") < find(source, own_main, ")") ? "count, words"
                                                                                : "");
    return out;
}

static void explain(const struct old_source *old, const char *name, const char *first_errors)
{
    AUTO char *first_error = first_error_in(first_errors);
    note("%s is built as the judge's old compilers would take it; the file is not changed.%s", name,
         old->advice.count > 0 ? " For a modern compiler:" : "");
    FOR_EACH (advice, old->advice.name, old->advice.count)
        note("  %s", *advice);
    if (*first_error)
        note("  The modern build stops at %s", first_error);
}

bool build_as_old(struct attempt *attempt, const char *first_errors)
{
    struct subject *subject = attempt->subject;
    bool is_c = subject->language == &languages[LANGUAGE_C], built = false;
    AUTO_TOKENS source = tokens_of(buffer_text(&attempt->file->text));
    struct old_source old = {&source, .is_c = is_c, .suffix = {"_own"}};
    AUTO char *unedited = xstrdup(subject->source);
    const char *errors = first_errors;
    find_habits(&old);
    while (!built && !attempt->compilation.trouble &&
           (subject->old_flags = next_flags(&old, errors))) {
        AUTO_BUFFER text = fixed_text(&old, subject->written);
        use_source(attempt, is_c ? "old.c" : "old.cpp", &text);
        built = build_with_parts(attempt, run_compiler);
        errors = buffer_text(&attempt->compilation.said);
    }
    if (built) {
        explain(&old, subject->name, first_errors);
    } else {
        free(subject->source);
        subject->source = xstrdup(unedited);
        subject->old_flags = NULL;
    }
    names_free(&old.clashes);
    names_free(&old.counters);
    names_free(&old.advice);
    return built;
}

bool has_silent_habit(struct attempt *attempt)
{
    AUTO_TOKENS source = tokens_of(buffer_text(&attempt->file->text));
    /* The source alone may hold the format in a comment, or for Windows only. */
    AUTO_BUFFER program = strstr(source.text, "I64")
                              ? read_in(attempt->compilation.folder, "program")
                              : (struct buffer){0};
    return has(&source, "void main (") ||
           (program.length > 0 && holds_i64_format(program.data, program.length));
}
