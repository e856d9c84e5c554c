/* Sizes its log by cells, but indexes it by seconds.
 * verdict: crash
 * shows: output
 */
#include "contest.h"

static void print_from_log(void)
{
    struct spot trip[CELLS];
    int second = goal_time();
    trace_route();
    for (int i = 0; i <= route_length; i++)
        for (int left = monster(route[i]); left >= 0; left--)
            trip[second--] = route[i];
    print_time();
    for (int i = 1; i <= goal_time(); i++) {
        struct spot from = trip[i - 1], to = trip[i];
        if (from.row == to.row && from.col == to.col)
            printf("%ds:FIGHT AT (%d,%d)\n", i, to.row, to.col);
        else
            printf("%ds:(%d,%d)->(%d,%d)\n", i, from.row, from.col, to.row, to.col);
    }
}

int main(void)
{
    answer_all_with(search, print_from_log);
    return 0;
}
