/* Fills every dead end of a labyrinth. If it has no loops, what is left is the route.
 *
 * A search in a labyrinth has a front of three or four cells, and the processor waits for each. But
 * there are thousands of dead ends, and a walker that retreats from one needs nothing from the
 * others. So all retreat in step, with no branch on the maze's contents. No best route enters a
 * dead end, so the canonical route is the same in what is left. */
#include "methods.h"

#ifdef HAS_VECTORS

/* A cell's byte has a bit for each move that leads to an open cell. Above those it has one for each
 * move whose cell is in a straight corridor, and can be stepped over. Only the start and the goal
 * have all the upper bits, and they are never filled. */
enum { WAYS = 15, FURTHER = 4, END = WAYS << FURTHER };
enum { MARGIN = 64 /* bytes that may be touched beside a row */, BATCH = 8 };

/* How to leave a cell that has one way out; for other bytes, all zeros. */
struct step {
    int32_t to_walker; /* what it adds to a walker */
    uint8_t move, length;
    uint8_t onward; /* the bits of the byte where it arrives, without the way back */
    bool is_dead_end;
};

struct labyrinth {
    const struct solver_problem *problem;
    struct solver_scratch *scratch;
    uint8_t *cell;
    /* A walker is the cell that it is about to enter, above two bits for the way back. */
    uint32_t *walker;
    size_t walker_count, walker_capacity;
    struct step step[256];
};

static void list_steps(struct step step[256], uint32_t cols)
{
    for (unsigned move = 0; move < 4; move++)
        for (unsigned further = 0; further < WAYS; further++) {
            const uint32_t length = 1 + (further >> move & 1),
                           offset = length * (row_step(move) * cols + col_step(move));
            step[further << FURTHER | 1U << move] =
                (struct step){(int32_t)(offset << 2 | (move ^ 2)), (uint8_t)move, (uint8_t)length,
                              (uint8_t) ~(1U << (move ^ 2)), true};
        }
}

ALWAYS_INLINE uint8_t ways_of(uint8_t own, uint8_t up, uint8_t left, uint8_t down, uint8_t right)
{
    const uint8_t ways = (uint8_t)((up ? 1 << SOLVER_UP : 0) | (left ? 1 << SOLVER_LEFT : 0) |
                                   (down ? 1 << SOLVER_DOWN : 0) | (right ? 1 << SOLVER_RIGHT : 0));
    return own ? ways : 0;
}

VECTOR_INLINE vector way_bit(const uint8_t *next, unsigned move)
{
    return vec_without(vec_all((uint8_t)(1U << move)),
                       vec_equal(vec_load(next), vec_all(SOLVER_WALL)));
}

/* `walls` stands for a row outside the maze. */
VECTOR_INLINE void find_ways(const struct solver_problem *problem, size_t row, const uint8_t *walls,
                             uint8_t *restrict ways)
{
    const size_t cols = problem->cols, last = cols - 1;
    const uint8_t *own = problem->cost + row * cols, *above = row > 0 ? own - cols : walls,
                  *below = row + 1 < problem->rows ? own + cols : walls;
    /* The last vector overlaps the one before it. */
    for (size_t next = 1; next < last; next += sizeof(vector)) {
        const size_t col = next + sizeof(vector) < last ? next : last - sizeof(vector);
        const vector vertical =
                         vec_or(way_bit(above + col, SOLVER_UP), way_bit(below + col, SOLVER_DOWN)),
                     level = vec_or(way_bit(own + col - 1, SOLVER_LEFT),
                                    way_bit(own + col + 1, SOLVER_RIGHT)),
                     bytes = vec_without(vec_or(vertical, level),
                                         vec_equal(vec_load(own + col), vec_all(SOLVER_WALL)));
        memcpy(ways + col, &bytes, sizeof bytes);
    }
    ways[0] = ways_of(own[0], above[0], SOLVER_WALL, below[0], own[1]);
    ways[last] = ways_of(own[last], above[last], own[last - 1], below[last], SOLVER_WALL);
    if (problem->start - row * cols < cols)
        ways[problem->start - row * cols] |= END;
    if (problem->goal - row * cols < cols)
        ways[problem->goal - row * cols] |= END;
}

