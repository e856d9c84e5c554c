#include "maze/problem/promises.h"

/* The contents of a maze, with how many cells hold each. The last entry is for all else. */
struct census {
    const struct maze *maze;
    uint32_t held[MOST_SYMBOLS + 1];
    uint8_t index_of[128]; /* by symbol */
};

static bool is_marked_end(const struct maze *maze, uint32_t cell)
{
    return maze->problem->ends == ENDS_MARKED &&
           (cell == maze->query.start || cell == maze->query.goal);
}

/* MOST_SYMBOLS for a mark, a value that is not listed, or a cost that has no symbol. */
static uint8_t index_of_code(const struct problem *problem, int32_t code)
{
    const struct content *content = content_of(problem, code);
    return (uint8_t)(content ? content - problem->content : MOST_SYMBOLS);
}

static size_t index_at(const struct census *census, uint32_t cell)
{
    const struct problem *problem = census->maze->problem;
    int32_t code = maze_code(census->maze, cell);
    return problem->has_values ? index_of_code(problem, code) : census->index_of[code];
}

static struct census census_of(const struct maze *maze)
{
    const struct problem *problem = maze->problem;
    struct census census = {.maze = maze};
    for (int32_t code = 0; code < 128 && !problem->has_values; code++)
        census.index_of[code] = index_of_code(problem, code);
    for (uint32_t cell = 0; cell < maze_cells(maze) && problem->has_counts; cell++)
        census.held[index_at(&census, cell)]++;
    return census;
}

bool may_hold(const struct maze *maze, uint32_t cell, const struct content *content)
{
    const struct problem *problem = maze->problem;
    if (problem->is_plain)
        return true;
    if (is_marked_end(maze, cell) || (!content->suits_border && is_on_border(maze, cell)))
        return false;
    if (cell == maze->query.start && !problem->lacks_start)
        return suits_end(problem, content, problem->start);
    return cell != maze->query.goal || problem->lacks_goal ||
           suits_end(problem, content, problem->goal);
}

/* A symbol that may occur only so often cannot be counted on to be there for an end. */
static bool may_stand_on_border(const struct problem *problem, bool is_goal)
{
    if (problem->ends == ENDS_MARKED)
        return problem->content[problem->content_count + is_goal].suits_border;
    return ANY_OF(at, problem->content, problem->content_count,
                  at->suits_border && at->most == ANY_COUNT &&
                      suits_end(problem, at, (char)(is_goal ? problem->goal : problem->start)));
}

/* Whether the cell holds something that it may, whatever the counts. */
static bool is_in_place(const struct census *census, uint32_t cell)
{
    const struct maze *maze = census->maze;
    const struct problem *problem = maze->problem;
    if (is_marked_end(maze, cell))
        return may_stand_on_border(problem, cell != maze->query.start) || !is_on_border(maze, cell);
    if (problem->has_values && !(problem->has_border && is_on_border(maze, cell))) {
        int32_t value = maze_code(maze, cell);
        return value >= problem->least_value && value <= problem->most_value;
    }
    size_t index = index_at(census, cell);
    return index < MOST_SYMBOLS ? may_hold(maze, cell, &problem->content[index])
                                : is_further_start(maze, cell);
}

static struct words code_words(const struct problem *problem, int32_t code)
{
    return words_of(problem->has_values ? "%d" : "'%c'", code);
}

struct span range_of_number(const struct maze *maze, uint32_t index)
{
    const struct number *number = &maze->problem->number[index];
    return (struct span){bound_at(number->least, maze->grid.rows, maze->grid.cols),
                         bound_at(number->most, maze->grid.rows, maze->grid.cols)};
}

static bool keeps_contents(const struct maze *maze, struct error *why)
{
    const struct problem *problem = maze->problem;
    struct census census = census_of(maze);
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
        if (!is_in_place(&census, cell))
            return error_set(why, "the description does not allow %s in row %u, column %u",
                             code_words(problem, maze_code(maze, cell)).text,
                             cell / maze->grid.cols + 1, cell % maze->grid.cols + 1);
    for (uint32_t i = 0; i < problem->content_count; i++) {
        const struct content *content = &problem->content[i];
        bool has_few = census.held[i] < content->least;
        if (has_few || census.held[i] > content->most)
            return error_set(why, "the count of %s is %u, and \"counts\" says at %s %u",
                             code_words(problem, content->code).text, census.held[i],
                             has_few ? "least" : "most", has_few ? content->least : content->most);
    }
    for (uint32_t i = 0; i < problem->number_count; i++) {
        struct span range = range_of_number(maze, i);
        if (maze->grid.number[i] < range.least || maze->grid.number[i] > range.most)
            return error_set(
                why, "%s is %" PRId64 ", and \"numbers\" allows %" PRId64 " to %" PRId64,
                problem->number[i].name, maze->grid.number[i], range.least, range.most);
    }
    return true;
}

