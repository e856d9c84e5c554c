/* Prints the time, but not the steps.
 * verdict: bad-format
 * tiny: yes
 * shows: output
 */
#include "contest.h"

int main(void)
{
    answer_all_with(search, print_time);
    return 0;
}
