/* The header gives the start and the goal, counted from 1. */
#define SIDE 50
#include "../search.h"

int main(void)
{
    int from_row = 0, from_col = 0, to_row = 0, to_col = 0;
    if (scanf("%d %d %d %d %d %d", &rows, &cols, &from_row, &from_col, &to_row, &to_col) != 6)
        return 0;
    EACH_CELL
    cost[row][col] = next_cell() == '#' ? WALL : 1;
    begin_search();
    add_start(from_row - 1, from_col - 1, 0);
    printf("%d\n", search_for(to_row - 1, to_col - 1));
    return 0;
}