/* The nearest cell inside the border, or else the first that `other` has not taken. */
static uint32_t cell_inside(const struct maze *maze, uint32_t cell, uint32_t other)
{
    struct place at = maze_place(maze, cell);
    at.row = at.row == 0 ? 1 : MIN(at.row, maze->grid.rows - 2);
    at.col = at.col == 0 ? 1 : MIN(at.col, maze->grid.cols - 2);
    cell = maze_cell(maze, at);
    for (uint32_t next = 0; cell == other && next < maze_cells(maze); next++)
        cell = is_on_border(maze, next) ? cell : next;
    return cell;
}

void move_ends_inside(struct maze *maze)
{
    const struct problem *problem = maze->problem;
    if (!problem->has_border || problem->ends == ENDS_IN_CORNERS || maze->grid.rows < 3 ||
        maze->grid.cols < 3)
        return;
    if (!may_stand_on_border(problem, false))
        maze->query.start = cell_inside(maze, maze->query.start,
                                        problem->lacks_goal ? UINT32_MAX : maze->query.goal);
    if (!problem->lacks_goal && !may_stand_on_border(problem, true))
        maze->query.goal = cell_inside(maze, maze->query.goal, maze->query.start);
}

static void put(struct census *census, struct maze *maze, uint32_t cell, size_t index)
{
    census->held[index_at(census, cell)]--;
    census->held[index]++;
    maze_set_code(maze, cell, maze->problem->content[index].code);
}

/* Takes the first content that has room. If `must` is set and none has, a later step makes it. */
static void replace(struct census *census, struct maze *maze, uint32_t cell, bool must)
{
    const struct problem *problem = maze->problem;
    for (int any = 0; any <= must; any++) {
        for (size_t i = 0; i < problem->content_count; i++) {
            if (may_hold(maze, cell, &problem->content[i]) &&
                (any || census->held[i] < problem->content[i].most)) {
                put(census, maze, cell, i);
                return;
            }
        }
    }
}

/* Plain cells are taken first, and then any that can be spared. */
static void add_missing(struct census *census, struct maze *maze, size_t wanted)
{
    const struct content *content = maze->problem->content;
    for (int any = 0; any < 2; any++) {
        for (uint32_t cell = 0;
             cell < maze_cells(maze) && census->held[wanted] < content[wanted].least; cell++) {
            size_t index = index_at(census, cell);
            bool is_spare = index == MOST_SYMBOLS || census->held[index] > content[index].least;
            if ((any || index == 0) && is_spare && may_hold(maze, cell, &content[wanted]))
                put(census, maze, cell, wanted);
        }
    }
}

/* Changes as little as it can, and the same way each time. It may fail where the promises leave
 * hardly any choice. */
static void fix_contents(struct maze *maze)
{
    const struct problem *problem = maze->problem;
    for (uint32_t i = 0; i < problem->number_count; i++) {
        struct span range = range_of_number(maze, i);
        int64_t *number = &maze->grid.number[i];
        *number = *number < range.least ? range.least : MIN(*number, range.most);
    }
    struct census census = census_of(maze);
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
        if (!is_in_place(&census, cell))
            replace(&census, maze, cell, true);
    if (!problem->has_counts)
        return;
    for (uint32_t cell = maze_cells(maze); cell-- > 0;) {
        size_t index = index_at(&census, cell);
        if (index < MOST_SYMBOLS && census.held[index] > problem->content[index].most)
            replace(&census, maze, cell, false);
    }
    /* What may go anywhere comes last, and takes the cells that are left. */
    for (int suits_border = 0; suits_border < 2; suits_border++)
        for (size_t i = 0; i < problem->content_count; i++)
            if (problem->content[i].suits_border == suits_border)
                add_missing(&census, maze, i);
}

uint32_t cost_due(const struct maze *maze, uint32_t cell, uint32_t cost, enum scope scope)
{
    const struct problem *problem = maze->problem;
    bool is_start = cell == maze->query.start && !problem->lacks_start,
         is_goal = cell == maze->query.goal && !problem->lacks_goal;
    if ((!is_start && !is_goal) || (scope != SCOPE_LEGAL && problem->ends != ENDS_MARKED))
        return cost;
    if (is_start && problem->start)
        return problem->cost_of[(uint8_t)problem->start];
    if (is_goal && problem->goal)
        return problem->cost_of[(uint8_t)problem->goal];
    return cost == COST_WALL ? problem->open_cost[0] : cost;
}

/* A mark may have a cost that no other cell can, and leaves it behind when it moves. Returns the
 * first such cell from `cell` on, or the number of cells. */
static uint32_t find_left_cost(const struct maze *maze, uint32_t cell)
{
    const struct problem *problem = maze->problem;
    if (problem->ends != ENDS_MARKED ||
        (problem->symbol_of[problem->cost_of[(uint8_t)problem->start]] &&
         problem->symbol_of[problem->cost_of[(uint8_t)problem->goal]]))
        return maze_cells(maze);
    while (cell < maze_cells(maze) &&
           (problem->symbol_of[cell_cost(maze, cell)] || maze_code(maze, cell) != '?'))
        cell++;
    return cell;
}

static void fix_end(struct maze *maze, uint32_t cell, char symbol, enum scope scope)
{
    uint32_t cost = cost_due(maze, cell, cell_cost(maze, cell), scope);
    (symbol && scope == SCOPE_LEGAL ? maze_set_usual : maze_set_cost)(maze, cell, cost);
}

