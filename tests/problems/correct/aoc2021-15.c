/* The lowest total risk. The grid has no size line. */
#define SIDE 100
#include "../search.h"

int main(void)
{
    char line[SIDE + 2];
    for (; scanf("%101s", line) == 1; rows++)
        for (cols = 0; line[cols]; cols++)
            cost[rows][cols] = line[cols] - '0';
    printf("%d\n", corner_to_corner(0));
    return 0;
}
