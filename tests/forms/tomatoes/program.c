/* Fault 1 starts from only one ripe cell. Fault 2 says -1 where no cell is ripe or unripe. */
#ifndef FAULT
#define FAULT 0
#endif
#include <stdio.h>
static int day[1000 * 1000], queue[1000 * 1000];
int main(void)
{
    int n, m, tail = 0, last = FAULT == 2 ? 0 : 1;
    scanf("%d %d", &m, &n);
    for (int at = 0; at < n * m; at++)
        if (scanf("%d", &day[at]) == 1 && day[at] == 1 && (FAULT != 1 || tail == 0))
            queue[tail++] = at;
    for (int head = 0; head < tail; head++) {
        int at = queue[head];
        int next[] = {at - m, at + m, at % m ? at - 1 : -1, (at + 1) % m ? at + 1 : -1};
        last = day[at];
        for (int i = 0; i < 4; i++)
            if (next[i] >= 0 && next[i] < n * m && day[next[i]] == 0)
                day[queue[tail++] = next[i]] = last + 1;
    }
    for (int at = 0; at < n * m; at++)
        last = day[at] == 0 ? 0 : last;
    printf("%d\n", last - 1);
}
