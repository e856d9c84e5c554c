/* FIFO relaxation: a cell is queued again whenever its time improves. Times only fall, and a cell
 * waits at most once, so the ring cannot overrun; but a hard maze makes it do much work.
 * verdict: ok
 */
#include <stdio.h>

enum { SIDE = 100, CELLS = SIDE * SIDE, NEVER = 1000000 };

static int rows, cols, best[CELLS], before[CELLS], ring[CELLS];
static char maze[CELLS + 1], waiting[CELLS];

static int monster(int cell)
{
    return maze[cell] == '.' ? 0 : maze[cell] - '0';
}

static void search(void)
{
    static const int down[4] = {0, 1, 0, -1}, right[4] = {1, 0, -1, 0};
    int head = 0, tail = 0;
    for (int cell = 0; cell < rows * cols; cell++)
        best[cell] = NEVER;
    best[0] = ring[tail++] = 0;
    while (head < tail) {
        int at = ring[head++ % CELLS];
        waiting[at] = 0;
        for (int way = 0; way < 4; way++) {
            int row = at / cols + down[way], col = at % cols + right[way], to = row * cols + col;
            if (row < 0 || row >= rows || col < 0 || col >= cols || maze[to] == 'X' ||
                best[at] + 1 + monster(to) >= best[to])
                continue;
            best[to] = best[at] + 1 + monster(to);
            before[to] = at;
            if (!waiting[to])
                ring[tail++ % CELLS] = to;
            waiting[to] = 1;
        }
    }
}

static void print_route(int goal)
{
    static int route[CELLS];
    int length = 0, second = 1;
    for (int at = goal; at != 0; at = before[at])
        route[length++] = at;
    printf("It takes %d seconds to reach the target position, let me show you the way.\n",
           best[goal]);
    while (length > 0) {
        int to = route[--length], from = before[to];
        printf("%ds:(%d,%d)->(%d,%d)\n", second++, from / cols, from % cols, to / cols, to % cols);
        for (int left = monster(to); left > 0; left--)
            printf("%ds:FIGHT AT (%d,%d)\n", second++, to / cols, to % cols);
    }
}

int main(void)
{
    while (scanf("%d %d", &rows, &cols) == 2) {
        for (int row = 0; row < rows; row++)
            if (scanf("%100s", maze + row * cols) != 1)
                return 1;
        search();
        if (best[rows * cols - 1] == NEVER)
            puts("God please help our poor hero.");
        else
            print_route(rows * cols - 1);
        puts("FINISH");
    }
    return 0;
}
