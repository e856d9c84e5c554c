/* Planning a benchmark and carrying it out. */
#ifndef BENCH_MEASURE_MEASURE_H
#define BENCH_MEASURE_MEASURE_H

#include "bench/results/results.h"
#include "gen/gen.h"

/* queries.c: Kinds of ends: where a benchmark puts the start and the goal of a maze. */

enum query_kind {
    QUERY_CORNERS,
    QUERY_REVERSE,
    QUERY_ACROSS,
    QUERY_RANDOM,
    QUERY_NEAR,
    QUERY_KINDS
};

extern const char *const query_kind_names[QUERY_KINDS], *const query_kind_summaries[QUERY_KINDS];

/* Whether one maze gives many different queries of this kind. */
static inline bool is_drawn_at_random(enum query_kind kind)
{
    return kind >= QUERY_RANDOM;
}

/* Adds `count` copies of a maze, with other ends. They share its cells where the problem allows.
 * A start is connected to the maze's own start, and a goal to its own goal, so a query has a route
 * if the maze has. A near one always has. */
void add_queries(struct batch *batch, struct maze *maze, enum query_kind kind, size_t count,
                 struct prng *prng);

/* plan.c: What a run will measure, and on which mazes. */

/* One point to be measured. */
struct task {
    enum point_kind kind;
    char *name;
    const struct family *family;
    const char *generator;
    uint32_t rows, cols; /* 0 for a file */
    uint32_t side;       /* of a square with as many cells */
    struct batch batch;  /* a file's mazes; the others' are made when their turn comes */
    bool is_scenario;
    enum query_kind ends;
    bool has_ends;        /* a kind was asked for */
    uint32_t max_cost;    /* for a family; 0 for the usual */
    bool is_for_featured; /* other solvers are skipped */
    enum section section;
};

struct plan {
    const struct problem *problem;
    struct subjects subjects;
    bool whole_process;
    bool is_paired;    /* only ratios on the same mazes count, so few mazes will do */
    struct task *task; /* a family's sides together, in rising order */
    size_t task_count;
    uint64_t seed;
    enum query_kind ends[QUERY_KINDS]; /* each family and file is timed with each of these */
    size_t ends_count;
    int32_t walls, monsters; /* for the families; or SHARE_DEFAULT */
    uint32_t max_cost;       /* for the families; 0 for the usual */
    /* Zero leaves these to be chosen for each point. */
    uint64_t rounds, mazes;
    double budget, cap;
    double most_held_bytes; /* of generated mazes; any more are made again for each round */
};

/* How one task is measured. */
struct effort {
    size_t mazes;
    bool whole_process;
    double cells; /* per maze */
    double budget, cap;
    double first_seconds, round_seconds; /* of verifying and of a round, guessed for progress */
};

/* Every point has as many, so that the same moments of the run are sampled for each. */
size_t rounds_of(const struct plan *plan);
struct effort effort_for(const struct plan *plan, const struct task *task);

void plan_add_family(struct plan *plan, const struct family *family, uint32_t rows, uint32_t cols);
/* For a task that has its family or its generator. */
void plan_add_sized(struct plan *plan, struct task task, const char *name, uint32_t rows,
                    uint32_t cols);
/* Adds what is measured beside the main points, on one of the run's families. */
void plan_add_ends_comparison(struct plan *plan);
void plan_add_process_comparison(struct plan *plan);
enum { USUAL_COST_SIDE = 256 };
struct cost_curve {
    const uint32_t *cost; /* the highest cost, at each point */
    size_t count;
    uint32_t most_side;
    bool is_for_featured;
};
/* If the run has the family, times it with each cost, at its largest side up to `most_side`. */
void plan_add_costs(struct plan *plan, const struct family *family, struct cost_curve curve);
/* The same for the two families that show it best, with the usual costs. */
void plan_add_cost_comparison(struct plan *plan, bool is_for_featured);
/* The flags of solver.h that a solver needs for all the main tasks. */
unsigned demands_of_plan(const struct plan *plan);
/* Shares the mazes of the batch, which holds one at least. */
void plan_add_file(struct plan *plan, const char *path, struct batch batch);
/* Dies if the plan's subjects cannot be timed on these mazes of the user's. */
void require_timeable(const struct plan *plan, const char *path, const struct batch *batch);
void plan_free(struct plan *plan);

/* The name under which results show a path: printable, and never absolute. Free it. */
char *label_for(const char *path);

/* task_mazes.c: A task's mazes, and how to get them again. */

/* Up to `count` mazes or queries, or all the mazes of a file. The batch is empty, after a note, for
 * a family that cannot be solved in that shape. Free it. */
struct batch task_mazes(const struct plan *plan, const struct task *task, size_t count);

/* Where maze `number` of its batch, counted from 1, comes from. Free it. */
char *maze_origin(const struct plan *plan, const struct task *task, const struct batch *batch,
                  size_t number);

/* What the `mazes` that are timed are like, or NULL for a file of mazes. Free it. */
char *task_summary(const struct plan *plan, const struct task *task, size_t mazes);
/* What a result records as the point's max_cost. */
uint32_t stated_max_cost(const struct task *task);
/* Whether its mazes are just those that a family's name stands for. */
bool is_plain_family(const struct plan *plan, const struct task *task);

/* run_plan.c: Carries out a plan, a round at a time. */

/* Saves after each point of the first round, and after each later round. If the run is interrupted,
 * the results come back incomplete. */
struct results run_plan(const struct plan *plan, const char *command, struct store *store);

/* In machine.c. The start of a result's context: the machine and the build, with no path and no
 * host name. */
json_t *describe_machine(void);

#endif
