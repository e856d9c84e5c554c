/* Breadth-first search from the goal, one second at a time: a cell with a monster goes back to the
 * end of the queue once for each second of the fight. */
#include <stdio.h>
#include <string.h>

enum { WIDTH = 102, CELLS = WIDTH * WIDTH, START = WIDTH + 1, MOST_COST = 10 };

static char grid[CELLS]; /* with a border of zeros */
static int toward_goal[CELLS], fought[CELLS], seconds[CELLS], queue[MOST_COST * CELLS];

static int hit_points(int cell)
{
    return grid[cell] == '.' ? 0 : grid[cell] - '0';
}

static void search_from(int goal)
{
    static const int steps[] = {1, WIDTH, -1, -WIDTH};
    int length = 0;
    memset(toward_goal, 0, sizeof toward_goal);
    memset(fought, 0, sizeof fought);
    queue[length++] = toward_goal[goal] = goal;
    seconds[goal] = hit_points(goal);
    for (int i = 0; i < length; i++) {
        int cell = queue[i];
        if (fought[cell]++ < hit_points(cell)) {
            queue[length++] = cell;
            continue;
        }
        for (int way = 0; way < 4; way++) {
            int next = cell + steps[way];
            if (grid[next] && grid[next] != 'X' && !toward_goal[next]) {
                toward_goal[next] = cell;
                seconds[next] = seconds[cell] + 1 + hit_points(next);
                queue[length++] = next;
            }
        }
    }
}

static void narrate(void)
{
    printf("It takes %d seconds to reach the target position, let me show you the way.\n",
           seconds[START]);
    for (int clock = 1, cell = START; clock <= seconds[START];) {
        printf("%ds:(%d,%d)->", clock++, cell / WIDTH - 1, cell % WIDTH - 1);
        cell = toward_goal[cell];
        printf("(%d,%d)\n", cell / WIDTH - 1, cell % WIDTH - 1);
        for (int blow = 0; blow < hit_points(cell); blow++)
            printf("%ds:FIGHT AT (%d,%d)\n", clock++, cell / WIDTH - 1, cell % WIDTH - 1);
    }
}

int main(void)
{
    int height, width;
    // NOLINTNEXTLINE(cert-err34-c): the input validator vouches for the numbers
    while (scanf("%d %d", &height, &width) == 2) {
        memset(grid, 0, sizeof grid);
        for (int first = START; first < START + height * WIDTH; first += WIDTH)
            if (scanf("%100s", &grid[first]) != 1)
                return 1;
        search_from(height * WIDTH + width);
        if (toward_goal[START])
            narrate();
        else
            puts("God please help our poor hero.");
        puts("FINISH");
    }
    return 0;
}
