/* A tank that shoots its way through bricks. */
#define SIDE 300
#include "../search.h"

#ifdef RIVER_FORGOTTEN
#define WALLS "S"
#else
#define WALLS "SR"
#endif

int main(void)
{
    while (scanf("%d %d", &rows, &cols) == 2 && rows > 0) {
        int goal_row = 0, goal_col = 0;
        begin_search();
        EACH_CELL
        {
            int symbol = next_cell();
            cost[row][col] = strchr(WALLS, symbol) ? WALL : symbol == 'B' ? 2 : 1;
            if (symbol == 'Y')
                add_start(row, col, 0);
            if (symbol == 'T')
                goal_row = row, goal_col = col;
        }
        printf("%d\n", search_for(goal_row, goal_col));
    }
    return 0;
}
