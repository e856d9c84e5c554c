/* Touches 512 MiB, holds it for a moment, and only then answers.
 * verdict: memory
 * tiny: yes
 * shows: output
 */
#include "../faulty/contest.h"

#include <stdlib.h>
#include <unistd.h>

int main(void)
{
    enum { MIB = 1 << 20, PAGE = 4096 };
    static volatile char *volatile held[512];
    for (int i = 0; i < 512; i++) {
        held[i] = malloc(MIB);
        for (int at = 0; held[i] && at < MIB; at += PAGE)
            held[i][at] = 1;
    }
    sleep(1);
    answer_all();
    return 0;
}
