/* The functions that take a struct mazebench_space. */
#include "space.h"

#include "../fast/vector/vector.h"

static struct found *run_method(const struct space *space)
{
    struct found *found = NULL;
#ifdef HAS_AVX2
    found = avx512_works() ? search_by_avx512_tiles(space) : NULL;
#endif
#ifdef HAS_VECTORS
    found = !found && vectors_work() ? search_by_tiles(space) : found;
#endif
    return found ? found : search_by_heap(space);
}

/* The moves may be the caller's, so they are not trusted to lead to a start. */
static void trace(struct mazebench *context, const struct found *found, uint32_t cell)
{
    const struct space *space = found->space;
    struct cell_list back = cell_list_create(space->scratch);
    for (int16_t move = 0; move != MAZEBENCH_START;
         cell -= move < 0 ? 0 : number_step(space, (size_t)move)) {
        if (cell >= space->cells || back.count == space->cells)
            return;
        move = found->at(found, cell).move;
        if (move < MAZEBENCH_START || move >= (int32_t)space->move_count)
            return;
        LIST_ADD(space->scratch, back, cell);
    }
    for (uint32_t *first = back.at, *last = first + back.count - 1; first < last; first++, last--) {
        cell = *first;
        *first = *last;
        *last = cell;
    }
    context->trail.cells = back.at;
    context->trail.count = back.count;
}

void search_space(struct mazebench *context, void *space)
{
    const struct mazebench_search *search = &((struct space *)space)->search;
    context->trail = (struct mazebench_trail){INFINITY, NULL, 0};
    struct found *found = run_method(space);
    look_at_ends(found);
    if (search->costs)
        found->write_arrays(found);
    uint32_t nearest = 0;
    for (size_t i = 0; i < search->end_count; i++)
        if (found->at(found, search->ends[i]).cost < context->trail.cost)
            context->trail.cost = found->at(found, nearest = search->ends[i]).cost;
    if (context->trail.cost < (double)INFINITY)
        trace(context, found, nearest);
}

static bool read_space(struct space *space, struct mazebench *context,
                       const struct mazebench_space *given)
{
    if (!context || !given || !is_of_known_size(given, given->size, sizeof *given) ||
        !given->cost || !given->shape || given->dimensions - 1 >= MAZEBENCH_MOST_DIMENSIONS ||
        given->move_count > INT16_MAX || !given->offsets || !given->lengths ||
        given->rule > MAZEBENCH_MEAN_OF_CELLS)
        return false;
    *space = (struct space){given->cost,
                            given->dimensions,
                            1,
                            given->move_count,
                            .offset = given->offsets,
                            .length = given->lengths,
                            .takes_mean = given->rule == MAZEBENCH_MEAN_OF_CELLS,
                            .pays_for_start = given->rule == MAZEBENCH_SUM_OF_CELLS,
                            .scratch = &context->scratch};
    for (size_t axis = given->dimensions; axis-- > 0; space->cells *= space->shape[axis]) {
        space->shape[axis] = given->shape[axis];
        space->stride[axis] = given->strides ? given->strides[axis] : (ptrdiff_t)space->cells;
        if (space->shape[axis] == 0 || space->shape[axis] > MOST_CELLS / space->cells)
            return false;
    }
    bool is_valid = true;
    for (size_t move = 0; move < given->move_count; move++)
        is_valid &= given->lengths[move] >= 0;
    return is_valid;
}

static bool are_inside(const struct space *space, const uint32_t *cells, size_t count)
{
    for (size_t i = 0; i < count; i++)
        if (!cells || cells[i] >= space->cells)
            return false;
    return true;
}

static int give_trail(struct mazebench *context, int status, const struct mazebench_trail **trail)
{
    if (trail)
        *trail = status == 0 && context->trail.count > 0 ? &context->trail : NULL;
    return status;
}

int mazebench_search_space(struct mazebench *context, const struct mazebench_space *space,
                           const struct mazebench_search *search,
                           const struct mazebench_trail **trail)
{
    struct space own;
    if (!read_space(&own, context, space) || !search ||
        !is_of_known_size(search, search->size, sizeof *search) || search->start_count == 0 ||
        !are_inside(&own, search->starts, search->start_count) ||
        !are_inside(&own, search->ends, search->end_count) ||
        (search->last_moves && !search->costs))
        return give_trail(context, EINVAL, trail);
    own.search = *search;
    return give_trail(context, with_scratch(context, search_space, &own), trail);
}

static struct arrival arrival_in_arrays(const struct found *found, uint32_t cell)
{
    return (struct arrival){found->space->search.costs[cell],
                            found->space->search.last_moves[cell]};
}

static void trace_in_arrays(struct mazebench *context, void *job)
{
    const struct space *space = job;
    context->trail = (struct mazebench_trail){space->search.costs[*space->search.ends], NULL, 0};
    if (context->trail.cost < (double)INFINITY)
        trace(context, &(struct found){space, .at = arrival_in_arrays}, *space->search.ends);
}

int mazebench_trace(struct mazebench *context, const struct mazebench_space *space,
                    const double *costs, const int16_t *last_moves, uint32_t end,
                    const struct mazebench_trail **trail)
{
    struct space own;
    if (!read_space(&own, context, space) || !costs || !last_moves || end >= own.cells || !trail)
        return give_trail(context, EINVAL, trail);
    own.search = (struct mazebench_search){
        .ends = &end, .costs = (double *)costs, .last_moves = (int16_t *)last_moves};
    return give_trail(context, with_scratch(context, trace_in_arrays, &own), trail);
}
