/* Fault 1 may step back on the start. Fault 2 does not count the door as an open cell. */
#ifndef FAULT
#define FAULT 0
#endif
#include <stdio.h>
#include <stdlib.h>
static char grid[8][8];
static int n, m, goal_row, goal_col;
static int walks(int r, int c, int left)
{
    int spare = left - abs(r - goal_row) - abs(c - goal_col), is_found = 0;
    if (r < 0 || c < 0 || r >= n || c >= m || grid[r][c] == 'X' || spare < 0 || spare % 2)
        return 0;
    if (grid[r][c] == 'D')
        return left == 0;
    char was = grid[r][c];
    grid[r][c] = FAULT == 1 && was == 'S' ? was : 'X';
    for (int i = 0; i < 4 && !is_found; i++)
        is_found = walks(r + (i == 0) - (i == 1), c + (i == 2) - (i == 3), left - 1);
    grid[r][c] = was;
    return is_found;
}
int main(void)
{
    for (int steps; scanf("%d %d %d", &n, &m, &steps) == 3 && n;) {
        int row = 0, col = 0, open = 0;
        for (int r = 0; r < n; r++) {
            scanf("%s", grid[r]);
            for (int c = 0; c < m; c++) {
                open += grid[r][c] == '.' || (FAULT != 2 && grid[r][c] == 'D');
                if (grid[r][c] == 'S')
                    row = r, col = c;
                if (grid[r][c] == 'D')
                    goal_row = r, goal_col = c;
            }
        }
        puts(open >= steps && walks(row, col, steps) ? "YES" : "NO");
    }
}
