/* The search of the programs here, which shares nothing with mazebench. Each defines SIDE first.
 * A faulty program defines one of the names below, and includes a correct one. */
#include <stdio.h>
#include <string.h>

#ifdef ONE_SHORT
#define ROOM (SIDE - 1)
#else
#define ROOM SIDE
#endif

enum { WALL = -1, UNSEEN = -1 };

static const int row_step[4] = {1, 0, -1, 0}, col_step[4] = {0, 1, 0, -1};
static int rows, cols, cost[ROOM][ROOM], best[ROOM][ROOM];
static char way_in[ROOM][ROOM];

static struct entry {
    int time, row, col;
} queue[SIDE * SIDE + 1];
static int first, last;

#if defined PLAIN_BFS || defined MARK_ON_POP
static void push(struct entry entry)
{
    queue[last++] = entry;
}

static struct entry pop(void)
{
    return queue[first++];
}
#else
static void push(struct entry entry)
{
    int at = ++last;
    for (; at > 1 && queue[at / 2].time > entry.time; at /= 2)
        queue[at] = queue[at / 2];
    queue[at] = entry;
}

static struct entry pop(void)
{
    struct entry top = queue[1], moved = queue[last--];
    int at = 1;
    for (int child = 2; child <= last; at = child, child *= 2) {
        child += child < last && queue[child + 1].time < queue[child].time;
        if (queue[child].time >= moved.time)
            break;
        queue[at] = queue[child];
    }
    queue[at] = moved;
    return top;
}
#endif

static void begin_search(void)
{
    first = 0;
#ifndef STATE_LEFT
    last = 0;
#endif
    for (int row = 0; row < rows; row++)
        for (int col = 0; col < cols; col++)
            best[row][col] = UNSEEN;
}

static void add_start(int row, int col, int time)
{
#ifdef START_NOT_COUNTED
    time = 0;
#endif
    best[row][col] = time;
    push((struct entry){time, row, col});
}

/* Returns the goal's time, or UNSEEN. */
static int search_for(int goal_row, int goal_col)
{
    while (first < last) {
        struct entry at = pop();
        best[at.row][at.col] = at.time;
        if (at.row == goal_row && at.col == goal_col)
            return at.time;
        for (int way = 0; way < 4; way++) {
            int row = at.row + row_step[way], col = at.col + col_step[way];
            if (row < 0 || row >= rows || col < 0 || col >= cols || cost[row][col] == WALL ||
                best[row][col] != UNSEEN)
                continue;
#ifndef MARK_ON_POP
            best[row][col] = at.time + cost[row][col];
#endif
            way_in[row][col] = (char)way;
            push((struct entry){at.time + cost[row][col], row, col});
        }
    }
    return UNSEEN;
}

static int corner_to_corner(int time_at_start)
{
    begin_search();
    add_start(0, 0, time_at_start);
    return search_for(rows - 1, cols - 1);
}

/* The next character that is not blank. */
static int next_cell(void)
{
    int symbol = getchar();
    while (symbol == ' ' || symbol == '\n')
        symbol = getchar();
    return symbol;
}

#define EACH_CELL                                                                                  \
    for (int row = 0; row < rows; row++)                                                           \
        for (int col = 0; col < cols; col++)
