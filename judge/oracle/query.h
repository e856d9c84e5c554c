/* The goal's time alone, for many queries on one large map: A*, which stops at the goal. It shares
 * no code with any solver, but leaves no field to prove. It takes no terrain. A zeroed struct is
 * ready for use. */
#ifndef JUDGE_ORACLE_QUERY_H
#define JUDGE_ORACLE_QUERY_H

#include "maze/maze.h"

/* More than one move can raise an estimate. */
enum { ESTIMATE_STACKS = 16 };

struct cell_stack {
    uint32_t *cell;
    size_t count, room;
};

struct query_search {
    uint32_t *time; /* all ones between queries */
    size_t capacity;
    struct cell_stack reached, waiting[ESTIMATE_STACKS];
};

uint64_t time_of_query(struct query_search *search, const struct maze *maze);
void query_search_free(struct query_search *search);

#endif
