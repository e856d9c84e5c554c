/* Fault 1 keeps the limits in a short. Fault 2 checks the steps to the right against the left's. */
#ifndef FAULT
#define FAULT 0
#endif
#include <stdio.h>
enum { WIDTH = 1002, CELLS = WIDTH * WIDTH };
static char grid[CELLS + 1], is_done[CELLS];
static int lefts[CELLS], deque[6 * CELLS];
int main(void)
{
    int n, m, row, col, left, right, reached = 0, head = 3 * CELLS, tail = head;
    scanf("%d %d %d %d %d %d", &n, &m, &row, &col, &left, &right);
    if (FAULT == 1)
        left = (short)left, right = (short)right;
    for (int r = 1; r <= n; r++)
        scanf("%s", grid + r * WIDTH + 1);
    lefts[deque[tail++] = row * WIDTH + col] = 1;
    while (head < tail) {
        int at = deque[head++];
        if (is_done[at])
            continue;
        is_done[at] = 1;
        int used = lefts[at] - 1, step[] = {-1, 1, -WIDTH, WIDTH};
        reached += used <= left && used + at % WIDTH - col <= (FAULT == 2 ? left : right);
        for (int i = 0; i < 4; i++) {
            int next = at + step[i], cost = lefts[at] + (i == 0);
            if (grid[next] == '.' && (!lefts[next] || cost < lefts[next]))
                lefts[deque[i == 0 ? tail++ : --head] = next] = cost;
        }
    }
    printf("%d\n", reached);
}
