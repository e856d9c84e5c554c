#include "stress/pack/outline.h"

#include <inttypes.h>

static void add_framing(struct buffer *out, const struct problem *problem)
{
    static const char *const framings[] = {
        [FRAMING_ONE] = "The input holds one grid.",
        [FRAMING_UNTIL_END] =
            "The input holds one or more grids, and ends with the end of the file.",
        [FRAMING_UNTIL_ZERO] =
            "The input holds one or more grids, and ends with a header of zeros.",
        [FRAMING_COUNTED] = "The first line has the number of grids that follow."};
    buffer_puts(out, framings[problem->framing]);
    if (problem->most_mazes && !runs_one_maze(problem))
        buffer_printf(out, " There are at most %u.", problem->most_mazes);
    buffer_printf(out,
                  problem->is_square ? " A grid is square, with a side of %u to %u."
                                     : " A grid has %u to %u rows, and the same range of columns.",
                  problem->least_side, problem->most_side);
}

static void add_lines(struct buffer *out, const struct problem *problem, uint32_t first,
                      uint32_t count, const char *where)
{
    if (count > 0)
        buffer_printf(out, "%s its rows comes a line with", where);
    for (uint32_t i = first; i < first + count; i++)
        buffer_printf(out, " %s%s", field_name(problem, problem->field[i]),
                      i + 1 == first + count  ? ". "
                      : problem->ends_line[i] ? "; then a line with"
                                              : ",");
}

static void add_bound(struct buffer *out, struct bound bound)
{
    if (bound.kind == BOUND_FIXED)
        buffer_printf(out, "%" PRId64, bound.value);
    else
        buffer_puts(out, bound.kind == BOUND_ROWS ? "rows" : "cols");
}

static void add_fields(struct buffer *out, const struct problem *problem)
{
    add_lines(out, problem, 0, problem->field_count, "Before");
    add_lines(out, problem, problem->field_count, problem->footer_count, "After");
    if (problem->ends == ENDS_IN_HEADER)
        buffer_printf(out, "Rows and columns are counted from %u. ", problem->counted_from);
    for (const struct number *at = problem->number; at < problem->number + problem->number_count;
         at++) {
        buffer_printf(out, "The number %s is from ", at->name);
        add_bound(out, at->least);
        buffer_puts(out, " to ");
        add_bound(out, at->most);
        buffer_puts(out, ". ");
    }
}

static void add_cells(struct buffer *out, const struct problem *problem)
{
    buffer_printf(out, "Each row is one line, with %s between its cells. A cell is ",
                  problem->is_spaced || problem->has_values ? "one space" : "nothing");
    if (problem->has_values)
        buffer_printf(out, "a whole number from %d to %d", problem->least_value,
                      problem->most_value);
    for (size_t i = 0; !problem->has_values && problem->symbol[i]; i++) {
        buffer_printf(out, "%s'%c'",
                      i == 0                   ? ""
                      : problem->symbol[i + 1] ? ", "
                                               : " or ",
                      problem->symbol[i]);
        if (problem->cost[i] == SOLVER_WALL)
            buffer_puts(out, " (a wall)");
        else if (stated_cost(problem, i) > 0)
            buffer_printf(out, " (cost %d)", problem->cost[i] % SOLVER_ZERO);
    }
    buffer_puts(out, ".");
}

static void add_promises(struct buffer *out, const struct problem *problem)
{
    const char *form = problem->has_values ? "%d" : "'%c'";
    for (const struct content *at = problem->content;
         at < problem->content + problem->content_count; at++) {
        if (at->least == 0 && at->most == ANY_COUNT)
            continue;
        buffer_puts(out, "The number of cells with ");
        buffer_printf(out, form, at->code);
        buffer_printf(out,
                      at->most == ANY_COUNT   ? " is at least %u. "
                      : at->most == at->least ? " is %u. "
                                              : " is from %u to %u. ",
                      at->least, at->most);
    }
    buffer_puts(out, problem->has_border ? "The outermost cells hold only" : "");
    for (const struct content *at = problem->content;
         problem->has_border && at < end_of_contents(problem); at++) {
        buffer_puts(out, at->suits_border ? " " : "");
        buffer_printf(out, at->suits_border ? form : "", at->code);
    }

    buffer_puts(out, problem->has_border ? "." : "");
}

static void add_ends(struct buffer *out, const struct problem *problem)
{
    if (problem->lacks_start)
        return;
    if (problem->ends == ENDS_MARKED)
        buffer_printf(out, "%s cell, '%c', is the start, and one, '%c', is the goal. ",
                      problem->has_several_starts ? "At least one" : "One", problem->start,
                      problem->goal);
    else if (problem->ends == ENDS_IN_CORNERS)
        buffer_printf(out, "The start is the top left cell%s. ",
                      problem->lacks_goal ? "" : ", and the goal is the bottom right one");
    else if (!problem->lacks_goal)
        buffer_puts(out, "The start and the goal are different cells. ");
    for (int end = 0; end < 2 - problem->lacks_goal && problem->ends != ENDS_MARKED; end++) {
        char symbol = (char)(end ? problem->goal : problem->start);
        if (symbol || problem->has_walls)
            buffer_printf(out, symbol ? "The %s holds '%c'. " : "The %s is not a wall. ",
                          end ? "goal" : "start", symbol);
    }
    buffer_puts(out, problem->is_connected ? "There is always a route between them." : "");
}

struct names outline_of_input(const struct problem *problem)
{
    static void (*const writers[])(struct buffer *, const struct problem *) = {
        add_framing, add_fields, add_cells, add_promises, add_ends};
    struct names paragraphs = {0};
    for (size_t i = 0; i < COUNT_OF(writers); i++) {
        struct buffer text = {0};
        writers[i](&text, problem);
        if (text.length > 0)
            names_add(&paragraphs, buffer_text(&text));
        else
            buffer_free(&text);
    }
    return paragraphs;
}
