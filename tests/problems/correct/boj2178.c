/* The fewest cells from corner to corner. */
#define SIDE 100
#include "../search.h"

int main(void)
{
    if (scanf("%d %d", &rows, &cols) != 2)
        return 0;
    EACH_CELL
    cost[row][col] = next_cell() == '1' ? 1 : WALL;
    printf("%d\n", corner_to_corner(1));
    return 0;
}
