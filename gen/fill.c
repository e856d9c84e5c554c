#include "gen/drawing.h"

static int64_t clamped(int64_t number, struct span range)
{
    return number < range.least ? range.least : number > range.most ? range.most : number;
}

static int64_t any_in(struct span range, struct prng *prng)
{
    return range.least + (int64_t)(prng_next(prng) % ((uint64_t)(range.most - range.least) + 1));
}

/* The part of the range within `reach` of its plainest number. */
static struct span near_plainest(struct span range, int64_t reach)
{
    int64_t plain = plainest_between(range.least, range.most);
    return (struct span){clamped(plain - reach, range), clamped(plain + reach, range)};
}

/* What a number counts is not known, so it is drawn at the scales that a grid has: steps across it,
 * and its cells. The bounds come often, and so does every order of magnitude between them. */
static int64_t searching_number(const struct maze *maze, struct span range, struct prng *prng)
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
    struct span range = range_of_number(maze, index);
    range.most = MAX(range.most, range.least);
    if (extreme == EXTREME_GREATEST || (extreme == EXTREME_PLAINEST && prng_one_in(prng, 2)))
        maze->grid.number[index] = range.most;
    else if (index > 0 && prng_one_in(prng, 8))
        maze->grid.number[index] = clamped(maze->grid.number[prng_below(prng, index)], range);
    else
        maze->grid.number[index] = searching_number(maze, range, prng);
}

static struct span value_range(const struct maze *maze)
{
    return (struct span){maze->problem->least_value, maze->problem->most_value};
}

static int32_t any_value(const struct maze *maze, struct prng *prng)
{
    return (int32_t)searching_number(maze, value_range(maze), prng);
}

/* The whole range, or a narrow part of it in which values tie often. */
static struct span some_values(const struct maze *maze, struct prng *prng)
{
    struct span all = value_range(maze);
    int64_t width = prng_one_in(prng, 2) ? prng_between(prng, 1, 4) : maze_cells(maze);
    struct span lowest = {all.least, clamped(all.least + width, all)},
                highest = {clamped(all.most - width, all), all.most};
    struct span plainest = near_plainest(all, width),
                parts[] = {lowest, highest, all, plainest, plainest};
    return PICKED_FROM(parts, prng);
}

/* Free cells, walls and monsters each get a value of their own, so the family's shape shows. */
static void follow_pattern(struct maze *maze, const uint8_t *drawn, struct prng *prng)
{
    struct span all = value_range(maze);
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
    for (uint32_t left = are_monsters_rare ? prng_between(prng, 1, 3) : 0; left > 0; left--) {
        uint32_t cell = random_cell(maze, prng);
        maze->grid.value[cell] = any_value(maze, prng);
    }
}

/* Values that rise or fall across the grid, or along its rows to and fro: long monotone routes. */
static void draw_slope(struct maze *maze, struct prng *prng)
{
    struct span range = prng_one_in(prng, 2) ? value_range(maze) : some_values(maze, prng);
    bool winds = prng_one_in(prng, 3), rises = prng_one_in(prng, 3),
         is_rough = prng_one_in(prng, 2);
    int64_t steps = winds ? maze_cells(maze) : maze->grid.rows + maze->grid.cols - 1;
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++) {
        struct place at = maze_place(maze, cell);
        at.col = winds && at.row % 2 ? maze->grid.cols - 1 - at.col : at.col;
        int64_t step = winds ? maze_cell(maze, at) : at.row + at.col;
        step += is_rough ? (int64_t)prng_below(prng, 5) - 2 : 0;
        int64_t height = (range.most - range.least) * step / MAX(steps - 1, 1);
        maze->grid.value[cell] =
            (int32_t)clamped(rises ? range.least + height : range.most - height, range);
    }
}

