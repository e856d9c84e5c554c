/* Prints the right answers, then takes the end of the input for an error.
 * verdict: nonzero-exit
 * tiny: yes
 * shows: output
 */
#include "contest.h"

int main(void)
{
    answer_all();
    fputs("cannot read a size\n", stderr);
    return 1;
}
