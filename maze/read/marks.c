#include "maze/read/marks.h"

#include "maze/read/syntax.h"

#include <inttypes.h>

bool take_marks(struct marks *marks, struct maze *maze, uint32_t row, const struct lines *lines,
                struct line line, struct error *error)
{
    const struct problem *problem = maze->problem;
    for (uint32_t col = 0, cell = row * maze->grid.cols; col < maze->grid.cols; col++, cell++) {
        int symbol = maze->grid.byte[cell] - CODE_SYMBOL;
        bool is_start = symbol == problem->start;
        uint64_t *found = is_start ? &marks->start_line : &marks->goal_line;
        if (!is_mark(problem, symbol) || (is_start && *found && problem->has_several_starts))
            continue;

        if (*found)
            return lines_fail(lines, error, lines->number, column_of_cell(line, col),
                              "a second '%c': line %" PRIu64 " already marks the %s", symbol,
                              *found, is_start ? "start" : "goal");
        *found = lines->number;
        maze_set_usual(maze, cell, cell_cost(maze, cell));
        *(is_start ? &maze->query.start : &maze->query.goal) = cell;
    }
    return true;
}

bool check_marks(const struct problem *problem, const struct marks *marks,
                 const struct lines *lines, uint64_t size_line, struct error *error)
{
    if (problem->ends != ENDS_MARKED || (marks->start_line && marks->goal_line))
        return true;
    return lines_fail(lines, error, size_line, 1, "this maze has no '%c' to mark its %s",
                      marks->start_line ? problem->goal : problem->start,
                      marks->start_line ? "goal" : "start");
}
