#include "bench/results/thumbnail.h"

#include "bench/results/base64.h"
#include "judge/oracle/best_route.h"

char *maze_thumbnail(const struct maze *maze)
{
    enum { PIXELS = 288 };
    struct buffer png = {0}, text = {0};
    add_best_route_png(&png, maze, PIXELS);
    add_base64(&text, &png);
    buffer_free(&png);
    return buffer_text(&text);
}
