/* Recurses once a second with a line on the stack: about 4 MB on the longest route,
 * which Linux allows and Windows does not.
 * verdict: ok
 */
#include "../faulty/contest.h"

static void print_until(struct spot at, int second)
{
    char line[40];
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