/* Turns the pattern in the maze's costs into values. */
static void draw_values(struct maze *maze, enum extreme extreme, struct prng *prng)
{
    const int32_t most = maze->problem->most_value;
    AUTO_MAZE pattern = *maze;
    *maze = maze_new(pattern.problem, pattern.grid.rows, pattern.grid.cols);
    uint32_t style = prng_below(prng, 8);
    if (extreme == EXTREME_GREATEST || (extreme == NO_EXTREME && style >= 5)) {
        struct span range =
            extreme == NO_EXTREME ? some_values(maze, prng) : (struct span){most, most};
        for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
            maze->grid.value[cell] = (int32_t)any_in(range, prng);
    } else if (extreme == EXTREME_PLAINEST || style < 2) {
        draw_slope(maze, prng);
    } else {
        follow_pattern(maze, pattern.grid.byte, prng);
    }
}

static bool is_unbounded(const struct content *content)
{
    return content->most == ANY_COUNT;
}

/* Some of a problem's contents. */
struct choice {
    const struct content *content[MOST_SYMBOLS];
    uint32_t count;
};

/* Those that may fill any number of cells, apart from the ground. */
static struct choice fillers(const struct problem *problem, bool are_walls)
{
    struct choice choice = {.count = 0};
    FOR_EACH (at, problem->content, problem->content_count)
        if (at != problem->content && is_unbounded(at) &&
            is_wall_code(problem, at->code) == are_walls)
            choice.content[choice.count++] = at;
    return choice;
}

static const struct content *one_of(const struct choice *choice, struct prng *prng)
{
    return choice->content[prng_below(prng, choice->count)];
}

static void keep_one(struct choice *choice, struct prng *prng)
{
    if (choice->count > 0)
        choice->content[0] = one_of(choice, prng);
    choice->count = choice->count > 0;
}

/* Which symbol blocks the way is only a guess if none is a wall, so each takes its turn at it, and
 * at being the ground. Monsters become the other symbols, in a third of the mazes. */
static void draw_symbols(struct maze *maze, enum extreme extreme, struct prng *prng)
{
    const struct problem *problem = maze->problem;
    const struct content *ground = problem->content;
    struct choice walls = fillers(problem, true), others = fillers(problem, false);
    if (walls.count == 0) {
        walls = others;
        keep_one(&walls, prng);
    }
    if (walls.count > 0 && extreme == NO_EXTREME &&
        prng_one_in(prng, problem->has_walls ? 12 : 3)) {
        ground = walls.content[0];
        walls.content[0] = problem->content;
    }
    if (prng_one_in(prng, 2))
        keep_one(&others, prng);
    if (extreme != EXTREME_GREATEST && !prng_one_in(prng, 3))
        others.count = 0;
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++) {
        const struct choice *choice = is_wall(maze, cell) ? &walls : &others;
        bool is_ground = cell_cost(maze, cell) == COST_FREE || choice->count == 0;
        maze_set_code(maze, cell, (is_ground ? ground : one_of(choice, prng))->code);
    }
}

static void draw_border(struct maze *maze, struct prng *prng)
{
    struct choice allowed = {.count = 0};
    FOR_EACH (at, maze->problem->content, maze->problem->content_count)
        if (at->suits_border && is_unbounded(at))
            allowed.content[allowed.count++] = at;
    if (prng_one_in(prng, 2))
        keep_one(&allowed, prng);
    for (uint32_t cell = 0; cell < maze_cells(maze) && allowed.count > 0; cell++)
        if (is_on_border(maze, cell))
            maze_set_code(maze, cell, one_of(&allowed, prng)->code);
}

/* Where rare symbols go in one maze. */
struct scatterer {
    struct maze *maze;
    struct prng *prng;
    struct choice walls;
    uint32_t latest; /* the cell of the one before */
    bool *is_taken;
};

static uint32_t near_an_edge(uint32_t side, uint32_t margin, struct prng *prng)
{
    margin = margin < side ? margin : 0;
    return prng_one_in(prng, 2) ? margin : side - 1 - margin;
}

