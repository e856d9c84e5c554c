/* The files that a hunt leaves. docs/hunt.md lists them. */
#ifndef CHECK_TROPHY_H
#define CHECK_TROPHY_H

#include "check/hunt.h"

/* An earlier worst.in is kept under another name. Returns whether the chart was drawn. */
bool save_climb(const char *out, const struct hunt *hunt, const struct climb *climb);

#endif
