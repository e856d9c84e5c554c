/* A terrain problem as the built-in solvers see it. Unlike solver.h, it also allows bytes up to 255
 * and cells that lie apart, so that the library can read a caller's array in place. */
#ifndef SOLVERS_COMMON_TERRAIN_H
#define SOLVERS_COMMON_TERRAIN_H

#include "grid.h"

struct terrain {
    uint32_t rows, cols;
    const void *cost;
    ptrdiff_t stride, col_stride; /* cells in memory from one row to the next, and one column */
    bool is_wide;                 /* a cost has 16 bits, and not 8 */
    uint32_t straight, diagonal;  /* 1 and 0 with four neighbours */
    bool cuts_corners;
    const uint32_t *starts;
    uint32_t start_count;
    uint32_t goal_row, goal_col;
    uint64_t *field;
    bool time_only, no_vectors, no_avx512;
};

static inline struct terrain terrain_of(const struct solver_problem *problem)
{
    return (struct terrain){
        .rows = problem->rows,
        .cols = problem->cols,
        .cost = problem->wide_cost ? (const void *)problem->wide_cost : problem->cost,
        .stride = problem->cols,
        .col_stride = 1,
        .is_wide = problem->wide_cost != NULL,
        .straight = problem->diagonal ? problem->straight : 1,
        .diagonal = problem->diagonal,
        .cuts_corners = problem->cuts_corners,
        .starts = problem->starts ? problem->starts : &problem->start,
        .start_count = problem->starts ? problem->start_count : 1,
        .goal_row = problem->goal / problem->cols,
        .goal_col = problem->goal % problem->cols,
        .field = problem->field,
        .time_only = problem->time_only,
        .no_vectors = problem->no_vectors,
        .no_avx512 = problem->no_avx512,
    };
}

ALWAYS_INLINE ptrdiff_t offset_of(const struct terrain *terrain, uint32_t row, uint32_t col)
{
    return (ptrdiff_t)row * terrain->stride + (ptrdiff_t)col * terrain->col_stride;
}

ALWAYS_INLINE const void *terrain_address(const struct terrain *terrain, uint32_t row, uint32_t col)
{
    ptrdiff_t at = offset_of(terrain, row, col);
    return (const char *)terrain->cost + (terrain->is_wide ? 2 * at : at);
}

ALWAYS_INLINE uint32_t cost_at_offset(const struct terrain *terrain, ptrdiff_t at)
{
    return terrain->is_wide ? ((const uint16_t *)terrain->cost)[at]
                            : ((const uint8_t *)terrain->cost)[at];
}

ALWAYS_INLINE ptrdiff_t move_offset(const struct terrain *terrain, unsigned move)
{
    return (int32_t)row_step(move) * terrain->stride +
           (int32_t)col_step(move) * terrain->col_stride;
}

ALWAYS_INLINE uint32_t terrain_cost(const struct terrain *terrain, uint32_t row, uint32_t col)
{
    return cost_at_offset(terrain, offset_of(terrain, row, col));
}

ALWAYS_INLINE bool is_inner_cell(const struct terrain *terrain, uint32_t row, uint32_t col)
{
    return row > 0 && col > 0 && row + 1 < terrain->rows && col + 1 < terrain->cols;
}

/* The time that a move into this cell takes. */
ALWAYS_INLINE uint32_t terrain_step(const struct terrain *terrain, uint32_t row, uint32_t col,
                                    unsigned move)
{
    return terrain_cost(terrain, row, col) *
           (move < SOLVER_UP_LEFT ? terrain->straight : terrain->diagonal);
}

ALWAYS_INLINE bool is_open_cell(const struct terrain *terrain, uint32_t row, uint32_t col)
{
    return row < terrain->rows && col < terrain->cols &&
           terrain_cost(terrain, row, col) != SOLVER_WALL;
}

