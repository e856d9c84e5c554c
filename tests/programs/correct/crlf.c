/* Ends its lines with a blank and CRLF, and its output with blank lines. None of that is a fault.
 * verdict: ok
 */
#include "../faulty/contest.h"

#define END " \r\n"

static void print_with_crlf(void)
{
    int second = 1;
    printf("It takes %d seconds to reach the target position, let me show you the way." END,
           goal_time());
    trace_route();
    for (int i = route_length - 1; i >= 0; i--) {
        struct spot from = route[i + 1], to = route[i];
        printf("%ds:(%d,%d)->(%d,%d)" END, second++, from.row, from.col, to.row, to.col);
        for (int left = monster(to); left > 0; left--)
            printf("%ds:FIGHT AT (%d,%d)\t" END, second++, to.row, to.col);
    }
}

int main(void)
{
    while (read_maze()) {
        search();
        if (goal_time() == NEVER)
            printf("God please help our poor hero." END);
        else
            print_with_crlf();
        printf("FINISH" END);
    }
    printf(END END);
    return 0;
}
