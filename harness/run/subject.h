/* A subject is something under test: a solver or a program. Every command sees both through this.
 * run.h makes them. */
#ifndef RUN_SUBJECT_H
#define RUN_SUBJECT_H

#include "maze/maze.h"
#include "run/compile/language.h"
#include "run/process/process.h"

struct subject;

/* What differs between kinds of subject. A solver has `load`, and a program has `run`. */
struct subject_kind {
    /* Names such a subject on a command line. NULL if its name is a path, given as an argument. */
    const char *flag;
    /* Returns the solver to call. It is called in a worker. */
    const struct solver *(*load)(const struct subject *subject);
    /* Gives the mazes to a new process, and returns what it printed and how it ended. */
    struct outcome (*run)(const struct subject *subject, const struct batch *batch,
                          struct limits limits);
    bool prints_answers; /* or else only the way that it ends is judged */
};

enum build {
    BUILD_PLAIN,
    BUILD_SANITIZED,
    BUILD_COUNTING, /* prints BLOCK_COUNT_MARK and a number on standard error as it exits */
    BUILD_TRACED,   /* names each function that it enters on standard error */
};

#define BLOCK_COUNT_MARK "mazebench-blocks: "

/* What the user has chosen to build with. NULL leaves the usual. */
struct toolchain {
    const struct sandbox *sandbox; /* for the build and for every run; or NULL */
    const char *cc, *cxx, *rustc, *flags;
    bool takes_no_flags;            /* --flags is not for this program */
    char *flags_of[LANGUAGE_COUNT]; /* where it is set, that language's part of `flags` */
};

/* What building a source, or running a script, has shown it to be. */
enum source_role { A_PROGRAM, PERHAPS_A_PART, NO_PROGRAM_OF_ITS_OWN };

struct subject {
    const struct subject_kind *kind;
    char *name;                /* as the user gave it */
    char *summary;             /* a solver's own, or NULL */
    struct subject *sanitized; /* the same source built with sanitizers, or NULL */

    /* One that is made from a file. */
    char *source, *hash;
    struct toolchain toolchain;
    enum build build;

    /* A program that is made from a file. */
    const struct language *language; /* NULL for an executable */
    char *written;         /* the user's file; `source` may be a copy, fixed to build today */
    const char *old_flags; /* that such a copy is built with, or NULL */
    const char *standard;  /* a -std flag without which it does not build, or NULL */
    const struct names *companions; /* its author's other sources, which it may need; or NULL */
    enum source_role role;
    bool is_apart;       /* a script that must not see the files beside it */
    char *traced_name;   /* what a stack trace calls the source */
    char *warnings;      /* all that the compiler said */
    char **sampled_argv; /* see run/run.h */

    unsigned solver_flags; /* of any solver's descriptor */
    bool prepares;
    bool is_by_default;          /* a built-in solver that the user did not name */
    bool is_folder;              /* the solver is every source in the folder of `source` */
    bool has_own_memory;         /* it may use memory that is not its scratch */
    const struct solver *solver; /* a built-in solver's descriptor */
    char *library, *symbol;      /* a solver file's shared object, and the descriptor in it */

    /* Why a program cannot be run, in one line, or NULL. If its source does not compile, this is
     * the compiler's first error. */
    char *build_error;
    bool is_unjudged; /* the cause is not in the source: a missing compiler, say, or a full disk */

    char **argv;          /* starts a program; NULL if it has a build_error */
    struct limits limits; /* a program's, for one maze of the statement's size */
    struct ended idle;    /* what a program takes to start and stop */
};

struct subjects {
    struct subject *subject;
    size_t count;
};

static inline bool is_solver(const struct subject *subject)
{
    return subject->kind->load != NULL;
}

/* A copy of a source is no second witness. */
static inline bool is_same_program(const struct subject *one, const struct subject *other)
{
    return one->hash && other->hash ? strcmp(one->hash, other->hash) == 0 : one == other;
}

/* Those of the demands that a solver with these flags does not meet. */
static inline unsigned unmet_demands(unsigned solver_flags, unsigned demands)
{
    solver_flags |= solver_flags & SOLVER_OCTILE_ONLY ? SOLVER_DIAGONALS : 0U;
    return demands & (solver_flags ^ SOLVER_ALL_TERRAIN);
}

/* A solver is not given a maze that its flags rule out, or that it is to be spared. */
static inline bool is_given(unsigned solver_flags, const struct maze *maze)
{
    unsigned demands = solver_flags & LIMITING_FLAGS
                           ? demands_of_batch(&(struct batch){(struct maze *)maze, 1})
                           : needs_of(maze);
    return !unmet_demands(solver_flags, demands) &&
           !(maze->query.is_costly && (solver_flags & SOLVER_PAYS_FOR_COSTS));
}

/* Adds the arguments that name a subject on a command line. */
void add_subject_arguments(struct buffer *out, const struct subject *subject);

/* A subject for the same file as `plain`, that is yet to be built. */
struct subject another_build(const struct subject *plain, enum build build);

/* The list takes over the subject. */
void subjects_add(struct subjects *subjects, struct subject subject);
void subject_free(struct subject *subject);
void subjects_free(struct subjects *subjects);
#define AUTO_SUBJECTS __attribute__((cleanup(subjects_free))) struct subjects

/* The code paths that a solver says it took, as one list: "avx2, packed". */
struct code_paths {
    char text[64];
};

/* Adds those names in `more`, which is a name, such a list or NULL, that the list lacks. */
void code_paths_add(struct code_paths *paths, const char *more);

#endif
