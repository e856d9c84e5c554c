/* Dijkstra's algorithm in two dimensions, with tiles in the queue in place of cells. Each of the
 * files that include this one compiles it for an instruction set, as the function TILE_METHOD.
 *
 * A tile's key is the least total that it has yet to take in, so one below every key is true. */
#ifndef SOLVERS_LIBRARY_SPACE_TILES_H
#define SOLVERS_LIBRARY_SPACE_TILES_H

#include "../fast/entry_heap.h"
#include "../fast/tile_store.h"
#include "space_relax.h"

struct search {
    struct found found;
    struct tile outside;
    struct moves moves;
    struct tile_store store;
    struct entry_heap queue;
    struct tile *latest_visited;
    /* The tiles whose key is that of the one being visited wait in order, so a plateau is crossed
     * evenly. */
    double level;
    struct tile *last_level;
};

/* Where a cell is among those of a layer. */
static inline size_t slot_of(uint32_t row, uint32_t col)
{
    return (row % BLOCK * BLOCK + col % BLOCK) * DOUBLES + row % HEIGHT / BLOCK * BLOCKS_ACROSS +
           col % WIDTH / BLOCK;
}

static inline double *layer_of(struct tile *tile, enum layer layer)
{
    return (double *)tile->cell[layer];
}

/* The tile outside stands for one that has not been made. */
static inline struct tile *tile_of(const struct search *search, uint32_t row, uint32_t col)
{
    struct tile *tile = store_find(&search->store, row / HEIGHT, col / WIDTH);
    return tile ? tile : search->store.outside;
}

/* Tiles are made in the order of the search, so the processor cannot guess which comes next. */
static inline void fetch_layer(const struct tile *tile, enum layer layer)
{
    for (size_t byte = 0; byte < sizeof tile->cell[layer]; byte += 64)
        fetch((uintptr_t)tile->cell[layer] + byte);
    fetch((uintptr_t)(layer == TOTALS ? (const void *)tile->way : (const void *)tile->beside));
}

static struct arrival arrival_in(const struct search *search, struct tile *tile, size_t slot)
{
    return (struct arrival){layer_of(tile, TOTALS)[slot],
                            search->moves.number[tile->way[slot] & ~HAS_TWIN]};
}

static struct arrival arrival_at(const struct found *found, uint32_t cell)
{
    const struct search *search = (const struct search *)found;
    const uint32_t row = cell / found->space->shape[1], col = cell % found->space->shape[1];
    return arrival_in(search, tile_of(search, row, col), slot_of(row, col));
}

VECTOR_CODE static void write_arrays(const struct found *given)
{
    const struct search *search = (const struct search *)given;
    const struct space space = *given->space;
    const struct found found = {&space, .last_cost = given->last_cost};
    const uint32_t rows = space.shape[0], cols = space.shape[1];
    for (uint32_t top = 0; top < rows; top += HEIGHT)
        for (uint32_t left = 0; left < cols; left += WIDTH) {
            struct tile *tile = tile_of(search, top, left);
            fetch_layer(tile_of(search, top, left + 2 * WIDTH), TOTALS);
            for (uint32_t row = top; row < top + HEIGHT && row < rows; row++)
                UNROLLED(col, WIDTH)
            if (left + (uint32_t)col < cols)
                write_arrival(&found, (size_t)row * cols + left + (size_t)col,
                              arrival_in(search, tile, slot_of(row, (uint32_t)col)));
        }
}

VECTOR_INLINE void clear_tile(struct tile *tile)
{
    EACH_CELL(i, j) tile->cell[TOTALS][i][j] = tile->cell[COSTS][i][j] = all_doubles(INFINITY);
    memset(tile->way, NO_WAY, sizeof tile->way);
    tile->beside[AT_START] = NULL;
    tile->key = INFINITY;
}

