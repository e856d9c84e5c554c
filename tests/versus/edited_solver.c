/* The solver in the file BASE, whose descriptor is DESCRIPTOR, with one of two edits.
 *
 *   MORE=P   P per cent more work: that share of the calls solves the maze backwards as well. The
 *            same way twice would be quicker, as the processor learns the branches.
 *   MOVE=N   the same work, N bytes further on: before the file's functions, and inside the first.
 */
#ifndef BASE
#define BASE "dial.c"
#define DESCRIPTOR solver_dial
#endif
#ifndef MORE
#define MORE 0
#endif

#include "common/grid.h"

#ifdef MOVE
#define QUOTED(text) #text
#define GAP(bytes) ".skip " QUOTED(bytes)
#ifdef __aarch64__
#define JUMP "b"
#else
#define JUMP "jmp"
#endif
__asm__(".text\n" GAP(MOVE));

static inline bool jump_over_gap(const struct solver_problem *problem)
{
    __asm__ volatile(JUMP " 1f\n" GAP(MOVE) "\n1:");
    return ends_are_open(problem);
}
#define ends_are_open jump_over_gap
#endif

#include BASE // NOLINT(bugprone-suspicious-include)

static void solve_edited(const struct solver_problem *problem, struct solver_scratch *scratch,
                         struct solver_result *result)
{
    static double owed;
    if ((owed += MORE) >= 100) {
        struct solver_problem backwards = *problem;
        backwards.start = problem->goal;
        backwards.goal = problem->start;
        DESCRIPTOR.solve(&backwards, scratch, &(struct solver_result){0});
        scratch->release(scratch);
        owed -= 100;
    }
    DESCRIPTOR.solve(problem, scratch, result);
}

const struct solver solver_edited = {.name = "edited", .solve = solve_edited};
