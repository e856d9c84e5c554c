/* Whether a size has room for all that a description promises. */
#include "maze/problem/problem.h"

/* How many cells the contents and the ends need at least, and can fill at most. */
struct room {
    uint64_t needed, needed_inside, walls_needed;
    uint64_t fillable, fillable_border;
    bool has_open_border;
};

static struct room room_for_contents(const struct problem *problem)
{
    struct room room = {0, 0, 0, 0, 0, false};
    for (const struct content *at = problem->content; at < end_of_contents(problem); at++) {
        bool blocks = is_wall_code(problem, at->code);
        room.needed += at->least;
        room.needed_inside += at->suits_border ? 0 : at->least;
        room.walls_needed += blocks ? at->least : 0;
        bool is_end = is_mark(problem, at->code); /* which is not counted on to fill anything */
        room.fillable += is_end ? 1 : at->most;
        room.fillable_border += at->suits_border && !is_end ? at->most : 0;
        room.has_open_border |= at->suits_border && !is_end && !blocks && at->most == ANY_COUNT;
    }
    return room;
}

const char *lack_of_room(const struct problem *problem, uint32_t rows, uint32_t cols)
{
    for (const struct number *at = problem->number; at < problem->number + problem->number_count;
         at++)
        if (bound_at(at->least, rows, cols) > bound_at(at->most, rows, cols))
            return "\"numbers\": a least value is above its greatest";
    if (!problem->has_counts && !problem->has_border)
        return NULL;
    struct room room = room_for_contents(problem);
    uint64_t cells = (uint64_t)rows * cols,
             inside = rows > 2 && cols > 2 ? (uint64_t)(rows - 2) * (cols - 2) : 0;
    uint64_t ends =
        problem->ends == ENDS_MARKED ? 0 : (uint64_t)(!problem->lacks_start + !problem->lacks_goal);
    if (room.needed > cells || room.walls_needed + ends > cells)
        return "\"counts\": the least counts need more cells than there are";
    if (room.fillable < cells)
        return "\"counts\": the greatest counts do not fill the grid";
    if (room.fillable_border < cells - inside)
        return "\"border\": the counts of its symbols are too small to fill it";
    if (room.needed_inside > inside || (!room.has_open_border && ends > inside))
        return "\"border\": too few cells lie inside it for what must be there";
    return NULL;
}