/* Its place is counted in tiles. */
VECTOR_CODE static struct tile *touch_tile(struct search *search, uint32_t row, uint32_t col)
{
    struct tile *tile = store_find(&search->store, row, col);
    if (tile)
        return tile;
    const struct space *space = search->found.space;
    clear_tile(tile = store_add(&search->store, row, col, sizeof *tile));
    store_prefetch(&search->store, sizeof *tile);
    tile->row = row;
    tile->col = col;
    const uint32_t rows = span_inside(row * HEIGHT, HEIGHT, space->shape[0]).end,
                   cols = span_inside(col * WIDTH, WIDTH, space->shape[1]).end;
    const ptrdiff_t down = space->stride[0], right = space->stride[1];
    const double *first = space->cost + row * HEIGHT * down + col * WIDTH * right;
    for (uint32_t i = 0; i < rows; i++)
        UNROLLED(j, WIDTH)
    if ((uint32_t)j < cols)
        layer_of(tile, COSTS)[slot_of(i, (uint32_t)j)] = first[i * down + j * right];
    /* The costs of the tiles beside this one will soon be needed, and are in no cache. */
    UNROLLED(i, HEIGHT)
    {
        const uintptr_t line = (uintptr_t)first + (uintptr_t)(i * down) * sizeof *first;
        fetch(line + (uintptr_t)((2 * WIDTH - 1) * right) * sizeof *first);
        fetch(line - (uintptr_t)(WIDTH * right) * sizeof *first);
        fetch(line + (uintptr_t)(HEIGHT * down) * sizeof *first);
        fetch(line - (uintptr_t)(HEIGHT * down) * sizeof *first);
    }
    EACH_CELL(i, j)
    {
        doubles *cost = &tile->cell[COSTS][i][j];
        *cost =
            doubles_chosen(*cost >= all_doubles(space->least_cost), *cost, all_doubles(INFINITY));
    }
    return tile;
}

static inline void enqueue(struct search *search, struct tile *tile, double key)
{
    if (key >= tile->key)
        return;
    tile->key = key;
    if (key == search->level)
        search->last_level = search->last_level->next_level = tile;
    else
        entry_heap_push(&search->queue, search->store.scratch,
                        (struct heap_entry){ordered(key), .pointer = tile});
}

/* Each set of rules gets a copy of `work` that is compiled for it. */
#define WITH_FIXED_RULES(moves, work)                                                              \
    UNROLLED(rules, 5)                                                                             \
    if ((moves).has_diagonals + (moves).keeps_corners * 3 + (moves).takes_mean * 2 == rules) {     \
        (moves).has_diagonals = rules % 2 || rules == 4, (moves).takes_mean = rules / 2 == 1,      \
        (moves).keeps_corners = rules == 4;                                                        \
        work; /* NOLINT(bugprone-macro-parentheses) */                                             \
    }

VECTOR_CODE static void visit(struct search *search, struct tile *tile)
{
    if (!tile->beside[AT_START]) {
        for (uint32_t way = 0; way < WAYS; way++)
            tile->beside[way] =
                touch_tile(search, tile->row + way / 3 - 1, tile->col + way % 3 - 1);
        tile->visited_before = search->latest_visited;
        search->latest_visited = tile;
    }
    struct moves moves = search->moves;
    double offer[WAYS] = {0};
    WITH_FIXED_RULES(moves, relax_tile(&moves, tile, offer))
    tile->key = INFINITY;
    for (size_t way = 0; way < WAYS; way++)
        enqueue(search, tile->beside[way], offer[way]);
}

VECTOR_CODE static void visit_in_order(struct search *search)
{
    while (search->queue.count > 0) {
        const struct heap_entry entry = entry_heap_pop(&search->queue);
        struct tile *tile = search->last_level = entry.pointer;
        if (ordered(tile->key) != entry.key)
            continue;
        for (search->level = tile->key;; tile = tile->next_level) {
            if (has_reached_ends(&search->found, search->level))
                return;
            visit(search, tile);
            if (tile == search->last_level)
                break;
        }
    }
}

static double cost_in(const struct search *search, uint32_t row, uint32_t col)
{
    return layer_of(tile_of(search, row, col), COSTS)[slot_of(row, col)];
}

/* Gives a way in to each neighbour that has none, and that a move from this cell reaches for
 * nothing. */
static void cross_plateau(const struct search *search, struct cell_list *list, uint32_t row,
                          uint32_t col)
{
    const struct space *space = search->found.space;
    const double total = layer_of(tile_of(search, row, col), TOTALS)[slot_of(row, col)];
    static const uint8_t straight_first[] = {1, 3, 5, 7, 0, 2, 6, 8};
    for (size_t i = 0; i < (search->moves.has_diagonals ? 8U : 4U); i++) {
        const uint32_t way = straight_first[i], to_row = row + way / 3 - 1,
                       to_col = col + way % 3 - 1;
        struct tile *tile = tile_of(search, to_row, to_col);
        const size_t slot = slot_of(to_row, to_col);
        if (tile->way[slot] != (NO_WAY | HAS_TWIN) || layer_of(tile, TOTALS)[slot] != total)
            continue;
        const double step = move_cost(space, search->moves.weight[way], cost_in(search, row, col),
                                      layer_of(tile, COSTS)[slot]);
        if (total + step != total ||
            (space->keeps_corners &&
             (isinf(cost_in(search, row, to_col)) || isinf(cost_in(search, to_row, col)))))
            continue;
        tile->way[slot] = (uint8_t)way;
        LIST_ADD(space->scratch, *list, to_row * space->shape[1] + to_col);
    }
}

