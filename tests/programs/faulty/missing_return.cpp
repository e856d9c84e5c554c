/* A function that promises an int returns nothing, so an optimiser drops its way out.
 * verdict: crash
 * tiny: yes
 * shows: output
 */
#include "contest.h"

int main()
{
    /* Called through a pointer, so that the damage stays inside the function. */
    extern int solve();
    int (*volatile solver)() = solve;
    while (read_maze())
        solver();
    return 0;
}

int solve()
{
    search();
    print_answer();
}
