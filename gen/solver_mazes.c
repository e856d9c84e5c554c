#include "gen/drawing.h"
#include "judge/oracle/oracle.h"

enum { TILE = 16, WIDE_ENOUGH = TILE + 1, PAGE = 8 * TILE, SIXTEEN_BITS = 65535 };

static struct maze drawn(const struct problem *problem, struct prng *prng, const char *family,
                         uint32_t rows, uint32_t cols, int32_t monsters, uint32_t hp)
{
    struct recipe recipe = recipe_for(problem, family_named(family), rows, cols, prng_next(prng));
    recipe.monsters = monsters;
    recipe.hp = hp;
    struct maze maze = {0};
    generate(&maze, &recipe, 0);
    return maze;
}

static void put_goal_near_time(struct maze *maze, uint32_t wanted)
{
    AUTO_ORACLE oracle = {0};
    oracle_solve(&oracle, maze);
    uint64_t least_gap = UINT64_MAX;
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++) {
        uint64_t time = oracle.time[cell], gap = time > wanted ? time - wanted : wanted - time;
        if (time != UNREACHABLE && gap < least_gap) {
            least_gap = gap;
            maze->query.goal = cell;
        }
    }
}

/* A fault shows only if the best route meets it. So this lays a winding patch across the whole
 * width, and the route has to cross `row` again and again, in every direction. */
static void wind_across(struct maze *maze, struct prng *prng, uint32_t row)
{
    uint32_t above = prng_between(prng, 1, 12), height = above + prng_between(prng, 1, 12);
    height = MIN(height, maze->grid.rows - (row - above));
    const char *family = prng_one_in(prng, 2) ? "serpentine" : "labyrinth";
    AUTO_MAZE patch = drawn(maze->problem, prng, family, maze->grid.cols, height, SHARE_ALL / 2, 0);
    maze_transpose(&patch);
    bool is_mirrored = prng_one_in(prng, 2);
    for (uint32_t cell = 0; cell < maze_cells(&patch); cell++) {
        struct place at = maze_place(&patch, cell);
        uint8_t cost = prng_one_in(prng, 30) ? SOLVER_MAX_COST : patch.grid.byte[cell];
        at.row += row - above;
        at.col = is_mirrored ? patch.grid.cols - 1 - at.col : at.col;
        maze->grid.byte[maze_cell(maze, at)] = cost;
    }
    /* Walls above and below leave one way in and one way out, at the patch's own corners. */
    uint32_t top = row - above - 1, bottom = top + 1 + height, last = maze->grid.cols - 1;
    wall_with_gap(maze, top, is_mirrored ? last : 0);
    if (bottom < maze->grid.rows)
        wall_with_gap(maze, bottom, is_mirrored && bottom + 1 < maze->grid.rows ? 0 : last);
}

/* The table of tiles is in pages. */
static struct maze across_a_page(const struct problem *problem, struct prng *prng,
                                 uint32_t *used_families)
{
    uint32_t edge = PAGE * (prng_one_in(prng, 6) ? 8 : 1),
             cols = prng_between(prng, WIDE_ENOUGH, 50);
    if (prng_one_in(prng, 3))
        return random_maze(problem, prng, edge - 2 + prng_below(prng, 5), cols, SCOPE_SOLVERS,
                           used_families);
    struct maze maze =
        drawn(problem, prng, "weighted", edge + prng_between(prng, 1, 30), cols, SHARE_DEFAULT, 0);
    wind_across(&maze, prng, edge);
    return maze;
}

/* Costly cells and detours make a stay in one tile last about as long as its bytes can count. */
static struct maze long_stays(const struct problem *problem, struct prng *prng)
{
    uint32_t rows = prng_between(prng, TILE, 4 * TILE), cols = prng_between(prng, TILE, 4 * TILE);
    static const char *const names[] = {"uniform", "random", "dense", "labyrinth"};
    const char *family = PICKED_FROM(names, prng);
    uint32_t hp = prng_between(prng, 6, 9);
    struct maze maze = drawn(problem, prng, family, rows, cols, SHARE_ALL, hp);
    for (uint32_t i = prng_below(prng, maze_cells(&maze) / 4); i > 0; i--) {
        uint8_t *cost = &maze.grid.byte[random_cell(&maze, prng)];
        *cost = (uint8_t)(*cost == COST_WALL ? COST_WALL : prng_between(prng, 1, SOLVER_MAX_COST));
    }
    if (rows > TILE + 1 && prng_one_in(prng, 2))
        wind_across(&maze, prng, TILE);
    move_ends_anywhere(&maze, prng);
    return maze;
}

