/* Dijkstra's algorithm on the junctions of a maze of corridors.
 *
 * A front that is one cell wide wastes nearly all of a tile. Here a corridor is followed to its end
 * with no queue and no times kept, and only the junction there is queued. The search gives up where
 * junctions turn out to be many. With four neighbours its route is the canonical one. */
#include "methods.h"

#include "entry_heap.h"

enum { MOVE_BITS = 2 };

/* A corridor that was followed to a junction or the goal, or far enough. A start is one of no
 * length. */
struct leg {
    uint32_t end;          /* the cell */
    uint32_t before;       /* the leg that led to where this one begins */
    uint32_t first, count; /* its moves */
};

/* The junctions that the search has left are few cells out of many. They are in a hash table with
 * linear probing, which is at most half full. */
struct cell_set {
    uint32_t *slot; /* a cell plus one, or 0 */
    size_t count;
    unsigned bits;
};

static inline struct cell_set cell_set_create(struct solver_scratch *scratch, unsigned bits)
{
    return (struct cell_set){filled_block(scratch, 0, sizeof(uint32_t) << bits), 0, bits};
}

static inline uint32_t *cell_set_slot(const struct cell_set *set, uint32_t cell)
{
    const uint32_t golden_ratio = 0x9E3779B9, last = (1U << set->bits) - 1;
    uint32_t at = cell * golden_ratio >> (32 - set->bits);
    while (set->slot[at] != 0 && set->slot[at] != cell + 1)
        at = (at + 1) & last;
    return &set->slot[at];
}

/* Returns false if the cell was there already. */
static inline bool cell_set_add(struct cell_set *set, struct solver_scratch *scratch, uint32_t cell)
{
    uint32_t *slot = cell_set_slot(set, cell);
    if (*slot != 0)
        return false;
    *slot = cell + 1;
    if (++set->count >> (set->bits - 1)) {
        struct cell_set old = *set;
        *set = cell_set_create(scratch, old.bits + 2);
        set->count = old.count;
        for (size_t i = 0; i < (size_t)1 << old.bits; i++)
            if (old.slot[i] != 0)
                *cell_set_slot(set, old.slot[i] - 1) = old.slot[i];
    }
    return true;
}

struct corridors {
    struct solver_scratch *scratch;
    uint32_t goal;           /* or UINT32_MAX */
    struct entry_heap queue; /* of legs, by time */
    struct cell_set closed;
    struct leg *leg;
    uint8_t *move;
    size_t leg_count, leg_room, move_count, move_room;
    uint64_t walked;
};

struct walker {
    uint32_t row, col;
    uint64_t time;
    size_t move_count;
};

/* Of legs that reach a cell at one time, the first is that from the canonical neighbour. */
static void queue_leg(struct corridors *search, struct leg leg, uint64_t time, unsigned last_move)
{
    if (search->leg_count == search->leg_room)
        GROW(search->scratch, search->leg, search->leg_room);
    search->leg[search->leg_count] = leg;
    search->move_count = leg.first + leg.count;
    entry_heap_push(&search->queue, search->scratch,
                    (struct heap_entry){time << MOVE_BITS | (last_move ^ 2) % 4,
                                        .number = search->leg_count++});
}

ALWAYS_INLINE void make_room_for_moves(struct corridors *search, size_t count)
{
    while (search->move_room < count)
        GROW(search->scratch, search->move, search->move_room);
}

/* Returns false if the field has as early a time already. */
ALWAYS_INLINE bool enter_in_field(const struct terrain *terrain, uint32_t cell, uint64_t time)
{
    if (!terrain->field)
        return true;
    if (terrain->field[cell] <= time)
        return false;
    terrain->field[cell] = time;
    return true;
}

/* The moves of one kind from the walker to a cell, or UINT32_MAX if they do not lead there. */
ALWAYS_INLINE uint32_t moves_to(const struct terrain *terrain, struct walker walker, unsigned move,
                                uint32_t cell)
{
    uint32_t down = cell / terrain->cols - walker.row, right = cell % terrain->cols - walker.col;
    uint32_t along = move % 2 ? right : down;
    return (move % 2 ? down : right) != 0 ? UINT32_MAX : move < SOLVER_DOWN ? 0 - along : along;
}

/* From a cell whose only way on is straight ahead, passes the further cells that are the same. It
 * stops short of the goal and of `origin`. Its branches predict, so its loads need not wait for
 * each other. A side that is outside the maze is not looked at. */
