/* Stops at the goal, and leaves the rest of its global queue to the next maze.
 * verdict: wrong-answer
 * tiny: yes
 * shows: output
 */
#include "contest.h"

/* Sorted, the earliest last. */
static struct entry {
    struct spot at;
    int time;
} queue[1 << 20];
static int queued;

static void add(struct spot at, int time)
{
    int slot = queued++;
    for (; slot > 0 && queue[slot - 1].time < time; slot--)
        queue[slot] = queue[slot - 1];
    queue[slot] = (struct entry){at, time};
}

static void search_until_goal(void)
{
    add((struct spot){0, 0}, 0);
    while (queued > 0) {
        struct entry entry = queue[--queued];
        if (is_goal(entry.at)) {
            best[rows - 1][cols - 1] = entry.time;
            return;
        }
        for (int way = 0; way < 4; way++) {
            struct spot to = beside(entry.at, way);
            if (improves(to, entry.time))
                add(to, best[to.row][to.col]);
        }
    }
}

int main(void)
{
    answer_all_with(search_until_goal, print_route);
    return 0;
}
