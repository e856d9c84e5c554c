/* Reads into rows with no room for the zero after 100 cells. No cell matters, only the size.
 * verdict: sanitizer
 */
#include "contest.h"

#include <string.h>

static char tight[SIDE][SIDE];

static int read_tightly(void)
{
    if (scanf("%d %d", &rows, &cols) != 2)
        return 0;
    for (int row = 0; row < rows; row++) {
        if (scanf("%s", tight[row]) != 1)
            return 0;
        memcpy(maze[row], tight[row], (size_t)cols);
        for (int col = 0; col < cols; col++)
            best[row][col] = NEVER;
    }
    best[0][0] = 0;
    return 1;
}

int main(void)
{
    while (read_tightly()) {
        search();
        print_answer();
    }
    return 0;
}
