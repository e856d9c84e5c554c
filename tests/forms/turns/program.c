/* Fault 1 stops a slide at a cell that it has seen. Fault 2 clears only the new maze's first row.
 */
#ifndef FAULT
#define FAULT 0
#endif
#include <stdio.h>
#include <string.h>
static char grid[102][103];
static int slides[102][102], queue[100 * 100];
int main(void)
{
    int count, n, m, k, x1, y1, x2, y2;
    for (scanf("%d", &count); count > 0; count--) {
        memset(grid, 0, sizeof grid);
        memset(slides, 0, FAULT == 2 ? 2 * sizeof slides[0] : sizeof slides);
        scanf("%d %d", &n, &m);
        for (int r = 1; r <= n; r++)
            scanf("%s", grid[r] + 1);
        scanf("%d %d %d %d %d", &k, &x1, &y1, &x2, &y2);
        int tail = 0;
        queue[tail++] = y1 * 102 + x1;
        slides[y1][x1] = 1;
        for (int head = 0; head < tail; head++) {
            int y = queue[head] / 102, x = queue[head] % 102;
            for (int i = 0; i < 4; i++) {
                int dy = (i == 0) - (i == 1), dx = (i == 2) - (i == 3);
                for (int r = y + dy, c = x + dx; grid[r][c] == '.'; r += dy, c += dx) {
                    if (slides[r][c] && FAULT == 1)
                        break;
                    if (!slides[r][c])
                        slides[r][c] = slides[y][x] + 1, queue[tail++] = r * 102 + c;
                }
            }
        }
        puts(slides[y2][x2] && slides[y2][x2] - 2 <= k ? "yes" : "no");
    }
}
