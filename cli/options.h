/* Commands and their flags, as tables. Help, the manual page and completion all come from them. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "core/core.h"
#include "maze/maze.h"

struct flag;
/* Stores the value in `flag->into`, or dies saying what is wrong with it. */
typedef void flag_parser(const struct flag *flag, const char *text);

struct flag {
    const char *name;
    const char *value; /* as help shows it; NULL for a switch */
    const char *help;
    flag_parser *parse;
    void *into;
    double least, most; /* for numbers; `most` 0 means no bound */
};

struct command {
    const char *name, *arguments, *summary;
    const char *details, *example;
    const struct flag *flags[10]; /* tables that each end with a NULL name */
    size_t most_arguments;
    const char *last_word; /* is an argument if it comes last, though it starts with a dash */
    int trouble_status;    /* for bad usage; 0 for EXIT_TROUBLE */
    const char *trouble_prefix;
    int (*run)(const struct problem *problem, char **arguments, size_t count);
};

/* Ends with NULL. */
extern const struct command *const commands[];

/* How the user called the program, for printing commands that they can paste. */
extern const char *invoked_as;

/* Parses a command's flags, and runs it. `argv[0]` is the command's name. */
int run_command(const struct command *command, int argc, char **argv);

/* Adds " --flag value" for each use of the flag on the command line. */
void add_given_flag(struct buffer *out, const struct flag *flag);
void add_given_flags(struct buffer *out, const struct flag *table);
/* Both are absolute, and `from` counts up to its last slash. Free the result. */
char *path_seen_from(const char *from, const char *path);
/* Adds a path as seen from the current folder, since results are for sharing. */
void add_relative_path(struct buffer *out, const char *path);

struct size {
    uint32_t rows, cols; /* 0 until given */
};

struct chosen_places {
    uint32_t count;
    struct place place[MOST_STARTS];
};

/* The comment on each parser gives the type that `into` points to. */
flag_parser parse_switch;   /* bool */
flag_parser parse_text;     /* const char *, never empty */
flag_parser parse_repeated; /* struct names: one more for each use of the flag */
flag_parser parse_list;     /* struct names: split at commas and spaces, without repeats */
flag_parser parse_solvers;  /* the same, but the path of a file is never split */
flag_parser parse_count;    /* uint64_t */
flag_parser parse_real;     /* double */
flag_parser parse_bytes;    /* uint64_t: MiB, or with a suffix K, M or G */
flag_parser parse_share;    /* int32_t, in millionths: 0.2, 20% or 20 */
flag_parser parse_size;     /* struct size: N or RxC */
flag_parser parse_places;   /* struct chosen_places: R,C or R,C+R,C, up to the flag's `most` */

/* For a value that is one of several in a flag. */
uint64_t count_in(const struct flag *flag, const char *text);
struct size size_in(const struct flag *flag, const char *text);

#endif
