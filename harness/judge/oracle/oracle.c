#include "judge/oracle/oracle.h"

struct arrival {
    uint64_t time;
    uint32_t cell;
};

struct arrivals {
    struct arrival *arrival;
    size_t count, room;
};

/* A radix heap, which no solver uses. An arrival is filed by the highest bit in which its time
 * differs from `now`. */
struct radix_heap {
    uint64_t now;
    size_t waiting;
    struct arrivals bucket[65];
};

static inline void file_arrival(struct radix_heap *heap, struct arrival arrival)
{
    uint64_t differing = arrival.time ^ heap->now;
    struct arrivals *bucket = &heap->bucket[differing ? 64 - __builtin_clzll(differing) : 0];
    if (bucket->count == bucket->room) {
        bucket->room = 2 * bucket->room + 16;
        bucket->arrival = (struct arrival *)xrealloc(bucket->arrival, bucket->room, sizeof arrival);
    }
    bucket->arrival[bucket->count++] = arrival;
}

static struct arrival next_arrival(struct radix_heap *heap)
{
    struct arrivals *first = heap->bucket;
    while (first->count == 0)
        first++;
    if (first != heap->bucket) {
        heap->now = UNREACHABLE;
        for (size_t i = 0; i < first->count; i++)
            heap->now = MIN(first->arrival[i].time, heap->now);
        while (first->count > 0)
            file_arrival(heap, first->arrival[--first->count]);
    }
    heap->waiting--;
    return heap->bucket->arrival[--heap->bucket->count];
}

static inline void arrive(struct radix_heap *heap, uint64_t *time, uint32_t cell, uint64_t when)
{
    struct arrival arrival = {when, cell};
    time[cell] = when;
    heap->waiting++;
    file_arrival(heap, arrival);
}

/* For moves of many different times. `time` must be all UNREACHABLE. No cost may be zero. */
static void flood_terrain(const struct maze *maze, uint64_t *time)
{
    struct radix_heap heap;
    memset(&heap, 0, sizeof heap);
    for (uint32_t i = 0; i < start_count(maze); i++)
        if (!is_wall(maze, maze->query.starts[i]))
            arrive(&heap, time, maze->query.starts[i], time_at_start(maze));
    while (heap.waiting > 0) {
        struct arrival at = next_arrival(&heap);
        struct place from = maze_place(maze, at.cell);
        for (unsigned move = 0; move < moves_in(maze) && at.time == time[at.cell]; move++) {
            struct place to = place_after(from, move);
            uint32_t cell = maze_cell(maze, to);
            if (maze_holds(maze, to) && at.time + move_time(maze, cell, move) < time[cell] &&
                !is_wall(maze, cell) && !cuts_a_corner(maze, from, to))
                arrive(&heap, time, cell, at.time + move_time(maze, cell, move));
        }
    }
    for (size_t i = 0; i < COUNT_OF(heap.bucket); i++)
        free(heap.bucket[i].arrival);
}

#define NONE UINT32_MAX

/* A queue for each cost, threaded through `link`. Cells of one cost join in order of time, so each
 * queue stays sorted by itself. */
struct queues {
    uint32_t head[SOLVER_MAX_COST + 1], tail[SOLVER_MAX_COST + 1];
    uint32_t waiting, reached;
};

static inline void reach(struct oracle *oracle, struct queues *queues, const struct maze *maze,
                         uint32_t cell, uint64_t from_time)
{
    if (is_wall(maze, cell) || oracle->time[cell] != UNREACHABLE)
        return;
    uint32_t cost = cell_time(maze, cell);
    if (oracle->rank)
        oracle->rank[cell] = queues->reached++;
    oracle->time[cell] = from_time + cost;
    oracle->link[cell] = NONE;
    if (queues->head[cost] == NONE)
        queues->head[cost] = cell;
    else
        oracle->link[queues->tail[cost]] = cell;
    queues->tail[cost] = cell;
    queues->waiting++;
}

static void flood(struct oracle *oracle, const struct maze *maze)
{
    struct queues queues = {.waiting = 0};
    memset(queues.head, 0xFF, sizeof queues.head);
    uint32_t cols = maze->grid.cols, cells = maze_cells(maze);
    reach(oracle, &queues, maze, maze->query.start,
          time_at_start(maze) - cell_time(maze, maze->query.start));
    while (queues.waiting > 0) {
        uint64_t now = UNREACHABLE;
        uint32_t *head = NULL;
        for (int cost = 0; cost <= SOLVER_MAX_COST; cost++) {
            if (queues.head[cost] != NONE && oracle->time[queues.head[cost]] < now) {
                head = &queues.head[cost];
                now = oracle->time[*head];
            }
        }
        while (head && *head != NONE && oracle->time[*head] == now) {
            uint32_t cell = *head, col = cell % cols;
            *head = oracle->link[cell];
            queues.waiting--;
            if (cell >= cols)
                reach(oracle, &queues, maze, cell - cols, now);
            if (col > 0)
                reach(oracle, &queues, maze, cell - 1, now);
            if (col + 1 < cols)
                reach(oracle, &queues, maze, cell + 1, now);
            if (cell + cols < cells)
                reach(oracle, &queues, maze, cell + cols, now);
        }
    }
}

uint64_t time_by_way_of(const struct maze *maze, const uint64_t *time, struct place place,
                        unsigned back)
{
    struct place from = place_after(place, back);
    if (!maze_holds(maze, from) || time[maze_cell(maze, from)] == UNREACHABLE ||
        cuts_a_corner(maze, from, place))
        return UNREACHABLE;
    return time[maze_cell(maze, from)] + move_time(maze, maze_cell(maze, place), back);
}

/* The earliest time that a move into an open place gives. The four straight moves take equally
 * long, so only the earliest of those neighbours counts. */
