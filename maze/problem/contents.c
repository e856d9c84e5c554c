#include "maze/problem/contents.h"

#include <inttypes.h>

/* The contents of a maze, with how many cells hold each. The last entry is for all else. */
struct census {
    const struct maze *maze;
    uint32_t held[MOST_SYMBOLS + 1];
    uint8_t index_of[128]; /* by symbol */
};

static bool is_marked_end(const struct maze *maze, uint32_t cell)
{
    return maze->problem->ends == ENDS_MARKED && (cell == maze->start || cell == maze->goal);
}

/* MOST_SYMBOLS for a mark, a value that is not listed, or a cost that has no symbol. */
static size_t index_at(const struct census *census, uint32_t cell)
{
    const struct problem *problem = census->maze->problem;
    int32_t code = maze_code(census->maze, cell);
    if (!problem->has_values)
        return census->index_of[code];
    const struct content *content = content_of(problem, code);
    return content ? (size_t)(content - problem->content) : (size_t)MOST_SYMBOLS;
}

static struct census census_of(const struct maze *maze)
{
    const struct problem *problem = maze->problem;
    struct census census = {.maze = maze};
    for (int32_t code = 0; code < 128 && !problem->has_values; code++) {
        const struct content *content = content_of(problem, code);
        census.index_of[code] = (uint8_t)(content ? content - problem->content : MOST_SYMBOLS);
    }
    for (uint32_t cell = 0; cell < maze_cells(maze) && problem->has_counts; cell++)
        census.held[index_at(&census, cell)]++;
    return census;
}

static bool suits_end(const struct problem *problem, const struct content *content, char symbol)
{
    return symbol ? content->code == symbol : !is_wall_code(problem, content->code);
}

bool may_hold(const struct maze *maze, uint32_t cell, const struct content *content)
{
    const struct problem *problem = maze->problem;
    if (is_marked_end(maze, cell) || (!content->suits_border && is_on_border(maze, cell)))
        return false;
    if (cell == maze->start && !problem->lacks_start)
        return suits_end(problem, content, problem->start);
    return cell != maze->goal || problem->lacks_goal || suits_end(problem, content, problem->goal);
}

/* Whether the cell holds something that it may, whatever the counts. */
static bool is_in_place(const struct census *census, uint32_t cell)
{
    const struct maze *maze = census->maze;
    const struct problem *problem = maze->problem;
    if (is_marked_end(maze, cell))
        return problem->mark_suits_border[cell != maze->start] || !is_on_border(maze, cell);
    if (maze->value &&
        (maze->value[cell] < problem->least_value || maze->value[cell] > problem->most_value))
        return false;
    if (maze->value && (!problem->has_border || !is_on_border(maze, cell)))
        return true;
    size_t index = index_at(census, cell);
    return index < MOST_SYMBOLS ? may_hold(maze, cell, &problem->content[index])
                                : is_further_start(maze, cell);
}

static char *code_text(const struct problem *problem, int32_t code)
{
    static char text[16];
    snprintf(text, sizeof text, problem->has_values ? "%d" : "'%c'", code);
    return text;
}

static bool keeps_numbers(const struct maze *maze, struct error *why)
{
    for (uint32_t i = 0; i < maze->problem->number_count; i++) {
        const struct number *number = &maze->problem->number[i];
        int64_t least = bound_at(number->least, maze->rows, maze->cols),
                most = bound_at(number->most, maze->rows, maze->cols);
        if (maze->number[i] < least || maze->number[i] > most)
            return error_set(why,
                             "%s is %" PRId64 ", and \"numbers\" allows %" PRId64 " to %" PRId64,
                             number->name, maze->number[i], least, most);
    }
    return true;
}

bool keeps_contents(const struct maze *maze, struct error *why)
{
    const struct problem *problem = maze->problem;
    struct census census = census_of(maze);
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
        if (!is_in_place(&census, cell))
            return error_set(why, "the description does not allow %s in row %u, column %u",
                             code_text(problem, maze_code(maze, cell)), cell / maze->cols + 1,
                             cell % maze->cols + 1);
    for (uint32_t i = 0; i < problem->content_count; i++) {
        const struct content *content = &problem->content[i];
        bool has_few = census.held[i] < content->least;
        if (has_few || census.held[i] > content->most)
            return error_set(why, "the count of %s is %u, and \"counts\" says at %s %u",
                             code_text(problem, content->code), census.held[i],
                             has_few ? "least" : "most", has_few ? content->least : content->most);
    }
    return keeps_numbers(maze, why);
}

/* A symbol that may occur only so often cannot be counted on to be there for an end. */
static bool may_stand_on_border(const struct problem *problem, bool is_goal)
{
    if (problem->ends == ENDS_MARKED)
        return problem->mark_suits_border[is_goal];
    bool may = false;
    for (const struct content *at = problem->content;
         at < problem->content + problem->content_count; at++)
        may |= at->suits_border && at->most == ANY_COUNT &&
               suits_end(problem, at, (char)(is_goal ? problem->goal : problem->start));
    return may;
}

static uint32_t inside_of(uint32_t position, uint32_t side)
{
    return position == 0 ? 1 : position + 1 == side ? side - 2 : position;
}

/* The nearest cell inside the border, or else the first that `other` has not taken. */
static uint32_t cell_inside(const struct maze *maze, uint32_t cell, uint32_t other)
{
    struct place at = maze_place(maze, cell);
    cell = maze_cell(maze,
                     (struct place){inside_of(at.row, maze->rows), inside_of(at.col, maze->cols)});
    for (uint32_t next = 0; cell == other && next < maze_cells(maze); next++)
        cell = is_on_border(maze, next) ? cell : next;
    return cell;
}

void move_ends_inside(struct maze *maze)
{
    const struct problem *problem = maze->problem;
    if (!problem->has_border || problem->ends == ENDS_IN_CORNERS || maze->rows < 3 ||
        maze->cols < 3)
        return;
    if (!may_stand_on_border(problem, false))
        maze->start = cell_inside(maze, maze->start, problem->lacks_goal ? UINT32_MAX : maze->goal);
    if (!problem->lacks_goal && !may_stand_on_border(problem, true))
        maze->goal = cell_inside(maze, maze->goal, maze->start);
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

static void remove_excess(struct census *census, struct maze *maze)
{
    for (uint32_t cell = maze_cells(maze); cell-- > 0;) {
        size_t index = index_at(census, cell);
        if (index < MOST_SYMBOLS && census->held[index] > maze->problem->content[index].most)
            replace(census, maze, cell, false);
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

void fix_contents(struct maze *maze)
{
    const struct problem *problem = maze->problem;
    for (uint32_t i = 0; i < problem->number_count; i++) {
        int64_t least = bound_at(problem->number[i].least, maze->rows, maze->cols),
                most = bound_at(problem->number[i].most, maze->rows, maze->cols);
        maze->number[i] = maze->number[i] < least  ? least
                          : maze->number[i] > most ? most
                                                   : maze->number[i];
    }
    struct census census = census_of(maze);
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
        if (!is_in_place(&census, cell))
            replace(&census, maze, cell, true);
    if (!problem->has_counts)
        return;
    remove_excess(&census, maze);
    /* What may go anywhere comes last, and takes the cells that are left. */
    for (int suits_border = 0; suits_border < 2; suits_border++)
        for (size_t i = 0; i < problem->content_count; i++)
            if (problem->content[i].suits_border == suits_border)
                add_missing(&census, maze, i);
}
