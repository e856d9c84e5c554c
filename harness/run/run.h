/* Making subjects, calling solvers, tracing programs, and running outside tools. */
#ifndef RUN_RUN_H
#define RUN_RUN_H

#include "run/subject.h"
#include "solvers/library/arena.h"

/* registry.c: The built-in solvers. The build makes the list from the file names in solvers/. */

/* Made by the build. The first ends with NULL, and the second names the file of each. */
extern const struct solver *const all_solvers[];
extern const char *const all_solvers_files[];

/* Returns all_solvers. Dies if two have one name. */
const struct solver *const *built_in_solvers(void);

bool solver_is_supported(const struct solver *solver);
/* Dies unless the problem is a shortest path, as a solver needs. */
void require_oracle(const struct problem *problem);
/* Dies unless the solver can run on this machine and takes the problem. */
void require_usable(const struct solver *solver, const char *name, const struct problem *problem);
/* NULL if there is none of this name. */
const struct solver *find_built_in(const char *name);
/* Dies, naming the nearest solver, if there is none of this name or it cannot run here. */
const struct solver *solver_named(const char *name, const struct problem *problem);

struct subject built_in_subject(const struct solver *solver);

/* Dies unless the solver meets these demands; see maze/maze.h. */
void require_able(const struct subject *solver, unsigned demands);
/* Leaves out, with a note, the solvers that do not. Dies if that would leave none. */
void keep_able(struct subjects *subjects, unsigned demands);

/* solver_file.c: Subjects for a SOLVER: a built-in, a source, a shared object or REV:PATH. */

/* Builds a source if need be. Dies, saying what to do, unless the file defines one solver. */
struct subject solver_subject(const char *name, const struct problem *problem,
                              const struct toolchain *toolchain);

/* program.c: Subjects that run as processes: sources, executables and shell commands. */

/* A file runs in an empty scratch folder. A command runs in the user's own. */
extern const struct subject_kind program_kind, command_kind;

/* A zeroed struct gives the defaults. */
struct program_options {
    struct toolchain toolchain;
    struct limits limits; /* zero for the judge's */
    const char *judge;    /* "hdu", or NULL */
    bool is_apart;        /* as in struct subject, as is the next */
    const struct names *companions;
};

/* These build a source if need be, and start the program once. A file that does not build or start
 * is reported on standard error, and gives a subject with a `build_error`, which it is fatal to
 * run.
 */
struct subject program_subject(const char *name, const struct problem *problem,
                               const struct program_options *options);
struct subject command_subject(const char *command, const struct problem *problem,
                               const struct program_options *options);
/* A C or C++ program built another way. `argv` is NULL if it does not build that way. */
struct subject rebuilt_program(const struct subject *plain, enum build build);

/* Makes a folder to run in, in which the problem's input files lead to standard input. */
void make_run_folder(const char *folder, const struct problem *problem);
/* Makes each of a problem's file names a link to `target`. */
void link_files(const char *folder, const file_name *names, const char *target);
/* For a kind of subject that has an input format of its own. */
struct outcome run_in_scratch_folder(const struct subject *subject, const struct problem *problem,
                                     const struct buffer *input, struct limits limits);

/* A solver as the program `mazebench solve`. */
struct subject solver_as_program(const struct subject *solver, const struct problem *problem);

/* Starts these programs' sanitized builds in a job, while the caller makes the plain ones. */
void begin_sanitized_builds(char *const *paths, size_t count, const struct toolchain *toolchain);
/* Sets `sanitized` for a program or a solver file in C or C++. If the sanitizers cannot start here,
 * or the source does not build with them, it only says so. */
void add_sanitized_build(struct subject *subject);

/* limits.c: The limits that a program runs under: the user's, else the judge's, else our own. */

/* `language` is NULL for an executable or a command. A virtual machine's memory is its heap. */
struct limits limits_for_language(const struct problem *problem,
                                  const struct program_options *options,
                                  const struct language *language);

/* The stack that a virtual machine is told to use, when the process has this one. */
uint64_t machine_stack(const struct language *language, uint64_t stack);
/* The least stack that judges commonly give. */
uint64_t usual_stack(const struct language *language);
/* Whether limits_for_language had to guess the stack, and so was generous. */
bool is_stack_unknown(const struct problem *problem, const struct program_options *options,
                      const struct language *language);

/* A view of the program with another stack. Free only its `argv`. */
struct subject with_stack(const struct subject *program, uint64_t stack);

/* scratch.c: The two kinds of scratch memory that the harness lends to solvers. */

enum scratch_kind {
    SCRATCH_ARENA,   /* one reused block: fast, for solving and timing */
    SCRATCH_CHECKED, /* separate blocks full of junk, so that stale reads and overruns show */
};

struct scratch {
    struct solver_scratch api; /* first, so that a callback can find the rest */
    struct arena arena;
    struct buffer *blocks; /* of a checked scratch */
    size_t block_count;
    size_t used, peak;  /* bytes handed out now, and the most during the latest solve */
    size_t most_needed; /* the greatest peak so far */
    size_t limit;       /* a checked solver that asks for more has run away */
    uint8_t junk;
    /* The caller's own memory, which is not counted: what a solver is given to write a field in. */
    uint64_t *field;
    size_t field_cells;
};

/* The exit status of a worker whose solver exceeded the limit. */
enum { EXIT_SCRATCH_LIMIT = 99 };

struct scratch scratch_create(enum scratch_kind kind);
void scratch_destroy(struct scratch *scratch);

/* Gives an arena its final size and touches every page, so that timing meets no page faults. */
void scratch_warm(struct scratch *scratch);

