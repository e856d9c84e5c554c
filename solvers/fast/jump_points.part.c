/* Jump point search (Harabor and Grastien), which jps.c explains. */
#include "methods.h"

#include "../common/min_heap.h"
#include "bit_blocks.h"

enum {
    FROM_START = 8,   /* in place of a move */
    LATEST = 1 << 30, /* so that times fit 32 bits */
};

/* A cell that the search has reached. It is small enough to be passed in registers. */
struct spot {
    struct block *block;
    uint32_t row, col; /* in the block */
};

/* A jump point, or a run that is paused. It is one leg from the jump point `parent`. */
struct ray {
    struct spot spot;
    uint32_t time, parent;
    uint32_t estimate;
    uint32_t move; /* the last, which it is to go on with */
};

struct rays {
    struct ray *at;
    size_t count, capacity;
};

struct search {
    struct terrain terrain;
    struct solver_scratch *scratch;
    struct tile_store blocks;
    struct rays points;    /* the jump points, each with the best time that it had when found */
    struct min_heap queue; /* of their numbers, by estimate; of equals, the newest is first */
    struct rays paused;    /* those that would leave a block with an estimate beyond the horizon */
    uint32_t horizon, least_paused;
    uint32_t parent; /* of the runs that are being followed */
    bool has_unequal_costs;
    size_t block_count;
    const uint32_t *goal_time; /* in its block, once that is made */
};

ALWAYS_INLINE struct place place_of(struct spot spot)
{
    return (struct place){spot.block->first.row + spot.row, spot.block->first.col + spot.col};
}

ALWAYS_INLINE struct ray ray_at(const struct search *search, struct spot spot, uint32_t time,
                                unsigned move)
{
    const struct terrain *terrain = &search->terrain;
    const struct place goal = {terrain->goal_row, terrain->goal_col};
    return (struct ray){spot, time, search->parent,
                        time + (uint32_t)least_time_between(terrain, place_of(spot), goal), move};
}

/* The block in which a cell is an inner one. The goal is a jump point from every side. */
__attribute__((returns_nonnull)) static struct block *block_of(struct search *search,
                                                               struct place place)
{
    uint32_t row = place.row / INNER, col = place.col / INNER;
    struct block *block = store_find(&search->blocks, row, col);
    if (block)
        return block;
    block = store_add(&search->blocks, row, col, sizeof *block);
    block->first = (struct place){row * INNER - 1, col * INNER - 1};
    UNROLLED(move, 4)
    {
        block->beside[move] = store_find(&search->blocks, row + row_step((unsigned)move),
                                         col + col_step((unsigned)move));
        if (block->beside[move])
            block->beside[move]->beside[move ^ 2] = block;
    }
    search->block_count++;
    search->has_unequal_costs |= !read_block(&search->terrain, block);
    const uint32_t goal[2] = {search->terrain.goal_row - block->first.row,
                              search->terrain.goal_col - block->first.col};
    if (goal[0] - 1 < INNER && goal[1] - 1 < INNER) {
        search->goal_time = &block->time[goal[0]][goal[1]];
        for (unsigned move = 0; move < 4; move++)
            block->stop[move][goal[1 - move % 2]] |= (uint64_t)1 << goal[move % 2];
    }
    return block;
}

static struct spot spot_of(struct search *search, struct place place)
{
    return (struct spot){block_of(search, place), place.row % INNER + 1, place.col % INNER + 1};
}

static void add_point(struct search *search, struct spot spot, uint32_t time, unsigned move)
{
    struct block *block = spot.block;
    if (!(block->lacks_time[spot.row] >> spot.col & 1) && block->time[spot.row][spot.col] <= time)
        return;
    block->lacks_time[spot.row] &= ~((uint64_t)1 << spot.col);
    block->time[spot.row][spot.col] = time;
    const struct ray ray = ray_at(search, spot, time, move);
    min_heap_push(&search->queue, search->scratch,
                  (uint64_t)ray.estimate << 32 | (uint32_t)~search->points.count);
    LIST_ADD(search->scratch, search->points, ray);
}

ALWAYS_INLINE void pause(struct search *search, struct ray ray)
{
    LIST_ADD(search->scratch, search->paused, ray);
    if (ray.estimate < search->least_paused)
        search->least_paused = ray.estimate;
}

/* For a run at the edge of a block: makes the next. Returns false if it pauses the run instead. */
static bool make_next_block(struct search *search, struct spot spot, uint32_t time, unsigned move)
{
    const struct ray ray = ray_at(search, spot, time, move);
    /* To make a block is quicker than to pause all its lines, so these runs go a block further. */
    if (ray.estimate > search->horizon + BITS * search->terrain.straight) {
        pause(search, ray);
        return false;
    }
    spot.block->beside[move] = block_of(search, moved(place_of(spot), move, 1));
    return true;
}

