/* The contest program with one of two edits.
 *
 *   MORE=P   P per cent more work: at its exit it computes for that share of the time it has used.
 *   MOVE=N   the same work, N bytes further on. */
#define _GNU_SOURCE 1
#include <time.h>

#ifdef MOVE
#define QUOTED(text) #text
#define GAP(bytes) ".skip " QUOTED(bytes)
__asm__(".text\n" GAP(MOVE));
#endif

#ifdef MORE
/* The process's own clock moves only in ticks while a CPU limit is set. */
static double seconds_used(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

__attribute__((destructor)) static void work_more(void)
{
    volatile unsigned sum = 1;
    for (double end = seconds_used() * (1 + MORE / 100.0); seconds_used() < end;)
        for (int i = 0; i < 500; i++)
            sum = sum * 3 + 1;
}
#endif

int main(void);

#include "../programs/correct/contest_dial.c" // NOLINT(bugprone-suspicious-include)
