#include "maze/write/image_writer.h"

#include "core/png.h"

void add_maze_as_image(struct buffer *out, const struct maze *maze)
{
    struct maze widened = maze->wide ? (struct maze){0} : maze_clone(maze);
    if (!maze->wide)
        maze_widen_costs(&widened);
    add_grey_png(out, maze->wide ? maze->wide : widened.wide, maze->cols, maze->rows);
    maze_free(&widened);
}
