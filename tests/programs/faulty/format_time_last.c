/* Prints the time after the steps.
 * verdict: bad-format
 * tiny: yes
 * shows: output
 */
#include "contest.h"

static void print_time_last(void)
{
    print_steps(1, ",");
    print_time();
}

int main(void)
{
    answer_all_with(search, print_time_last);
    return 0;
}
