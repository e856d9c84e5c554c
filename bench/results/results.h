/* The results of a benchmark, and what they say. */
#ifndef BENCH_RESULTS_RESULTS_H
#define BENCH_RESULTS_RESULTS_H

#include "run/subject.h"

/* stats.c: The statistics behind reports and diffs. The same samples give the same figures. */

/* A figure with its 95% interval. */
struct estimate {
    double value, low, high;
};

/* Never empty. */
struct series {
    const double *value;
    size_t count;
};

/* Interpolates between neighbours; `share` runs from 0 to 1. */
double quantile(struct series series, double share);
double median(struct series series);
/* The median absolute deviation, scaled to match the standard deviation of normal data. */
double robust_deviation(struct series series);

/* Fewer values give no interval: their estimate's ends are its value. */
enum { LEAST_FOR_INTERVAL = 5 };

/* The mean of the groups' medians; for one group, its median. Each median's interval lies between
 * two of its group's values. */
struct estimate mean_of_medians(const struct series *groups, size_t count);

struct trimmed {
    double mean, variance; /* the variance is the mean's own, and 0 for a single value */
};

/* Drops a fifth of the values at each end. The variance is Yuen's. */
struct trimmed trimmed_mean(struct series series);

/* The value that Student's t passes with probability `tail`, which is below one half. */
double t_critical(double tail, size_t degrees);

/* The exponent b of y = a * x^b, by least squares on logarithms. It needs three points. */
struct estimate fit_exponent(const double *x, const double *y, size_t count);

/* results.c: The results of one run, and their files. docs/benchmarks.md gives the format. */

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

/* NULL unless it is a built-in solver of this release. */
const struct solver *built_in_of(const struct competitor *competitor);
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
    double prepare, prepared_bytes; /* CPU seconds and memory for one map, if it prepares */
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
    bool is_square;    /* if not, `side` is that of a square with as many cells */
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

/* A result that names no problem is of hdu1026. */
const char *problem_name(const struct results *results);
struct rules rules_of(const struct results *results);
extern const char *const competitor_kind_names[COMPETITOR_KINDS],
    *const point_kind_names[POINT_KINDS], *const status_names[];

static inline bool is_true_in(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}

static inline bool is_timed(const struct point *point, size_t who)
{
    return point->of[who].status == STATUS_TIMED;
}

/* A point that names no kind has the ends "". */
bool has_ends(const struct point *point, const char *kind);
double time_to_prepare(const struct measurement *measurement);
struct words query_words(uint64_t count); /* 1 query, 2 queries */

bool has_faulty_competitor(const struct results *results);
/* Whether some point is a scenario, or has its ends elsewhere than in the corners. A search then
 * need not touch every cell, so a time per cell says little. */
bool has_other_ends(const struct points *points);
bool has_scenario(const struct results *results);
bool has_times(const struct results *results);

/* Return the count when there is none. */
size_t find_competitor(const struct results *results, const char *name);
/* The competitor of `other` that is the same solver, file or program as `who` of `own`. */
size_t find_counterpart(const struct results *other, const struct results *own,
                        const struct competitor *who);
size_t find_point(const struct points *points, const char *family, uint32_t side);

void name_steps(struct work *work, const char *name);
void measurement_clear(struct measurement *measurement, enum status status);
void point_free(struct point *point, size_t competitor_count);

/* thumbnail.c: The small pictures of mazes that bench.json and the report carry. */

/* A PNG of the maze and its route, in base64. Free it. */
char *maze_thumbnail(const struct maze *maze);

void add_base64(struct buffer *out, const struct buffer *bytes);
bool is_base64(const char *text);
struct buffer from_base64(const char *text);

/* ranking.c: What a run's samples say: medians, ratios, the ranking, growth and noise. */

/* Seconds per maze, of a timed measurement: the median over the rounds of the mean over the mazes.
 * The interval holds what both of them vary. */
struct estimate time_of(const struct measurement *measurement);
double median_time(const struct measurement *measurement);

/* Each family's largest side at which anyone was timed, or its first if nobody was. Sides that only
 * some of the curves reach are left out, so that families are compared at one size. */
