/* One grid of digits, below its rows and its columns. */
#define SIDE 60
#include "../search.h"

int main(void)
{
    if (scanf("%d %d", &rows, &cols) != 2)
        return 0;
    EACH_CELL
    cost[row][col] = next_cell() - '0';
    printf("%d\n", corner_to_corner(cost[0][0]));
    return 0;
}