/* Follows a run that does not end at a wall within its block. */
ALWAYS_INLINE void follow_run(struct search *search, struct spot spot, uint32_t time, unsigned move)
{
    const uint32_t straight = search->terrain.straight, line = move % 2 ? spot.row : spot.col,
                   edge = move < SOLVER_DOWN ? 0 : LAST_BIT;
    uint32_t *bit = move % 2 ? &spot.col : &spot.row;
    do {
        const uint32_t end = end_of_run(spot.block->stop[move][line], *bit, move);
        time += gap(end, *bit) * straight;
        *bit = end;
        if (end != edge) {
            add_point(search, spot, time, move);
            return;
        }
        *bit ^= 1;
        time -= straight;
        if (!spot.block->beside[move] && !make_next_block(search, spot, time, move))
            return;
        spot.block = spot.block->beside[move];
        *bit = LAST_BIT - edge;
    } while (stops_before_wall(spot.block, line, *bit, move));
}

ALWAYS_INLINE void go_straight(struct search *search, struct spot spot, uint32_t time,
                               unsigned move)
{
    if (stops_before_wall(spot.block, move % 2 ? spot.row : spot.col,
                          move % 2 ? spot.col : spot.row, move))
        follow_run(search, spot, time, move);
}

/* From each cell of a diagonal, a best route may go on by either of the diagonal's parts. */
ALWAYS_INLINE void go_diagonally(struct search *search, struct spot spot, uint32_t time,
                                 unsigned move)
{
    const unsigned across = horizontal_part(move);
    for (;;) {
        const uint64_t *open = &spot.block->open[1][spot.row];
        if (~(open[0] & open[(int32_t)row_step(move)]) >> (spot.col - (across == SOLVER_LEFT)) & 3)
            return;
        struct spot next = {spot.block, spot.row + row_step(move), spot.col + col_step(move)};
        if ((next.row - 1 >= INNER) | (next.col - 1 >= INNER)) {
            const struct ray ray = ray_at(search, spot, time, move);
            if (ray.estimate > search->horizon) {
                pause(search, ray);
                return;
            }
            next = spot_of(search, place_of(next));
        }
        spot = next;
        time += search->terrain.diagonal;
        if (&spot.block->time[spot.row][spot.col] == search->goal_time)
            add_point(search, spot, time, move);
        go_straight(search, spot, time, vertical_part(move));
        go_straight(search, spot, time, across);
    }
}

/* Each move has a loop that is compiled for it. */
static void go(struct search *search, struct spot spot, uint32_t time, unsigned move)
{
    UNROLLED(i, 4)
    {
        if (move == SOLVER_UP_LEFT + (unsigned)i)
            go_diagonally(search, spot, time, SOLVER_UP_LEFT + (unsigned)i);
        if (move == (unsigned)i)
            go_straight(search, spot, time, (unsigned)i);
    }
}

ALWAYS_INLINE uint64_t is_open_beside(struct spot spot, uint32_t rows, uint32_t cols)
{
    return spot.block->open[1][spot.row + rows] >> (spot.col + cols) & 1;
}

/* A route goes on ahead, or turns round the end of a wall that it has come along. */
ALWAYS_INLINE void expand_after(struct search *search, struct spot spot, uint32_t time,
                                unsigned move)
{
    go_straight(search, spot, time, move);
    UNROLLED(turn, 2)
    {
        const unsigned side = (move + (turn ? 3 : 1)) % 4;
        if (is_open_beside(spot, row_step(side), col_step(side)) &
            ~is_open_beside(spot, row_step(side) - row_step(move),
                            col_step(side) - col_step(move))) {
            go_straight(search, spot, time, side);
            go(search, spot, time, SOLVER_UP_LEFT + (turn ? side : move));
        }
    }
}

static void expand(struct search *search, struct ray point)
{
    UNROLLED(move, 4)
    if (point.move == (unsigned)move)
        expand_after(search, point.spot, point.time, (unsigned)move);
    for (unsigned move = 0; move < FROM_START && point.move == FROM_START; move++)
        go(search, point.spot, point.time, move);
}

static uint32_t horizon_beyond(const struct search *search, uint32_t estimate)
{
    enum { SHARE = 16, STEPS = 12 };
    return estimate + estimate / SHARE + STEPS * search->terrain.straight;
}

/* Moves the horizon past the most promising of the paused rays, and lets them all try again. */
static void widen_horizon(struct search *search)
{
    search->horizon = horizon_beyond(search, search->least_paused);
    search->least_paused = UINT32_MAX;
    struct rays *paused = &search->paused;
    const size_t count = paused->count;
    for (size_t i = 0; i < count; i++) {
        const struct ray ray = paused->at[i];
        search->parent = ray.parent;
        if (ray.estimate > search->horizon)
            pause(search, ray);
        else
            go(search, ray.spot, ray.time, ray.move);
    }
    paused->count -= count;
    memmove(paused->at, paused->at + count, paused->count * sizeof *paused->at);
}