void fix_cells(struct maze *maze, enum scope scope)
{
    const struct problem *problem = maze->problem;
    move_ends_inside(maze);
    for (uint32_t cell = 0; (cell = find_left_cost(maze, cell)) < maze_cells(maze); cell++)
        maze_set_cost(maze, cell, problem->open_cost[0]);
    fix_end(maze, maze->query.goal, problem->goal, scope);
    fix_end(maze, maze->query.start, problem->start, scope);
    if (!problem->is_plain)
        fix_contents(maze);
}

struct maze plainest_maze(const struct problem *problem)
{
    uint32_t rows = 2, cols = 2;
    fix_size(problem, SCOPE_LEGAL, &rows, &cols);
    struct maze maze = maze_new(problem, rows, cols);
    fix_cells(&maze, SCOPE_LEGAL);
    return maze;
}

static bool has_right_ends(enum scope scope, const struct maze *maze)
{
    const struct problem *problem = maze->problem;
    uint32_t start = cell_cost(maze, maze->query.start), goal = cell_cost(maze, maze->query.goal);
    if (problem->ends == ENDS_IN_CORNERS && scope != SCOPE_SOLVERS && !maze_has_corner_ends(maze))
        return false;
    return (maze->query.start != maze->query.goal || !needs_two_ends(problem, scope)) &&
           start == cost_due(maze, maze->query.start, start, scope) &&
           goal == cost_due(maze, maze->query.goal, goal, scope) &&
           find_left_cost(maze, 0) == maze_cells(maze);
}

bool keeps_promises(const struct maze *maze, struct error *why)
{
    if (!has_right_ends(SCOPE_LEGAL, maze))
        return error_set(why, maze->query.start == maze->query.goal && !maze->problem->lacks_goal
                                  ? "its start is its goal"
                                  : "its start or its goal is not as the description says");
    if (!maze->problem->is_plain && !keeps_contents(maze, why))
        return false;
    return !maze->problem->is_connected || goal_is_reachable(maze) ||
           error_set(why, "it lacks the route that \"connected\" promises");
}

bool wall_in_start(struct maze *maze)
{
    for (unsigned move = 0; move < STRAIGHT_MOVES; move++) {
        struct place beside = place_after(maze_place(maze, maze->query.start), move);
        if (maze_holds(maze, beside) && maze_cell(maze, beside) != maze->query.goal)
            maze_set_cost(maze, maze_cell(maze, beside), COST_WALL);
    }
    return maze->problem->is_plain && maze->problem->has_walls && !maze->problem->is_connected;
}

bool is_mended(const struct maze *maze)
{
    return maze->problem->is_plain || keeps_promises(maze, &(struct error){""});
}

struct maze before_change(const struct maze *maze)
{
    return maze->problem->is_plain ? (struct maze){0} : maze_clone(maze);
}

void undo_if_illegal(struct maze *maze, struct maze before)
{
    bool is_undone = !is_mended(maze);
    maze_free(is_undone ? maze : &before);
    if (is_undone)
        *maze = before;
}

bool is_legal(const struct maze *maze, struct error *why)
{
    const struct problem *problem = maze->problem;
    const char *refusal = size_refusal(problem, SCOPE_LEGAL, maze->grid.rows, maze->grid.cols);
    if (refusal)
        return error_set(why, "it is %ux%u: %s", maze->grid.rows, maze->grid.cols, refusal);
    if (!size_is_in(problem, SCOPE_LEGAL, maze->grid.rows, maze->grid.cols))
        return error_set(why, "it is %ux%u, and the description allows %s", maze->grid.rows,
                         maze->grid.cols, sizes_allowed(problem).text);
    return keeps_promises(maze, why);
}

bool maze_is_in(enum scope scope, const struct maze *maze)
{
    struct error unused;
    if (scope != SCOPE_SOLVERS && is_terrain(maze))
        return false;
    if (scope == SCOPE_LEGAL)
        return is_legal(maze, &unused);
    return size_is_in(maze->problem, scope, maze->grid.rows, maze->grid.cols) &&
           has_right_ends(scope, maze) &&
           (!maze->problem->is_connected || scope == SCOPE_SOLVERS || goal_is_reachable(maze));
}

bool scope_allows(enum scope scope, const struct batch *batch)
{
    return !ANY_OF(maze, batch->maze, batch->count, !maze_is_in(scope, maze));
}

const char *why_solvers_only(const struct batch *batch)
{
    FOR_EACH (at, batch->maze, batch->count)
        if (is_terrain(at))
            return needs_diagonals(at->query.published)
                       ? "needs diagonal moves unless --moves 4 is given"
                       : "is terrain";
    if (ANY_OF(at, batch->maze, batch->count, at->problem->is_connected && !goal_is_reachable(at)))
        return "lacks the route that the statement promises";
    if (ANY_OF(at, batch->maze, batch->count,
               lack_of_room(at->problem, at->grid.rows, at->grid.cols)))
        return "has a size at which the description's promises cannot hold";
    return "has its own start or goal";
}
