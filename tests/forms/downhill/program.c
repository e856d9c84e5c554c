/* Fault 1 also steps to an equal height. Fault 2 only moves down and right. */
#ifndef FAULT
#define FAULT 0
#endif
#include <stdio.h>
#include <string.h>
static int n, m, height[500][500], routes[500][500];
static int count(int r, int c)
{
    if (r == n - 1 && c == m - 1)
        return 1;
    if (routes[r][c] >= 0)
        return routes[r][c];
    routes[r][c] = 0;
    for (int i = 0; i < (FAULT == 2 ? 2 : 4); i++) {
        int y = r + (i == 0) - (i == 2), x = c + (i == 1) - (i == 3);
        if (y >= 0 && x >= 0 && y < n && x < m && height[y][x] < height[r][c] + (FAULT == 1))
            routes[r][c] = (routes[r][c] + count(y, x)) % 1000000007;
    }
    return routes[r][c];
}
int main(void)
{
    scanf("%d %d", &n, &m);
    for (int at = 0; at < n * m; at++)
        scanf("%d", &height[at / m][at % m]);
    memset(routes, -1, sizeof routes);
    printf("%d\n", count(0, 0));
}