/* A bit for each of the four moves from `first` on that leads to an open cell. */
ALWAYS_INLINE unsigned open_cells_round(const struct terrain *terrain, uint32_t row, uint32_t col,
                                        unsigned first)
{
    unsigned ways = 0;
    if (is_inner_cell(terrain, row, col)) {
        ptrdiff_t at = offset_of(terrain, row, col);
#pragma GCC unroll 4
        for (unsigned move = first; move < first + 4; move++)
            ways |= (cost_at_offset(terrain, at + move_offset(terrain, move)) ? 1U : 0U) << move;
        return ways;
    }
    for (unsigned move = first; move < first + 4; move++)
        ways |= (unsigned)is_open_cell(terrain, row + row_step(move), col + col_step(move)) << move;
    return ways;
}

/* Of the open cells beside one, a bit for each diagonal that they allow. Diagonal 4 + m lies
 * between the moves m and m + 1. */
ALWAYS_INLINE unsigned passable_corners(const struct terrain *terrain, unsigned straight)
{
    return terrain->cuts_corners ? 15 : straight & (straight >> 1 | straight << 3);
}

/* A bit for each legal move from a cell. */
ALWAYS_INLINE unsigned legal_moves(const struct terrain *terrain, uint32_t row, uint32_t col)
{
    unsigned straight = open_cells_round(terrain, row, col, SOLVER_UP);
    unsigned corners = passable_corners(terrain, straight);
    if (!terrain->diagonal || corners == 0)
        return straight;
    return straight | (open_cells_round(terrain, row, col, SOLVER_UP_LEFT) & corners << 4);
}

/* What a diagonal adds to a straight move at the least. Two straight moves can stand in for it. */
static inline uint32_t diagonal_extra(const struct terrain *terrain)
{
    uint32_t extra = terrain->diagonal - terrain->straight;
    return terrain->diagonal && extra < terrain->straight ? extra : terrain->straight;
}

/* The time across so many rows and columns if every cell cost 1. No route is quicker. */
ALWAYS_INLINE uint64_t least_time(const struct terrain *terrain, uint32_t rows, uint32_t cols)
{
    uint64_t longer = rows > cols ? rows : cols, shorter = rows > cols ? cols : rows;
    return longer * terrain->straight + shorter * diagonal_extra(terrain);
}

/* A route as it is found: from the goal back to a start. */
struct way_back {
    uint32_t row, col;
    uint64_t time; /* of that cell; a start's is 0 */
    uint8_t *move;
    size_t count, capacity;
};

static inline struct way_back way_back_from_goal(const struct terrain *terrain,
                                                 struct solver_scratch *scratch, uint64_t time)
{
    enum { FIRST_CAPACITY = 512 };
    uint8_t *moves = scratch->alloc(scratch, FIRST_CAPACITY);
    return (struct way_back){terrain->goal_row, terrain->goal_col, time, moves, 0, FIRST_CAPACITY};
}

/* Undoes the move by which the route entered the cell. */
ALWAYS_INLINE void way_back_step(struct way_back *way, const struct terrain *terrain,
                                 struct solver_scratch *scratch, unsigned move)
{
    if (way->count == way->capacity)
        GROW(scratch, way->move, way->capacity);
    way->move[way->count++] = (uint8_t)move;
    way->time -= terrain_step(terrain, way->row, way->col, move);
    way->row -= row_step(move);
    way->col -= col_step(move);
}

static inline void way_back_finish(struct way_back way, const struct terrain *terrain,
                                   struct solver_result *result)
{
    for (size_t i = 0; i < way.count / 2; i++) {
        uint8_t move = way.move[i];
        way.move[i] = way.move[way.count - 1 - i];
        way.move[way.count - 1 - i] = move;
    }
    give_moves(result, way.row * terrain->cols + way.col, way.move, way.move + way.count);
}

/* `time` is the goal's, or SOLVER_NEVER. Returns whether a route is due. */
static inline bool give_time(const struct terrain *terrain, uint64_t time,
                             struct solver_result *result)
{
    bool has_goal = !terrain->field && time != SOLVER_NEVER;
    result->status = terrain->field || has_goal ? SOLVER_FOUND : SOLVER_UNREACHABLE;
    result->long_time = has_goal ? time : 0;
    return has_goal && !terrain->time_only;
}

static inline bool is_goal_walled(const struct terrain *terrain)
{
    return !terrain->field && !is_open_cell(terrain, terrain->goal_row, terrain->goal_col);
}

#endif
