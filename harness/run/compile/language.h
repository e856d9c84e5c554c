/* The languages in which a program may be written, and the commands that build and run each. */
#ifndef RUN_COMPILE_LANGUAGE_H
#define RUN_COMPILE_LANGUAGE_H

#include "core/core.h"

enum language_id {
    LANGUAGE_C,
    LANGUAGE_CPP,
    LANGUAGE_RUST,
    LANGUAGE_JAVA,
    LANGUAGE_PYTHON,
    LANGUAGE_GO,
    LANGUAGE_JAVASCRIPT,
    LANGUAGE_PASCAL,
    LANGUAGE_COUNT,
};

#define USUAL_EDITION "--edition=2021" /* of Rust, whose own default is 2015 */

/* A command is split at spaces, and then these are filled in:
 *
 *   {source}    the file to compile        {absolute}  the same, from any folder
 *   {folder}    the build's own folder     {flags}     the user's --flags
 *   {parts}     the author's other sources, if the program needs them
 *   {printed}   what the build printed     {main}      Java's class that holds main
 *   {heap}      the memory limit in MiB    {stack}     the stack for a virtual machine, in KiB */
struct language {
    const char *name;            /* in a problem's description */
    const char *extensions;      /* in lower case, each followed by a space */
    const char *variable, *tool; /* the environment variable that chooses the tool; the usual one */
    const char *options;         /* the tool's first arguments, however the source is built */
    const char *build;           /* the rest of them */
    const char *run;
    const char *run_sampled;  /* the same, reporting where it is on standard error; see run.h */
    const char *standards[4]; /* flags to try in turn if the build fails; the newest first */
    const char *helpers;      /* embedded files that the commands need in {folder} */
    const char *empty;        /* a program that does nothing; NULL if the tool takes no flags */
    const char *lacks_main;   /* what the tool says of a source that is no whole program */
    bool is_script;           /* it has no main, so only running it shows whether it is a program */
    bool has_virtual_machine; /* the memory limit is on its heap */
};

extern const struct language languages[LANGUAGE_COUNT];

/* By the extension, in either case. NULL if it is none of these. */
const struct language *language_of(const char *path);
/* For a set of languages. 0 if it is none of these. */
unsigned language_bit(const char *path);
bool is_written_in(const char *path, enum language_id id);

#endif