/* A labyrinth whose only route is costly, and whose dead ends are cheap. They reach a tile long
 * before the route does, so it is visited often, and while its neighbour holds times too late for
 * it. */
static struct maze costly_route(const struct problem *problem, struct prng *prng)
{
    uint32_t rows = prng_between(prng, 2 * TILE, 6 * TILE),
             cols = prng_between(prng, 2 * TILE, 6 * TILE);
    struct maze maze = drawn(problem, prng, "labyrinth", rows, cols, 0, 0);
    move_ends_anywhere(&maze, prng);
    maze.query.start = is_wall(&maze, maze.query.start) ? 0 : maze.query.start;
    maze.query.goal = is_wall(&maze, maze.query.goal) ? maze_cells(&maze) - 1 : maze.query.goal;
    AUTO_ORACLE oracle = {0};
    oracle_solve(&oracle, &maze);
    struct route route = oracle_route(&oracle, &maze);
    struct place place = maze_place(&maze, maze.query.start);
    for (uint32_t i = 0; i < route.move_count; i++) {
        place = place_after(place, route.moves[i]);
        maze.grid.byte[maze_cell(&maze, place)] = (uint8_t)prng_between(prng, 8, SOLVER_MAX_COST);
    }
    return maze;
}

/* Time climbs steadily to 16 bits, along a strip of 9s with walls that force steps back. */
static struct maze long_climb(const struct problem *problem, struct prng *prng)
{
    struct maze maze =
        drawn(problem, prng, "random", 6600, WIDE_ENOUGH + prng_below(prng, 3), SHARE_ALL, 9);
    for (uint32_t row = 0; row < maze.grid.rows; row++)
        maze.grid.byte[(size_t)row * maze.grid.cols] = SOLVER_MAX_COST;
    put_goal_near_time(&maze, SIXTEEN_BITS - 20 + prng_below(prng, 40));
    return maze;
}

/* Open ground, and beside it a long corridor that is entered at the bottom. A front has passed most
 * of that before any of it is reached, so nearby cells have arrival times about 65,535 apart. */
static struct maze late_corridor(const struct problem *problem, struct prng *prng)
{
    const uint32_t rows = prng_between(prng, 113, 117), width = 115;
    AUTO_MAZE corridor = drawn(problem, prng, "serpentine", rows, width, SHARE_ALL, 9);
    const uint32_t open_cols = prng_between(prng, 90, 130), cols = open_cols + 1 + width;
    struct maze maze = drawn(problem, prng, "weighted", rows, cols, SHARE_DEFAULT, 0);
    for (uint32_t row = 0; row < rows; row++) {
        uint8_t *line = maze.grid.byte + (size_t)row * cols + open_cols;
        line[0] = row + 1 < rows ? COST_WALL : COST_FREE;
        memcpy(line + 1, corridor.grid.byte + (size_t)(rows - 1 - row) * width, width);
    }
    put_goal_near_time(&maze, SIXTEEN_BITS - 20 + prng_below(prng, 60));
    return maze;
}

/* Corridors, but for a few holes, with sides and ends on either side of what decides
 * between the solvers that auto calls. */
static struct maze near_a_choice(const struct problem *problem, struct prng *prng)
{
    uint32_t rows = prng_one_in(prng, 2) ? prng_between(prng, 3, 20) : prng_between(prng, 90, 200);
    uint32_t cols = prng_between(prng, rows - 1, rows + 40);
    static const char *const names[] = {"serpentine", "spiral", "labyrinth"};
    struct maze maze = drawn(problem, prng, PICKED_FROM(names, prng), rows, cols, SHARE_DEFAULT, 0);
    for (uint32_t holes = prng_below(prng, rows / 2); holes > 0; holes--)
        maze.grid.byte[random_cell(&maze, prng)] = COST_FREE;
    if (!prng_one_in(prng, 3))
        move_ends_anywhere(&maze, prng);
    if (prng_one_in(prng, 2)) {
        uint32_t down = prng_below(prng, 3), right = prng_below(prng, 4);
        maze.query.goal = (maze.query.start + down * cols + right) % maze_cells(&maze);
    }
    return maze;
}

