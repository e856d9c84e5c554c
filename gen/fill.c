#include "gen/fill.h"

#include "gen/adapt.h"
#include "gen/fill_numbers.h"
#include "maze/problem/promises.h"

#include <ctype.h>
#include <stdlib.h>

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
    for (const struct content *at = problem->content + 1;
         at < problem->content + problem->content_count; at++)
        if (is_unbounded(at) && is_wall_code(problem, at->code) == are_walls)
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
    for (uint32_t i = 0; i < maze->problem->content_count; i++)
        if (maze->problem->content[i].suits_border && is_unbounded(&maze->problem->content[i]))
            allowed.content[allowed.count++] = &maze->problem->content[i];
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
    struct place at = maze_place(maze, prng_below(prng, maze_cells(maze)));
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
    uint32_t most = content->most < maze_cells(maze) ? content->most : maze_cells(maze);
    uint32_t spare = most > content->least ? most - content->least : 0, roll = prng_below(prng, 8);
    if (roll == 0 && !is_unbounded(content))
        return most;
    uint32_t more = roll == 1 && !is_unbounded(content) ? prng_between(prng, 0, spare)
                    : roll < 4                          ? 0
                    : roll < 7                          ? 1
                                                        : prng_between(prng, 2, 4);
    return content->least + (more < spare ? more : spare);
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

static struct letter_style draw_letter_style(const struct maze *maze, struct prng *prng)
{
    uint32_t pairs = paired_letters_before(maze->problem, 'z' + 1), room = maze_cells(maze) / 6 + 1;
    struct letter_style style = {.are_paired = pairs > 0 && !prng_one_in(prng, 4)};
    if (style.are_paired && !prng_one_in(prng, 3))
        style.first_few = prng_between(prng, 1, pairs < room ? pairs : room);
    return style;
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
    struct scatterer scatterer = {maze, prng, fillers(problem, true), maze->query.start,
                                  xcalloc(maze_cells(maze), sizeof(bool))};
    struct letter_style letters = draw_letter_style(maze, prng);
    for (uint32_t cell = 0; cell < maze_cells(maze) && problem->has_counts; cell++) {
        const struct content *held = content_of(problem, maze_code(maze, cell));
        if (held && !is_unbounded(held))
            maze_set_code(maze, cell, problem->content->code);
    }
    for (const struct content *at = problem->content;
         at < problem->content + problem->content_count; at++) {
        uint32_t count = !is_rare(problem, at) ? 0 : count_for(maze, at, &letters, prng);
        if (extreme == EXTREME_GREATEST && is_rare(problem, at) && at->most < maze_cells(maze))
            count = at->most;
        for (; count > 0; count--)
            place_one(&scatterer, at);
    }
    free(scatterer.is_taken);
}

static enum extreme extreme_of(const struct recipe *recipe)
{
    const struct family *family = recipe->family;
    if (recipe->hp == SOLVER_MAX_COST - 1)
        return EXTREME_GREATEST;
    bool is_empty = !family->draw && !family->walls && !family->monsters &&
                    !family->has_even_costs && recipe->walls <= 0 && recipe->monsters <= 0;
    return is_empty ? EXTREME_PLAINEST : NO_EXTREME;
}

void fill_maze(struct maze *maze, const struct recipe *recipe, struct prng *prng)
{
    const struct problem *problem = maze->problem;
    enum extreme extreme = extreme_of(recipe);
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

void refill_a_little(struct maze *maze, struct prng *prng)
{
    const struct problem *problem = maze->problem;
    if (problem->number_count > 0 && prng_one_in(prng, 6)) {
        draw_number(maze, prng_below(prng, problem->number_count), NO_EXTREME, prng);
        return;
    }
    for (uint32_t left = 1U << prng_below(prng, 4); left > 0; left--) {
        uint32_t cell = prng_below(prng, maze_cells(maze));
        const struct content *content =
            &problem->content[prng_one_in(prng, 3) ? 0 : prng_below(prng, problem->content_count)];
        maze_set_code(maze, cell, problem->has_values ? any_value(maze, prng) : content->code);
    }
}

bool wants_route(const struct recipe *recipe)
{
    return recipe->reachable && has_oracle(recipe->problem);
}
