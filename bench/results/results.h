/* The results of one run, and the files that hold them. docs/benchmarks.md gives the format. */
#ifndef BENCH_RESULTS_RESULTS_H
#define BENCH_RESULTS_RESULTS_H

#include "core/json.h"
#include "run/subject.h"

enum { RESULTS_SCHEMA = 1, MOST_COMPETITORS = 128, MOST_POINTS = 4096, MOST_ROUNDS = 1000 };

/* How the samples are taken. A result that names none is of method 1, in which a round solved one
 * large maze and not all, and astar searched from the goal. */
enum { METHOD = 2 };

enum competitor_kind {
    COMPETITOR_BUILT_IN,
    COMPETITOR_SOLVER_FILE,
    COMPETITOR_PROGRAM,
    COMPETITOR_KINDS
};

/* A solver or a program. */
struct competitor {
    char *name;
    enum competitor_kind kind;
    char *summary;       /* a solver's own, or NULL */
    char *hash;          /* XXH3 of its file, or NULL */
    bool has_own_memory; /* it takes memory from elsewhere than its scratch, which no peak shows */
    bool is_inexact;     /* its routes may be longer than the best, so it is not ranked */
    char *verdict, *fault; /* NULL unless it went wrong, and then it has no time anywhere */
};

/* The three textbook algorithms, which a report explains. */
enum classic { CLASSIC_BFS, CLASSIC_HEAP, CLASSIC_DIAL, CLASSICS };
/* CLASSICS for any other competitor. */
enum classic classic_of(const struct competitor *competitor);

/* Any but the solvers that ship, even if it was put in solvers/. */
bool is_users_own(const struct competitor *competitor);
/* A report begins with these: the user's own, beside the classics. */
bool is_featured(const struct competitor *competitor);

enum { MOST_PARTS = 8 };

/* One competitor in one round, on all of a point's mazes. */
struct sample {
    double real, cpu; /* seconds per maze. CPU time is compared: it leaves out waiting for a core */
    bool whole_process;
    double calibration;      /* CPU seconds that the frozen workload took just before and after */
    double throughput;       /* the same for the second workload; 0 in a result that lacks it */
    uint64_t iterations;     /* mazes solved */
    double part[MOST_PARTS]; /* CPU seconds per maze, on equal parts of the mazes */
    size_t parts;
    double prepare,
        prepared_bytes; /* CPU seconds and memory for one map; 0 if it prepares nothing */
};

enum status { STATUS_ABSENT, STATUS_TIMED, STATUS_CAPPED, STATUS_SKIPPED, STATUS_FAULTY };

/* What a solver has counted, per maze; solver.h says what each is. A count that it lacks is 0. */
struct work {
    double expanded, queued, steps;
    char step_name[24]; /* empty if it has no steps */
};

/* XXH3 of the answers, maze after maze; 0 where a result lacks them. */
struct hashes {
    uint64_t times, routes;
};

/* One competitor at one point. It has samples, one per round, exactly when it is timed. */
struct measurement {
    enum status status;
    struct sample *sample;
    size_t count;
    double peak_memory; /* bytes: scratch in process, and resident for a whole process */
    double route_ratio, worst_route_ratio; /* its costs over the best; 0 unless it is inexact */
    struct work work;
    struct code_paths paths;
    struct hashes hashes;
};

#define SCENARIO_ENDS "scenario"
/* Ends the name of a point in `lengths`, so that its rows are told from the whole scenario's. */
#define BY_LENGTH " by length"
/* The same for a point in `costs`, where its max_cost follows. */
#define COSTS_TO ", costs to "

enum point_kind { POINT_FAMILY, POINT_GENERATOR, POINT_FILE, POINT_KINDS };