/* Large and narrow, so that its tiles would be part empty by about as much as auto allows. */
static struct maze part_filled_tiles(const struct problem *problem, struct prng *prng)
{
    uint32_t cols = prng_between(prng, 25, 28), rows = (1 << 20) / cols + prng_below(prng, 3);
    struct maze maze = drawn(problem, prng, "weighted", rows, cols, SHARE_DEFAULT, 0);
    maze.query.start = maze.query.goal - prng_below(prng, 100 * cols);
    return maze;
}

struct maze edge_maze(const struct problem *problem, struct prng *prng, uint32_t *used_families)
{
    uint32_t roll = prng_below(prng, 128);
    struct maze maze = roll < 24    ? across_a_page(problem, prng, used_families)
                       : roll < 48  ? long_stays(problem, prng)
                       : roll < 76  ? costly_route(problem, prng)
                       : roll < 82  ? long_climb(problem, prng)
                       : roll < 96  ? late_corridor(problem, prng)
                       : roll < 127 ? near_a_choice(problem, prng)
                                    : part_filled_tiles(problem, prng);
    if (prng_one_in(prng, 4))
        maze_transpose(&maze);
    if (prng_one_in(prng, 4)) {
        uint32_t start = maze.query.start;
        maze.query.start = maze.query.goal;
        maze.query.goal = start;
    }
    return maze;
}

/* Some make many ties, and some lie on either side of what lanes of 16 and 32 bits can take. */
static void choose_diagonals(struct rules *rules, struct prng *prng)
{
    static const uint16_t weights[][2] = {
        {408, 577}, {408, 577}, {408, 577}, {1, 1},     {1, 2},       {2, 3},        {5, 7},
        {1, 3},     {600, 600}, {300, 600}, {599, 601}, {5000, 7071}, {46341, 65535}};
    const uint16_t *chosen = PICKED_FROM(weights, prng);
    rules->straight = chosen[0];
    rules->diagonal = chosen[1];
    rules->cuts_corners = prng_one_in(prng, 3);
}

/* Walls that touch at their corners, where only the rule on corners decides if a route passes. */
static void add_slanting_walls(struct maze *maze, struct prng *prng)
{
    for (uint32_t walls = prng_between(prng, 1, 4); walls > 0; walls--) {
        struct place at = maze_place(maze, random_cell(maze, prng));
        unsigned move = prng_between(prng, SOLVER_UP_LEFT, SOLVER_UP_RIGHT);
        for (; maze_holds(maze, at); at = place_after(at, move))
            if (!prng_one_in(prng, 12))
                maze_set_cost(maze, maze_cell(maze, at), COST_WALL);
    }
}

static void choose_wide_costs(struct maze *maze, struct prng *prng)
{
    static const uint32_t costliest[] = {11, 16, 255, 255, 256, 1200, 1201, 65535, 65535};
    uint32_t most = PICKED_FROM(costliest, prng), style = prng_below(prng, 5);
    if (style == 0) {
        spread_costs(maze, most, 0, prng);
        return;
    }
    maze_convert(maze, CELL_WIDE_COST);
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++) {
        uint32_t drawn = cell_cost(maze, cell),
                 cost = style == 1   ? prng_between(prng, 1, most)
                        : style == 2 ? drawn * (most / SOLVER_MAX_COST) /* the same ties */
                        : style == 3 ? most - (drawn > COST_FREE)       /* nearly all ties */
                                     : (prng_one_in(prng, 40) ? most : drawn);
        maze_set_usual(maze, cell, drawn == COST_WALL ? COST_WALL : cost);
    }
}

/* Fewer have several starts, which make routes short. */
static unsigned some_of(unsigned flags, struct prng *prng)
{
    unsigned chosen = 0;
    while (chosen == 0) {
        chosen = (unsigned)prng_next(prng) & flags & SOLVER_ALL_TERRAIN;
        chosen &= prng_one_in(prng, 2) ? ~(unsigned)SOLVER_SEVERAL_STARTS : ~0U;
    }
    return chosen;
}

