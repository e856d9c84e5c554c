/* Stops on arrival, without fighting the monster on the goal.
 * verdict: wrong-answer
 * tiny: yes
 * shows: output
 */
#include "contest.h"

static void search_until_arrival(void)
{
    maze[rows - 1][cols - 1] = '.';
    search();
}

int main(void)
{
    answer_all_with(search_until_arrival, print_route);
    return 0;
}
