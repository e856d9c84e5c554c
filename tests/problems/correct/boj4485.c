/* The cheapest way through square caves. */
#define SIDE 125
#include "../search.h"

int main(void)
{
    for (int number = 1; scanf("%d", &rows) == 1 && rows > 0; number++) {
        cols = rows;
        EACH_CELL
        cost[row][col] = next_cell() - '0';
        printf("Problem %d: %d\n", number, corner_to_corner(cost[0][0]));
    }
    return 0;
}