VECTOR_INLINE vector further_bit(const uint8_t *next, unsigned move)
{
    const uint8_t corridor = (uint8_t)(1U << move | 1U << (move ^ 2));
    return vec_and(vec_equal(vec_load(next), vec_all(corridor)),
                   vec_all((uint8_t)(1U << (move + FURTHER))));
}

/* Writes 32 bytes from the ways in their row and beside it. Returns a bit for each dead end. */
VECTOR_INLINE uint64_t mark_cells(uint8_t *cell, const uint8_t *above, const uint8_t *own,
                                  const uint8_t *below)
{
    const uint64_t low = 0x0000000100010100, high = 1; /* 1 in the bytes 1, 2, 4 and 8 */
    const vector ways = vec_load(own),
                 further = vec_or(
                     vec_or(further_bit(above, SOLVER_UP), further_bit(below, SOLVER_DOWN)),
                     vec_or(further_bit(own - 1, SOLVER_LEFT), further_bit(own + 1, SOLVER_RIGHT))),
                 bytes = vec_or(ways, vec_without(further, vec_equal(further, vec_all(END))));
    memcpy(cell, &bytes, sizeof bytes);
    return vec_lowest_bits(vec_pick(vec_rows(low, high, low, high), ways));
}

/* Writes a row's bytes, and puts a walker in each of its dead ends. */
VECTOR_INLINE void mark_row(struct labyrinth *maze, uint32_t row, const uint8_t *above,
                            const uint8_t *own, const uint8_t *below)
{
    const uint32_t cols = maze->problem->cols;
    while (maze->walker_count + cols + MARGIN > maze->walker_capacity)
        GROW(maze->scratch, maze->walker, maze->walker_capacity);
    uint32_t *walker = maze->walker + maze->walker_count, *end = walker;
    uint8_t *cell = maze->cell + (size_t)row * cols;
    for (uint32_t col = 0; col < cols; col += 64) {
        uint64_t dead = 0;
        UNROLLED(half, 2)
        {
            const size_t at = col + (size_t)half * 32;
            dead |= mark_cells(cell + at, above + at, own + at, below + at) << half * 32;
        }
        /* Four are written at a time, so the loop is predicted; as a vector, they are slower. */
        volatile uint32_t *next = end;
        for (end += __builtin_popcountll(dead); dead != 0;)
            UNROLLED(i, 4)
            {
                *next++ = col + (uint32_t)__builtin_ctzll(dead | 1ULL << 63);
                dead &= dead - 1;
            }
    }
    maze->walker_count = (size_t)(end - maze->walker);
    for (; walker != end; walker++)
        *walker = ((row * cols + *walker) << 2) + (uint32_t)maze->step[cell[*walker]].to_walker;
}

/* Takes some walkers a step, and writes those that go on to `next`. A walker closes the way behind
 * it, and goes on if that has made a dead end. All the loads come before the stores to `next`, or
 * each would wait for the address of the store before it. */
ALWAYS_INLINE uint32_t *step_back(uint8_t *cell, const struct step *steps, const uint32_t *walker,
                                  int count, uint32_t *next)
{
    static const uint8_t without[4] = {0xFE, 0xFD, 0xFB, 0xF7};
    const struct step *step[BATCH];
    uint32_t moved[BATCH];
    UNROLLED(i, count)
    {
        const uint32_t own = walker[i];
        step[i] = &steps[cell[own >> 2] &= without[own & 3]];
        moved[i] = (own & ~3U) + (uint32_t)step[i]->to_walker;
    }
    size_t goes_on[BATCH];
    UNROLLED(i, count) goes_on[i] = step[i]->is_dead_end;
    UNROLLED(i, count)
    {
        *next = moved[i];
        next += goes_on[i];
    }
    return next;
}