static uint32_t searching_cell(struct scatterer *scatterer, const struct content *content)
{
    const struct maze *maze = scatterer->maze;
    struct prng *prng = scatterer->prng;
    struct place at = maze_place(maze, random_cell(maze, prng));
    struct place beside = place_after(maze_place(maze, scatterer->latest), prng_below(prng, 4));
    uint32_t roll = prng_below(prng, 10), margin = !content->suits_border;
    if (roll == 0 && maze_holds(maze, beside))
        at = beside;
    if (roll == 1 || roll == 3)
        at.row = near_an_edge(maze->grid.rows, margin, prng);
    if (roll == 2 || roll == 3)
        at.col = near_an_edge(maze->grid.cols, margin, prng);
    return maze_cell(maze, at);
}

static void shut_in(struct scatterer *scatterer, uint32_t cell)
{
    struct maze *maze = scatterer->maze;
    for (unsigned move = 0; move < STRAIGHT_MOVES; move++) {
        struct place beside = place_after(maze_place(maze, cell), move);
        const struct content *wall = one_of(&scatterer->walls, scatterer->prng);
        if (maze_holds(maze, beside) && !scatterer->is_taken[maze_cell(maze, beside)] &&
            may_hold(maze, maze_cell(maze, beside), wall))
            maze_set_code(maze, maze_cell(maze, beside), wall->code);
    }
}

/* A wall gives way only at the later tries, so that corridors stay as the family drew them. */
static void place_one(struct scatterer *scatterer, const struct content *content)
{
    enum { TRIES = 12 };
    struct maze *maze = scatterer->maze;
    for (int tried = 0; tried < TRIES; tried++) {
        uint32_t cell = searching_cell(scatterer, content);
        if (scatterer->is_taken[cell] || !may_hold(maze, cell, content) ||
            (is_wall(maze, cell) && tried < TRIES / 2))
            continue;
        maze_set_code(maze, cell, content->code);
        scatterer->is_taken[cell] = true;
        scatterer->latest = cell;
        if (scatterer->walls.count > 0 && prng_one_in(scatterer->prng, 16))
            shut_in(scatterer, cell);
        return;
    }
}

/* Letters often come in pairs, as keys and doors do, and are often the first few of the alphabet.
 * A description cannot say so, so many mazes are made that way, and a validator can pick them. */
struct letter_style {
    bool are_paired;
    uint32_t first_few; /* 0 for any letters */
    uint32_t count[26]; /* that the letter's first case was given, plus one */
};

static uint32_t searching_count(const struct maze *maze, const struct content *content,
                                struct prng *prng)
{
    uint32_t most = MIN(content->most, maze_cells(maze));
    uint32_t spare = most > content->least ? most - content->least : 0, roll = prng_below(prng, 8);
    if (roll == 0 && !is_unbounded(content))
        return most;
    uint32_t more = roll == 1 && !is_unbounded(content) ? prng_between(prng, 0, spare)
                    : roll < 4                          ? 0
                    : roll < 7                          ? 1
                                                        : prng_between(prng, 2, 4);
    return content->least + MIN(more, spare);
}

static bool is_paired_letter(const struct problem *problem, int32_t code)
{
    return !problem->has_values && isalpha(code) && content_of(problem, code ^ ('a' - 'A'));
}

static uint32_t paired_letters_before(const struct problem *problem, int32_t letter)
{
    uint32_t count = 0;
    for (int32_t code = 'a'; code < letter; code++)
        count += content_of(problem, code) && is_paired_letter(problem, code);
    return count;
}

static uint32_t count_for(const struct maze *maze, const struct content *content,
                          struct letter_style *letters, struct prng *prng)
{
    uint32_t count = searching_count(maze, content, prng);
    if (!letters->are_paired || !is_paired_letter(maze->problem, content->code))
        return count;
    int32_t letter = tolower(content->code);
    if (letters->first_few > 0)
        count = paired_letters_before(maze->problem, letter) < letters->first_few;
    uint32_t *shared = &letters->count[letter - 'a'];
    *shared = *shared ? *shared : count + 1;
    return *shared - 1;
}

static bool is_rare(const struct problem *problem, const struct content *content)
{
    bool is_symbol_of_unknown_use =
        !has_oracle(problem) && !problem->has_values && !is_wall_code(problem, content->code);
    return content != problem->content &&
           (!is_unbounded(content) || content->least > 0 || is_symbol_of_unknown_use);
}

