/* Tries every route that could still beat the best so far.
 * verdict: timeout
 * shows: output
 */
#include "contest.h"

static char on_route[SIDE][SIDE];

static void explore(struct spot at, int time)
{
    if (time < best[at.row][at.col])
        best[at.row][at.col] = time;
    if (time >= goal_time())
        return;
    on_route[at.row][at.col] = 1;
    for (int way = 0; way < 4; way++) {
        struct spot to = beside(at, way);
        if (is_open(to) && !on_route[to.row][to.col])
            explore(to, time + 1 + monster(to));
    }
    on_route[at.row][at.col] = 0;
}

static void try_every_route(void)
{
    explore((struct spot){0, 0}, 0);
}

int main(void)
{
    answer_all_with(try_every_route, print_route);
    return 0;
}
