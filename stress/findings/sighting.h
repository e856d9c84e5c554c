/* A sighting is a fault as it was first seen, with the mazes that showed it, before triage. */
#ifndef STRESS_FINDINGS_SIGHTING_H
#define STRESS_FINDINGS_SIGHTING_H

#include "gen/random_maze.h"
#include "judge/trial/trial.h"

struct sighting {
    size_t subject;   /* its index among the subjects */
    enum build build; /* which of that subject's builds showed it */
    struct fault fault;
    uint64_t order; /* as in a finding */
    struct batch batch;
    bool is_shrunk;      /* it is a saved finding's input */
    bool is_behind_exit; /* it shows only in a trial that excuses the exit */
};

struct sightings {
    struct sighting *sighting;
    size_t count;
};

/* The build that showed it. */
const struct subject *sighted_in(const struct subjects *subjects, const struct sighting *sighting);

/* What one batch shows, as sightings that have no subject, order or mazes yet. */
struct seen {
    struct sighting sighting[4]; /* a limit, a bad exit, bad output, and the sanitized build's */
    size_t count;
};

/* Runs the trial on its subject, and then on that subject's sanitized build, whose limits, the
 * stack among them, are not judged. With `for_leaks`, a program that passes is probed for a leak
 * too. */
struct seen try_builds(struct trial *trial, bool for_leaks);

/* Adds the sighting with a copy of those mazes of `batch` that its fault names. */
void sightings_add(struct sightings *sightings, struct sighting sighting,
                   const struct batch *batch);

/* Tries every subject on one input. */
void sight_faults(struct sightings *sightings, const struct subjects *subjects,
                  const struct batch *batch, uint64_t order, bool for_leaks);

/* Tries the inputs within `scope` of the findings saved in `out`. Returns how many there were. */
size_t sight_saved_faults(struct sightings *sightings, const struct subjects *subjects,
                          const struct problem *problem, enum scope scope, const char *out);

void sightings_free(struct sightings *sightings);

#endif
