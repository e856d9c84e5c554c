/* The fewest walls to break. The width comes first. */
#define SIDE 100
#include "../search.h"

int main(void)
{
#ifdef SWAPPED
    if (scanf("%d %d", &rows, &cols) != 2)
#else
    if (scanf("%d %d", &cols, &rows) != 2)
#endif
        return 0;
    EACH_CELL
    cost[row][col] = next_cell() - '0';
    printf("%d\n", corner_to_corner(0));
    return 0;
}
