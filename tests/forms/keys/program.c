/* Fault 1 marks a cell as seen whatever the keys. Fault 2 lets any key open any door. */
#ifndef FAULT
#define FAULT 0
#endif
#include <stdio.h>
#include <string.h>
static char grid[2501];
static int steps[2500][8], queue[2500 * 8];
int main(void)
{
    int n, m, tail = 0;
    scanf("%d %d", &n, &m);
    for (int r = 0; r < n; r++)
        scanf("%s", grid + r * m);
    queue[tail++] = (int)(strchr(grid, '@') - grid) * 8;
    steps[queue[0] / 8][0] = 1;
    for (int head = 0; head < tail; head++) {
        int at = queue[head] / 8, keys = queue[head] % 8, step[] = {-1, 1, -m, m};
        int so_far = steps[at][FAULT == 1 ? 0 : keys];
        if (grid[at] == '$')
            return printf("%d\n", so_far - 1) < 0;
        for (int i = 0; i < 4; i++) {
            int to = at + step[i], cell = grid[to],
                held = keys | (cell >= 'a' ? 1 << (cell - 'a') : 0);
            if (cell == '#' ||
                (cell >= 'A' && cell <= 'C' && !(keys & (FAULT == 2 ? 7 : 1 << (cell - 'A')))))
                continue;
            if (!steps[to][FAULT == 1 ? 0 : held])
                steps[to][FAULT == 1 ? 0 : held] = so_far + 1, queue[tail++] = to * 8 + held;
        }
    }
    puts("-1");
}
