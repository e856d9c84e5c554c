/* Looks at a cell before it asks whether the cell is inside. The answers are right.
 * verdict: sanitizer
 * tiny: yes
 */
#include "contest.h"

static int look_then_check(struct spot to, int time_before)
{
    return maze[to.row][to.col] != 'X' && is_inside(to) && improves(to, time_before);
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
