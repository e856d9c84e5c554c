/* Dijkstra's algorithm over a table of moves, for any dimensions and any processor.
 *
 * A cell keeps the move by which it got its cost, and gets a new one only for a lower cost, so no
 * route can loop. The cells are held in pages that are made when a search first reaches them. */
#include "space.h"

#include "../fast/entry_heap.h"

enum { PAGE_CELLS = 256 };

struct page {
    double cost[PAGE_CELLS];
    int16_t move[PAGE_CELLS];
};

struct move {
    uint32_t step;
    ptrdiff_t offset, beside[2]; /* among the costs; `beside` are those that must be open */
    double weight;
};

struct search {
    struct found found;
    struct page **page;
    struct move *move;
    uint32_t reach[MAZEBENCH_MOST_DIMENSIONS]; /* of the longest move along each axis */
    struct entry_heap queue;
    /* Keys lose a bit if they must span both signs. A cell may then be taken a little early, and
     * again. */
    unsigned key_shift;
    /* Cells as cheap as the one taken last. In order, a plateau is crossed directly. */
    struct cell_list level;
};

static struct arrival arrival_at(const struct found *found, uint32_t cell)
{
    const struct page *page = ((const struct search *)found)->page[cell / PAGE_CELLS];
    return page ? (struct arrival){page->cost[cell % PAGE_CELLS], page->move[cell % PAGE_CELLS]}
                : NO_ARRIVAL;
}

static void write_arrays(const struct found *found)
{
    for (uint32_t cell = 0; cell < found->space->cells; cell++)
        write_arrival(found, cell, arrival_at(found, cell));
}

static struct page *new_page(struct solver_scratch *scratch)
{
    struct page *page = scratch->alloc(scratch, sizeof *page);
    for (size_t i = 0; i < PAGE_CELLS; i++) {
        page->cost[i] = INFINITY;
        page->move[i] = MAZEBENCH_UNREACHED;
    }
    return page;
}

ALWAYS_INLINE void arrive(struct search *search, uint32_t cell, struct arrival arrival,
                          bool is_level)
{
    struct solver_scratch *scratch = search->found.space->scratch;
    struct page **page = &search->page[cell / PAGE_CELLS];
    *page = *page ? *page : new_page(scratch);
    (*page)->cost[cell % PAGE_CELLS] = arrival.cost;
    (*page)->move[cell % PAGE_CELLS] = arrival.move;
    const uint64_t key = ordered(arrival.cost) >> search->key_shift;
    if (is_level)
        LIST_ADD(scratch, search->level, cell);
    else
        entry_heap_push(&search->queue, scratch, (struct heap_entry){key, .number = cell});
}

static bool stays_inside(const struct space *space, const uint32_t *coordinate, size_t move)
{
    for (size_t axis = 0; axis < space->dimensions; axis++)
        if (coordinate[axis] + (uint32_t)space->offset[move * space->dimensions + axis] >=
            space->shape[axis])
            return false;
    return true;
}

/* As in scikit-image, a start that is a wall is left at its own cost. */
static void expand(struct search *search, uint32_t cell, double so_far, bool is_in_turn)
{
    const struct space *space = search->found.space;
    uint32_t coordinate[MAZEBENCH_MOST_DIMENSIONS];
    const double *own = locate(space, cell, coordinate);
    bool is_inner = true;
    for (size_t axis = 0; axis < space->dimensions; axis++)
        is_inner &= coordinate[axis] >= search->reach[axis] &&
                    space->shape[axis] - coordinate[axis] > search->reach[axis];
    for (size_t i = 0; i < space->move_count; i++) {
        const struct move *move = &search->move[i];
        if (!is_inner && !stays_inside(space, coordinate, i))
            continue;
        const double step =
            move_cost(space, move->weight, *own, cost_or_wall(space, own[move->offset]));
        const double offer = so_far + step;
        if (offer < arrival_at(&search->found, cell + move->step).cost &&
            (!space->keeps_corners ||
             (cost_or_wall(space, own[move->beside[0]]) < (double)INFINITY &&
              cost_or_wall(space, own[move->beside[1]]) < (double)INFINITY)))
            arrive(search, cell + move->step, (struct arrival){offer, (int16_t)i},
                   is_in_turn && offer == so_far);
    }
}

static void list_moves(struct search *search, const struct space *space)
{
    search->move = space->scratch->alloc(space->scratch, space->move_count * sizeof *search->move);
    for (size_t i = 0; i < space->move_count; i++) {
        struct move move = {number_step(space, i), .weight = weight_of(space, i)};
        for (size_t axis = 0; axis < space->dimensions; axis++) {
            const int32_t offset = space->offset[i * space->dimensions + axis];
            const uint32_t length = offset < 0 ? 0 - (uint32_t)offset : (uint32_t)offset;
            search->reach[axis] = length > search->reach[axis] ? length : search->reach[axis];
            move.offset += move.beside[axis % 2] = offset * space->stride[axis];
        }
        search->move[i] = move;
    }
}

struct found *search_by_heap(const struct space *space)
{
    struct solver_scratch *scratch = space->scratch;
    const size_t table_bytes = (space->cells / PAGE_CELLS + 1) * sizeof(struct page *);
    struct search *search = scratch->alloc(scratch, sizeof *search);
    *search = (struct search){{space, arrival_at, write_arrays, INFINITY, 0},
                              filled_block(scratch, 0, table_bytes),
                              .queue = entry_heap_create(scratch),
                              .level = cell_list_create(scratch)};
    list_moves(search, space);
    const uint32_t *starts = space->search.starts, *end = starts + space->search.start_count;
    for (const uint32_t *start = starts; start != end; start++)
        search->key_shift |= own_cost(space, *start) < 0;
    for (const uint32_t *start = starts; start != end; start++)
        arrive(search, *start, (struct arrival){cost_at_start(space, *start), MAZEBENCH_START},
               false);
    /* A move from a negative start may lower the total, so those come before any thought of
     * stopping. */
    for (const uint32_t *start = starts; start != end; start++)
        if (own_cost(space, *start) < 0)
            expand(search, *start, cost_at_start(space, *start), false);
    while (search->queue.count > 0) {
        const struct heap_entry entry = entry_heap_pop(&search->queue);
        const double cost = arrival_at(&search->found, (uint32_t)entry.number).cost;
        if (ordered(cost) >> search->key_shift != entry.key)
            continue;
        search->level.at[0] = (uint32_t)entry.number;
        search->level.count = 1;
        for (size_t i = 0; i < search->level.count; i++) {
            if (has_reached_ends(&search->found, cost))
                return &search->found;
            expand(search, search->level.at[i], cost, true);
        }
    }
    return &search->found;
}
