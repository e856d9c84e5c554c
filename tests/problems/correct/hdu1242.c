/* From the nearest friend to the angel. */
#define SIDE 200
#include "../search.h"

int main(void)
{
    while (scanf("%d %d", &rows, &cols) == 2) {
        int goal_row = 0, goal_col = 0;
        begin_search();
        EACH_CELL
        {
            int symbol = next_cell();
            cost[row][col] = symbol == '#' ? WALL : symbol == 'x' ? 2 : 1;
#ifdef ONE_FRIEND
            if (symbol == 'r' && last == 0)
#else
            if (symbol == 'r')
#endif
                add_start(row, col, 0);
            if (symbol == 'a')
                goal_row = row, goal_col = col;
        }
        int time = search_for(goal_row, goal_col);
        if (time == UNSEEN)
            puts("Poor ANGEL has to stay in the prison all his life.");
        else
            printf("%d\n", time);
    }
    return 0;
}
