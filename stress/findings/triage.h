/* From the faults that were seen to one shrunk, saved finding for each distinct fault. */
#ifndef STRESS_FINDINGS_TRIAGE_H
#define STRESS_FINDINGS_TRIAGE_H

#include "gen/random_maze.h"
#include "stress/findings/finding.h"

struct sighting {
    size_t subject;
    struct fault fault;
    uint64_t order;     /* as in a finding */
    struct batch batch; /* the mazes that show it */
    bool is_shrunk;
};

struct sightings {
    struct sighting *sighting;
    size_t count;
};

struct triage {
    const struct subjects *subjects;
    enum scope scope;
    double shrink_seconds; /* for each finding */
    bool may_start_afresh;
    const char *out;
    const char *program, *flags; /* for replay commands: how mazebench was called, and its flags */
};

/* Copies the mazes of `batch` that the fault names. */
void sightings_add(struct sightings *sightings, size_t subject, struct fault fault, uint64_t order,
                   const struct batch *batch);

/* Tries every subject on one input. With `for_leaks`, one that passes is probed for a leak too. */
void sight_faults(struct sightings *sightings, const struct subjects *subjects,
                  const struct batch *batch, uint64_t order, bool for_leaks);

/* Tries the inputs of the findings saved in `out`. Returns how many there were. */
size_t sight_saved_faults(struct sightings *sightings, const struct triage *triage);

/* Uses up the sightings. */
struct findings triage_sightings(const struct triage *triage, struct sightings *sightings);
void sightings_free(struct sightings *sightings);

#endif
