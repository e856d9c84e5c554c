#include "gen/drawing.h"

struct recipe recipe_for(const struct problem *problem, const struct family *family, uint32_t rows,
                         uint32_t cols, uint64_t seed)
{
    return (struct recipe){
        problem, family, rows, cols, seed, .walls = SHARE_DEFAULT, .monsters = SHARE_DEFAULT};
}

/* Turns a share into a bound for 24 random bits. */
static uint64_t bound_for(int32_t share, int32_t family_share)
{
    return ((uint64_t)(share == SHARE_DEFAULT ? family_share : share) << 24) / SHARE_ALL;
}

uint32_t max_cost_of(const struct recipe *recipe)
{
    return recipe->max_cost ? recipe->max_cost : SOLVER_MAX_COST;
}

/* One draw per cell: 24 bits decide on a wall, 24 on a monster, and 16 its HP. */
static void scatter(struct maze *maze, const struct recipe *recipe, struct prng *shared)
{
    const struct family *family = recipe->family;
    uint64_t walls = bound_for(recipe->walls, family->walls);
    uint32_t most_hp = MIN(max_cost_of(recipe), SOLVER_MAX_COST) - 1, hp = MIN(recipe->hp, most_hp);
    int32_t share =
        family->has_even_costs ? (int32_t)(SHARE_ALL * most_hp / (most_hp + 1)) : family->monsters;
    uint64_t monsters = most_hp ? bound_for(recipe->monsters, share) : 0;
    if (hp == 0 && most_hp > 0 && family->one_monster)
        hp = prng_between(shared, 1, most_hp);
    uint64_t lowest = hp ? hp : 1, choices = hp ? 1 : most_hp;
    if (walls == 0 && monsters == 0)
        return;
    struct prng prng = *shared;
    for (uint8_t *cost = maze->grid.byte, *end = cost + maze_cells(maze); cost < end; cost++) {
        uint64_t bits = prng_next(&prng);
        uint64_t fight = lowest + ((bits & 0xFFFF) * choices >> 16);
        uint64_t drawn =
            (COST_FREE + fight * ((bits >> 16 & 0xFFFFFF) < monsters)) * (bits >> 40 >= walls);
        *cost = *cost == COST_FREE ? (uint8_t)drawn : *cost;
    }
    *shared = prng;
}

static void draw_pattern(struct maze *maze, const struct recipe *recipe, uint32_t rows,
                         uint32_t cols, struct prng *prng)
{
    maze->problem = recipe->problem;
    clear_maze(maze, recipe->transpose ? cols : rows, recipe->transpose ? rows : cols);
    if (recipe->family->is_smooth) /* wide hills stand as free cells until give_wide_costs */
        draw_hills(maze, recipe->max_cost > SOLVER_MAX_COST ? 1 : max_cost_of(recipe), prng);
    if (recipe->family->draw)
        recipe->family->draw(maze, prng);
    scatter(maze, recipe, prng);
    maze->grid.byte[maze->query.start] = COST_FREE;
    if (maze->grid.byte[maze->query.goal] == COST_WALL)
        maze->grid.byte[maze->query.goal] = COST_FREE;
    if (recipe->transpose)
        maze_transpose(maze);
}

/* A border would cut a corridor off, so the pattern is drawn inside it. */
static void draw_inside_border(struct maze *maze, const struct recipe *recipe, struct prng *prng)
{
    AUTO_MAZE inner = {0};
    draw_pattern(&inner, recipe, recipe->rows - 2, recipe->cols - 2, prng);
    maze->problem = recipe->problem;
    clear_maze(maze, recipe->rows, recipe->cols);
    for (size_t row = 0; row < inner.grid.rows; row++)
        memcpy(maze->grid.byte + (row + 1) * maze->grid.cols + 1,
               inner.grid.byte + row * inner.grid.cols, inner.grid.cols);
}

void spread_costs(struct maze *maze, uint32_t max_cost, uint32_t same, struct prng *prng)
{
    enum { MONSTERS = SOLVER_MAX_COST - 1 };
    const uint32_t range = max_cost - 1;
    maze_convert(maze, CELL_WIDE_COST);
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++) {
        uint32_t cost = cell_cost(maze, cell);
        if (cost <= COST_FREE)
            continue;
        cost = same ? same : 2 + ((cost - 2) * range + prng_below(prng, range)) / MONSTERS;
        maze_set_cost(maze, cell, cost);
    }
}

