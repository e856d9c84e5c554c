/* cc route.c $(pkg-config --cflags --libs mazebench) */
#include <mazebench/mazebench.h>
#include <stdio.h>

int main(void)
{
    const uint16_t cost[] = {1, 900, 1, 1, 0, 1, 1, 1, 1}; /* three rows; 0 is a wall */
    struct mazebench_grid grid = {
        .size = sizeof grid, .cost = cost, .rows = 3, .cols = 3, .cost_bits = 16};
    struct mazebench_cell start = {0, 0}, goal = {2, 2};
    const struct mazebench_route *route = NULL;
    struct mazebench *context = mazebench_new();
    int error = mazebench_find_route(context, &grid, &start, 1, &goal, &route);
    for (size_t i = 0; route && i < route->count; i++)
        printf("(%u,%u) ", route->cells[i].row, route->cells[i].col);
    if (route)
        printf("costs %g\n", route->cost);
    else
        puts("no route");
    mazebench_free(context);
    return error;
}
