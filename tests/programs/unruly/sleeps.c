/* Sleeps for a minute, which no CPU limit notices.
 * verdict: timeout
 * tiny: yes
 * shows: output
 */
#include <unistd.h>

int main(void)
{
    sleep(60);
    return 0;
}
