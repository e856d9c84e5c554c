/* One early read, whose row is -1 on some mazes and whose column is on others. That is one bug.
 * verdict: sanitizer
 * tiny: yes
 */
#include "contest.h"

static volatile char glimpse;

static int look_then_check(struct spot to, int time_before)
{
    if (time_before > 0)
        glimpse = maze[to.row][to.col];
    return improves(to, time_before);
}

static void search_carelessly(void)
{
    search_with(look_then_check);
}

int main(void)
{
    answer_all_with(search_carelessly, print_route);
    return 0;
}
