/* Starts its clock at 0, and tries every route. Each input that times out has the slip too.
 * verdict: bad-format,timeout
 */
#include "contest.h"

static char on_route[SIDE][SIDE];

static void explore(struct spot at, int time)
{
    best[at.row][at.col] = time < best[at.row][at.col] ? time : best[at.row][at.col];
    on_route[at.row][at.col] = 1;
    for (int way = 0; way < 4; way++) {
        struct spot to = beside(at, way);
        if (is_open(to) && !on_route[to.row][to.col])
            explore(to, time + 1 + monster(to));
    }
    on_route[at.row][at.col] = 0;
}

static void print_from_zero(void)
{
    print_time();
    print_steps(0, ",");
}

int main(void)
{
    while (read_maze()) {
        explore((struct spot){0, 0}, 0);
        print_answer_with(print_from_zero);
    }
    return 0;
}
