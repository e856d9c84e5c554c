/* Dial's algorithm in one byte per cell, without branches on the maze's contents.
 *
 * A byte holds the cell's cost until the cell's turn comes, then REACHED and its time modulo 32.
 * Neighbours' times differ by 10 at most, so that is enough to walk the canonical route back.
 * A bucket is drained in two flat passes, gather and deal, so no wall or monster costs a
 * misprediction. While only one cell is queued there is nothing to sort, and the search follows
 * its corridor without the ring. */
#include "common/grid.h"

enum {
    RING = 16,
    CACHED = 1 << 20, /* bytes that need no fetching ahead */
    NARROW = 256,     /* cells due in one second */
    TAKEN = 0x80,     /* gathered; makes the byte negative, and is harmless on a wall */
    REACHED = 0xC0,   /* above a time */
    CLOCK = 31,
};

struct search {
    struct padded grid;
    uint8_t *cell;
    uint32_t *first[RING], *end[RING];
    size_t capacity; /* of each bucket */
    size_t waiting;  /* cells in the ring */
    uint32_t now;
    uint64_t expanded;
};

static inline unsigned is_open(uint8_t byte)
{
    return (int8_t)byte > 0;
}

static inline uint8_t stamp(uint32_t time)
{
    return (uint8_t)(REACHED | (time & CLOCK));
}

/* All buckets share one capacity, so that one test a second covers every push. */
static void reserve(struct search *search, struct solver_scratch *scratch, size_t capacity)
{
    uint32_t *slots = scratch->alloc(scratch, RING * capacity * sizeof *slots);
    for (size_t i = 0; i < RING; i++, slots += capacity) {
        size_t count = search->first[i] ? (size_t)(search->end[i] - search->first[i]) : 0;
        if (count > 0)
            memcpy(slots, search->first[i], count * sizeof *slots);
        search->first[i] = slots;
        search->end[i] = slots + count;
    }
    search->capacity = capacity;
}

static inline int8_t greater(int8_t a, int8_t b)
{
    return (int8_t)(a > b ? a : b);
}

/* Appends the open neighbours of the due cells to the next second's bucket, as if all were free.
 * Returns whether any was a monster. All four loads come before any store, or each would wait
 * for the address of the store before it. */
static inline bool gather(struct search *search, const uint32_t *due, const uint32_t *last)
{
    uint8_t *cell = search->cell, now = stamp(search->now);
    uint32_t stride = search->grid.stride, *end = search->end[(search->now + 1) % RING];
    int8_t costliest = 0;
    /* A wide front keeps many cache misses in flight by itself. A narrow one would wait for each
     * row in turn, so it asks for rows ahead. */
    bool is_narrow = last - due <= NARROW && search->grid.size > CACHED;
    uintptr_t reach = 4 * (uintptr_t)stride;
    for (; due != last; due++) {
        uint32_t at = *due;
        const uint32_t beside[4] = {at - stride, at - 1, at + 1, at + stride};
        const uint8_t byte[4] = {cell[beside[0]], cell[beside[1]], cell[beside[2]],
                                 cell[beside[3]]};
        cell[at] = now;
        if (is_narrow) {
            fetch((uintptr_t)(cell + at) + reach);
            fetch((uintptr_t)(cell + at) - reach);
        }
        for (int i = 0; i < 4; i++) {
            cell[beside[i]] = byte[i] | TAKEN;
            *end = beside[i];
            end += is_open(byte[i]);
            costliest = greater(costliest, (int8_t)byte[i]);
        }
    }
    search->end[(search->now + 1) % RING] = end;
    return costliest > 1;
}

/* Moves the cells just gathered to the buckets of the seconds at which they are due. */
static inline void deal(struct search *search, uint32_t *gathered, const uint32_t *last)
{
    const uint8_t *cell = search->cell;
    uint32_t now = search->now;
    search->end[(now + 1) % RING] = gathered;
    for (; gathered != last; gathered++) {
        uint32_t at = *gathered;
        *search->end[(now + cell[at]) % RING]++ = at;
    }
}

static inline void drain(struct search *search)
{
    size_t slot = search->now % RING, next_slot = (slot + 1) % RING;
    uint32_t *due = search->first[slot], *last = search->end[slot];
    uint32_t *gathered = search->end[next_slot];
    bool any_monster = gather(search, due, last);
    search->end[slot] = due;
    search->expanded += (size_t)(last - due);
    search->waiting += (size_t)((search->end[next_slot] - gathered) - (last - due));
    if (any_monster)
        deal(search, gathered, search->end[next_slot]);
}

