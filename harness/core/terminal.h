/* Colour and progress, both of which adapt to whether a person is watching. */
#ifndef CORE_TERMINAL_H
#define CORE_TERMINAL_H

#include "core/fail.h"

/* True on a terminal, unless NO_COLOR is set. */
bool wants_colour(int fd);

/* Redraws a bar on a terminal; elsewhere prints a plain line every few seconds. `done` runs from
 * 0 to 1. It is cheap to call often. */
PRINTF_LIKE(2) void progress(double done, const char *format, ...);
void progress_end(void);

#endif
