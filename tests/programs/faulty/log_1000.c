/* Keeps a log of 1,000 seconds. A longer route writes its rows over its columns.
 * verdict: sanitizer
 * shows: output
 */
#include "contest.h"

/* One struct fixes what the overrun lands on, whatever order the linker prefers. */
static struct {
    int row[1000], col[1000], other_data[10 * CELLS];
} trip;

static void print_from_log(void)
{
    int second = 0;
    trace_route();
    for (int i = route_length - 1; i >= 0; i--) {
        for (int left = monster(route[i]); left >= 0; left--) {
            second++;
            trip.row[second] = route[i].row;
            trip.col[second] = route[i].col;
        }
    }
    print_time();
    for (int i = 1; i <= second; i++) {
        if (trip.row[i] == trip.row[i - 1] && trip.col[i] == trip.col[i - 1])
            printf("%ds:FIGHT AT (%d,%d)\n", i, trip.row[i], trip.col[i]);
        else
            printf("%ds:(%d,%d)->(%d,%d)\n", i, trip.row[i - 1], trip.col[i - 1], trip.row[i],
                   trip.col[i]);
    }
    trip.col[0] = 0;
}

int main(void)
{
    answer_all_with(search, print_from_log);
    return 0;
}
