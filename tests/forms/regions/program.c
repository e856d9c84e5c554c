/* Fault 1 never steps up. Fault 2 wraps round from the end of a row to the next. */
#ifndef FAULT
#define FAULT 0
#endif
#include <stdio.h>
static char grid[1000 * 1000 + 2];
static int queue[1000 * 1000];
int main(void)
{
    int n, m, regions = 0;
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++)
        scanf("%s", grid + r * m);
    for (int first = 0; first < n * m; first++) {
        if (grid[first] != '.')
            continue;
        int tail = 0;
        regions++;
        grid[queue[tail++] = first] = '#';
        for (int head = 0; head < tail; head++) {
            int at = queue[head];
            int next[] = {FAULT == 1 ? -1 : at - m, at + m, at % m ? at - 1 : -1,
                          FAULT == 2 || (at + 1) % m ? at + 1 : -1};
            for (int i = 0; i < 4; i++)
                if (next[i] >= 0 && next[i] < n * m && grid[next[i]] == '.')
                    grid[queue[tail++] = next[i]] = '#';
        }
    }
    printf("%d\n", regions);
}
