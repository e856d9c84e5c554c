/* Checks a maze against the statement's constraints, and fixes a size, a start or a goal that
 * breaks them. */
#ifndef MAZE_PROBLEM_PROMISES_H
#define MAZE_PROBLEM_PROMISES_H

#include "core/core.h"
#include "maze/maze.h"

/* Which mazes a subject may be given. */
enum scope {
    SCOPE_LEGAL,   /* what the statement allows */
    SCOPE_BEYOND,  /* anything that the input format can express, and that has an answer */
    SCOPE_SOLVERS, /* also any start and goal that a finding can record, and terrain */
};

/* These are in sizes.c, down to input_length. */
bool needs_two_ends(const struct problem *problem, enum scope scope);
/* Why no maze of this size can keep the promises on numbers, counts and the border, or NULL. The
 * key to blame comes first, in quotes. */
const char *lack_of_room(const struct problem *problem, uint32_t rows, uint32_t cols);
/* Why there is no maze of this size, whatever "sides" allows; or NULL. */
const char *size_refusal(const struct problem *problem, enum scope scope, uint32_t rows,
                         uint32_t cols);
uint32_t least_side_in(const struct problem *problem, enum scope scope);
bool size_is_in(const struct problem *problem, enum scope scope, uint32_t rows, uint32_t cols);
/* Such as "sides from 2 to 100". */
struct words sizes_allowed(const struct problem *problem);
bool find_any_size(const struct problem *problem, enum scope scope, uint32_t *rows, uint32_t *cols);
/* Makes it the nearest size in the scope, with room for all that a maze must hold. */
void fix_size(const struct problem *problem, enum scope scope, uint32_t *rows, uint32_t *cols);
/* Dies, naming the flag, unless the scope has mazes of this size. */
void require_size_in(const struct problem *problem, enum scope scope, uint32_t rows, uint32_t cols,
                     const char *flag);

uint64_t largest_cells(const struct problem *problem);
/* Of all its mazes. A statement that bounds only their number is taken to mean a million, as most
 * do. UINT64_MAX if it bounds neither. */
uint64_t cells_in_an_input(const struct problem *problem);
/* How many of the first mazes make one input: at least one. */
size_t length_within(const struct batch *batch, uint64_t most_cells);
size_t input_length(const struct batch *batch);

/* What one of the problem's numbers may be at the maze's size. */
struct span range_of_number(const struct maze *maze, uint32_t index);
/* What becomes of `cost` in this cell: an end may need another. */
uint32_t cost_due(const struct maze *maze, uint32_t cell, uint32_t cost, enum scope scope);
/* Whether the border and the ends allow this content in the cell. Counts are not considered. */
bool may_hold(const struct maze *maze, uint32_t cell, const struct content *content);
/* Moves an end off a border that rules it out. */
void move_ends_inside(struct maze *maze);
/* Gives the start and the goal the cells that they must have, wherever they now are, and mends the
 * maze's contents. A route that is promised is left to the caller. */
void fix_cells(struct maze *maze, enum scope scope);
/* The plainest maze of the smallest size, from a side of 2, that is legal. */
struct maze plainest_maze(const struct problem *problem);

/* Whether it keeps every promise but that on its size. If not, `why` says which it breaks. */
bool keeps_promises(const struct maze *maze, struct error *why);
/* Returns whether the problem allows that. */
bool wall_in_start(struct maze *maze);
/* Whether fix_cells has left no promise broken. It always succeeds with a plain problem. */
bool is_mended(const struct maze *maze);
/* Round a change that may break a promise for good: the second call takes the first one's result,
 * and undoes the change if it has. */
struct maze before_change(const struct maze *maze);
void undo_if_illegal(struct maze *maze, struct maze before);
/* The same as keeps_promises, with its size. */
bool is_legal(const struct maze *maze, struct error *why);

bool maze_is_in(enum scope scope, const struct maze *maze);
bool scope_allows(enum scope scope, const struct batch *batch);
/* For mazes outside SCOPE_BEYOND: "lacks the route ...", or "has its own start or goal". */
const char *why_solvers_only(const struct batch *batch);

/* reach.c: What can be reached in a maze, without solving it. */

/* Floods from both ends in turn, so a walled-in start or goal is found out at once. */
bool goal_is_reachable(const struct maze *maze);

/* Open cells that are connected. */
struct region {
    uint32_t *cell;
    uint32_t count;
    bool *holds; /* for each cell of the maze */
};

/* Empty if the cell is a wall. */
struct region region_round(const struct maze *maze, uint32_t cell);
/* Lists the region round `cell` in place of the last, unless `holds` has it already. What was held
 * stays held. */
void region_move(struct region *region, const struct maze *maze, uint32_t cell);
void region_free(struct region *region);
#define AUTO_REGION __attribute__((cleanup(region_free))) struct region

#endif
