/* The cheapest way through a counted list of grids. */
#define SIDE 999
#include "../search.h"

int main(void)
{
    int count = 0;
    if (scanf("%d", &count) != 1)
        return 0;
    while (count-- > 0 && scanf("%d %d", &rows, &cols) == 2) {
        EACH_CELL
        cost[row][col] = next_cell() - '0';
        printf("%d\n", corner_to_corner(cost[0][0]));
    }
    return 0;
}
