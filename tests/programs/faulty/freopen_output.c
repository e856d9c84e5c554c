/* Still writes the file that its author tested with.
 * verdict: bad-format
 * tiny: yes
 * shows: output
 */
#include "contest.h"

int main(void)
{
    if (freopen("out.txt", "w", stdout))
        answer_all();
    return 0;
}
