/* Takes 50,000 for infinity, which no straight corridor reaches.
 * verdict: wrong-answer
 * tiny: no
 * shows: output
 */
#include "contest.h"

static int improves_on_infinity(struct spot to, int time_before)
{
    return is_open(to) && time_before + 1 + monster(to) < 50000 && improves(to, time_before);
}

static void search_below_infinity(void)
{
    search_with(improves_on_infinity);
}

int main(void)
{
    answer_all_with(search_below_infinity, print_route);
    return 0;
}
