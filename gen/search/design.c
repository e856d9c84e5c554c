#include "gen/drawing.h"

/* A maze while it is being built. */
struct site {
    struct maze *maze;
    struct maze pattern; /* walls, free cells and monsters, without the frame */
    struct region route; /* the pattern's cells by their distance from its first corner */
    uint32_t frame, turn;
    int32_t wall, floor;
    uint32_t taken[2], stride; /* cells at each end of the route, and the steps between them */
};

static uint32_t cell_for(const struct site *site, uint32_t in_pattern)
{
    struct place at = maze_place(&site->pattern, in_pattern);
    at.row = site->frame + (site->turn & 1 ? site->pattern.grid.rows - 1 - at.row : at.row);
    at.col = site->frame + (site->turn & 2 ? site->pattern.grid.cols - 1 - at.col : at.col);
    return maze_cell(site->maze, at);
}

static void draw_pattern(struct site *site, const struct design *design, bool is_transposed)
{
    static const int32_t walls[] = {5, 15, 25, 35, 50}, monsters[] = {0, 0, 0, 0, 1, 10, 25, 100};
    struct prng prng = {design->seed[PATTERN]};
    struct recipe recipe =
        recipe_for(default_problem(), design->shape, site->maze->grid.rows - 2 * site->frame,
                   site->maze->grid.cols - 2 * site->frame, prng_next(&prng));
    recipe.transpose = is_transposed;
    recipe.monsters = PERCENT * PICKED_FROM(monsters, &prng);
    if (design->shape->walls > 0)
        recipe.walls = PERCENT * PICKED_FROM(walls, &prng);
    generate(&site->pattern, &recipe, 0);
    site->route = region_round(&site->pattern, 0);
}

static void paint(struct site *site, struct prng prng)
{
    struct maze *maze = site->maze;
    site->floor =
        prng_one_in(&prng, 2) ? maze->problem->content->code : any_filler(maze, false, &prng);
    for (int tries = 0; tries == 0 || (tries < 8 && site->wall == site->floor); tries++)
        site->wall = any_filler(maze, true, &prng);
    int32_t monster = any_filler(maze, false, &prng);
    bool are_mixed = prng_one_in(&prng, 2);
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
        maze_set_code(maze, cell, site->wall);
    for (uint32_t cell = 0; cell < maze_cells(&site->pattern); cell++)
        if (!is_wall(&site->pattern, cell))
            maze_set_code(maze, cell_for(site, cell),
                          site->pattern.grid.byte[cell] == COST_FREE ? site->floor
                          : are_mixed ? any_filler(maze, false, &prng)
                                      : monster);
}

/* A letter's two cases stay together, as a key and its door do. */
static int64_t rank_of(const struct problem *problem, int32_t code)
{
    return problem->has_values ? code : 2 * tolower(code) + !islower(code);
}

/* The open content that follows `code` upwards or downwards, and then begins again. */
static int32_t next_in_ramp(const struct problem *problem, int32_t code, int direction,
                            bool may_be_rare)
{
    int32_t next = code;
    uint64_t nearest = UINT64_MAX;
    FOR_EACH (at, problem->content, problem->content_count) {
        uint64_t gap =
            (uint64_t)(direction * (rank_of(problem, at->code) - rank_of(problem, code)) - 1);
        if (gap < nearest && !is_wall_code(problem, at->code) &&
            (may_be_rare || at->most == ANY_COUNT)) {
            nearest = gap;
            next = at->code;
        }
    }
    return next;
}

/* Values rise or fall along the whole route, by ones or over their whole range. */
static void lay_ramp(struct site *site, struct prng prng)
{
    const struct problem *problem = site->maze->problem;
    int64_t range = (int64_t)problem->most_value - problem->least_value, count = site->route.count;
    if (!prng_one_in(&prng, problem->has_values && range > 2 ? 2 : 8))
        return;
    int direction = prng_one_in(&prng, 2) ? 1 : -1;
    bool by_ones = prng_one_in(&prng, 2);
    /* With no walls in the way, the longest route goes to and fro along the rows. */
    for (uint32_t i = 0, cols = site->pattern.grid.cols;
         count == maze_cells(&site->pattern) && by_ones && i < count; i++)
        site->route.cell[i] = i / cols % 2 ? i / cols * cols + cols - 1 - i % cols : i;
    int32_t code = site->floor;
    for (int64_t i = 0; i < count; i++) {
        int64_t height = by_ones ? i % (range + 1) : range * i / MAX(count - 1, 1);
        code = !problem->has_values ? next_in_ramp(problem, code, direction, false)
                                    : (int32_t)(direction > 0 ? problem->least_value + height
                                                              : problem->most_value - height);
        maze_set_code(site->maze, cell_for(site, site->route.cell[i]), code);
    }
}

static uint32_t next_at_end(struct site *site, bool is_tail)
{
    uint32_t step = site->taken[is_tail]++ * site->stride % site->route.count;
    return cell_for(site, site->route.cell[is_tail ? site->route.count - 1 - step : step]);
}

