/* The functions that take a struct mazebench_grid. */
#include "space.h"

#include "../fast/hierarchy.h"
#include "../fast/methods.h"
#include "weights.h"

#include <float.h>

static bool is_valid(const struct mazebench_grid *grid)
{
    return is_of_known_size(grid, grid->size, sizeof *grid) && grid->cost &&
           (uint64_t)grid->rows * grid->cols <= MOST_CELLS &&
           (grid->cost_bits == 8 || grid->cost_bits == 16 || grid->cost_bits == 64) &&
           grid->cut_corners <= 1 &&
           (grid->diagonal == 0 ||
            (grid->cost_bits == 64 ? grid->diagonal >= 1 && isfinite(grid->diagonal)
                                   : weights_for(grid->diagonal).diagonal != 0));
}

static bool is_inside(const struct terrain *terrain, struct mazebench_cell cell)
{
    return cell.row < terrain->rows && cell.col < terrain->cols;
}

static struct terrain terrain_of_grid(const struct mazebench_grid *grid)
{
    struct weights weights =
        grid->diagonal == 0 ? (struct weights){1, 0} : weights_for(grid->diagonal);
    ptrdiff_t col_stride = grid->col_stride ? grid->col_stride : 1;
    return (struct terrain){.rows = grid->rows,
                            .cols = grid->cols,
                            .cost = grid->cost,
                            .stride = grid->row_stride ? grid->row_stride
                                                       : col_stride * (ptrdiff_t)grid->cols,
                            .col_stride = col_stride,
                            .is_wide = grid->cost_bits == 16,
                            .straight = weights.straight,
                            .diagonal = weights.diagonal,
                            .cuts_corners = grid->cut_corners};
}

static int make_terrain(struct terrain *terrain, struct mazebench *context,
                        const struct mazebench_grid *grid, const struct mazebench_cell *starts,
                        size_t count)
{
    if (!context || !grid || !starts || count == 0 || count > MOST_CELLS || !is_valid(grid))
        return EINVAL;
    *terrain = terrain_of_grid(grid);
    if (count > context->start_room) {
        uint32_t *room = realloc(context->starts, count * sizeof *room);
        if (!room)
            return ENOMEM;
        context->starts = room;
        context->start_room = count;
    }
    for (size_t i = 0; i < count; i++) {
        if (!is_inside(terrain, starts[i]))
            return EINVAL;
        context->starts[i] = starts[i].row * grid->cols + starts[i].col;
    }
    terrain->starts = context->starts;
    terrain->start_count = (uint32_t)count;
    return 0;
}

struct mazebench_prepared {
    struct mazebench_grid grid;
    const struct hierarchy *hierarchy; /* or NULL */
    struct mazebench *memory;          /* of the hierarchy */
    uint64_t cells[];
};

struct query {
    const struct mazebench_grid *grid;
    struct terrain terrain;
    const struct hierarchy *hierarchy;
};

/* For a grid of doubles. It writes the distances, or else sets the context's route. */
static void search_fractions(struct mazebench *context, const struct query *query,
                             double *distances)
{
    static const int32_t offsets[] = {-1, 0, 0, -1, 1, 0, 0, 1, -1, -1, 1, -1, 1, 1, -1, 1};
    const struct terrain *terrain = &query->terrain;
    const double diagonal = query->grid->diagonal,
                 lengths[] = {1, 1, 1, 1, diagonal, diagonal, diagonal, diagonal};
    const uint32_t goal = terrain->goal_row * terrain->cols + terrain->goal_col;
    struct space space = {
        terrain->cost,
        2,
        terrain->rows * terrain->cols,
        diagonal != 0 ? 8 : 4,
        {terrain->rows, terrain->cols},
        {terrain->stride, terrain->col_stride},
        offsets,
        lengths,
        DBL_TRUE_MIN,
        .keeps_corners = !terrain->cuts_corners,
        .search = {.starts = context->starts, .ends = &goal, .end_count = !distances},
        .scratch = &context->scratch};
    space.search.costs = distances;
    for (size_t i = 0; i < terrain->start_count; i++)
        if (isfinite(cost_or_wall(&space, own_cost(&space, context->starts[i]))))
            context->starts[space.search.start_count++] = context->starts[i];
    if (!distances && isinf(cost_or_wall(&space, own_cost(&space, goal))))
        return;
    search_space(context, &space);
    const struct mazebench_trail trail = context->trail;
    struct mazebench_cell *cell =
        context->scratch.alloc(&context->scratch, trail.count * sizeof *cell);
    for (size_t i = 0; i < trail.count; i++)
        cell[i] =
            (struct mazebench_cell){trail.cells[i] / terrain->cols, trail.cells[i] % terrain->cols};
    context->route = (struct mazebench_route){trail.cost, cell, trail.count};
}

static double cost_of(uint64_t time, double straight)
{
    return time == SOLVER_NEVER ? (double)INFINITY : (double)(int64_t)time / straight;
}

