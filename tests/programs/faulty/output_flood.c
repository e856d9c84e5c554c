/* Never wears the monster down, and so prints its first fight for ever.
 * verdict: output-limit
 * tiny: yes
 * shows: output
 */
#include "contest.h"

static void print_endless_fight(void)
{
    unsigned second = 1;
    print_time();
    trace_route();
    for (int i = route_length - 1; i >= 0; i--) {
        struct spot from = route[i + 1], to = route[i];
        printf("%us:(%d,%d)->(%d,%d)\n", second++, from.row, from.col, to.row, to.col);
        while (monster(to) > 0)
            printf("%us:FIGHT AT (%d,%d)\n", second++, to.row, to.col);
    }
}

int main(void)
{
    answer_all_with(search, print_endless_fight);
    return 0;
}
