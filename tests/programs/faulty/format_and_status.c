/* Prints (0, 0) for (0,0), and always exits with an error. Neither may hide the other.
 * verdict: bad-format,nonzero-exit
 * tiny: yes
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
    return 1;
}
