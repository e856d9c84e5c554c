/* Prints (0, 0) for (0,0).
 * verdict: bad-format
 * tiny: yes
 * shows: output
 */
#include "contest.h"

static void print_with_spaces(void)
{
    print_time();
    print_steps(1, ", ");
}

int main(void)
{
    answer_all_with(search, print_with_spaces);
    return 0;
}