/* One family or generator at one size, or one of the user's files. */
struct point {
    enum point_kind kind;
    char *family;      /* the name. A size that is not square is part of it: "rooms 10x1000" */
    char *about;       /* a family's summary or a generator's command, or NULL */
    char *ends;        /* the kind that --ends gave, SCENARIO_ENDS, or NULL */
    uint32_t max_cost; /* the costliest cell that its mazes were allowed, if that was set; or 0 */
    bool is_square; /* `side` says all about its size; otherwise it is that of a square with as many
                       cells */
    uint32_t side;
    double cells; /* per maze, on average */
    uint64_t mazes;
    double cap; /* seconds per maze; 0 where programs ran under their own limits */
    char input_hash[17];
    char *picture;          /* its first maze as a PNG in base64; NULL for a plain family */
    struct measurement *of; /* one for each competitor */
};

struct points {
    struct point *point;
    size_t count;
};

struct results {
    json_t *context;    /* the machine, the build and the command */
    json_t *baseline;   /* the comparison with an earlier run, as `diff --json` gives it, or NULL */
    bool is_complete;   /* false while the run goes on, and after an interruption */
    bool whole_process; /* how `main` was timed */
    bool contradicts_scenario; /* a published length is not the oracle's; this is not stored */
    struct competitor *competitor;
    size_t competitor_count;
    struct points main;
    struct points processes; /* whole-process times beside a `main` that was timed in process */
    struct points ends;      /* one family and size of `main` again, with each kind of ends */
    struct points lengths;   /* a scenario's queries in groups; `side` is their routes' mean time */
    struct points costs;     /* families of `main` again, with several values of max_cost */
    size_t hidden_competitors, hidden_points; /* that `report` was told to leave out */
};

/* Those five lists. Only the first is ranked and compared. */
enum section {
    SECTION_MAIN,
    SECTION_PROCESSES,
    SECTION_ENDS,
    SECTION_LENGTHS,
    SECTION_COSTS,
    SECTIONS
};
struct points *section_points(const struct results *results, enum section section);
/* Its arrays in bench.json. */
extern const struct section_keys {
    const char *points, *rows;
} section_keys[SECTIONS];

/* Reads a bench.json. It never exits on bad input, and on failure leaves nothing to free. */
bool results_load(const char *path, struct results *results, struct error *error);
/* Takes a result folder or its bench.json, and dies on failure. */
struct results results_open(const char *path);
/* Writes bench.json, bench.csv and medians.json. */
void results_save(const struct results *results, const char *folder);
/* Sets the keys of the counts that the solver has. */
void set_work_json(json_t *object, const struct work *work);
void results_free(struct results *results);
/* Drops every competitor but the named ones. Dies if a name is none of the result's. */
void results_keep_only(struct results *results, const struct names *names);
/* The same for families and files, each with all its shapes, ends and costs. */
void results_keep_families(struct results *results, const struct names *names);

/* Empty if the key is missing or holds no text. */
const char *context_text(const struct results *results, const char *key);
/* A result that names no problem is of hdu1026. */
const char *problem_name(const struct results *results);
struct rules rules_of(const struct results *results);
const char *status_name(enum status status);
extern const char *const competitor_kind_names[COMPETITOR_KINDS],
    *const point_kind_names[POINT_KINDS];

bool has_faulty_competitor(const struct results *results);
/* Whether some point is a scenario, or has its ends elsewhere than in the corners. A search then
 * need not touch every cell, so a time per cell says little. */
bool has_other_ends(const struct points *points);
bool has_scenario(const struct results *results);
bool has_times(const struct results *results);

/* Return the count when there is none. */
size_t find_competitor(const struct results *results, const char *name);
/* The competitor of `other` that is the same solver, file or program as that of `own`. */
size_t find_counterpart(const struct results *other, const struct results *own, size_t who);
size_t find_point(const struct points *points, const char *family, uint32_t side);

void name_steps(struct work *work, const char *name);
void measurement_clear(struct measurement *measurement, enum status status);
void point_free(struct point *point, size_t competitor_count);

#endif
