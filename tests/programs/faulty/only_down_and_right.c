/* Takes the maze for a dynamic-programming exercise, and never moves up or left.
 * verdict: wrong-answer
 * tiny: yes
 * shows: output
 */
#include "contest.h"

static void fill_table(void)
{
    for (int row = 0; row < rows; row++) {
        for (int col = 0; col < cols; col++) {
            improves((struct spot){row, col + 1}, best[row][col]);
            improves((struct spot){row + 1, col}, best[row][col]);
        }
    }
}

int main(void)
{
    answer_all_with(fill_table, print_route);
    return 0;
}
