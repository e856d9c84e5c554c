/* A shortest route from A to B, as letters. */
#define SIDE 1000
#include "../search.h"

static char route[SIDE * SIDE + 1];

#if defined RECURSION
static void print_route(int row, int col, int length)
{
    volatile char letter[16] = {0};
    if (length == 0)
        return;
    int way = way_in[row][col];
    letter[0] = "DRUL"[way];
    print_route(row - row_step[way], col - col_step[way], length - 1);
    putchar(letter[0]);
}
#else
static void print_route(int row, int col, int length)
{
    for (int done = 0; done < length; done++) {
        int way = way_in[row][col];
#ifdef QUADRATIC /* as route = letter + route does */
        memmove(route + 1, route, strlen(route));
        route[0] = "DRUL"[way];
#else
        route[length - 1 - done] = "DRUL"[way];
#endif
        row -= row_step[way];
        col -= col_step[way];
    }
    fputs(route, stdout);
}
#endif

int main(void)
{
    int goal_row = 0, goal_col = 0;
    if (scanf("%d %d", &rows, &cols) != 2)
        return 0;
    begin_search();
    EACH_CELL
    {
        int symbol = next_cell();
        cost[row][col] = symbol == '#' ? WALL : 1;
        if (symbol == 'A')
            add_start(row, col, 0);
        if (symbol == 'B')
            goal_row = row, goal_col = col;
    }
    int length = search_for(goal_row, goal_col);
    if (length == UNSEEN) {
        puts("NO");
        return 0;
    }
    printf("YES\n%d\n", length);
    print_route(goal_row, goal_col, length);
    return 0;
}