/* Moves the only queued cell along while it has one way on, and stops short of the goal.
 * Straight runs come first: their branches predict, so the loads need not wait for each other. */
static void follow_corridor(struct search *search)
{
    uint8_t *cell = search->cell;
    const struct padded grid = search->grid;
    uint32_t now = search->now, at = *--search->end[now % RING], steps = 0;
    cell[at] = stamp(now);
    for (;;) {
        unsigned ways = 0;
        for (unsigned move = 0; move < 4; move++)
            ways |= is_open(cell[at + grid.step[move]]) << move;
        if (ways == 0 || (ways & (ways - 1)) != 0)
            break;
        unsigned move = (ways >> 1) - (ways >> 3);
        uint32_t ahead = grid.step[move], side = grid.step[move ^ 1];
        if (at + ahead == grid.goal)
            break;
        do {
            at += ahead;
            now += cell[at];
            cell[at] = stamp(now);
            steps++;
        } while (is_open(cell[at + ahead]) && !is_open(cell[at + side]) &&
                 !is_open(cell[at - side]) && at + ahead != grid.goal);
    }
    search->now = now;
    search->expanded += steps;
    *search->end[now % RING]++ = at;
}

/* Returns whether the goal was reached; `now` is then the time of the cell before it. */
static bool run(struct search *search, struct solver_scratch *scratch)
{
    for (; search->waiting > 0; search->now++) {
        size_t due = (size_t)(search->end[search->now % RING] - search->first[search->now % RING]);
        if (due == 0)
            continue;
        if (search->waiting == 1)
            follow_corridor(search);
        size_t needed = search->waiting + 4 * due + 1;
        if (needed > search->capacity)
            reserve(search, scratch, 2 * needed);
        drain(search);
        if (!is_open(search->cell[search->grid.goal]))
            return true;
    }
    return false;
}

/* The way back is the first neighbour whose time is this cell's less its cost. */
static void walk_back(const struct search *search, const struct solver_problem *problem,
                      struct solver_scratch *scratch, struct solver_result *result)
{
    const uint8_t *cell = search->cell, *cost = problem->cost + problem->goal;
    const size_t stride = search->grid.stride, step[4] = {0 - stride, SIZE_MAX, stride, 1};
    const ptrdiff_t cols = problem->cols, unpadded_step[4] = {-cols, -1, cols, 1};
    uint32_t time = result->time, room = most_moves(problem, time);
    uint8_t *end = (uint8_t *)scratch->alloc(scratch, room) + room, *moves = end;
    for (size_t at = search->grid.goal, start = search->grid.start; at != start;) {
        time -= *cost;
#pragma GCC unroll 4
        for (unsigned back = 0; back < 4; back++)
            if (back == SOLVER_RIGHT || cell[at + step[back]] == stamp(time)) {
                at += step[back];
                cost += unpadded_step[back];
                *--moves = (uint8_t)(back ^ 2);
                break;
            }
    }
    give_moves(result, 0, moves, end);
}

static void solve(const struct solver_problem *problem, struct solver_scratch *scratch,
                  struct solver_result *result)
{
    result->status = SOLVER_UNREACHABLE;
    if (!ends_are_open(problem))
        return;
    uint32_t start_time = problem->cost[problem->start] - 1U;
    struct search search = {.grid = padded_grid(problem), .waiting = 1, .now = start_time};
    search.cell = padded_costs(&search.grid, problem, scratch);
    reserve(&search, scratch, 80);
    search.cell[search.grid.start] = stamp(start_time);
    *search.end[start_time % RING]++ = search.grid.start;

    bool stays = problem->start == problem->goal, found = stays || run(&search, scratch);
    result->expanded += search.expanded;
    result->queued = search.expanded + search.waiting;
    if (!found)
        return;
    result->status = SOLVER_FOUND;
    result->time = stays ? start_time : search.now + problem->cost[problem->goal];
    if (!problem->time_only)
        walk_back(&search, problem, scratch, result);
}

const struct solver solver_packed = {
    .name = "packed",
    .summary = "Dial in one byte per cell, branch-free, in portable C",
    .flags = SOLVER_CANONICAL,
    .solve = solve,
};