ALWAYS_INLINE void run_straight(struct corridors *search, const struct terrain *terrain,
                                struct walker *walker, unsigned move, uint32_t origin)
{
    uint32_t place = move % 2 ? walker->col : walker->row,
             length = move % 2 ? terrain->cols : terrain->rows;
    uint32_t lane = move % 2 ? walker->row : walker->col,
             width = move % 2 ? terrain->rows : terrain->cols;
    uint32_t most = move < SOLVER_DOWN ? place : length - 1 - place, count = 0;
    uint32_t to_goal = moves_to(terrain, *walker, move, search->goal),
             to_origin = moves_to(terrain, *walker, move, origin);
    most = to_goal < most ? to_goal : most;
    most = to_origin < most ? to_origin : most;
    const ptrdiff_t ahead = move_offset(terrain, move),
                    across = move_offset(terrain, move % 2 ? SOLVER_DOWN : SOLVER_RIGHT);
    const uint32_t cell_step = row_step(move) * terrain->cols + col_step(move);
    ptrdiff_t next = offset_of(terrain, walker->row, walker->col) + ahead;
    for (uint32_t cell = walker->row * terrain->cols + walker->col; count + 1 < most;
         count++, next += ahead) {
        uint64_t time = walker->time + (uint64_t)cost_at_offset(terrain, next) * terrain->straight;
        if (cost_at_offset(terrain, next + ahead) == SOLVER_WALL ||
            (lane > 0 && (cost_at_offset(terrain, next - across) |
                          cost_at_offset(terrain, next + ahead - across))) ||
            (lane + 1 < width && (cost_at_offset(terrain, next + across) |
                                  cost_at_offset(terrain, next + ahead + across))) ||
            !enter_in_field(terrain, cell += cell_step, time))
            break;
        walker->time = time;
    }
    make_room_for_moves(search, walker->move_count + count);
    memset(search->move + walker->move_count, (int)move, count);
    walker->move_count += count;
    walker->row += count * row_step(move);
    walker->col += count * col_step(move);
}

/* Leaves the end of a leg by `move`, and queues the junction or the goal that this leads to, if
 * any. */
ALWAYS_INLINE void follow(struct corridors *search, const struct terrain *terrain,
                          struct heap_entry from, unsigned move)
{
    enum { LONG_RUN = 6, SHORT_LEG = 1024 };
    /* A very long corridor is taken in parts, as the goal may be near in another. */
    const size_t last_move = search->move_count + SHORT_LEG + search->walked / 8;
    const uint32_t origin = search->leg[from.number].end, goal = search->goal;
    struct walker walker = {origin / terrain->cols, origin % terrain->cols, from.key >> MOVE_BITS,
                            search->move_count};
    uint32_t cell;
    bool is_worth_queueing = false;
    for (unsigned straight = 0, ways = 0;; move = (unsigned)__builtin_ctz(ways)) {
        make_room_for_moves(search, walker.move_count + 1);
        search->move[walker.move_count++] = (uint8_t)move;
        walker.row += row_step(move);
        walker.col += col_step(move);
        walker.time += terrain_step(terrain, walker.row, walker.col, move);
        cell = walker.row * terrain->cols + walker.col;
        if (cell == origin || !enter_in_field(terrain, cell, walker.time))
            break;
        ways = legal_moves(terrain, walker.row, walker.col) & ~(1U << (move ^ 2));
        is_worth_queueing = cell == goal || (ways & (ways - 1)) != 0;
        if (is_worth_queueing || ways == 0)
            break;
        straight = (straight + 1) & (0U - (ways == 1U << move));
        if (straight == LONG_RUN && move < SOLVER_UP_LEFT) {
            is_worth_queueing = walker.move_count > last_move;
            if (is_worth_queueing)
                break;
            run_straight(search, terrain, &walker, move, origin);
        }
    }
    uint32_t first = (uint32_t)search->move_count, count = (uint32_t)walker.move_count - first;
    search->walked += count;
    if (is_worth_queueing)
        queue_leg(search, (struct leg){cell, (uint32_t)from.number, first, count}, walker.time,
                  move);
}

static void join_legs(const struct corridors *search, const struct leg *last,
                      struct solver_result *result)
{
    uint32_t count = 0;
    for (const struct leg *leg = last; leg->count > 0; leg = &search->leg[leg->before])
        count += leg->count;
    uint8_t *moves = (uint8_t *)search->scratch->alloc(search->scratch, count) + count;
    for (; last->count > 0; last = &search->leg[last->before])
        moves = memcpy(moves - last->count, search->move + last->first, last->count);
    give_moves(result, last->end, moves, moves + count);
}