static void retreat(const struct labyrinth *maze)
{
    uint8_t *cell = maze->cell;
    for (uint32_t *end = maze->walker + maze->walker_count; end != maze->walker;) {
        uint32_t *walker = maze->walker, *next = walker;
        for (; end - walker >= BATCH; walker += BATCH)
            next = step_back(cell, maze->step, walker, BATCH, next);
        for (; walker != end; walker++)
            next = step_back(cell, maze->step, walker, 1, next);
        end = next;
    }
}

/* Only three rows of ways are kept at a time. The fourth line stays zero. */
VECTOR_CODE static void mark_rows(struct labyrinth *maze)
{
    const size_t rows = maze->problem->rows, pitch = maze->problem->cols + 2 * MARGIN;
    uint8_t *lines = (uint8_t *)filled_block(maze->scratch, 0, 4 * pitch) + MARGIN;
    const uint8_t *none = lines + 3 * pitch;
    find_ways(maze->problem, 0, none, lines);

    for (uint32_t row = 0; row < rows; row++) {
        uint8_t *below = lines + (row + 1) % 3 * pitch;
        if (row + 1 < rows)
            find_ways(maze->problem, row + 1, none, below);
        mark_row(maze, row, row > 0 ? lines + (row - 1) % 3 * pitch : none, lines + row % 3 * pitch,
                 row + 1 < rows ? below : none);
    }
}

/* Returns false if it comes to a fork, or to a stop. */
static bool follow_only_way(const struct labyrinth *maze, struct solver_result *result)
{
    const struct solver_problem *problem = maze->problem;
    const uint8_t *cost = problem->cost, *cell = maze->cell;
    size_t count = 0, capacity = 4 * ((size_t)problem->rows + problem->cols);
    uint8_t *moves = maze->scratch->alloc(maze->scratch, capacity), onward = WAYS;
    uint32_t time = cost[problem->start] - 1U;
    for (ptrdiff_t at = problem->start, goal = problem->goal; at != goal;) {
        const struct step step = maze->step[cell[at] & onward];
        if (!step.is_dead_end)
            return false;
        if (count + 2 > capacity)
            GROW(maze->scratch, moves, capacity);
        const ptrdiff_t offset = step.to_walker >> 2;
        time += cost[at + offset] + (step.length - 1U) * cost[at + (offset >> 1)];
        moves[count] = moves[count + 1] = step.move;
        count += step.length;
        at += offset;
        onward = step.onward;
    }
    result->status = SOLVER_FOUND;
    result->time = time;
    give_moves(result, 0, moves, moves + count);
    return true;
}

/* Turns the bytes into costs. A cell that is left with one way or none has been filled. */
VECTOR_CODE static void wall_off(const struct solver_problem *problem, uint8_t *restrict cell)
{
    const uint8_t *cost = problem->cost;
    for (size_t at = 0, cells = (size_t)problem->rows * problem->cols; at < cells; at++) {
        const uint8_t ways = cell[at] & WAYS, own = cost[at];
        cell[at] = (uint8_t)(ways & (ways - 1)) ? own : SOLVER_WALL;
    }
    cell[problem->start] = cost[problem->start];
    cell[problem->goal] = cost[problem->goal];
}

const uint8_t *fill_dead_ends(const struct solver_problem *problem, struct solver_scratch *scratch,
                              struct solver_result *result)
{
    const size_t cells = (size_t)problem->rows * problem->cols, capacity = cells / 32 + MARGIN;
    struct labyrinth maze = {.problem = problem,
                             .scratch = scratch,
                             .cell = scratch->alloc(scratch, cells + MARGIN),
                             .walker = scratch->alloc(scratch, capacity * sizeof *maze.walker),
                             .walker_capacity = capacity};
    list_steps(maze.step, problem->cols);
    mark_rows(&maze);
    retreat(&maze);
    if (follow_only_way(&maze, result))
        return NULL;
    wall_off(problem, maze.cell);
    return maze.cell;
}

#endif
