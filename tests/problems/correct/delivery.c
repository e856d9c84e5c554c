/* From S to D, which costs nothing. The width comes first. */
#define SIDE 50
#include "../search.h"

int main(void)
{
    while (scanf("%d %d", &cols, &rows) == 2 && cols > 0) {
        int goal_row = 0, goal_col = 0;
        begin_search();
        EACH_CELL
        {
            int symbol = next_cell();
            cost[row][col] = symbol == 'X'                    ? WALL
                             : symbol == 'S' || symbol == 'D' ? 0
                                                              : symbol - '0';
            if (symbol == 'S')
                add_start(row, col, 0);
            if (symbol == 'D')
                goal_row = row, goal_col = col;
        }
        printf("%d\n", search_for(goal_row, goal_col));
    }
    return 0;
}