/* Blocks of walls on open ground, wide enough for runs that cross several words of bits. */
static void draw_game_map(struct maze *maze, struct prng *prng, uint32_t longest)
{
    const uint32_t rows = prng_between(prng, 1, longest), cols = prng_between(prng, 1, longest),
                   size = prng_between(prng, 1, 1 + longest / 4);
    clear_maze(maze, rows, cols);
    for (uint32_t blocks = prng_below(prng, 2 + MIN(200, rows * cols / size / size)); blocks > 0;
         blocks--) {
        const uint32_t top = prng_below(prng, rows), left = prng_below(prng, cols),
                       height = prng_between(prng, 1, size), width = prng_between(prng, 1, size);
        for (uint32_t row = top; row < top + height && row < rows; row++)
            memset(maze->grid.byte + (size_t)row * cols + left, COST_WALL, MIN(width, cols - left));
    }
    if (prng_one_in(prng, 2))
        add_slanting_walls(maze, prng);
    choose_other_ends(maze, prng);
}

void choose_other_ends(struct maze *maze, struct prng *prng)
{
    uint32_t *const ends[] = {&maze->query.start, &maze->query.goal};
    for (size_t i = 0; i < COUNT_OF(ends); i++)
        for (int tries = 0; tries == 0 || (tries < 4 && is_wall(maze, *ends[i])); tries++)
            *ends[i] = random_cell(maze, prng);
}

void fit_to_limits(struct maze *maze, unsigned flags, uint32_t longest, struct prng *prng)
{
    /* The longest mazes are for other solvers, and would pass the 16 bits that these often use. */
    if (longest > 0 && (prng_one_in(prng, 8) || MAX(maze->grid.rows, maze->grid.cols) > 2000)) {
        maze->query.other_start_count = 0;
        draw_game_map(maze, prng, prng_one_in(prng, 4) ? longest : MIN(longest, 40));
    }
    if (flags & SOLVER_EQUAL_COSTS) {
        for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
            maze_set_cost(maze, cell, is_wall(maze, cell) ? COST_WALL : COST_FREE);
        if (maze->grid.type == CELL_WIDE_COST)
            maze_convert(maze, CELL_SYMBOL);
    }
    if (flags & SOLVER_OCTILE_ONLY)
        maze->query.rules =
            (struct rules){OCTILE_STRAIGHT, OCTILE_DIAGONAL, false, maze->query.rules.wants_field};
    mark_if_costly(maze);
}

void turn_to_terrain(struct maze *maze, unsigned flags, struct prng *prng)
{
    unsigned chosen = some_of(flags, prng);
    if (chosen & SOLVER_DIAGONALS) {
        choose_diagonals(&maze->query.rules, prng);
        if (prng_one_in(prng, 4))
            add_slanting_walls(maze, prng);
    }
    if (chosen & SOLVER_WIDE_COSTS)
        choose_wide_costs(maze, prng);
    if (chosen & SOLVER_SEVERAL_STARTS) { /* they may be walls, the goal, or each other */
        uint32_t most = prng_one_in(prng, 4) ? MOST_STARTS - 1 : 2;
        maze->query.other_start_count = prng_between(prng, 1, most);
        for (uint32_t i = 1; i < start_count(maze); i++)
            maze->query.starts[i] = random_cell(maze, prng);
    }
    maze->query.rules.wants_field = chosen & SOLVER_FIELDS;
    mark_if_costly(maze);
}

struct maze past_32_bits(const struct problem *problem, unsigned flags, struct prng *prng)
{
    uint32_t laps = prng_between(prng, 1, 2), length = laps * 65537 + prng_below(prng, 40);
    struct maze maze = maze_new(problem, prng_between(prng, 1, 2), length);
    maze_convert(&maze, CELL_WIDE_COST);
    for (uint32_t cell = 0; cell < maze_cells(&maze); cell++)
        maze_set_usual(&maze, cell, SOLVER_MAX_WIDE_COST - prng_one_in(prng, 50));
    if (prng_one_in(prng, 2))
        maze_transpose(&maze);
    maze.query.rules.wants_field = (flags & SOLVER_FIELDS) && prng_one_in(prng, 3);
    mark_if_costly(&maze);
    return maze;
}

void mark_if_costly(struct maze *maze)
{
    enum { IN_ALL = 200000, FOR_EACH_CELL = 130 };
    maze->query.is_costly =
        wide_cost_total(maze) > IN_ALL + FOR_EACH_CELL * (uint64_t)maze_cells(maze);
}
