#include "gen/fill_numbers.h"

#include <string.h>

struct range {
    int64_t least, most;
};

static int64_t clamped(int64_t number, struct range range)
{
    return number < range.least ? range.least : number > range.most ? range.most : number;
}

static int64_t any_in(struct range range, struct prng *prng)
{
    return range.least + (int64_t)(prng_next(prng) % ((uint64_t)(range.most - range.least) + 1));
}

/* The part of the range within `reach` of its plainest number. */
static struct range near_plainest(struct range range, int64_t reach)
{
    int64_t plain = plainest_between(range.least, range.most);
    return (struct range){clamped(plain - reach, range), clamped(plain + reach, range)};
}

/* What a number counts is not known, so it is drawn at the scales that a grid has: steps across it,
 * and its cells. The bounds come often, and so does every order of magnitude between them. */
static int64_t searching_number(const struct maze *maze, struct range range, struct prng *prng)
{
    uint32_t roll = prng_below(prng, 16);
    int64_t slack = prng_one_in(prng, 4);
    if (roll < 4)
        return clamped(roll < 2 ? range.least + slack : range.most - slack, range);
    int64_t reach = roll < 7    ? 3
                    : roll < 12 ? maze->grid.rows + maze->grid.cols
                    : roll < 14 ? maze_cells(maze)
                                : (range.most - range.least) >> prng_below(prng, 32);
    return any_in(near_plainest(range, reach), prng);
}

void draw_number(struct maze *maze, uint32_t index, enum extreme extreme, struct prng *prng)
{
    const struct number *number = &maze->problem->number[index];
    struct range range = {bound_at(number->least, maze->grid.rows, maze->grid.cols),
                          bound_at(number->most, maze->grid.rows, maze->grid.cols)};
    range.most = range.most < range.least ? range.least : range.most;
    if (extreme == EXTREME_GREATEST || (extreme == EXTREME_PLAINEST && prng_one_in(prng, 2)))
        maze->grid.number[index] = range.most;
    else if (index > 0 && prng_one_in(prng, 8))
        maze->grid.number[index] = clamped(maze->grid.number[prng_below(prng, index)], range);
    else
        maze->grid.number[index] = searching_number(maze, range, prng);
}

static struct range value_range(const struct maze *maze)
{
    return (struct range){maze->problem->least_value, maze->problem->most_value};
}

int32_t any_value(const struct maze *maze, struct prng *prng)
{
    return (int32_t)searching_number(maze, value_range(maze), prng);
}

/* The whole range, or a narrow part of it in which values tie often. */
static struct range some_values(const struct maze *maze, struct prng *prng)
{
    struct range all = value_range(maze);
    int64_t width = prng_one_in(prng, 2) ? prng_between(prng, 1, 4) : maze_cells(maze);
    switch (prng_below(prng, 5)) {
    case 0:
        return (struct range){all.least, clamped(all.least + width, all)};
    case 1:
        return (struct range){clamped(all.most - width, all), all.most};
    case 2:
        return all;
    default:
        return near_plainest(all, width);
    }
}

/* Free cells, walls and monsters each get a value of their own, so the family's shape shows. */
static void follow_pattern(struct maze *maze, const uint8_t *drawn, struct prng *prng)
{
    struct range all = value_range(maze);
    int32_t of_cost[SOLVER_MAX_COST + 1];
    bool are_monsters_alike = prng_one_in(prng, 2), are_monsters_rare = prng_one_in(prng, 2);
    for (size_t cost = 0; cost < COUNT_OF(of_cost); cost++)
        of_cost[cost] = cost > 2 && are_monsters_alike ? of_cost[2] : any_value(maze, prng);
    if (prng_one_in(prng, 2)) {
        of_cost[COST_FREE] = (int32_t)plainest_between(all.least, all.most);
        of_cost[COST_WALL] = (int32_t)(all.least < of_cost[COST_FREE] ? all.least : all.most);
    }
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
        maze->grid.value[cell] =
            of_cost[are_monsters_rare && drawn[cell] > COST_FREE ? COST_FREE : drawn[cell]];
    for (uint32_t left = are_monsters_rare ? prng_between(prng, 1, 3) : 0; left > 0; left--)
        maze->grid.value[prng_below(prng, maze_cells(maze))] = any_value(maze, prng);
}

/* Values that rise or fall across the grid, or along its rows to and fro: long monotone routes. */
static void draw_slope(struct maze *maze, struct prng *prng)
{
    struct range range = prng_one_in(prng, 2) ? value_range(maze) : some_values(maze, prng);
    bool winds = prng_one_in(prng, 3), rises = prng_one_in(prng, 3),
         is_rough = prng_one_in(prng, 2);
    int64_t steps = winds ? maze_cells(maze) : maze->grid.rows + maze->grid.cols - 1;
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++) {
        struct place at = maze_place(maze, cell);
        int64_t step = !winds ? at.row + at.col
                              : at.row * maze->grid.cols +
                                    (at.row % 2 ? maze->grid.cols - 1 - at.col : at.col);
        step += is_rough ? (int64_t)prng_below(prng, 5) - 2 : 0;
        int64_t height = (range.most - range.least) * step / (steps > 1 ? steps - 1 : 1);
        maze->grid.value[cell] =
            (int32_t)clamped(rises ? range.least + height : range.most - height, range);
    }
}

static void draw_noise(struct maze *maze, struct range range, struct prng *prng)
{
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
        maze->grid.value[cell] = (int32_t)any_in(range, prng);
}

void draw_values(struct maze *maze, enum extreme extreme, struct prng *prng)
{
    struct range all = value_range(maze);
    AUTO_MAZE pattern = *maze;
    *maze = maze_new(pattern.problem, pattern.grid.rows, pattern.grid.cols);
    uint32_t style = prng_below(prng, 8);
    if (extreme == EXTREME_GREATEST)
        draw_noise(maze, (struct range){all.most, all.most}, prng);
    else if (extreme == EXTREME_PLAINEST || style < 2)
        draw_slope(maze, prng);
    else if (style < 5)
        follow_pattern(maze, pattern.grid.byte, prng);
    else
        draw_noise(maze, some_values(maze, prng), prng);
}
