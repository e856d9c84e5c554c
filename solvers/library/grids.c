/* mazebench_find_route and mazebench_find_distances, which take a struct mazebench_grid. */
#include "context.h"

#include "../fast/methods.h"
#include "weights.h"

#include <errno.h>
#include <math.h>

/* A grid from a later release's header is longer. That is harmless while its new fields are 0. */
static bool is_of_known_size(const struct mazebench_grid *grid)
{
    for (size_t byte = sizeof *grid; byte < grid->size; byte++)
        if (((const char *)grid)[byte] != 0)
            return false;
    return grid->size >= sizeof *grid;
}

static bool is_valid(const struct mazebench_grid *grid)
{
    return is_of_known_size(grid) && grid->cost &&
           (uint64_t)grid->rows * grid->cols <= MOST_CELLS &&
           (grid->cost_bits == 8 || grid->cost_bits == 16) && grid->cut_corners <= 1 &&
           (grid->diagonal == 0 || weights_for(grid->diagonal).diagonal != 0);
}

static bool is_inside(const struct mazebench_grid *grid, struct mazebench_cell cell)
{
    return cell.row < grid->rows && cell.col < grid->cols;
}

static int number_starts(struct mazebench *context, const struct mazebench_grid *grid,
                         const struct mazebench_cell *starts, size_t count)
{
    if (count > context->start_room) {
        uint32_t *room = realloc(context->starts, count * sizeof *room);
        if (!room)
            return ENOMEM;
        context->starts = room;
        context->start_room = count;
    }
    for (size_t i = 0; i < count; i++) {
        if (!is_inside(grid, starts[i]))
            return EINVAL;
        context->starts[i] = starts[i].row * grid->cols + starts[i].col;
    }
    return 0;
}

static int make_terrain(struct terrain *terrain, struct mazebench *context,
                        const struct mazebench_grid *grid, const struct mazebench_cell *starts,
                        size_t count)
{
    if (!context || !grid || !starts || count == 0 || count > MOST_CELLS || !is_valid(grid))
        return EINVAL;
    int status = number_starts(context, grid, starts, count);
    struct weights weights =
        grid->diagonal == 0 ? (struct weights){1, 0} : weights_for(grid->diagonal);
    ptrdiff_t col_stride = grid->col_stride ? grid->col_stride : 1;
    *terrain = (struct terrain){.rows = grid->rows,
                                .cols = grid->cols,
                                .cost = grid->cost,
                                .stride = grid->row_stride ? grid->row_stride
                                                           : col_stride * (ptrdiff_t)grid->cols,
                                .col_stride = col_stride,
                                .is_wide = grid->cost_bits == 16,
                                .straight = weights.straight,
                                .diagonal = weights.diagonal,
                                .cuts_corners = grid->cut_corners,
                                .starts = context->starts,
                                .start_count = (uint32_t)count};
    return status;
}

static double cost_of(uint64_t time, double straight)
{
    return time == SOLVER_NEVER ? (double)INFINITY : (double)(int64_t)time / straight;
}

/* A route without cells stands for none. */
static void find_route(struct mazebench *context, void *job)
{
    const struct terrain *terrain = job;
    struct solver_result result = {0};
    context->route.count = 0;
    solve_terrain(terrain, CORRIDORS_FIRST, &context->scratch, &result);
    if (result.status != SOLVER_FOUND)
        return;
    size_t count = (size_t)result.move_count + 1;
    struct mazebench_cell *cell = context->scratch.alloc(&context->scratch, count * sizeof *cell);
    cell[0] = (struct mazebench_cell){result.start / terrain->cols, result.start % terrain->cols};
    for (size_t i = 1; i < count; i++)
        cell[i] = (struct mazebench_cell){cell[i - 1].row + row_step(result.moves[i - 1]),
                                          cell[i - 1].col + col_step(result.moves[i - 1])};
    context->route =
        (struct mazebench_route){cost_of(result.long_time, terrain->straight), cell, count};
}

int mazebench_find_route(struct mazebench *context, const struct mazebench_grid *grid,
                         const struct mazebench_cell *starts, size_t start_count,
                         const struct mazebench_cell *goal, const struct mazebench_route **route)
{
    if (route)
        *route = NULL;
    struct terrain terrain;
    int status = make_terrain(&terrain, context, grid, starts, start_count);
    if (status != 0 || !route || !goal || !is_inside(grid, *goal))
        return status ? status : EINVAL;
    terrain.goal_row = goal->row;
    terrain.goal_col = goal->col;
    status = with_scratch(context, find_route, &terrain);
    *route = status == 0 && context->route.count > 0 ? &context->route : NULL;
    return status;
}

/* The times are written where the distances will be, and converted in place. */
static void find_distances(struct mazebench *context, void *job)
{
    const struct terrain *terrain = job;
    const double straight = terrain->straight;
    solve_terrain(terrain, CORRIDORS_FIRST, &context->scratch, &(struct solver_result){0});
    for (uint64_t *at = terrain->field, *end = at + (size_t)terrain->rows * terrain->cols; at < end;
         at++) {
        double distance = terrain->diagonal ? cost_of(*at, straight) : cost_of(*at, 1);
        memcpy(at, &distance, sizeof distance);
    }
}

int mazebench_find_distances(struct mazebench *context, const struct mazebench_grid *grid,
                             const struct mazebench_cell *starts, size_t start_count,
                             double *distances)
{
    struct terrain terrain;
    int status = make_terrain(&terrain, context, grid, starts, start_count);
    if (status != 0 || !distances)
        return status ? status : EINVAL;
    terrain.field = (uint64_t *)(void *)distances;
    return with_scratch(context, find_distances, &terrain);
}
