/* What a run will measure, and on which mazes. */
#ifndef BENCH_MEASURE_PLAN_H
#define BENCH_MEASURE_PLAN_H

#include "gen/gen.h"
#include "run/subject.h"

/* One point to be measured: a family at a side, or a user's file. */
struct task {
    char *name;
    const struct family *family; /* NULL for a file */
    uint32_t side;
    struct batch batch; /* a file's mazes; a family's are made when their turn comes */
    bool is_extra;      /* the whole-process point of a run that is otherwise timed in process */
};

struct plan {
    struct subjects subjects;
    bool whole_process;
    struct task *task; /* a family's sides in rising order */
    size_t task_count;
    uint64_t seed;
    /* Zero leaves these to be chosen for each point. */
    uint64_t rounds, mazes;
    double budget, cap;
};

/* How one task is measured. */
struct effort {
    size_t rounds, mazes;
    bool rotates, whole_process;
    double cells; /* per maze */
    double budget, cap;
    double weight; /* a rough time, for the progress bar */
};

struct effort effort_for(const struct plan *plan, const struct task *task);

void plan_add_family(struct plan *plan, const struct family *family, uint32_t side);
/* Takes over the batch, which holds a maze at least. */
void plan_add_file(struct plan *plan, const char *path, struct batch batch);
void plan_free(struct plan *plan);

/* The name under which results show a path: printable, and never absolute. Free it. */
char *label_for(const char *path);

#endif
