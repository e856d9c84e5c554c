#include "maze/read/marks.h"

#include "maze/read/syntax.h"

#include <inttypes.h>

bool take_marks(struct marks *marks, struct maze *maze, uint32_t row, const struct lines *lines,
                struct line line, struct error *error)
{
    const struct problem *problem = maze->problem;
    for (uint32_t col = 0, cell = row * maze->cols; col < maze->cols; col++, cell++) {
        if (maze->cost[cell] < CODE_SYMBOL)
            continue;
        char symbol = (char)(maze->cost[cell] - CODE_SYMBOL);
        maze->cost[cell] = problem->cost_of[(uint8_t)symbol];
        bool is_start = symbol == problem->start;
        uint64_t *found = is_start ? &marks->start_line : &marks->goal_line;
        if (problem->ends != ENDS_MARKED || (!is_start && symbol != problem->goal) ||
            (is_start && *found && problem->has_several_starts)) {
            maze_set_symbol(maze, cell, symbol);
            continue;
        }
        if (*found)
            return lines_fail(lines, error, lines->number, column_of_cell(line, col),
                              "a second '%c': line %" PRIu64 " already marks the %s", symbol,
                              *found, is_start ? "start" : "goal");
        *found = lines->number;
        *(is_start ? &maze->start : &maze->goal) = cell;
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