static void scatter_rare(struct maze *maze, enum extreme extreme, struct prng *prng)
{
    const struct problem *problem = maze->problem;
    AUTO bool *is_taken = xcalloc(maze_cells(maze), sizeof *is_taken);
    struct scatterer scatterer = {maze, prng, fillers(problem, true), maze->query.start, is_taken};
    uint32_t pairs = paired_letters_before(problem, 'z' + 1);
    struct letter_style letters = {.are_paired = pairs > 0 && !prng_one_in(prng, 4)};
    if (letters.are_paired && !prng_one_in(prng, 3))
        letters.first_few = prng_between(prng, 1, MIN(pairs, maze_cells(maze) / 6 + 1));
    for (uint32_t cell = 0; cell < maze_cells(maze) && problem->has_counts; cell++) {
        const struct content *held = content_of(problem, maze_code(maze, cell));
        if (held && !is_unbounded(held))
            maze_set_code(maze, cell, problem->content->code);
    }
    FOR_EACH (at, problem->content, problem->content_count) {
        uint32_t count = !is_rare(problem, at) ? 0 : count_for(maze, at, &letters, prng);
        if (extreme == EXTREME_GREATEST && is_rare(problem, at) && at->most < maze_cells(maze))
            count = at->most;
        for (; count > 0; count--)
            place_one(&scatterer, at);
    }
}

void fill_maze(struct maze *maze, const struct recipe *recipe, struct prng *prng)
{
    const struct problem *problem = maze->problem;
    const struct family *family = recipe->family;
    bool is_empty = !family->draw && !family->walls && !family->monsters &&
                    !family->has_even_costs && recipe->walls <= 0 && recipe->monsters <= 0;
    enum extreme extreme = is_empty ? EXTREME_PLAINEST : NO_EXTREME;
    if (recipe->hp == SOLVER_MAX_COST - 1)
        extreme = EXTREME_GREATEST;
    if (has_oracle(problem))
        adapt_cells(maze, recipe->max_cost, prng);
    else if (problem->has_values)
        draw_values(maze, extreme, prng);
    else
        draw_symbols(maze, extreme, prng);
    if (problem->is_plain)
        return;
    if (problem->has_border)
        draw_border(maze, prng);
    move_ends_inside(maze);
    scatter_rare(maze, extreme, prng);
    for (uint32_t i = 0; i < problem->number_count; i++)
        draw_number(maze, i, extreme, prng);
}

int32_t any_filler(const struct maze *maze, bool is_for_walls, struct prng *prng)
{
    const struct problem *problem = maze->problem;
    if (problem->has_values) {
        int32_t value = is_for_walls && !prng_one_in(prng, 4)
                            ? (prng_one_in(prng, 2) ? problem->least_value : problem->most_value)
                            : any_value(maze, prng);
        const struct content *content = content_of(problem, value);
        return content && !is_unbounded(content) ? problem->content->code : value;
    }
    struct choice choice = fillers(problem, is_for_walls && problem->has_walls);
    if (!is_for_walls || choice.count == 0 || !problem->has_walls)
        choice.content[choice.count++] = problem->content;
    if (prng_one_in(prng, 3))
        return choice.content[choice.count > 1 ? choice.count - 2 : 0]->code;
    return one_of(&choice, prng)->code;
}

void refill_a_little(struct maze *maze, struct prng *prng)
{
    const struct problem *problem = maze->problem;
    if (problem->number_count > 0 && prng_one_in(prng, 6)) {
        draw_number(maze, prng_below(prng, problem->number_count), NO_EXTREME, prng);
        return;
    }
    for (uint32_t left = 1U << prng_below(prng, 4); left > 0; left--) {
        uint32_t cell = random_cell(maze, prng);
        const struct content *content =
            &problem->content[prng_one_in(prng, 3) ? 0 : prng_below(prng, problem->content_count)];
        maze_set_code(maze, cell, problem->has_values ? any_value(maze, prng) : content->code);
    }
}
