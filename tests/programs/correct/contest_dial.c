/* A good contest program, and the baseline for speed: Dial's buckets on a padded grid, with an
 * early exit, scanf and printf. It searches from the goal, so its links give the route in order.
 * verdict: ok
 */
#include <stdio.h>
#include <string.h>

enum { WIDTH = 128, CELLS = 102 * WIDTH, BUCKETS = 16, START = WIDTH + 1 };

static char maze[CELLS];
static unsigned char cost[CELLS]; /* 0 for a wall, the border, or a cell already queued */
static short next_cell[CELLS], bucket[BUCKETS][100 * 100];

static int search(int goal)
{
    static const int step[4] = {-WIDTH, -1, WIDTH, 1};
    int size[BUCKETS] = {0}, waiting = 1, time = cost[goal];
    bucket[time][size[time]++] = (short)goal;
    cost[goal] = 0;
    for (; waiting > 0; time++) {
        int now = time & (BUCKETS - 1), count = size[now];
        for (int i = 0; i < count; i++) {
            int at = bucket[now][i];
            for (int way = 0; way < 4; way++) {
                int to = at + step[way];
                if (!cost[to])
                    continue;
                next_cell[to] = (short)at;
                if (to == START)
                    return time;
                int later = (time + cost[to]) & (BUCKETS - 1);
                bucket[later][size[later]++] = (short)to;
                cost[to] = 0;
                waiting++;
            }
        }
        waiting -= count;
        size[now] = 0;
    }
    return -1;
}

static void print_route(int goal, int time)
{
    printf("It takes %d seconds to reach the target position, let me show you the way.\n", time);
    for (int at = START, second = 1; at != goal; at = next_cell[at]) {
        int to = next_cell[at], row = to / WIDTH - 1, col = to % WIDTH - 1;
        printf("%ds:(%d,%d)->(%d,%d)\n", second++, at / WIDTH - 1, at % WIDTH - 1, row, col);
        for (int left = maze[to] - '0'; left > 0; left--)
            printf("%ds:FIGHT AT (%d,%d)\n", second++, row, col);
    }
}

static unsigned char cost_of(char cell)
{
    return (unsigned char)(cell == '.' ? 1 : cell == 'X' ? 0 : cell - '0' + 1);
}

int main(void)
{
    int rows, cols;
    while (scanf("%d %d", &rows, &cols) == 2) {
        for (int first = START; first <= rows * WIDTH + 1; first += WIDTH) {
            if (scanf("%100s", maze + first) != 1)
                return 1;
            for (int col = 0; col < cols; col++)
                cost[first + col] = cost_of(maze[first + col]);
            cost[first + cols] = 0;
        }
        memset(cost + START + rows * WIDTH, 0, (size_t)cols);
        int goal = rows * WIDTH + cols, time = search(goal);
        if (time < 0)
            puts("God please help our poor hero.");
        else
            print_route(goal, time);
        puts("FINISH");
    }
    return 0;
}