/* A route without cells stands for none. */
static void find_route(struct mazebench *context, void *job)
{
    const struct query *query = job;
    const struct terrain *terrain = &query->terrain;
    struct solver_result result = {0};
    context->route.count = 0;
    if (query->grid->cost_bits == 64)
        search_fractions(context, query, NULL);
    else
        solve_prepared(query->hierarchy, terrain, &context->scratch, &result);
    if (result.status != SOLVER_FOUND)
        return;
    size_t count = (size_t)result.move_count + 1;
    struct mazebench_cell *cell = context->scratch.alloc(&context->scratch, count * sizeof *cell);
    struct mazebench_cell at = cell[0] =
        (struct mazebench_cell){result.start / terrain->cols, result.start % terrain->cols};
    for (size_t i = 1; i < count; i++)
        cell[i] = at = (struct mazebench_cell){at.row + row_step(result.moves[i - 1]),
                                               at.col + col_step(result.moves[i - 1])};
    context->route =
        (struct mazebench_route){cost_of(result.long_time, terrain->straight), cell, count};
}

static int route_on(struct mazebench *context, const struct mazebench_grid *grid,
                    const struct hierarchy *hierarchy, const struct mazebench_cell *starts,
                    size_t start_count, const struct mazebench_cell *goal,
                    const struct mazebench_route **route)
{
    if (route)
        *route = NULL;
    struct query query = {grid, .hierarchy = hierarchy};
    int status = make_terrain(&query.terrain, context, grid, starts, start_count);
    if (status != 0 || !route || !goal || !is_inside(&query.terrain, *goal))
        return status ? status : EINVAL;
    query.terrain.goal_row = goal->row;
    query.terrain.goal_col = goal->col;
    status = with_scratch(context, find_route, &query);
    *route = status == 0 && context->route.count > 0 ? &context->route : NULL;
    return status;
}

int mazebench_find_route(struct mazebench *context, const struct mazebench_grid *grid,
                         const struct mazebench_cell *starts, size_t start_count,
                         const struct mazebench_cell *goal, const struct mazebench_route **route)
{
    return route_on(context, grid, NULL, starts, start_count, goal, route);
}

int mazebench_find_prepared_route(struct mazebench *context,
                                  const struct mazebench_prepared *prepared,
                                  const struct mazebench_cell *starts, size_t start_count,
                                  const struct mazebench_cell *goal,
                                  const struct mazebench_route **route)
{
    return route_on(context, prepared ? &prepared->grid : NULL,
                    prepared ? prepared->hierarchy : NULL, starts, start_count, goal, route);
}

static void copy_grid(struct mazebench_prepared *copy, const struct mazebench_grid *grid)
{
    const struct terrain terrain = terrain_of_grid(grid);
    const ptrdiff_t bytes = grid->cost_bits / 8;
    char *cell = (char *)copy->cells;
    for (uint32_t row = 0; row < grid->rows; row++)
        for (uint32_t col = 0; col < grid->cols; col++, cell += bytes)
            memcpy(cell, (const char *)grid->cost + offset_of(&terrain, row, col) * bytes,
                   (size_t)bytes);
    copy->grid = *grid;
    copy->grid.size = sizeof *grid;
    copy->grid.cost = copy->cells;
    copy->grid.row_stride = copy->grid.col_stride = 0;
}

static void build(struct mazebench *context, void *job)
{
    struct mazebench_prepared *prepared = job;
    const struct terrain terrain = terrain_of_grid(&prepared->grid);
    prepared->hierarchy =
        prepared->grid.cost_bits == 64 ? NULL : build_hierarchy(&terrain, &context->scratch);
    if (!prepared->hierarchy)
        arena_free(&context->arena);
}

int mazebench_prepare(const struct mazebench_grid *grid, struct mazebench_prepared **prepared)
{
    if (prepared)
        *prepared = NULL;
    if (!prepared || !grid || !is_valid(grid) || grid->rows == 0 || grid->cols == 0)
        return EINVAL;
    struct mazebench_prepared *made =
        malloc(sizeof *made + (size_t)grid->rows * grid->cols * (grid->cost_bits / 8));
    if (!made)
        return ENOMEM;
    copy_grid(made, grid);
    made->memory = mazebench_new();
    if (!made->memory || with_scratch(made->memory, build, made) != 0) {
        mazebench_free_prepared(made);
        return ENOMEM;
    }
    *prepared = made;
    return 0;
}

void mazebench_free_prepared(struct mazebench_prepared *prepared)
{
    if (prepared)
        mazebench_free(prepared->memory);
    free(prepared);
}

/* The times are written where the distances will be, and converted in place. */
static void find_distances(struct mazebench *context, void *job)
{
    const struct query *query = job;
    const struct terrain *terrain = &query->terrain;
    const double straight = terrain->straight;
    if (query->grid->cost_bits == 64) {
        search_fractions(context, query, (double *)(void *)terrain->field);
        return;
    }
    solve_terrain(terrain, ANY_METHOD, &context->scratch, &(struct solver_result){0});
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
    struct query query = {.grid = grid};
    int status = make_terrain(&query.terrain, context, grid, starts, start_count);
    if (status != 0 || !distances)
        return status ? status : EINVAL;
    query.terrain.field = (uint64_t *)(void *)distances;
    return with_scratch(context, find_distances, &query);
}
