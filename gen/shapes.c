#include "gen/drawing.h"

static uint8_t *cell_at(struct maze *maze, uint32_t row, uint32_t col)
{
    return &maze->grid.byte[row * maze->grid.cols + col];
}

void clear_maze(struct maze *maze, uint32_t rows, uint32_t cols)
{
    maze_resize(maze, CELL_SYMBOL, rows, cols);
    memset(maze->grid.byte, COST_FREE, maze_cells(maze));
}

void wall_with_gap(struct maze *maze, uint32_t row, uint32_t gap)
{
    memset(cell_at(maze, row, 0), COST_WALL, maze->grid.cols);
    *cell_at(maze, row, gap) = COST_FREE;
}

/* Returns a place for a door in the room that starts at `from`. A room with no wall after it runs
 * to the edge. */
static uint32_t door_in(struct prng *prng, uint32_t from, uint32_t pitch, uint32_t side)
{
    return from + prng_below(prng, from + pitch < side ? pitch - 1 : side - from);
}

static void draw_rooms(struct maze *maze, struct prng *prng)
{
    uint32_t rows = maze->grid.rows, cols = maze->grid.cols;
    uint32_t pitch = MIN(3 + MAX(rows, cols) / 8, 16);
    for (uint32_t row = 0; row < rows; row++) {
        if (row % pitch == pitch - 1 && row + 1 < rows)
            memset(cell_at(maze, row, 0), COST_WALL, cols);
        for (uint32_t col = pitch - 1; col + 1 < cols; col += pitch)
            *cell_at(maze, row, col) = COST_WALL;
    }
    for (uint32_t top = 0; top < rows; top += pitch) {
        for (uint32_t left = 0; left < cols; left += pitch) {
            if (left + pitch < cols)
                *cell_at(maze, door_in(prng, top, pitch, rows), left + pitch - 1) = COST_FREE;
            if (top + pitch < rows)
                *cell_at(maze, top + pitch - 1, door_in(prng, left, pitch, cols)) = COST_FREE;
        }
    }
}

/* Corridors lie on even rows and columns. With an even side the goal is off that lattice, and a
 * spur joins it to the nearest lattice cell. */
static void join_goal_to_lattice(struct maze *maze)
{
    *cell_at(maze, maze->grid.rows - 1, (maze->grid.cols - 1) & ~1U) = COST_FREE;
    *cell_at(maze, maze->grid.rows - 1, maze->grid.cols - 1) = COST_FREE;
}

static struct place two_steps(struct place place, unsigned move)
{
    return place_after(place_after(place, move), move);
}

/* Digs two cells on if that lattice cell is still rock. */
static bool dig_ahead(struct maze *maze, struct place *at, unsigned move)
{
    struct place next = two_steps(*at, move);
    if (!maze_holds(maze, next) || maze->grid.byte[maze_cell(maze, next)] != COST_WALL)
        return false;
    maze->grid.byte[maze_cell(maze, place_after(*at, move))] = COST_FREE;
    maze->grid.byte[maze_cell(maze, next)] = COST_FREE;
    *at = next;
    return true;
}

/* A depth-first walk. Each cell on the way holds the move back, so it needs no stack. */
static void draw_labyrinth(struct maze *maze, struct prng *prng)
{
    enum { WAY_BACK = 16 };
    memset(maze->grid.byte, COST_WALL, maze_cells(maze));
    struct place at = {0, 0};
    maze->grid.byte[0] = COST_FREE;
    for (;;) {
        unsigned options[4], count = 0;
        for (unsigned move = 0; move < 4; move++) {
            struct place next = two_steps(at, move);
            options[count] = move;
            count += maze_holds(maze, next) && maze->grid.byte[maze_cell(maze, next)] == COST_WALL;
        }
        uint8_t *here = &maze->grid.byte[maze_cell(maze, at)];
        if (count > 0) {
            unsigned move = options[prng_below(prng, count)];
            dig_ahead(maze, &at, move);
            maze->grid.byte[maze_cell(maze, at)] = (uint8_t)(WAY_BACK + (move ^ 2));
        } else if (*here >= WAY_BACK) {
            at = two_steps(at, *here % 4U);
            *here = COST_FREE;
        } else {
            break;
        }
    }
    join_goal_to_lattice(maze);
}