/* One start walks a corridor twice at most, but each of many starts in one walks all of it. */
static bool is_too_slow(const struct corridors *search, const struct terrain *terrain)
{
    enum { CELLS_TO_A_JUNCTION = 4, SPARE_JUNCTIONS = 8 };
    return search->leg_count > SPARE_JUNCTIONS + search->walked / CELLS_TO_A_JUNCTION ||
           search->walked > 2 * (uint64_t)terrain->rows * terrain->cols;
}

ALWAYS_INLINE bool search_corridors(struct corridors *search, const struct terrain terrain,
                                    struct solver_result *result)
{
    uint64_t time = SOLVER_NEVER;
    struct heap_entry entry = {0};
    while (search->queue.count > 0 && time == SOLVER_NEVER) {
        entry = entry_heap_pop(&search->queue);
        const struct leg leg = search->leg[entry.number];
        time = leg.end == search->goal ? entry.key >> MOVE_BITS : time;
        if (leg.end == search->goal || !cell_set_add(&search->closed, search->scratch, leg.end))
            continue;
        unsigned ways = legal_moves(&terrain, leg.end / terrain.cols, leg.end % terrain.cols);
        if (leg.count > 0)
            ways &= ~(1U << (search->move[leg.first + leg.count - 1] ^ 2));
        for (; ways != 0; ways &= ways - 1)
            follow(search, &terrain, entry, (unsigned)__builtin_ctz(ways));
        if (is_too_slow(search, &terrain))
            return false;
    }
    result->expanded = search->walked;
    result->queued = search->leg_count;
    if (give_time(&terrain, time, result))
        join_legs(search, &search->leg[entry.number], result);
    return true;
}

static struct corridors search_from_starts(const struct terrain *terrain,
                                           struct solver_scratch *scratch)
{
    enum { FIRST_BITS = 7, FIRST_LEGS = 32, FIRST_MOVES = 1024 };
    struct corridors search = {
        .scratch = scratch,
        .goal = terrain->field ? UINT32_MAX : terrain->goal_row * terrain->cols + terrain->goal_col,
        .queue = entry_heap_create(scratch),
        .closed = cell_set_create(scratch, FIRST_BITS),
        .leg = scratch->alloc(scratch, FIRST_LEGS * sizeof *search.leg),
        .move = scratch->alloc(scratch, FIRST_MOVES),
        .leg_room = FIRST_LEGS,
        .move_room = FIRST_MOVES};
    if (terrain->field)
        memset(terrain->field, 0xFF,
               (size_t)terrain->rows * terrain->cols * sizeof *terrain->field);
    for (uint32_t i = 0; i < terrain->start_count && !is_goal_walled(terrain); i++) {
        uint32_t cell = terrain->starts[i];
        if (is_open_cell(terrain, cell / terrain->cols, cell % terrain->cols) &&
            enter_in_field(terrain, cell, 0))
            queue_leg(&search, (struct leg){.end = cell}, 0, 0);
    }
    return search;
}

/* Corridors have no square of four open cells. */
static bool starts_in_corridors(const struct terrain *terrain)
{
    enum { REACH = 3 };
    uint32_t start_row = terrain->starts[0] / terrain->cols,
             start_col = terrain->starts[0] % terrain->cols;
    for (uint32_t row = start_row > REACH ? start_row - REACH : 0; row < start_row + REACH; row++)
        for (uint32_t col = start_col > REACH ? start_col - REACH : 0; col < start_col + REACH;
             col++)
            if (is_open_cell(terrain, row, col) && is_open_cell(terrain, row, col + 1) &&
                is_open_cell(terrain, row + 1, col) && is_open_cell(terrain, row + 1, col + 1))
                return false;
    return true;
}

/* The plainest rules get a copy of the search that is compiled for them, since heap is at its
 * fastest there. */
bool corridors(const struct terrain *terrain, struct solver_scratch *scratch,
               struct solver_result *result)
{
    if (!starts_in_corridors(terrain))
        return false;
    struct corridors search = search_from_starts(terrain, scratch);
    struct terrain known = *terrain;
    if (!known.diagonal && !known.field && known.col_stride == 1) {
        known.straight = 1;
        if (known.is_wide)
            return search_corridors(&search, known, result);
        return search_corridors(&search, known, result);
    }
    return search_corridors(&search, known, result);
}
