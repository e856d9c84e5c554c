/* A pack's statement: the user's, that of HDU 1026, or else an outline of the input format. */
#ifndef STRESS_PACK_STATEMENT_H
#define STRESS_PACK_STATEMENT_H

#include "maze/problem/problem.h"
#include "stress/pack/pack_files.h"

#define OWN_STATEMENT_PURPOSE "The setter's statement"

const char *problem_title(const struct problem *problem);
/* Dies unless the file can be read, and its extension is that of a statement. */
void require_statement(const char *path);
/* `path` may be NULL. The pack must hold its tests already. */
void add_statement(struct pack *pack, const struct problem *problem, const char *path);

#endif