static void draw_serpentine(struct maze *maze, struct prng *prng)
{
    (void)prng;
    for (uint32_t row = 1; row < maze->grid.rows; row += 2)
        wall_with_gap(maze, row,
                      row % 4 == 1 || row + 1 == maze->grid.rows ? maze->grid.cols - 1 : 0);
}

bool is_staircase_wall(const struct maze *maze, uint32_t cell)
{
    struct place at = maze_place(maze, cell);
    uint32_t diagonal = at.row + at.col;
    bool is_gap = diagonal % 2 == 0 ? at.col == 0 || at.row + 1 == maze->grid.rows
                                    : at.row == 0 || at.col + 1 == maze->grid.cols;
    return diagonal % 3 == 2 && !is_gap;
}

void draw_staircase(struct maze *maze, struct prng *prng)
{
    (void)prng;
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
        maze->grid.byte[cell] = is_staircase_wall(maze, cell) ? COST_WALL : COST_FREE;
}

/* Two diggers wind clockwise from opposite corners, a leg each in turn, and meet in the middle. */
static void draw_spiral(struct maze *maze, struct prng *prng)
{
    if (maze->grid.rows < 3 || maze->grid.cols < 3) {
        draw_serpentine(maze, prng);
        return;
    }
    memset(maze->grid.byte, COST_WALL, maze_cells(maze));
    struct place at[2] = {{0, 0}, {(maze->grid.rows - 1) & ~1U, (maze->grid.cols - 1) & ~1U}};
    maze->grid.byte[maze_cell(maze, at[0])] = maze->grid.byte[maze_cell(maze, at[1])] = COST_FREE;
    bool dug = true;
    for (unsigned move = SOLVER_RIGHT; dug; move = (move + 3) % 4) {
        dug = false;
        while (dig_ahead(maze, &at[0], move) + dig_ahead(maze, &at[1], move ^ 2) > 0)
            dug = true;
    }
    /* By symmetry the diggers have stopped two cells apart. */
    *cell_at(maze, (at[0].row + at[1].row) / 2, (at[0].col + at[1].col) / 2) = COST_FREE;
    join_goal_to_lattice(maze);
}

/* A wall along an anti-diagonal near the goal: a search from the start sees most of the maze
 * before it can give up, and one from the goal still sees a good part. Mazes of one or two cells
 * have no room for it. */
static void draw_barrier(struct maze *maze, struct prng *prng)
{
    uint32_t last = maze->grid.rows + maze->grid.cols - 2;
    if (last < 2)
        return;
    uint32_t diagonal = last - 1 - last / 5 - prng_below(prng, last / 16 + 1);
    for (uint32_t row = 0; row < maze->grid.rows && row <= diagonal; row++)
        if (diagonal - row < maze->grid.cols)
            *cell_at(maze, row, diagonal - row) = COST_WALL;
}

/* A free zigzag runs through two rows of 9s. Cutting through a 9 saves two moves but loses seven
 * seconds, so the field below is offered a better time every second move, and FIFO relaxation
 * floods all of it again for each. More bands mean more floods of a smaller field. */
static void draw_comb(struct maze *maze, struct prng *prng)
{
    uint32_t bands = MIN(maze->grid.rows / 6, 5), phase = prng_below(prng, 2) * 2;
    for (uint32_t band = 0; band < bands; band++) {
        for (uint32_t col = 1; col + 1 < maze->grid.cols; col += 2)
            *cell_at(maze, 3 * band + ((col + phase) % 4 == 3), col) = SOLVER_MAX_COST;
        wall_with_gap(maze, 3 * band + 2, band % 2 == 0 ? maze->grid.cols - 1 : 0);
    }
    /* Monsters in the field make each flood correct itself as it goes. */
    for (uint32_t cell = 3 * bands * maze->grid.cols; cell < maze_cells(maze); cell++)
        if (prng_one_in(prng, 3))
            maze->grid.byte[cell] = (uint8_t)prng_between(prng, COST_FREE + 1, SOLVER_MAX_COST);
}

