/* Relaxes with <=, so a cell is queued once for every best route to it.
 * verdict: timeout
 * shows: output
 */
#include "contest.h"

static struct entry {
    struct spot at;
    int time;
} queue[1 << 20];
static int queued;

static struct entry take_earliest(void)
{
    int earliest = 0;
    for (int i = 1; i < queued; i++)
        if (queue[i].time < queue[earliest].time)
            earliest = i;
    struct entry taken = queue[earliest];
    queue[earliest] = queue[--queued];
    return taken;
}

static void search_with_ties(void)
{
    queue[queued++] = (struct entry){{0, 0}, 0};
    while (queued > 0) {
        struct entry entry = take_earliest();
        for (int way = 0; way < 4; way++) {
            struct spot to = beside(entry.at, way);
            if (is_open(to) && entry.time + 1 + monster(to) <= best[to.row][to.col]) {
                best[to.row][to.col] = entry.time + 1 + monster(to);
                queue[queued++] = (struct entry){to, best[to.row][to.col]};
            }
        }
    }
}

int main(void)
{
    answer_all_with(search_with_ties, print_route);
    return 0;
}
