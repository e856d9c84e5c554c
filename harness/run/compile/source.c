#include "run/compile/compile.h"

bool is_name_part(char byte)
{
    return isalnum((unsigned char)byte) || byte == '_' || byte == '$';
}

/* Returns the end of the comment or literal at `at`, or `at` if none starts there. */
static const char *skip_non_code(const char *at)
{
    if (strncmp(at, "//", 2) == 0)
        return at + strcspn(at, "\n");
    if (strncmp(at, "/*", 2) == 0) {
        const char *end = strstr(at + 2, "*/");
        return end ? end + 2 : at + strlen(at);
    }
    if (*at != '"' && *at != '\'')
        return at;
    const char *end = at + 1;
    /* A lone quote, as in a Rust lifetime, must not swallow the rest. */
    while (*end && *end != *at && *end != '\n')
        end += end[0] == '\\' && end[1] ? 2 : 1;
    return end + (*end != '\0');
}

struct tokens tokens_of(const char *text)
{
    struct tokens tokens = {.text = xstrdup(text)};
    size_t length = 0;
    for (char *at = tokens.text; *at; at += length) {
        length = isspace((unsigned char)*at) ? 1 : (size_t)(skip_non_code(at) - at);
        if (length > 0)
            continue;
        for (length = 1; is_name_part(*at) && is_name_part(at[length]);)
            length++;
        APPEND(tokens.token, tokens.count, (struct token){at, length});
    }
    return tokens;
}

void tokens_free(struct tokens *tokens)
{
    FREE_ALL(tokens->token, tokens->text);
}

bool reads(const struct tokens *tokens, size_t index, const char *words)
{
    for (size_t length = 0; *words; words += length + (words[length] == ' '), index++) {
        length = strcspn(words, " ");
        if (index >= tokens->count)
            return false;
        struct token token = tokens->token[index];
        if (*words != '?' && (token.length != length || memcmp(token.at, words, length) != 0))
            return false;
    }
    return true;
}

/* Prints where the file is. As in git, PATH starts at the top of the repository; if there is no
 * such file, at the current folder. */
static const char unpack_script[] =
    "set -e; here=$(git rev-parse --show-prefix); cd \"$(git rev-parse --show-toplevel)\"\n"
    "git archive --output=\"$3.tar\" --end-of-options \"$1\"; tar -xf \"$3.tar\" -C \"$3\"\n"
    "case $2 in ./* | ../*) ;; *) [ ! -e \"$3/$2\" ] || here= ;; esac\n"
    "[ -e \"$3/$here$2\" ] || { echo \"that revision has no such file\" >&2; exit 1; }\n"
    "printf %s \"$3/$here$2\"";

static char *unpack_revision(const char *name, const char *colon)
{
    AUTO char *revision = xformat("%.*s", (int)(colon - name), name),
              *folder = make_staging_folder(temp_folder());
    char *const *argv = ARGV("/bin/sh", "-c", unpack_script, "git", revision, colon + 1, folder);
    AUTO_OUTCOME outcome = process_run(&(struct process){.argv = argv, .limits.wall = 300});
    if (!outcome_is_success(&outcome))
        die("cannot get %s from git: %s", name, last_error_line(&outcome));
    struct buffer path = {0};
    read_descriptor(outcome.output, &path);
    return buffer_text(&path);
}

static char *path_for(const char *name)
{
    if (name[0] != ':' && strchr(name, ':') && !path_exists(name))
        return unpack_revision(name, strchr(name, ':'));
    return xformat("%s%s", name[0] == '-' || name[0] == '@' ? "./" : "", name);
}

char *locate_source(const char *name, const char *what)
{
    char *path = path_for(name);
    struct stat status;
    if (stat(path, &status) != 0)
        die("cannot open the %s %s: %s", what, name, strerror(errno));
    if (!S_ISREG(status.st_mode))
        die("the %s %s is not a file", what, name);
    return path;
}

char *locate_folder(const char *name)
{
    AUTO char *path = language_of(name) || ends_with(name, ".so") ? NULL : path_for(name);
    return path && is_folder(path) ? xstrdup(path) : NULL;
}

char *absolute_path(const char *path)
{
    if (path[0] == '/')
        return xstrdup(path);
    AUTO char *here = getcwd(NULL, 0);
    if (!here)
        die("cannot find the current folder: %s", strerror(errno));
    return xformat("%s/%s", here, path);
}

char *hash_of_file(const char *path)
{
    AUTO_BUFFER text = {0};
    /* An executable may be one that can be run but not read. */
    return read_file(path, &text, &(struct error){""}) ? xstrdup(hash_of(&text).text) : NULL;
}

bool is_c_or_cpp(const char *path)
{
    return is_written_in(path, LANGUAGE_C) || is_written_in(path, LANGUAGE_CPP);
}

bool is_rust(const char *path)
{
    return is_written_in(path, LANGUAGE_RUST);
}

struct outline outline_source(const char *path)
{
    struct outline outline = {0};
    AUTO_BUFFER text = {0};
    if (is_c_or_cpp(path) || is_rust(path))
        or_die(read_file(path, &text, &fatal));
    AUTO_TOKENS source = tokens_of(buffer_text(&text));
    bool in_rust = is_rust(path);
    size_t opening = SIZE_MAX; /* the declaration's storage class, if it has one */
    for (size_t i = 0; i + 1 < source.count; i++) {
        struct token name = source.token[i];
        outline.has_main |= reads(&source, i, "main (") && !reads(&source, i - 1, ".");
        if (reads(&source, i, "extern") || reads(&source, i, "static") || strchr(";{}", *name.at))
            opening = i;
        if (strncmp(name.at, "solver_", 7) != 0 ||
            !reads(&source, i - 1, in_rust ? "static" : "solver"))
            continue;
        char after = *source.token[i + 1].at;
        if (after == ';' && reads(&source, opening, "extern"))
            names_add(&outline.borrowed, xformat("%.*s", (int)name.length, name.at));
        else if (strchr("={:", after) && (in_rust || !reads(&source, opening, "static")))
            names_add(&outline.descriptors, xformat("%.*s", (int)name.length, name.at));
    }
    return outline;
}

void outline_free(struct outline *outline)
{
    names_free(&outline->descriptors);
    names_free(&outline->borrowed);
}
