#include "gen/drawing.h"

/* Any family, often with other shares than its own. */
static struct recipe varied_recipe(const struct problem *problem, struct prng *prng, uint32_t rows,
                                   uint32_t cols)
{
    const struct family *family = &families[prng_below(prng, (uint32_t)family_count)];
    struct recipe recipe = recipe_for(problem, family, rows, cols, prng_next(prng));
    recipe.transpose = prng_one_in(prng, 2);
    if (prng_one_in(prng, 5))
        recipe.walls = (int32_t)prng_below(prng, 45) * PERCENT;
    if (prng_one_in(prng, 3))
        recipe.monsters = (int32_t)prng_below(prng, 11) * 10 * PERCENT;
    if (prng_one_in(prng, 5))
        recipe.hp = prng_one_in(prng, 2) ? 9 : prng_between(prng, 1, 9);
    return recipe;
}

struct block {
    uint32_t top, left, rows, cols;
};

/* Every scale is about as likely: from one cell to the whole side. */
static uint32_t random_length(struct prng *prng, uint32_t side)
{
    return 1 + prng_below(prng, 1 + ((side - 1) >> prng_below(prng, 6)));
}

static struct block placed_at_random(const struct maze *maze, struct prng *prng, uint32_t rows,
                                     uint32_t cols)
{
    uint32_t top = prng_below(prng, maze->grid.rows - rows + 1);
    return (struct block){top, prng_below(prng, maze->grid.cols - cols + 1), rows, cols};
}

/* The extremes shape a search far more than the costs between them. */
static uint8_t random_cost(const struct problem *problem, struct prng *prng)
{
    static const uint8_t extremes[] = {COST_WALL, COST_FREE, COST_FREE, SOLVER_MAX_COST};
    uint32_t roll = prng_below(prng, 5);
    return adapted_cost(problem, roll < COUNT_OF(extremes) ? extremes[roll]
                                                           : (uint8_t)prng_between(prng, 2, 9));
}

static uint32_t cell_in(const struct maze *maze, struct block block, uint32_t row, uint32_t col)
{
    return maze_cell(maze, (struct place){block.top + row, block.left + col});
}

static void copy_block(struct maze *maze, struct block to, const struct maze *source,
                       struct block from)
{
    for (uint32_t row = 0; row < to.rows; row++) {
        uint32_t into = cell_in(maze, to, row, 0), first = cell_in(source, from, row, 0);
        if (maze->problem->is_plain)
            memmove(maze->grid.byte + into, source->grid.byte + first, to.cols);
        for (uint32_t col = 0; col < to.cols && !maze->problem->is_plain; col++)
            maze_copy_cell(maze, into + col, source, first + col);
    }
}

static void patch_block(struct maze *maze, struct block block, struct prng *prng)
{
    /* Promises on a whole maze may not fit a small one, so then a whole one is drawn. */
    bool is_whole = !maze->problem->is_plain;
    struct recipe recipe =
        varied_recipe(maze->problem, prng, is_whole ? maze->grid.rows : block.rows,
                      is_whole ? maze->grid.cols : block.cols);
    AUTO_MAZE patch = {0};
    generate(&patch, &recipe, 0);
    copy_block(maze, block, &patch, is_whole ? block : (struct block){0});
}

static void fill_block(struct maze *maze, struct block block, uint8_t cost)
{
    for (uint32_t row = 0; row < block.rows; row++)
        for (uint32_t col = 0; col < block.cols; col++)
            maze_set_cost(maze, cell_in(maze, block, row, col), cost);
}

static void change_cells(struct maze *maze, struct block block, struct prng *prng)
{
    for (uint32_t changes = random_length(prng, 24); changes > 0; changes--) {
        uint32_t row = prng_below(prng, block.rows), col = prng_below(prng, block.cols);
        maze_set_cost(maze, cell_in(maze, block, row, col), random_cost(maze->problem, prng));
    }
}

