/* Still reads the file that its author tested with.
 * verdict: bad-format
 * tiny: yes
 * shows: output
 */
#include "contest.h"

int main(void)
{
    if (freopen("in.txt", "r", stdin))
        answer_all();
    return 0;
}
