/* The files that a hunt leaves. docs/finding-a-bug.md lists them. */
#ifndef STRESS_HUNT_HUNT_FILES_H
#define STRESS_HUNT_HUNT_FILES_H

#include "core/out_folder.h"
#include "stress/hunt/hunt.h"

/* Dies if something of the user's has a name that a hunt needs. */
void claim_climb(struct out_folder *out);
/* An earlier worst.in is kept under another name. Returns whether the chart was drawn. */
bool save_climb(struct out_folder *out, const struct hunt *hunt, const struct climb *climb);

#endif
