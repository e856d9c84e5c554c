/* Answers rightly, after 16 MiB of debugging lines on standard error.
 * verdict: ok
 */
#include "../faulty/contest.h"

#include <string.h>

int main(void)
{
    static char block[1 << 16];
    memset(block, '#', sizeof block);
    for (size_t end = 63; end < sizeof block; end += 64)
        block[end] = '\n';
    for (int i = 0; i < 1 << 8; i++)
        fwrite(block, 1, sizeof block, stderr);
    answer_all();
    return 0;
}