/* A few symbols, or a ramp of them. */
static void lay_word(struct site *site, bool is_tail, struct prng prng)
{
    static const uint32_t lengths[] = {0, 0, 0, 1, 1, 2, 3};
    const struct problem *problem = site->maze->problem;
    bool is_ramp = problem->content_count > 4 && prng_one_in(&prng, 3);
    int direction = prng_one_in(&prng, 3) ? -1 : 1;
    uint32_t length = is_ramp
                          ? prng_between(&prng, problem->content_count / 2, problem->content_count)
                          : PICKED_FROM(lengths, &prng);
    int32_t code = prng_one_in(&prng, 2) ? site->floor : any_filler(site->maze, false, &prng);
    while (length-- > 0) {
        code = is_ramp ? next_in_ramp(problem, code, direction, true)
                       : problem->content[prng_below(&prng, problem->content_count)].code;
        maze_set_code(site->maze, next_at_end(site, is_tail), code);
    }
}

/* UINT32_MAX if it belongs on the other side of the words. */
static uint32_t place_needed(struct site *site, bool is_after_words, struct prng *prng)
{
    const struct maze *maze = site->maze;
    uint32_t roll = prng_below(prng, 8), anywhere = random_cell(maze, prng);
    if (prng_one_in(prng, 3) != is_after_words)
        return UINT32_MAX;
    return roll < 6    ? next_at_end(site, roll % 2)
           : roll == 6 ? maze_cell(maze, (struct place){maze->grid.rows / 2, maze->grid.cols / 2})
                       : anywhere;
}

/* The ends, and the symbols that must occur. */
static void lay_needed(struct site *site, bool is_after_words, struct prng prng)
{
    struct maze *maze = site->maze;
    const struct problem *problem = maze->problem;
    for (int end = 0; problem->ends != ENDS_IN_CORNERS && end < 2 - problem->lacks_goal; end++) {
        uint32_t cell = place_needed(site, is_after_words, &prng);
        if (cell != UINT32_MAX)
            *(end ? &maze->query.goal : &maze->query.start) = cell;
    }
    FOR_EACH (at, problem->content, problem->content_count) {
        uint32_t cell = at->least > 0 ? place_needed(site, is_after_words, &prng) : UINT32_MAX;
        if (cell != UINT32_MAX)
            maze_set_code(maze, cell, at->code);
    }
}

/* A door in the frame beside the route's first cell, or else walls all round that cell. */
static void open_or_shut(struct site *site, bool is_shut)
{
    struct place first = maze_place(site->maze, cell_for(site, 0));
    for (unsigned move = 0; move < STRAIGHT_MOVES; move++) {
        uint32_t cell = maze_cell(site->maze, place_after(first, move));
        if (maze_holds(site->maze, place_after(first, move)) &&
            (is_shut || (site->frame && move % 2 == 0 && is_on_border(site->maze, cell))))
            maze_set_code(site->maze, cell, is_shut ? site->wall : site->floor);
    }
}

bool build_design(struct maze *maze, const struct design *design, const struct problem *problem,
                  uint32_t rows, uint32_t cols)
{
    struct prng frame = {design->seed[FRAME]}, turn = {design->seed[TURN]},
                numbers = {design->seed[NUMBERS]};
    bool uses_corners = problem->ends == ENDS_IN_CORNERS && !problem->lacks_start;
    bool wants_frame = prng_one_in(&frame, 2) && !uses_corners;
    *maze = maze_new(problem, rows, cols);
    struct site site = {maze, .frame = (wants_frame || problem->has_border) && rows > 2 && cols > 2,
                        .turn = uses_corners ? 0 : prng_below(&turn, 4)};
    draw_pattern(&site, design, prng_one_in(&turn, 2));
    site.stride =
        prng_one_in(&turn, 4) ? site.route.count / (2 * problem->content_count + 4) + 1 : 1;
    site.taken[0] = site.taken[1] = uses_corners;
    paint(&site, (struct prng){design->seed[PALETTE]});
    lay_ramp(&site, (struct prng){design->seed[RAMP]});
    lay_needed(&site, false, (struct prng){design->seed[PLACES]});
    lay_word(&site, false, (struct prng){design->seed[HEAD]});
    lay_word(&site, true, (struct prng){design->seed[TAIL]});
    lay_needed(&site, true, (struct prng){design->seed[PLACES]});
    uint32_t opening = prng_below(&frame, 8);
    if (opening < 4)
        open_or_shut(&site, opening == 0);
    for (uint32_t i = 0; i < problem->number_count; i++)
        draw_number(maze, i, prng_one_in(&numbers, 2) ? EXTREME_GREATEST : NO_EXTREME, &numbers);
    maze_free(&site.pattern);
    region_free(&site.route);
    fix_cells(maze, SCOPE_LEGAL);
    keep_connected(maze, &frame);
    return maze_is_in(SCOPE_LEGAL, maze);
}