/* `as_drawn` is the generator as it was when the pattern was begun. */
static void raise_hills(struct maze *maze, const struct recipe *recipe, struct prng as_drawn)
{
    AUTO_MAZE hills =
        recipe->transpose ? maze_like(maze, maze->grid.cols, maze->grid.rows) : maze_clone(maze);
    draw_hills(&hills, recipe->max_cost, &as_drawn);
    if (recipe->transpose)
        maze_transpose(&hills);
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
        if (cell_cost(maze, cell) == COST_FREE)
            maze_copy_cell(maze, cell, &hills, cell);
}

static void give_wide_costs(struct maze *maze, const struct recipe *recipe, struct prng as_drawn,
                            struct prng *prng)
{
    uint32_t max_cost = recipe->max_cost, same = recipe->hp ? recipe->hp + 1 : 0;
    if (!same && recipe->family->one_monster)
        same = prng_between(prng, 2, max_cost);
    spread_costs(maze, max_cost, same, prng);
    if (recipe->family->is_smooth)
        raise_hills(maze, recipe, as_drawn);
    if (!recipe->family->has_even_costs || recipe->monsters != SHARE_DEFAULT || same)
        return;
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
        if (!is_wall(maze, cell))
            maze_set_cost(maze, cell, prng_between(prng, 1, max_cost));
}

enum { MOST_DRAWS = 2000 };

bool try_to_generate(struct maze *maze, const struct recipe *recipe, uint64_t index)
{
    struct prng prng = prng_stream(recipe->seed, index);
    /* Only scattered walls block the way by chance. Under unknown rules, no route is asked for. */
    bool must_check = recipe->reachable && has_oracle(recipe->problem) &&
                      !recipe->family->is_unreachable &&
                      bound_for(recipe->walls, recipe->family->walls) > 0;
    for (int draw = 0; draw < MOST_DRAWS; draw++) {
        struct prng as_drawn = prng;
        if (recipe->problem->has_border && recipe->rows > 2 && recipe->cols > 2)
            draw_inside_border(maze, recipe, &prng);
        else
            draw_pattern(maze, recipe, recipe->rows, recipe->cols, &prng);
        fill_maze(maze, recipe, &prng);
        fix_cells(maze, SCOPE_LEGAL);
        if (must_check && !goal_is_reachable(maze))
            continue;
        keep_connected(maze, &prng);
        if (recipe->max_cost > SOLVER_MAX_COST)
            give_wide_costs(maze, recipe, as_drawn, &prng);
        if (is_mended(maze))
            return true;
    }
    return false;
}

void generate(struct maze *maze, const struct recipe *recipe, uint64_t index)
{
    struct error why;
    if (try_to_generate(maze, recipe, index))
        return;
    if (!keeps_promises(maze, &why))
        die("no maze of %ux%u could be made that keeps all the promises of %s. In the last try, %s",
            recipe->rows, recipe->cols, recipe->problem->name, why.text);
    die("none of %d %s mazes of %ux%u had a reachable goal: use fewer walls or a wider shape",
        MOST_DRAWS, recipe->family->name, recipe->rows, recipe->cols);
}

void add_recipe_arguments(struct buffer *out, const struct recipe *recipe, uint64_t count)
{
    buffer_printf(out, "--family %s --size %ux%u --seed %" PRIu64, recipe->family->name,
                  recipe->rows, recipe->cols, recipe->seed);
    if (count != 1)
        buffer_printf(out, " --count %" PRIu64, count);
    if (recipe->walls != SHARE_DEFAULT)
        buffer_printf(out, " --walls %g%%", recipe->walls / (double)PERCENT);
    if (recipe->monsters != SHARE_DEFAULT)
        buffer_printf(out, " --monsters %g%%", recipe->monsters / (double)PERCENT);
    if (recipe->hp)
        buffer_printf(out, " --hp %u", recipe->hp);
    if (recipe->max_cost)
        buffer_printf(out, " --max-cost %u", recipe->max_cost);
    buffer_printf(out, "%s%s%s", recipe->max_cost > SOLVER_MAX_COST ? " --png -" : "",
                  recipe->transpose ? " --transpose" : "", recipe->reachable ? " --reachable" : "");
}
