/* The search in tiles/, for one start and a goal, four neighbours and costs up to 10. It declines
 * when it meets a higher cost. */
#include "methods.h"

#ifdef HAS_VECTORS
#include "tiles/search.h"

struct walker {
    const struct tile *tile;
    size_t row, col; /* in the tile */
};

/* Takes the move if the cell that it leads to has this time. */
ALWAYS_INLINE bool step_back(struct walker *walker, unsigned move, uint32_t time)
{
    struct walker next = *walker;
    size_t *moved = move % 2 ? &next.col : &next.row;
    *moved += move < SOLVER_DOWN ? SIZE_MAX : 1;
    if (__builtin_expect(*moved >= SIDE, 0)) {
        *moved %= SIDE;
        next.tile = next.tile->beside[move];
        if (next.tile->base == 0)
            return false;
    }
    if (!has_time(next.tile, byte_of(next.row, next.col), time))
        return false;
    *walker = next;
    return true;
}

/* Reads the canonical route from the times that the search has left in its tiles. A move up or down
 * asks for the maze's rows ahead, since each is a cache miss. */
static void walk_back(const struct search *search, struct solver_result *result)
{
    const struct terrain terrain = *search->terrain;
    struct solver_scratch *scratch = search->store.scratch;
    const ptrdiff_t bytes = terrain.is_wide ? 2 : 1, down = terrain.stride * bytes,
                    right = terrain.col_stride * bytes, step[4] = {-down, -right, down, right};
    /* A cost on the route is in its low byte, which comes first wherever there are vectors. */
    const uint8_t *cost = terrain_address(&terrain, terrain.goal_row, terrain.goal_col);
    const uint32_t cells = terrain.rows * terrain.cols,
                   room = search->best < cells ? search->best : cells;
    uint8_t *end = (uint8_t *)scratch->alloc(scratch, room) + room, *moves = end;
    struct walker walker = {search->goal_tile, search->goal_row % SIDE, search->goal_col % SIDE};
    for (uint32_t time = search->best; time != HEAD_START;) {
        time -= *cost;
        UNROLLED(back, 4)
        if (step_back(&walker, (unsigned)back, time) || back == SOLVER_RIGHT) {
            cost += step[back];
            if (back % 2 == 0)
                fetch((uintptr_t)cost + SIDE * (uintptr_t)step[back]);
            *--moves = (uint8_t)(back ^ 2);
            break;
        }
    }
    give_moves(result, terrain.starts[0], moves, end);
}

/* Visits tiles until none could improve the goal, or offer the canonical route a tie. */
VECTOR_CODE bool byte_tiles(const struct terrain *terrain, struct solver_scratch *scratch,
                            struct solver_result *result)
{
    struct search search;
    if (!search_begin(&search, terrain, scratch))
        return false;
    for (struct tile *tile;
         (tile = (struct tile *)queue_take(&search.queue)) && search.queue.floor <= search.best;) {
        bool matters = may_matter(&search, tile, tile->key);
        tile->key = NOT_QUEUED;
        if (matters && !visit(&search, tile))
            return false;
    }
    result->expanded = search.visits * SIDE * SIDE;
    result->queued = search.queued;
    const uint64_t time = search.best == UINT32_MAX ? SOLVER_NEVER : search.best - HEAD_START;
    if (give_time(terrain, time, result))
        walk_back(&search, result);
    return true;
}
#endif