void mutate_maze(struct maze *maze, struct prng *prng)
{
    uint32_t rows = random_length(prng, maze->grid.rows),
             cols = random_length(prng, maze->grid.cols);
    struct block block = placed_at_random(maze, prng, rows, cols);
    uint32_t choice = prng_below(prng, 5);
    struct maze before = before_change(maze);
    if (maze->problem->ends != ENDS_IN_CORNERS && maze_cells(maze) > 1 && prng_one_in(prng, 8))
        place_ends(maze, (enum placing)prng_below(prng, PLACINGS), prng);
    else if (!maze->problem->is_plain && choice != 1 && choice != 2)
        refill_a_little(maze, prng);
    else if (choice == 0)
        fill_block(maze, block, random_cost(maze->problem, prng));
    else if (choice == 1)
        copy_block(maze, block, maze, placed_at_random(maze, prng, rows, cols));
    else if (choice == 2)
        patch_block(maze, block, prng);
    else
        change_cells(maze, block, prng);
    fix_cells(maze, SCOPE_LEGAL);
    keep_connected(maze, prng);
    undo_if_illegal(maze, before);
}

/* Often one that holds a rare symbol. */
static uint32_t notable_cell(const struct maze *maze, struct prng *prng)
{
    uint32_t cell = random_cell(maze, prng);
    for (uint32_t left = prng_one_in(prng, 3) ? 0 : maze_cells(maze); left > 0; left--) {
        cell = (cell + 1) % maze_cells(maze);
        const struct content *content = content_of(maze->problem, maze_code(maze, cell));
        bool is_end = maze->problem->ends != ENDS_IN_CORNERS &&
                      (cell == maze->query.start || cell == maze->query.goal);
        if (is_end || (content && (content->least > 0 || content->most != ANY_COUNT)))
            break;
    }
    return cell;
}

static void swap_cells(struct maze *maze, struct prng *prng)
{
    uint32_t other = random_cell(maze, prng), one = notable_cell(maze, prng);
    AUTO_MAZE before = maze_clone(maze);
    maze_copy_cell(maze, one, &before, other);
    maze_copy_cell(maze, other, &before, one);
    uint32_t *const ends[] = {&maze->query.start, &maze->query.goal};
    for (int i = 0; i < 2 && maze->problem->ends != ENDS_IN_CORNERS; i++)
        *ends[i] = *ends[i] == one ? other : *ends[i] == other ? one : *ends[i];
}

/* One symbol, or values that rise or fall, along a walk that turns at edges and now and then. */
static void paint_walk(struct maze *maze, uint32_t length, struct prng *prng)
{
    const struct problem *problem = maze->problem;
    struct place at = maze_place(maze, random_cell(maze, prng));
    int64_t code = prng_one_in(prng, 3) ? problem->content->code
                                        : any_filler(maze, prng_one_in(prng, 2), prng);
    int64_t rise = problem->has_values ? (int64_t)prng_below(prng, 3) - 1 : 0;
    for (unsigned move = prng_below(prng, STRAIGHT_MOVES); length > 0; length--) {
        maze_set_code(maze, maze_cell(maze, at), (int32_t)code);
        if (code + rise >= problem->least_value && code + rise <= problem->most_value)
            code += rise;
        if (!maze_holds(maze, place_after(at, move)) || prng_one_in(prng, 5))
            move = (move + 1) % STRAIGHT_MOVES;
        at = maze_holds(maze, place_after(at, move)) ? place_after(at, move) : at;
    }
}

static void repeat_or_cut_line(struct maze *maze, uint32_t most_side, struct prng *prng)
{
    bool is_square = maze->problem->is_square, is_row = prng_one_in(prng, 2);
    uint32_t side = is_row ? maze->grid.rows : maze->grid.cols, line = prng_below(prng, side);
    struct stretch cut = side < most_side && prng_below(prng, 5) < 3
                             ? repeat_of(line)
                             : (struct stretch){line, side > 1},
                   none = {0};
    struct maze other =
        maze_cut(maze, is_row || is_square ? cut : none, !is_row || is_square ? cut : none);
    maze_free(maze);
    *maze = other;
    if (maze->problem->ends == ENDS_IN_CORNERS)
        maze->query = (struct query){.goal = maze_cells(maze) - 1, .rules = maze->query.rules};
}

static void nudge_number(struct maze *maze, int64_t direction, struct prng *prng)
{
    int64_t step = direction * prng_between(prng, 1, 2);
    maze->grid.number[prng_below(prng, maze->problem->number_count)] += step;
}