enum { ONE = 1 << 16 }; /* heights and shares are fractions of this */

/* Rises from 0 to ONE over a period, and is level at both ends. */
static uint64_t eased(uint64_t along, uint64_t period)
{
    return along * along * (3 * period - 2 * along) * ONE / (period * period * period);
}

static uint64_t between(uint64_t from, uint64_t to, uint64_t share)
{
    return (from * (ONE - share) + to * share) / ONE;
}

static uint64_t lattice_height(uint64_t seed, uint64_t row, uint64_t col)
{
    struct prng prng = prng_stream(seed, row << 32 | col);
    return prng_below(&prng, ONE);
}

static uint64_t height_on_lattice_column(uint64_t seed, uint32_t row, uint32_t column,
                                         uint32_t period)
{
    return between(lattice_height(seed, row / period, column),
                   lattice_height(seed, row / period + 1, column), eased(row % period, period));
}

static inline void add_octave(uint32_t *height, uint32_t cols, uint32_t row, uint64_t seed,
                              uint32_t period, uint32_t weight)
{
    for (uint32_t first = 0; first < cols; first += period) {
        uint64_t left = height_on_lattice_column(seed, row, first / period, period),
                 right = height_on_lattice_column(seed, row, first / period + 1, period);
        for (uint32_t along = 0; along < period && first + along < cols; along++)
            height[first + along] += weight * (uint32_t)between(left, right, eased(along, period));
    }
}

/* The two octaves add up to five times ONE, and seldom come near either end. So half of ONE is cut
 * off at each, which leaves level valleys and peaks. */
void draw_hills(struct maze *maze, uint32_t max_cost, struct prng *prng)
{
    enum { LOWEST = ONE / 2, RANGE = 4 * ONE };
    uint64_t large = prng_next(prng), small = prng_next(prng);
    const uint32_t cols = maze->grid.cols;
    AUTO uint32_t *height = xcalloc(cols, sizeof *height);
    for (uint32_t row = 0; row < maze->grid.rows; row++) {
        add_octave(height, cols, row, large, 64, 4);
        add_octave(height, cols, row, small, 16, 1);
        for (uint32_t col = 0; col < cols; col++) {
            uint64_t own = height[col] < LOWEST ? 0 : MIN(height[col] - LOWEST, RANGE - 1);
            maze_set_usual(maze, row * cols + col, 1 + (uint32_t)(own * max_cost / RANGE));
            height[col] = 0;
        }
    }
}

enum { USUAL = 30 * PERCENT /* of monsters */ };

const struct family families[] = {
    {"empty", "no walls and no monsters", .draw = NULL},
    {"weighted", "no walls, costs 1-10 evenly", .has_even_costs = true},
    {"random", "20% walls, 30% of the rest monsters", .walls = 20 * PERCENT, .monsters = USUAL},
    {"dense", "36% walls, so that routes barely exist", .walls = 36 * PERCENT, .monsters = USUAL},
    {"rooms", "square rooms with a door in each wall", draw_rooms, .monsters = USUAL},
    {"labyrinth", "a perfect maze: one route between any two cells", draw_labyrinth,
     .varies_widely = true},
    {"serpentine", "one corridor through everything: the longest routes", draw_serpentine,
     .monsters = USUAL},
    {"uniform", "one monster everywhere: all ties", .monsters = SHARE_ALL, .one_monster = true},
    {"spiral", "a corridor that winds in and out again, in all four directions", draw_spiral,
     .monsters = USUAL},
    {"blocked", "no route, which a search learns only near its end", draw_barrier,
     .monsters = USUAL, .is_unreachable = true},
    {"comb", "short cuts through 9s feed an open field: punishes FIFO relaxation",
     .draw = draw_comb},
    {"terrain", "no walls, costs that rise and fall smoothly, like hills", .is_smooth = true},
};
const size_t family_count = COUNT_OF(families);

const struct family *family_named(const char *name)
{
    const char *names[COUNT_OF(families)];
    for (size_t i = 0; i < family_count; i++)
        names[i] = families[i].name;
    return &families[choice_among("family", name, names, family_count,
                                  "see 'mazebench list families'")];
}
