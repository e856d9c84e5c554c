/* The results of one run, and the files that hold them. docs/benchmarks.md gives the format. */
#ifndef BENCH_RESULTS_RESULTS_H
#define BENCH_RESULTS_RESULTS_H

#include "core/json.h"
#include "run/code_paths.h"

enum { RESULTS_SCHEMA = 1, MOST_ENTRANTS = 128, MOST_POINTS = 4096, MOST_ROUNDS = 1000 };

/* A built-in solver or an outside program. */
struct entrant {
    char *name;
    bool is_program;
    char *verdict, *fault; /* NULL unless it went wrong, and then it has no time anywhere */
};

/* One entrant in one round. */
struct sample {
    double real, cpu; /* seconds per maze. CPU time is compared: it leaves out waiting for a core */
    bool whole_process;
    double calibration;  /* CPU seconds that the frozen workload took just before and after */
    uint64_t iterations; /* mazes solved */
};

enum status { STATUS_ABSENT, STATUS_TIMED, STATUS_CAPPED, STATUS_SKIPPED, STATUS_FAULTY };

/* One entrant at one point. It has samples, one per round, exactly when it is timed. */
struct measurement {
    enum status status;
    struct sample *sample;
    size_t count;
    double peak_memory;      /* bytes: scratch in process, and resident for a whole process */
    double expanded, queued; /* per maze; 0 if the solver does not count */
    struct code_paths paths;
};

/* One family at one side, or one of the user's files. */
struct point {
    char *family;
    uint32_t side; /* for a file, that of a square with as many cells */
    double cells;  /* per maze, on average */
    uint64_t mazes;
    double cap; /* seconds per maze; 0 where programs ran under their own limits */
    char input_hash[17];
    bool is_file;
    char *picture;          /* a file's first maze as a PNG in base64 */
    struct measurement *of; /* one for each entrant */
};

struct points {
    struct point *point;
    size_t count;
};

struct results {
    json_t *context;    /* the machine, the build and the command */
    bool is_complete;   /* false while the run goes on, and after an interruption */
    bool whole_process; /* how `main` was timed */
    struct entrant *entrant;
    size_t entrant_count;
    struct points main;
    struct points processes; /* whole-process times beside a `main` that was timed in process */
};

/* Reads a bench.json. It never exits on bad input, and on failure leaves nothing to free. */
bool results_load(const char *path, struct results *results, struct error *error);
/* Takes a result folder or its bench.json, and dies on failure. */
struct results results_open(const char *path);
/* Writes bench.json and bench.csv. */
void results_save(const struct results *results, const char *folder);
void results_free(struct results *results);

/* Empty if the key is missing or holds no text. */
const char *context_text(const struct results *results, const char *key);
const char *status_name(enum status status);

bool has_faulty_entrant(const struct results *results);
bool has_times(const struct results *results);

/* Return the count when there is none. */
size_t find_entrant(const struct results *results, const char *name);
size_t find_point(const struct points *points, const char *family, uint32_t side);

void measurement_clear(struct measurement *measurement, enum status status);
void point_free(struct point *point, size_t entrant_count);

#endif
