/* A query on a contraction hierarchy: from each end, a search that only climbs in rank. */
#include "hierarchy.h"
#include "methods.h"

enum { SEEN_FROM_END = -1, SPARE_MOVES = 32 };

/* The search from one end. */
struct climb {
    const struct hierarchy *hierarchy;
    const struct terrain *terrain;
    struct place end, other_end;
    uint32_t *time;    /* by rank; TOO_LONG until it is reached */
    int32_t *last_arc; /* of the way to a corner that has been reached; one more takes junk */
    uint64_t *waiting; /* a bit for each rank. Arcs only climb, so the lowest is final */
};

ALWAYS_INLINE void enter_at(void *context, struct place corner)
{
    struct climb *climb = context;
    const uint32_t rank = climb->hierarchy->rank[corner_number(&climb->hierarchy->map, corner)];
    climb->time[rank] = (uint32_t)least_time_between(climb->terrain, climb->end, corner);
    climb->last_arc[rank] = SEEN_FROM_END;
    climb->waiting[rank / 64] |= (uint64_t)1 << rank % 64;
}

/* The first corners are those that its end sees. */
static void begin_climb(struct climb *climb, struct solver_scratch *scratch)
{
    const struct corner_map map = climb->hierarchy->map;
    climb->time = filled_block(scratch, TOO_LONG >> 24, map.count * sizeof *climb->time);
    climb->last_arc = scratch->alloc(scratch, (map.count + 1) * sizeof *climb->last_arc);
    climb->waiting = filled_block(scratch, 0, (map.count / 64 + 1) * sizeof *climb->waiting);
    if (has_bit(map.corners, climb->end))
        enter_at(climb, climb->end);
    else
        look_round(&map, climb->end, enter_at, climb);
}

/* Passes a corner's time on, unless it cannot beat `best`, or a way down from a higher corner shows
 * that it is not the least. */
ALWAYS_INLINE void pass_on(const struct climb *climb, uint32_t rank, uint32_t best)
{
    const struct hierarchy *hierarchy = climb->hierarchy;
    const struct ranked_corner *corner = &hierarchy->corner[rank];
    const struct arc *arc = hierarchy->arc;
    uint32_t *time = climb->time;
    const uint32_t own = time[rank], first = corner[0].first_arc, end = corner[1].first_arc,
                   spare = hierarchy->map.count;
    if (own + least_time_between(climb->terrain, corner->place, climb->other_end) >= best)
        return;
    for (uint32_t i = first; i < end; i++)
        if (time[arc[i].to] + arc[i].time < own)
            return;
    for (uint32_t i = first; i < end; i++) {
        const uint32_t to = arc[i].to, offer = own + arc[i].time, old = time[to];
        time[to] = offer < old ? offer : old;
        climb->last_arc[offer < old ? to : spare] = (int32_t)i;
        climb->waiting[to / 64] |= (uint64_t)1 << to % 64;
    }
}

/* Returns the least time, or TOO_LONG, and sets the highest corner of that route. */
static uint32_t meet(const struct climb side[2], uint32_t *top, struct solver_result *result)
{
    uint32_t best = TOO_LONG;
    for (uint32_t word = 0; word <= side->hierarchy->map.count / 64; word++)
        for (size_t s = 0; s < 2; s++) {
            const struct climb climb = side[s];
            for (uint64_t *waiting = &climb.waiting[word]; *waiting != 0; result->expanded++) {
                const uint32_t rank = 64 * word + (uint32_t)__builtin_ctzll(*waiting),
                               through = side[0].time[rank] + side[1].time[rank];
                *waiting &= *waiting - 1;
                if (through < best) {
                    best = through;
                    *top = rank;
                }
                pass_on(&climb, rank, best);
            }
        }
    return best;
}

/* These return the end of the moves that they wrote. A run may write SPARE_MOVES past that. */
// NOLINTNEXTLINE(misc-no-recursion): as deep as the hierarchy, which is kept shallow
static uint8_t *write_piece(uint8_t *moves, const struct pair *pairs, uint32_t piece)
{
    while (piece & PIECE_IS_PAIR) {
        const uint32_t *part = pairs[piece >> PIECE_SHIFT].piece, turn = piece & PIECE_BACKWARDS;
        moves = write_piece(moves, pairs, part[turn != 0] ^ turn);
        piece = part[turn == 0] ^ turn;
    }
    const uint32_t count = piece >> PIECE_SHIFT;
    memset(moves, (int)(piece & PIECE_MOVE), SPARE_MOVES);
    if (count > SPARE_MOVES)
        memset(moves, (int)(piece & PIECE_MOVE), count);
    return moves + count;
}

/* The way from a corner down to the climb's end. */
static uint8_t *write_descent(uint8_t *moves, const struct climb *climb, uint32_t rank)
{
    const struct hierarchy *hierarchy = climb->hierarchy;
    while (climb->last_arc[rank] != SEEN_FROM_END) {
        const struct arc_route route = hierarchy->arc_route[climb->last_arc[rank]];
        moves = write_piece(moves, hierarchy->pair, route.piece ^ PIECE_BACKWARDS);
        rank = route.from;
    }
    struct octile_leg leg = leg_between(climb->end, hierarchy->corner[rank].place);
    return write_leg(moves, (struct octile_leg){leg.straight ^ 2, leg.diagonal ^ 2,
                                                leg.straight_steps, leg.diagonal_steps});
}

/* Eight moves at a time, from both ends. */
static void turn_round(uint8_t *first, uint8_t *end)
{
    const uint64_t opposite = 0x0202020202020202;
    for (uint64_t a, b; end - first >= 16; first += 8, end -= 8) {
        memcpy(&a, first, 8);
        memcpy(&b, end - 8, 8);
        memcpy(first, &(uint64_t){__builtin_bswap64(b) ^ opposite}, 8);
        memcpy(end - 8, &(uint64_t){__builtin_bswap64(a) ^ opposite}, 8);
    }
    for (; first < end; first++) {
        uint8_t move = *first;
        *first = *--end ^ 2;
        *end = move ^ 2;
    }
}

static void search_hierarchy(const struct hierarchy *hierarchy, const struct terrain *terrain,
                             struct solver_scratch *scratch, struct solver_result *result)
{
    const struct place start = first_start(terrain), goal = {terrain->goal_row, terrain->goal_col};
    struct climb side[2] = {{hierarchy, terrain, .end = start, .other_end = goal},
                            {hierarchy, terrain, .end = goal, .other_end = start}};
    begin_climb(&side[0], scratch);
    begin_climb(&side[1], scratch);
    uint32_t top = 0;
    const uint32_t time = meet(side, &top, result);
    if (!give_time(terrain, time == TOO_LONG ? SOLVER_NEVER : time, result))
        return;
    uint8_t *moves = scratch->alloc(scratch, time / terrain->straight + SPARE_MOVES),
            *middle = write_descent(moves, &side[0], top);
    turn_round(moves, middle);
    give_moves(result, terrain->starts[0], moves, write_descent(middle, &side[1], top));
}

void solve_prepared(const struct hierarchy *hierarchy, const struct terrain *terrain,
                    struct solver_scratch *scratch, struct solver_result *result)
{
    if (!hierarchy || !is_octile_query(terrain)) {
        solve_terrain(terrain, ANY_METHOD, scratch, result);
        return;
    }
    result->path = "hierarchy";
    if (!go_directly(terrain, scratch, result))
        search_hierarchy(hierarchy, terrain, scratch, result);
}