static void give_route(const struct search *search, struct ray point, struct solver_result *result)
{
    const uint32_t room = point.time / search->terrain.straight;
    uint8_t *end = (uint8_t *)search->scratch->alloc(search->scratch, room) + room, *moves = end;
    for (; point.move != FROM_START; point = search->points.at[point.parent]) {
        struct octile_leg leg =
            leg_between(place_of(search->points.at[point.parent].spot), place_of(point.spot));
        moves -= leg.diagonal_steps + leg.straight_steps;
        write_leg(moves, leg);
    }
    give_moves(result, search->terrain.starts[0], moves, end);
}

/* The ends may lie in clearings of a map that is otherwise strewn with walls. */
static bool has_too_many_points(const struct search *search)
{
    enum { POINTS_IN_A_BLOCK = 80, SPARE_POINTS = 256 };
    return search->points.count > SPARE_POINTS + POINTS_IN_A_BLOCK * search->block_count;
}

/* The estimates take every cell to cost 1, so the answer holds if the blocks that were read do. */
static bool search_points(struct search *search, bool yields_to_tiles, struct solver_result *result)
{
    struct ray point =
        ray_at(search, spot_of(search, first_start(&search->terrain)), 0, FROM_START);
    search->horizon = horizon_beyond(search, point.estimate);
    add_point(search, point.spot, 0, FROM_START);
    uint64_t time = SOLVER_NEVER, expanded = 0;
    while (time == SOLVER_NEVER && (search->queue.count > 0 || search->paused.count > 0)) {
        uint32_t next =
            search->queue.count > 0 ? (uint32_t)(search->queue.key[1] >> 32) : UINT32_MAX;
        if (search->has_unequal_costs || (next > LATEST && search->least_paused > LATEST) ||
            (yields_to_tiles && has_too_many_points(search)))
            return false;
        if (next > search->least_paused) {
            widen_horizon(search);
            continue;
        }
        search->parent = ~(uint32_t)min_heap_pop(&search->queue);
        point = search->points.at[search->parent];
        if (point.time != point.spot.block->time[point.spot.row][point.spot.col])
            continue;
        expanded++;
        if (next == point.time)
            time = point.time;
        else
            expand(search, point);
    }
    if (search->has_unequal_costs)
        return false;
    result->expanded = expanded;
    result->queued = search->points.count;
    if (give_time(&search->terrain, time, result))
        give_route(search, point, result);
    return true;
}

/* Whether tiles would be quicker, by what lies round the start and the goal. */
static bool suits_tiles(struct search *search)
{
#ifdef HAS_VECTORS
    const struct terrain *terrain = &search->terrain;
    const struct place start = first_start(terrain), goal = {terrain->goal_row, terrain->goal_col};
    if (!can_read_vectors(terrain))
        return true;
    const struct block *first = block_of(search, start);
    return search->has_unequal_costs || is_strewn(first) ||
           (block_of(search, goal) != first && is_strewn(block_of(search, goal)));
#else
    (void)search;
    return false;
#endif
}

static bool jump(const struct terrain *terrain, struct solver_scratch *scratch,
                 struct solver_result *result, bool yields_to_tiles)
{
    if (!is_octile_query(terrain) || least_time(terrain, terrain->rows, terrain->cols) >= LATEST)
        return false;
    if (go_directly(terrain, scratch, result))
        return true;
    if (terrain_cost(terrain, terrain->goal_row, terrain->goal_col) != 1)
        return false;
    enum { FIRST_RAYS = 256 };
    struct search search = {
        .terrain = *terrain,
        .scratch = scratch,
        .blocks = store_create(scratch, parts_of(terrain->rows, INNER),
                               parts_of(terrain->cols, INNER), NULL, NULL),
        .points = {scratch->alloc(scratch, FIRST_RAYS * sizeof(struct ray)), 0, FIRST_RAYS},
        .queue = min_heap_create(scratch),
        .paused = {scratch->alloc(scratch, FIRST_RAYS * sizeof(struct ray)), 0, FIRST_RAYS},
        .least_paused = UINT32_MAX};
    return !(yields_to_tiles && suits_tiles(&search)) &&
           search_points(&search, yields_to_tiles, result);
}

bool jump_points(const struct terrain *terrain, struct solver_scratch *scratch,
                 struct solver_result *result)
{
    return jump(terrain, scratch, result, false);
}

bool jump_points_if_quicker(const struct terrain *terrain, struct solver_scratch *scratch,
                            struct solver_result *result)
{
    return jump(terrain, scratch, result, may_use_vectors(terrain));
}
