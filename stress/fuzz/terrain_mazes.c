#include "stress/fuzz/terrain_mazes.h"

#include "gen/gen.h"

#include <string.h>

/* Some make many ties, and some lie on either side of what lanes of 16 and 32 bits can take. */
static void choose_diagonals(struct rules *rules, struct prng *prng)
{
    static const uint16_t weights[][2] = {
        {408, 577}, {408, 577}, {408, 577}, {1, 1},     {1, 2},       {2, 3},        {5, 7},
        {1, 3},     {600, 600}, {300, 600}, {599, 601}, {5000, 7071}, {46341, 65535}};
    const uint16_t *chosen = weights[prng_below(prng, COUNT_OF(weights))];
    rules->straight = chosen[0];
    rules->diagonal = chosen[1];
    rules->cuts_corners = prng_one_in(prng, 3);
}

/* Walls that touch at their corners, where only the rule on corners decides whether a route passes.
 */
static void add_slanting_walls(struct maze *maze, struct prng *prng)
{
    for (uint32_t walls = prng_between(prng, 1, 4); walls > 0; walls--) {
        struct place at = maze_place(maze, prng_below(prng, maze_cells(maze)));
        unsigned move = prng_between(prng, SOLVER_UP_LEFT, SOLVER_UP_RIGHT);
        for (; maze_holds(maze, at); at = place_after(at, move))
            if (!prng_one_in(prng, 12))
                maze_set_cost(maze, maze_cell(maze, at), COST_WALL);
    }
}

static void choose_wide_costs(struct maze *maze, struct prng *prng)
{
    static const uint32_t dearest[] = {11, 16, 255, 255, 256, 1200, 1201, 65535, 65535};
    uint32_t most = dearest[prng_below(prng, COUNT_OF(dearest))], style = prng_below(prng, 5);
    if (style == 0) {
        spread_costs(maze, most, prng);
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

/* They may be walls, the goal, or each other. */
static void add_starts(struct maze *maze, struct prng *prng)
{
    maze->query.other_start_count =
        prng_between(prng, 1, prng_one_in(prng, 4) ? MOST_STARTS - 1 : 2);
    for (uint32_t i = 1; i < start_count(maze); i++)
        maze->query.starts[i] = prng_below(prng, maze_cells(maze));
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
    if (chosen & SOLVER_SEVERAL_STARTS)
        add_starts(maze, prng);
    maze->query.rules.wants_field = chosen & SOLVER_FIELDS;
    mark_if_costly(maze);
}

struct maze past_32_bits(const struct problem *problem, unsigned flags, struct prng *prng)
{
    uint32_t length = prng_between(prng, 1, 2) * 65537 + prng_below(prng, 40);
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