struct points largest_points(const struct results *results, const struct points *points);
/* A family's points, smallest first. */
struct points family_points(const struct points *points, const char *family);
/* Those two return copies, whose names and measurements stay those of the result. */
void selection_free(struct points *selection);
#define AUTO_SELECTION __attribute__((cleanup(selection_free))) struct points

/* Times are given per cell of a maze, or per query where a search need not touch every cell. */
double units_in(const struct results *results, const struct point *point);
const char *unit_name(const struct results *results);

/* Two copies of one solver can differ by this much, just by where the linker put their loops. More
 * rounds do not average that out, so a smaller difference is never called clear. */
#define LAYOUT_ALLOWANCE 0.08

struct ratio {
    struct estimate estimate;
    size_t points;     /* at which both were timed; with none there is no estimate */
    bool has_interval; /* there were enough rounds */
    bool is_clear;
};

/* How many times as long `who` takes as `other`: the ratio of their times at each point, and the
 * geometric mean of those. The interval pairs them by round and by maze. */
struct ratio ratio_of(struct points selection, size_t who, size_t other);
struct ratio ratio_at(const struct point *point, size_t who, size_t other);

/* Of the exact solvers, if any was timed. The count of competitors if nobody was. */
size_t fastest_at(const struct results *results, const struct point *point);
/* The same among some of them. */
enum solver_kind { EXACT, EXACT_AND_UNPREPARED, INEXACT };
size_t fastest_of_kind(const struct results *results, const struct point *point,
                       enum solver_kind kind);

struct standing {
    size_t who;
    const struct competitor *competitor;
    size_t points;   /* at which it was timed */
    double per_unit; /* seconds: the geometric mean over those points */
    double lag;      /* the mean logarithm of its ratio to each point's fastest */
};

/* One for each competitor: those timed at most points first, and among them the fastest. The
 * inexact come after the exact. Free it. */
struct standing *rank_competitors(const struct results *results, struct points selection);

/* The exponent of time against cells, over a family's five largest sides. NaN without three. */
struct estimate growth_of(const struct points *points, const char *family, size_t who);

struct noise {
    double spread;             /* of the calibration workload: 90th over 10th percentile, less 1 */
    double waiting;            /* the share of samples that lost much time to other work */
    bool is_unsteady, is_busy; /* by the one and by the other */
};

struct noise noise_of(const struct results *results);

/* diff.c: What changed between two runs. docs/benchmarks.md explains the tests. */

#define DEFAULT_THRESHOLD 10.0 /* per cent */

enum change_kind { CHANGE_UNCLEAR, CHANGE_SMALL, CHANGE_SLOWER, CHANGE_FASTER };

struct change {
    const char *solver;
    const char *family; /* NULL for all families */
    uint32_t side;      /* 0 for all sides */
    size_t points;
    struct estimate ratio; /* new time over old, with the machine's drift taken out */
    double raw_ratio;      /* as measured */
    bool is_capped;        /* the new time is only known to be past the cap */
    enum change_kind kind;
};

/* One for each solver that the runs share, each followed by those of its families and points that
 * stand out. Names point into `after`. */
struct changes {
    struct change *change;
    size_t count;
};

/* Then whatever the method changes is left out of the comparison. */
bool differ_in_method(const struct results *before, const struct results *after);

/* `threshold` is in per cent. */
struct changes find_changes(const struct results *before, const struct results *after,
                            double threshold);

/* result_folder.c: A result folder while a run writes to it. Whenever the run stops, the folder's
 * earlier result is whole, and so are the points that were finished. */

struct store {
    struct out_folder out;
    bool had_result;
    bool had_unfinished; /* then that folder may be the user's, and stays even if empty */
    char *working;       /* where results go for now; NULL until the first save */
};

/* Makes and locks the folder. Dies if saving a result there would do harm. Close `out`. */
struct store store_open(const char *folder);
void store_save(struct store *store, const struct results *results);
/* Makes the last save the folder's result. Returns where the earlier one went, or NULL if there
 * was none. */
const char *store_finish(struct store *store);

#endif
