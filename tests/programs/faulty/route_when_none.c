/* Never asks whether the search reached the goal.
 * verdict: wrong-answer
 * tiny: yes
 * shows: output
 */
#include "contest.h"

int main(void)
{
    while (read_maze()) {
        search();
        print_route();
        puts("FINISH");
    }
    return 0;
}