/* A plateau is entered from all of its edges at once, so that a route across it is direct. */
static void cross_plateaus(const struct search *search)
{
    const uint32_t cols = search->found.space->shape[1];
    struct cell_list list = cell_list_create(search->store.scratch);
    for (struct tile *tile = search->latest_visited; tile; tile = tile->visited_before)
        for (uint32_t row = tile->row * HEIGHT, i = 0; i < HEIGHT * WIDTH; i++) {
            const uint8_t way = tile->way[slot_of(i / WIDTH, i)];
            if (way >= HAS_TWIN && way != (NO_WAY | HAS_TWIN))
                cross_plateau(search, &list, row + i / WIDTH, tile->col * WIDTH + i % WIDTH);
        }
    for (size_t i = 0; i < list.count; i++)
        cross_plateau(search, &list, list.at[i] / cols, list.at[i] % cols);
}

VECTOR_CODE static void find_all_ways(struct search *search)
{
    const struct space *space = search->found.space;
    struct moves moves = search->moves;
    bool has_plateau = false;
    for (struct tile *tile = search->latest_visited; tile; tile = tile->visited_before) {
        if (tile->visited_before) {
            fetch_layer(tile->visited_before, TOTALS);
            fetch_layer(tile->visited_before, COSTS);
        }
        WITH_FIXED_RULES(moves, has_plateau |= find_ways(&moves, tile))
    }
    for (size_t i = 0; i < space->search.start_count; i++) {
        const uint32_t row = space->search.starts[i] / space->shape[1],
                       col = space->search.starts[i] % space->shape[1];
        tile_of(search, row, col)->way[slot_of(row, col)] = AT_START | HAS_TWIN;
    }
    if (has_plateau)
        cross_plateaus(search);
}

/* False unless the moves are the four or the eight to a cell's neighbours, of some length. */
static bool read_moves(struct moves *moves, const struct space *space)
{
    enum { STRAIGHT_WAYS = 0252, ALL_WAYS = 0757 };
    unsigned ways = 0;
    *moves =
        (struct moves){.number = {[AT_START] = MAZEBENCH_START, [NO_WAY] = MAZEBENCH_UNREACHED},
                       .has_diagonals = space->move_count == 8,
                       .keeps_corners = space->keeps_corners && space->move_count == 8,
                       .takes_mean = space->takes_mean};
    for (size_t move = 0; move < space->move_count; move++) {
        const uint32_t down = (uint32_t)space->offset[2 * move] + 1,
                       right = (uint32_t)space->offset[2 * move + 1] + 1;
        if (down > 2 || right > 2 || !isnormal(weight_of(space, move)))
            return false;
        ways |= 1U << (3 * down + right);
        moves->weight[3 * down + right] = weight_of(space, move);
        moves->number[3 * down + right] = (int16_t)move;
    }
    return ways == (moves->has_diagonals ? ALL_WAYS : STRAIGHT_WAYS);
}

/* In a thin space, most of each tile would be empty. */
static bool suits_tiles(const struct space *space)
{
    bool suits = space->dimensions == 2 && space->shape[0] > HEIGHT && space->shape[1] > WIDTH;
    for (size_t i = 0; i < space->search.start_count && suits; i++)
        suits = cost_or_wall(space, own_cost(space, space->search.starts[i])) < (double)INFINITY;
    return suits;
}

VECTOR_CODE struct found *TILE_METHOD(const struct space *space)
{
    struct solver_scratch *scratch = space->scratch;
    struct search *search = scratch->alloc(scratch, sizeof *search);
    if (!suits_tiles(space) || !read_moves(&search->moves, space))
        return NULL;
    search->found = (struct found){space, arrival_at, write_arrays, INFINITY, 0};
    search->store = store_create(scratch, parts_of(space->shape[0], HEIGHT),
                                 parts_of(space->shape[1], WIDTH), NULL, &search->outside);
    search->queue = entry_heap_create(scratch);
    search->latest_visited = NULL;
    search->level = -1;
    clear_tile(&search->outside);
    for (size_t i = 0; i < space->search.start_count; i++) {
        const uint32_t start = space->search.starts[i], row = start / space->shape[1],
                       col = start % space->shape[1];
        struct tile *tile = touch_tile(search, row / HEIGHT, col / WIDTH);
        enqueue(search, tile,
                layer_of(tile, TOTALS)[slot_of(row, col)] = cost_at_start(space, start));
    }
    visit_in_order(search);
    if (space->search.last_moves || space->search.end_count > 0)
        find_all_ways(search);
    return &search->found;
}

#endif
