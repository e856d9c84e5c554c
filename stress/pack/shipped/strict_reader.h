/* Reads an input that is exactly what the description promises. It forgives nothing, because
 * contestants' programs do not. It shares no code with mazebench's own reader or generator, so that
 * it checks them too. */
#ifndef STRESS_PACK_SHIPPED_STRICT_READER_H
#define STRESS_PACK_SHIPPED_STRICT_READER_H

#include "maze/maze.h"

/* These die, naming the line and the column, at anything else. A judge on Windows may have given
 * the lines a CR. */
void strict_open(FILE *file, bool may_have_cr);
/* Returns false after the last maze. */
bool strict_next(struct maze *maze);

#endif
