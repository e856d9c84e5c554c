/* Fault 1 lets A move before the monsters. Fault 2 prints the route from last to first. */
#ifndef FAULT
#define FAULT 0
#endif
#include <stdio.h>
static char grid[1000 * 1000 + 2], came[1000 * 1000], way[1000 * 1000];
static int queue[1000 * 1000];
int main(void)
{
    int n, m, tail = 0, length = 0;
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++)
        scanf("%s", grid + r * m);
    for (const char *who = FAULT == 1 ? "AM" : "MA"; *who; who++)
        for (int at = 0; at < n * m; at++)
            if (grid[at] == *who)
                queue[tail++] = at;
    const int step[] = {-m, m, -1, 1};
    for (int head = 0; head < tail; head++) {
        int at = queue[head];
        int inside[] = {at >= m, at + m < n * m, at % m, (at + 1) % m};
        if (grid[at] == 'A' && !(inside[0] && inside[1] && inside[2] && inside[3])) {
            for (; came[at]; at -= step[came[at] - 1])
                way[length++] = "UDLR"[came[at] - 1];
            printf("YES\n%d\n", length);
            for (int i = 0; i < length; i++)
                putchar(way[FAULT == 2 ? i : length - 1 - i]);
            puts("");
            return 0;
        }
        for (int i = 0; i < 4; i++) {
            if (inside[i] && grid[at + step[i]] == '.') {
                grid[queue[tail++] = at + step[i]] = grid[at];
                came[at + step[i]] = i + 1;
            }
        }
    }
    puts("NO");
}
