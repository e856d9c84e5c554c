/* Recurses once a second with a line on the stack: about 14 MB on the longest route.
 * verdict: crash
 * shows: output
 */
#include "contest.h"

static void print_until(struct spot at, int second)
{
    char line[256];
    if (second == 0)
        return;
    if (second > best[at.row][at.col] - monster(at)) {
        snprintf(line, sizeof line, "%ds:FIGHT AT (%d,%d)", second, at.row, at.col);
    } else {
        struct spot from = spot_before(at);
        snprintf(line, sizeof line, "%ds:(%d,%d)->(%d,%d)", second, from.row, from.col, at.row,
                 at.col);
        at = from;
    }
    print_until(at, second - 1);
    puts(line);
}

static void print_recursively(void)
{
    print_time();
    print_until((struct spot){rows - 1, cols - 1}, goal_time());
}

int main(void)
{
    answer_all_with(search, print_recursively);
    return 0;
}
