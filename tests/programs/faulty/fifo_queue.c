/* Queues a cell again whenever its time improves, in 242,000 slots that are never reused.
 * verdict: crash
 * shows: output
 */
#include "contest.h"

static void relax_in_order(void)
{
    /* On the stack, an overrun meets the return address, whatever order the linker prefers. */
    struct entry {
        struct spot at;
        int time;
    } queue[242000];
    int head = 0, tail = 0;
    queue[tail++] = (struct entry){{0, 0}, 0};
    while (head < tail) {
        struct entry entry = queue[head++];
        for (int way = 0; way < 4; way++) {
            struct spot to = beside(entry.at, way);
            if (improves(to, entry.time))
                queue[tail++] = (struct entry){to, best[to.row][to.col]};
        }
    }
}

int main(void)
{
    answer_all_with(relax_in_order, print_route);
    return 0;
}
