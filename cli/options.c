#include "cli/flags.h"

#include <argp.h>

const char *invoked_as = "mazebench";

enum { FIRST_KEY = 1000, KEY_HELP = 'h', MOST_FLAGS = 48 };

struct parsing {
    const struct flag *flag[MOST_FLAGS];
    const char *name[MOST_FLAGS + 1];
    struct argp_option option[MOST_FLAGS + 2];
    size_t count;
};

/* Each use of a flag, in order. */
static struct use {
    const struct flag *flag;
    const char *value;
} * uses;
static size_t use_count;

void add_given_flag(struct buffer *out, const struct flag *flag)
{
    for (size_t i = 0; i < use_count; i++) {
        if (uses[i].flag != flag)
            continue;
        buffer_printf(out, " --%s%s", flag->name, flag->value ? " " : "");
        if (flag->value)
            add_shell_word(out, uses[i].value);
    }
}

void add_given_flags(struct buffer *out, const struct flag *table)
{
    for (; table->name; table++)
        add_given_flag(out, table);
}

char *path_seen_from(const char *from, const char *path)
{
    struct buffer relative = {0};
    size_t shared = 0;
    for (size_t i = 0; from[i] && from[i] == path[i]; i++)
        shared = from[i] == '/' ? i + 1 : shared;
    for (const char *at = from + shared; *at; at++)
        buffer_puts(&relative, *at == '/' ? "../" : "");
    buffer_puts(&relative, path + shared);
    return buffer_text(&relative);
}

void add_relative_path(struct buffer *out, const char *path)
{
    AUTO char *here = path[0] == '/' ? getcwd(NULL, 0) : NULL;
    AUTO char *from = here ? xformat("%s/", here[1] ? here : "") : xstrdup("");
    AUTO char *relative = path_seen_from(from, path);
    buffer_puts(out, relative[0] == '-' && relative[1] ? "./" : "");
    add_shell_word(out, relative);
}

static void record_use(const struct flag *flag, const char *value)
{
    const char *earlier = NULL;
    for (size_t i = 0; i < use_count; i++)
        earlier = uses[i].flag == flag ? uses[i].value : earlier;
    if (earlier && strcmp(earlier, value) != 0 && flag->parse != parse_list &&
        flag->parse != parse_solvers && flag->parse != parse_repeated)
        note("warning: --%s is given twice: '%s' replaces '%s'", flag->name, value, earlier);
    APPEND(uses, use_count, (struct use){flag, value});
}

static void collect_flags(struct parsing *parsing, const struct command *command)
{
    for (size_t table = 0; table < COUNT_OF(command->flags) && command->flags[table]; table++) {
        for (const struct flag *flag = command->flags[table]; flag->name; flag++) {
            size_t i = parsing->count++;
            if (i == MOST_FLAGS)
                die("%s has too many flags", command->name);
            parsing->flag[i] = flag;
            parsing->name[i] = flag->name;
            parsing->option[i] = (struct argp_option){
                flag->name, FIRST_KEY + (int)i, flag->value, 0, flag->help, (int)table + 1};
        }
    }
    parsing->name[parsing->count] = "help";
    parsing->option[parsing->count] =
        (struct argp_option){"help", KEY_HELP, NULL, 0, "Show this help", -1};
}

static const struct flag *flag_named(const struct parsing *parsing, const char *command,
                                     const char *word)
{
    AUTO char *typed = xformat("%.*s", (int)strcspn(word, "="), word);
    size_t i = index_among(word[1] == '-' ? typed + 2 : NULL, parsing->name, parsing->count);
    if (i < parsing->count)
        return parsing->flag[i];
    const char *nearest =
        nearest_name(typed + strspn(typed, "-"), parsing->name, parsing->count + 1);
    if (nearest)
        die("unknown flag '%s' for %s; did you mean '--%s'?", typed, command, nearest);
    die("unknown flag '%s' (see 'mazebench %s --help')", typed, command);
}

/* argp would take any unique prefix, and a later flag could then break a user's script. */
static void check_flag_names(const struct parsing *parsing, const char *command, char **argv)
{
    for (argv++; *argv && strcmp(*argv, "--") != 0; argv++) {
        const char *word = *argv;
        if (word[0] != '-' || !word[1] || strcmp(word, "-h") == 0 || strcmp(word, "--help") == 0)
            continue;
        const struct flag *flag = flag_named(parsing, command, word);
        bool has_value = strchr(word, '=') != NULL;
        if (has_value && !flag->value)
            die("--%s takes no value", flag->name);
        if (!has_value && flag->value && !*++argv)
            die("--%s needs a value: --%s %s", flag->name, flag->name, flag->value);
    }
}

// NOLINTNEXTLINE(readability-non-const-parameter): argp fixes the type
static error_t on_option(int key, char *text, struct argp_state *state)
{
    const struct parsing *parsing = state->input;
    if (key == KEY_HELP)
        argp_state_help(state, stdout, ARGP_HELP_STD_HELP);
    if (key < FIRST_KEY || (size_t)(key - FIRST_KEY) >= parsing->count)
        return ARGP_ERR_UNKNOWN;
    const struct flag *flag = parsing->flag[key - FIRST_KEY];
    flag->parse(flag, text);
    record_use(flag, text);
    return 0;
}

int run_command(const struct command *command, int argc, char **argv)
{
    static struct parsing parsing;
    static char usage_name[64], *about;
    if (command->trouble_status)
        die_as(command->trouble_status, command->trouble_prefix);
    collect_flags(&parsing, command);
    char *last_word = NULL;
    if (command->last_word && strcasecmp(argv[argc - 1], command->last_word) == 0) {
        last_word = argv[--argc];
        argv[argc] = NULL;
    }
    check_flag_names(&parsing, command->name, argv);
    about =
        xformat("%s.\v%s\n\nExample:\n  %s", command->summary, command->details, command->example);
    snprintf(usage_name, sizeof usage_name, "mazebench %s", command->name);
    argv[0] = usage_name;
    struct argp argp = {parsing.option, on_option, command->arguments, .doc = about};
    int first = argc;
    argp_err_exit_status = trouble_status();
    if (argp_parse(&argp, argc, argv, ARGP_NO_HELP, &first, &parsing) != 0)
        die("cannot read the command line");
    if (last_word)
        argv[argc++] = last_word;
    size_t count = (size_t)(argc - first);
    if (count > command->most_arguments)
        die("unexpected argument '%s' (see '%s --help')",
            argv[(size_t)first + command->most_arguments], usage_name);
    struct problem problem = problem_from_flags(
        index_among(MOVE_FLAGS->name, parsing.name, parsing.count) < parsing.count);
    int status = command->run(&problem, argv + first, count);
    free(problem.description);
    return status;
}
