/* Prints 1 GiB without a line end.
 * verdict: output-limit
 * tiny: yes
 * shows: output
 */
#include <stdio.h>
#include <string.h>

int main(void)
{
    static char block[1 << 16];
    memset(block, '#', sizeof block);
    for (int i = 0; i < 1 << 14; i++)
        fwrite(block, 1, sizeof block, stdout);
    return 0;
}