/* Makes room for a field, and touches every page of it. */
void scratch_reserve_field(struct scratch *scratch, size_t cells);

/* By the user's MAZEBENCH_NO_SIMD: "avx512" turns only that off. */
bool vectors_are_off(void);
bool avx512_is_off(void);

/* It points into the maze, or into `room` as costs_of does. If a field is wanted, solve_with
 * supplies the room for it. */
struct solver_problem problem_for(const struct maze *maze, struct buffer *room);

/* Empties the scratch, for a call on this problem. */
void scratch_begin(struct scratch *scratch, const struct solver_problem *problem);

/* Runs a solver in this process. The result lasts until the scratch is used again. */
struct solver_result solve_with(const struct solver *solver, const struct solver_problem *problem,
                                struct scratch *scratch);

/* With its time as the problem counts it. `field` is the scratch's. */
struct route route_of(const struct solver_result *result, const uint64_t *field,
                      const struct maze *maze);

/* preparation.c: What a solver's `prepare` has made of a maze, for all the queries on it. */

struct preparation {
    struct scratch scratch;
    /* As `prepare` saw it, and with its result. The costs are a copy, since the solver may keep
     * their address for longer than the maze lasts. */
    struct solver_problem problem;
    struct buffer costs;
    double seconds; /* of CPU */
    size_t bytes;   /* that it still holds, from its scratch or from malloc */
};

static inline struct buffer costs_in(const struct solver_problem *problem)
{
    size_t cells = (size_t)problem->rows * problem->cols;
    return problem->wide_cost ? (struct buffer){(char *)problem->wide_cost, 2 * cells, 0}
                              : (struct buffer){(char *)problem->cost, cells, 0};
}

/* How long to wait for it. Published methods take minutes over a large map. */
static inline double seconds_to_prepare(const struct solver_problem *problem)
{
    return 2 + 2e-3 * problem->rows * problem->cols;
}

/* Whether it is of this query's cells and moves. */
bool is_prepared_for(const struct preparation *preparation, const struct solver_problem *problem);

/* Does nothing if the solver has no `prepare`. Otherwise it calls that unless is_prepared_for, and
 * then points the query at the preparation. */
void prepare_query(const struct solver *solver, struct solver_problem *problem,
                   struct preparation *preparation);

/* Changes if the solver writes to what it has prepared in a checked scratch. */
uint64_t hash_of_preparation(const struct preparation *preparation);

void preparation_free(struct preparation *preparation);

/* trace/frames.c: Finds the lines of a program's own source in any language's stack trace. */

/* The first line of the source that is named before `end`, or 0. */
unsigned first_own_line(const struct subject *subject, const char *text, const char *end);
/* The same, and moves `text` past it. */
unsigned next_own_line(const struct subject *subject, const char **text, const char *end);
/* If the trace is that of a stack overflow, the line that it repeats most; else 0. */
unsigned recursing_line(const struct subject *subject, const char *errors);
/* The line at which it failed, by the trace on its standard error, or 0. */
unsigned failing_line(const struct subject *subject, const char *errors);
/* The user's file without its folder, as a message names it. */
const char *source_name(const struct subject *subject);

/* trace/sampler.c: Running a program once more to learn which lines it spends its time on, or
 * crashes at. No debugger is needed: embedded/ has a small sampler for C and C++, for Java and for
 * Python. */

struct line_share {
    unsigned line, samples;
};

struct profile {
    struct line_share *line; /* the most samples first */
    size_t count;
    unsigned samples;
};

/* Starts the program so that it reports its stack on standard error, in a scratch folder. NULL if
 * there is no sampler for it. */
char **sampled_argv(const struct subject *subject, bool only_at_crash);
/* Counts each sample for its innermost line in the program's source. Free `line`. */
struct profile read_profile(const struct subject *subject, struct buffer *report);

/* Which functions of a C or C++ program run on an input. */

struct line_span {
    unsigned first, last;
};

struct entered {
    struct line_span *function; /* the lines of each in the program's own source */
    size_t count;
};

/* Builds and runs the program once more. There are none if that cannot be done. Free `function`. */
struct entered functions_entered(const struct subject *program, const struct batch *batch);
bool was_entered(const struct entered *entered, unsigned line);

/* tools/generator.c: A user's generator: a shell command that prints mazes. */

/* The command with {size}, {rows}, {cols} and {seed} filled in. {size} is N, or RxC unless square.
 * Free it. */
char *generator_call(const char *command, uint32_t rows, uint32_t cols, uint64_t seed);

/* Runs such a call in the user's folder, and adds what it prints until the batch holds `most`
 * mazes. Dies if it fails or prints none, unless the run is interrupted. */
void generator_add_mazes(struct batch *batch, const struct problem *problem, const char *call,
                         size_t most);

/* tools/gnuplot.c: Draws one picture with gnuplot. */

/* gnuplot runs inside `folder` and draws to standard output, so no user's path ever reaches it. */
struct plot {
    const char *folder;
    const char *settings;      /* gnuplot statements, run first */
    const char *data, *script; /* files in the folder, loaded in this order */
};

/* Adds the picture to `image`. On failure the error holds the cause. */
bool gnuplot_draw(const struct plot *plot, struct buffer *image, struct error *error);

/* NAME.png and NAME.svg are drawn by the embedded script NAME.gp. Without data, or on failure, an
 * earlier run's are removed. */
void claim_chart(const struct out_folder *out, const char *name);
bool save_chart(struct out_folder *out, const char *name, const struct buffer *data,
                struct error *error);

#endif
