/* Answers rightly, and leaves children and grandchildren asleep in sessions of their own.
 * verdict: ok
 */
#define _POSIX_C_SOURCE 200809L
#include "../faulty/contest.h"

#include <unistd.h>

int main(void)
{
    for (int child = 0; child < 2; child++) {
        if (fork() == 0) {
            setsid();
            if (fork() >= 0)
                sleep(30);
            _exit(0);
        }
    }
    answer_all();
    return 0;
}
