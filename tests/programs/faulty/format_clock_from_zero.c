/* Starts the clock at 0s.
 * verdict: bad-format
 * tiny: yes
 * shows: output
 */
#include "contest.h"

static void print_from_zero(void)
{
    print_time();
    print_steps(0, ",");
}

int main(void)
{
    answer_all_with(search, print_from_zero);
    return 0;
}
