/* A correct solution in parts, so that each test program need only hold the part it gets wrong. */
#ifndef CONTEST_H
#define CONTEST_H

#include <stdio.h>

enum { SIDE = 100, CELLS = SIDE * SIDE, NEVER = 1000000 };

struct spot {
    int row, col;
};

static int rows, cols;
static char maze[SIDE][SIDE + 1];
static int best[SIDE][SIDE]; /* the least time at which each cell is won */
static struct spot route[CELLS + 1];
static int route_length;

static inline struct spot beside(struct spot at, int way)
{
    static const int down[4] = {0, 1, 0, -1}, right[4] = {1, 0, -1, 0};
    return (struct spot){at.row + down[way], at.col + right[way]};
}

static inline int is_inside(struct spot at)
{
    return at.row >= 0 && at.row < rows && at.col >= 0 && at.col < cols;
}

static inline int is_open(struct spot at)
{
    return is_inside(at) && maze[at.row][at.col] != 'X';
}

static inline int is_goal(struct spot at)
{
    return at.row == rows - 1 && at.col == cols - 1;
}

static inline int monster(struct spot at)
{
    char cell = maze[at.row][at.col];
    return cell >= '1' && cell <= '9' ? cell - '0' : 0;
}

static inline int goal_time(void)
{
    return best[rows - 1][cols - 1];
}

static inline int read_maze(void)
{
    if (scanf("%d %d", &rows, &cols) != 2)
        return 0;
    for (int row = 0; row < rows; row++) {
        if (scanf("%100s", maze[row]) != 1)
            return 0;
        for (int col = 0; col < cols; col++)
            best[row][col] = NEVER;
    }
    best[0][0] = 0;
    return 1;
}

/* Records the step if it reaches an open cell sooner than before. */
static inline int improves(struct spot to, int time_before)
{
    if (!is_open(to) || time_before + 1 + monster(to) >= best[to.row][to.col])
        return 0;
    best[to.row][to.col] = time_before + 1 + monster(to);
    return 1;
}

/* A cell waits in the ring at most once, so the ring cannot overrun. */
static inline void search_with(int (*try_step)(struct spot to, int time_before))
{
    static struct spot ring[CELLS];
    static char waiting[SIDE][SIDE];
    int head = 0, tail = 0;
    ring[tail++] = (struct spot){0, 0};
    while (head < tail) {
        struct spot at = ring[head++ % CELLS];
        waiting[at.row][at.col] = 0;
        for (int way = 0; way < 4; way++) {
            struct spot to = beside(at, way);
            if (try_step(to, best[at.row][at.col]) && !waiting[to.row][to.col]) {
                waiting[to.row][to.col] = 1;
                ring[tail++ % CELLS] = to;
            }
        }
    }
}

static inline void search(void)
{
    search_with(improves);
}

/* The neighbour that `at` is entered from, or the start if the times name none. */
static inline struct spot spot_before(struct spot at)
{
    for (int way = 0; way < 4; way++) {
        struct spot from = beside(at, way);
        if (is_open(from) && best[from.row][from.col] + 1 + monster(at) == best[at.row][at.col])
            return from;
    }
    return (struct spot){0, 0};
}

/* Fills `route` from the goal back to the start. */
static inline void trace_route(void)
{
    struct spot at = {rows - 1, cols - 1};
    for (route_length = 0; at.row || at.col; at = spot_before(at))
        route[route_length++] = at;
    route[route_length] = at;
}

static inline void print_time(void)
{
    printf("It takes %d seconds to reach the target position, let me show you the way.\n",
           goal_time());
}

static inline void print_steps(int second, const char *comma)
{
    trace_route();
    for (int i = route_length - 1; i >= 0; i--) {
        struct spot from = route[i + 1], to = route[i];
        printf("%ds:(%d%s%d)->(%d%s%d)\n", second++, from.row, comma, from.col, to.row, comma,
               to.col);
        for (int left = monster(to); left > 0; left--)
            printf("%ds:FIGHT AT (%d%s%d)\n", second++, to.row, comma, to.col);
    }
}

static inline void print_route(void)
{
    print_time();
    print_steps(1, ",");
}

static inline void print_answer_with(void (*print_reachable)(void))
{
    if (goal_time() == NEVER)
        puts("God please help our poor hero.");
    else
        print_reachable();
    puts("FINISH");
}

static inline void print_answer(void)
{
    print_answer_with(print_route);
}

static inline void answer_all_with(void (*find_times)(void), void (*print_reachable)(void))
{
    while (read_maze()) {
        find_times();
        print_answer_with(print_reachable);
    }
}

static inline void answer_all(void)
{
    answer_all_with(search, print_route);
}

#endif
