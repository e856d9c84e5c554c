/* cc route.c $(pkg-config --cflags --libs mazebench) */
#include <mazebench/mazebench.h>
#include <stdio.h>

int main(void)
{
    const uint8_t cost[] = {1, 9, 1, 1, 0, 1, 1, 1, 1}; /* three rows; 0 is a wall */
    struct solver_problem problem = {.rows = 3, .cols = 3, .cost = cost, .start = 0, .goal = 8};
    struct solver_result result;
    struct mazebench *context = mazebench_new();
    int error = mazebench_solve(context, &problem, &result);
    for (uint32_t i = 0; i < result.move_count; i++)
        putchar("ULDR"[result.moves[i]]);
    printf(result.status == SOLVER_FOUND ? " in %u s\n" : "no route\n", result.time);
    mazebench_free(context);
    return error;
}
