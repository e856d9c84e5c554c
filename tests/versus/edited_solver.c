/* The solver in the file BASE, whose descriptor is DESCRIPTOR, with one of two edits.
 *
 *   MORE=P   P per cent more work: for that share of its time, it solves a tiny maze as well.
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

#include <time.h>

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

/* The tiny maze has memory of its own, so as to leave the route alone. */
static _Alignas(64) char memory[1 << 16];
static size_t used;

static void *take(struct solver_scratch *self, size_t bytes)
{
    (void)self;
    used += bytes / 64 * 64 + 64;
    return memory + used - (bytes / 64 * 64 + 64);
}

static double now(void)
{
    struct timespec time;
    timespec_get(&time, TIME_UTC);
    return (double)(time.tv_sec % 1000) + 1e-9 * (double)time.tv_nsec;
}

/* Both sides read the clock, so that only the extra solving differs. */
static void solve_edited(const struct solver_problem *problem, struct solver_scratch *scratch,
                         struct solver_result *result)
{
    static const uint8_t cost[] = {1, 2, 1, 3, 0, 1, 1, 9, 1};
    static const struct solver_problem tiny = {.rows = 3, .cols = 3, .cost = cost, .goal = 8};
    static double owed;
    double began = now();
    DESCRIPTOR.solve(problem, scratch, result);
    double took = now() - began;
    owed += took > 0 ? took * MORE / 100 : 0;
    for (began += took; owed > 0;) {
        used = 0;
        DESCRIPTOR.solve(&tiny, &(struct solver_scratch){.alloc = take},
                         &(struct solver_result){0});
        double done = now();
        owed -= done > began && done < began + 1e-4 ? done - began : 1e-6; /* unless preempted */
        began = done;
    }
}

const struct solver solver_edited = {.name = "edited", .solve = solve_edited};