static inline uint64_t best_arrival(const struct maze *maze, const uint64_t *time,
                                    struct place place)
{
    uint64_t best = UNREACHABLE;
    for (unsigned back = 0; back < STRAIGHT_MOVES; back++) {
        struct place beside = place_after(place, back);
        uint64_t there = maze_holds(maze, beside) ? time[maze_cell(maze, beside)] : UNREACHABLE;
        best = MIN(there, best);
    }
    best += best == UNREACHABLE ? 0 : move_time(maze, maze_cell(maze, place), SOLVER_UP);
    for (unsigned back = STRAIGHT_MOVES; back < moves_in(maze); back++) {
        uint64_t aslant = time_by_way_of(maze, time, place, back);
        best = MIN(aslant, best);
    }
    return best;
}

/* From a cell that costs nothing: to a neighbour of the same time and a lower rank, or NO_MOVE. */
static unsigned move_to_earlier(const struct maze *maze, const uint64_t *time, const uint32_t *rank,
                                struct place place)
{
    uint32_t cell = maze_cell(maze, place);
    for (unsigned move = 0; move < STRAIGHT_MOVES; move++) {
        struct place beside = place_after(place, move);
        if (maze_holds(maze, beside) && time[maze_cell(maze, beside)] == time[cell] &&
            rank[maze_cell(maze, beside)] < rank[cell])
            return move;
    }
    return NO_MOVE;
}

bool field_is_proven(const struct maze *maze, const uint64_t *time, const uint32_t *rank)
{
    bool proven = true;
    uint64_t at_start = time_at_start(maze);
    for (uint32_t row = 0, cell = 0; row < maze->grid.rows; row++) {
        for (uint32_t col = 0; col < maze->grid.cols; col++, cell++) {
            struct place place = {row, col};
            uint32_t cost = cell_cost(maze, cell);
            bool is_start =
                cell == maze->query.start ||
                (maze->query.other_start_count > 0 && which_start(maze, cell) < start_count(maze));
            uint64_t due = is_start ? at_start : best_arrival(maze, time, place);
            proven &= time[cell] == (cost == COST_WALL ? UNREACHABLE : due);
            if (cell_time(maze, cell) == 0 && cost != COST_WALL && !is_start && due != UNREACHABLE)
                proven &= rank && move_to_earlier(maze, time, rank, place) != NO_MOVE;
        }
    }
    return proven;
}

uint64_t oracle_solve(struct oracle *oracle, const struct maze *maze)
{
    size_t cells = maze_cells(maze);
    if (!oracle->time || cells > oracle->capacity) {
        oracle_free(oracle);
        oracle->time = (uint64_t *)xalloc_large(cells * sizeof *oracle->time);
        oracle->link = (uint32_t *)xalloc_large(cells * sizeof *oracle->link);
        oracle->capacity = cells;
    }
    if (!oracle->rank && maze->problem->has_zero_costs)
        oracle->rank = (uint32_t *)xalloc_large(oracle->capacity * sizeof *oracle->rank);
    memset(oracle->time, 0xFF, cells * sizeof *oracle->time);
    if (needs_of(maze) & ~(unsigned)SOLVER_FIELDS)
        flood_terrain(maze, oracle->time);
    else
        flood(oracle, maze);
    if (!field_is_proven(maze, oracle->time, oracle->rank))
        die("the harness has failed: its oracle's times for a %ux%u maze do not check out",
            maze->grid.rows, maze->grid.cols);
    return oracle->time[maze->query.goal];
}

static unsigned move_back(const struct oracle *oracle, const struct maze *maze, struct place at)
{
    if (cell_time(maze, maze_cell(maze, at)) == 0)
        return move_to_earlier(maze, oracle->time, oracle->rank, at);
    unsigned back = 0;
    while (time_by_way_of(maze, oracle->time, at, back) != oracle->time[maze_cell(maze, at)])
        back++;
    return back;
}

struct route oracle_route(struct oracle *oracle, const struct maze *maze)
{
    struct route route = {.time = oracle->time[maze->query.goal]};
    route.field = maze->query.rules.wants_field ? oracle->time : NULL;
    if (route.time == UNREACHABLE || route.field)
        return route;
    uint8_t *moves = (uint8_t *)oracle->link + maze_cells(maze);
    for (struct place at = maze_place(maze, maze->query.goal);
         (route.which_start = which_start(maze, maze_cell(maze, at))) == start_count(maze);) {
        unsigned back = move_back(oracle, maze, at);
        at = place_after(at, back);
        *--moves = (uint8_t)(back ^ 2);
        route.move_count++;
    }
    route.moves = moves;
    return route;
}

/* Every start costs the same, so the nearest is the first that a search from the goal reaches. */
void choose_nearest_start(struct maze *maze)
{
    uint32_t further = maze->problem->has_several_starts ? 0 : maze_cells(maze);
    while (further < maze_cells(maze) && !is_further_start(maze, further))
        further++;
    if (further == maze_cells(maze))
        return;
    struct maze reversed = *maze;
    reversed.query.start = maze->query.goal;
    AUTO_ORACLE oracle = {0};
    oracle_solve(&oracle, &reversed);
    uint32_t nearest = maze->query.start;
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
        if (oracle.time[cell] < oracle.time[nearest] && is_further_start(maze, cell))
            nearest = cell;
    maze_set_code(maze, maze->query.start, maze->problem->start);
    maze_set_usual(maze, nearest, cell_cost(maze, nearest));
    maze->query.start = nearest;
}

void oracle_free(struct oracle *oracle)
{
    free(oracle->time);
    free(oracle->link);
    free(oracle->rank);
    *oracle = (struct oracle){0};
}
