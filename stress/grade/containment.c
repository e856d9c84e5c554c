#include "run/compile/attempt.h"
#include "stress/grade/submissions.h"

/* `tool` is the command for what is usually called `usual`. */
static struct names ask_tool(const char *usual, char *const *tool)
{
    char **argv =
        argv_joined(ARGV("/bin/sh", "-c", asset_named("find_tools.sh")->text, "sh", usual), tool);
    AUTO_OUTCOME outcome = process_run(&(struct process){argv, .limits.wall = 120});
    argv_free(argv);
    exit_if_interrupted();
    if (!outcome_is_success(&outcome))
        die("cannot find where %s is installed: %s", usual, last_error_line(&outcome));
    AUTO_BUFFER text = {0};
    read_descriptor(outcome.output, &text);
    return lines_of(buffer_text(&text));
}

static size_t tools_index(const struct submission *submission)
{
    const struct language *language =
        submission->kind == SUBMISSION_FILE ? language_of(submission->usable) : NULL;
    return language ? (size_t)(language - languages) : LANGUAGE_COUNT;
}

void find_tools(struct containment *containment, const struct submissions *submissions,
                const struct toolchain *toolchain)
{
    for (size_t i = 0; i < submissions->count; i++) {
        size_t index = tools_index(&submissions->submission[i]);
        if (containment->tools[index].count > 0)
            continue;
        struct compilation tool = {
            .subject = &(struct subject){.language = &languages[index], .toolchain = *toolchain}};
        if (index < LANGUAGE_COUNT)
            add_bare_compiler(&tool);
        names_add(&tool.words, NULL);
        containment->tools[index] =
            ask_tool(index < LANGUAGE_COUNT ? languages[index].tool : "", tool.words.name);
        compilation_free(&tool);
    }
    names_add(&containment->hidden, xstrdup(temp_folder()));
    names_add_all(&containment->hidden, &containment->setters);
}

/* Landlock has no exceptions, so a folder with something hidden in it is opened entry by entry. */
// NOLINTNEXTLINE(misc-no-recursion): as deep as what is hidden
static void add_readable(struct sandbox *sandbox, const char *path, const struct names *hidden)
{
    if (ANY_OF(name, hidden->name, hidden->count, is_same_file(*name, path)))
        return;
    bool holds_hidden = ANY_OF(name, hidden->name, hidden->count, is_inside(*name, path));
    if (!holds_hidden)
        names_add_once(&sandbox->readable, xstrdup(path));
    AUTO_NAMES entries = holds_hidden ? list_folder(path) : (struct names){0};
    for (size_t i = 0; i < entries.count; i++) {
        AUTO char *entry = xformat("%s/%s", path, entries.name[i]);
        if (readlink(entry, &(char){0}, 1) < 0) /* a link may lead anywhere */
            add_readable(sandbox, entry, hidden);
    }
}

/* The folders of one PATH follow those of another. */
static void add_tools(struct sandbox *sandbox, const struct names *lines,
                      const struct names *hidden, struct buffer *path)
{
    for (size_t i = 0; i < lines->count; i++) {
        const char *line = lines->name[i];
        if (strncmp(line, "tool ", 5) == 0)
            sandbox->tool = xstrdup(line + 5);
        else if (strncmp(line, "PATH=", 5) == 0)
            buffer_printf(path, "%s:", line + 5);
        else if (*line == '/')
            add_readable(sandbox, line, hidden);
        else if (strchr(line, '='))
            names_add_once(&sandbox->environment, xstrdup(line));
    }
}

/* The teacher wrote the text, so the files and the programs that it names are meant to be used. */
static void add_what_is_named(struct sandbox *sandbox, const char *text, const struct names *hidden,
                              struct buffer *path)
{
    static const char gaps[] = " \t\n;&|()<>=:,";
    while (*(text += strspn(text, gaps))) {
        bool is_quoted = *text == '"' || *text == '\'';
        size_t length = is_quoted ? strcspn(text + 1, (char[]){*text, '\0'}) : strcspn(text, gaps);
        size_t option = strncmp(text, "-I", 2) == 0 || strncmp(text, "-L", 2) == 0 ? 2 : 0;
        AUTO char *word = xformat("%.*s", (int)(length - option), text + is_quoted + option);
        if (is_folder(word))
            add_readable(sandbox, word, hidden);
        else if (path_exists(word))
            names_add(&sandbox->readable, xstrdup(word));
        if (path && (strchr(word, '/') || tool_exists(word))) {
            AUTO_NAMES lines = ask_tool(basename(word), ARGV(word));
            add_tools(sandbox, &lines, hidden, path);
        }
        text += is_quoted + length;
        text += is_quoted && *text;
    }
}

/* A teacher may well gather a class by links, but not to the reference or to a classmate. */
static void refuse_borrowed_work(const char *home, const struct names *hidden)
{
    for (size_t i = 0; i < hidden->count && readlink(home, &(char){0}, 1) > 0; i++)
        if (strcmp(hidden->name[i], home) != 0 &&
            (is_inside(home, hidden->name[i]) || is_inside(hidden->name[i], home)))
            die("%s is a link to files that are not the student's own", home);
}

const struct sandbox *sandbox_for(const struct containment *containment,
                                  const struct submission *submission,
                                  const struct toolchain *toolchain)
{
    static struct sandbox sandbox;
    AUTO_BUFFER folders = {0};
    const struct names *hidden = &containment->hidden;
    refuse_borrowed_work(submission->home, hidden);
    sandbox = (struct sandbox){.folder = make_staging_folder(temp_folder())};
    if (submission->kind == SUBMISSION_COMMAND)
        add_what_is_named(&sandbox, submission->path, hidden, &folders);
    else if (toolchain->flags)
        add_what_is_named(&sandbox, toolchain->flags, hidden, NULL);
    add_tools(&sandbox, &containment->tools[tools_index(submission)], hidden, &folders);
    names_add(&sandbox.environment, xformat("PATH=%.*s", (int)folders.length - 1, folders.data));
    AUTO char *cache = xformat("%s/cache", temp_folder());
    make_folder(cache);
    names_add(&sandbox.environment, xformat("XDG_CACHE_HOME=%s", cache));
    names_add(&sandbox.readable, xformat("%s/" PRECOMPILED, temp_folder()));
    names_add(&sandbox.readable, xformat("%s/sampler.so", temp_folder()));
    names_add(&sandbox.readable, xstrdup(sandbox.folder));
    names_add_all(&sandbox.readable, &submission->own);
    const struct names *setters = &containment->setters; /* a header beside one may be part of it */
    FOR_EACH (header, submission->headers.name, submission->headers.count)
        if (!ANY_OF(setter, setters->name, setters->count, are_in_one_folder(*header, *setter)))
            names_add(&sandbox.readable, xstrdup(*header));
    return &sandbox;
}

void containment_free(struct containment *containment)
{
    names_free(&containment->hidden);
    names_free(&containment->setters);
    for (size_t i = 0; i < COUNT_OF(containment->tools); i++)
        names_free(&containment->tools[i]);
}