void tweak_maze(struct maze *maze, uint32_t most_side, struct prng *prng)
{
    struct maze before = maze_clone(maze);
    uint32_t roll = prng_below(prng, 20);
    if (roll < 2 && maze->problem->number_count > 0)
        nudge_number(maze, roll ? 1 : -1, prng);
    else if (roll < 11)
        paint_walk(maze, roll < 8 ? 1 : prng_between(prng, 2, 8), prng);
    else if (roll < 15)
        swap_cells(maze, prng);
    else if (roll < 17)
        repeat_or_cut_line(maze, most_side, prng);
    else
        mutate_maze(maze, prng);
    bool has_room = size_is_in(maze->problem, SCOPE_LEGAL, maze->grid.rows, maze->grid.cols);
    if (has_room)
        fix_cells(maze, SCOPE_LEGAL);
    bool is_undone = !has_room || !maze_is_in(SCOPE_LEGAL, maze);
    maze_free(is_undone ? maze : &before);
    if (is_undone)
        *maze = before;
}

/* Solvers that work in blocks of 16 go wrong first on either side of a block's edge. */
static uint32_t beside_a_multiple_of_16(uint32_t length, struct prng *prng)
{
    uint32_t place = prng_below(prng, length) | 15;
    place = prng_one_in(prng, 2) ? place - 15 : place;
    return MIN(place, length - 1);
}

static uint32_t any_cell(const struct maze *maze, struct prng *prng)
{
    struct place place = maze_place(maze, random_cell(maze, prng));
    place.row = prng_one_in(prng, 2) ? beside_a_multiple_of_16(maze->grid.rows, prng) : place.row;
    place.col = prng_one_in(prng, 2) ? beside_a_multiple_of_16(maze->grid.cols, prng) : place.col;
    return maze_cell(maze, place);
}

void move_ends_anywhere(struct maze *maze, struct prng *prng)
{
    maze->query.start = prng_one_in(prng, 4) ? maze->query.start : any_cell(maze, prng);
    maze->query.goal = any_cell(maze, prng);
    if (prng_one_in(prng, 4)) /* routes along the right edge, where a row's bytes run out */
        maze->query.goal += maze->grid.cols - 1 - maze->query.goal % maze->grid.cols;
}

static void vary_ends(struct maze *maze, struct prng *prng, enum scope scope)
{
    if (maze->problem->ends != ENDS_IN_CORNERS) {
        if (maze_cells(maze) > 1 && !prng_one_in(prng, 6))
            place_ends(maze, prng_one_in(prng, 2) ? PLACE_ANYWHERE : prng_below(prng, PLACINGS),
                       prng);
    } else if (scope == SCOPE_SOLVERS && prng_one_in(prng, 2)) {
        move_ends_anywhere(maze, prng);
    }
    if (!maze->problem->is_plain && scope != SCOPE_SOLVERS)
        return;
    if (scope != SCOPE_LEGAL && prng_one_in(prng, 6))
        maze_set_cost(maze, maze->query.start,
                      adapted_cost(maze->problem, (uint8_t)prng_below(prng, SOLVER_MAX_COST + 1)));
    if (scope != SCOPE_LEGAL && prng_one_in(prng, 40))
        maze_set_cost(maze, maze->query.goal, adapted_cost(maze->problem, COST_WALL));
    fix_cells(maze, scope);
    if (scope != SCOPE_SOLVERS)
        keep_connected(maze, prng);
}

static void add_further_starts(struct maze *maze, struct prng *prng)
{
    const struct problem *problem = maze->problem;
    struct maze before = before_change(maze);
    for (uint32_t left = prng_below(prng, 4); left > 0; left--) {
        uint32_t cell = random_cell(maze, prng);
        if (cell != maze->query.start && cell != maze->query.goal &&
            (problem->content[problem->content_count].suits_border || !is_on_border(maze, cell)))
            maze_set_code(maze, cell, problem->start);
    }
    undo_if_illegal(maze, before);
}

struct maze random_maze(const struct problem *problem, struct prng *prng, uint32_t rows,
                        uint32_t cols, enum scope scope, uint32_t *used_families)
{
    fix_size(problem, scope, &rows, &cols);
    struct recipe recipe = varied_recipe(problem, prng, rows, cols);
    struct maze maze = {0};
    generate(&maze, &recipe, 0);
    *used_families |= 1U << (recipe.family - families);
    if (prng_one_in(prng, 5))
        mutate_maze(&maze, prng);
    vary_ends(&maze, prng, scope);
    if (scope != SCOPE_SOLVERS && problem->has_several_starts)
        add_further_starts(&maze, prng);
    return maze;
}
