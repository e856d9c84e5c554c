/* The contest program with one of two edits.
 *
 *   MORE=P   P per cent more work: at its exit it computes for that share of the time it has used.
 *   MOVE=N   the same work, N bytes further on. */
#include <time.h>

#ifdef MOVE
#define QUOTED(text) #text
#define GAP(bytes) ".skip " QUOTED(bytes)
__asm__(".text\n" GAP(MOVE));
#endif

#ifdef MORE
__attribute__((destructor)) static void work_more(void)
{
    volatile unsigned sum = 1;
    for (double end = (double)clock() * (1 + MORE / 100.0); (double)clock() < end;)
        for (int i = 0; i < 500; i++)
            sum = sum * 3 + 1;
}
#endif

int main(void);

#include "../programs/correct/contest_dial.c" // NOLINT(bugprone-suspicious-include)
