/* The files that a hunt leaves. docs/hunt.md lists them. */
#ifndef STRESS_HUNT_HUNT_FILES_H
#define STRESS_HUNT_HUNT_FILES_H

#include "stress/hunt/hunt.h"

/* An earlier worst.in is kept under another name. Returns whether the chart was drawn. */
bool save_climb(const char *out, const struct hunt *hunt, const struct climb *climb);

#endif
