/* Queues a cell again whenever its time improves, in 242,000 slots that are never reused.
 * verdict: crash
 * shows: output
 */
#include "contest.h"

static void relax_in_order(void)
{
    /* On the stack, an overrun meets the return address, whatever order the linker prefers. */
    struct spot queue[242000];
    int head = 0, tail = 0;
    queue[tail++] = (struct spot){0, 0};
    while (head < tail) {
        struct spot at = queue[head++];
        for (int way = 0; way < 4; way++)
            if (improves(beside(at, way), best[at.row][at.col]))
                queue[tail++] = beside(at, way);
    }
}

int main(void)
{
    answer_all_with(relax_in_order, print_route);
    return 0;
}
