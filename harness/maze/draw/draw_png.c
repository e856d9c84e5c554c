#include "core/core.h"
#include "maze/draw/draw.h"

/* core/out_folder.c recognises our pictures by the colour of the goal. */
static const struct colour wall = {40, 44, 52}, unreached = {205, 205, 205},
                           route_blue = {0, 114, 178}, route_red = {230, 30, 30},
                           start_green = {0, 158, 115}, goal_pink = {204, 60, 160};
static const struct colour white = {255, 255, 255}, pale = {255, 236, 190}, strong = {213, 94, 0},
                           amber = {230, 159, 0}, sky_blue = {86, 180, 233};

struct canvas {
    struct colour *pixel;
    uint32_t width, height;
    uint32_t zoom, skip; /* pixels per cell, and cells per pixel; one of them is 1 */
};

static struct colour blend(struct colour from, struct colour to, double share)
{
    return (struct colour){(uint8_t)(from.red + (to.red - from.red) * share),
                           (uint8_t)(from.green + (to.green - from.green) * share),
                           (uint8_t)(from.blue + (to.blue - from.blue) * share)};
}

/* The least cost is white, and `most` is the deepest. */
static struct colour cost_colour(const struct maze *maze, uint32_t cell, uint32_t most)
{
    uint32_t least = entry_time(maze->problem->open_cost[0]), own = cell_time(maze, cell);
    double share = most > least + 1 ? (own - least - 1.0) / (most - least - 1.0) : 0.5;
    return own <= least || own > most ? white : blend(pale, strong, share);
}

/* Dark blue to yellow, rising in lightness, so that it reads without colour vision too. */
static struct colour time_colour(uint64_t time, uint64_t latest)
{
    static const struct colour ramp[] = {
        {60, 50, 140}, {40, 120, 150}, {60, 185, 120}, {250, 230, 60}};
    if (time == UNREACHABLE)
        return unreached;
    double position = 3.0 * (double)time / ((double)latest + 1);
    int stop = position < 2 ? (int)position : 2;
    return blend(ramp[stop], ramp[stop + 1], position - stop);
}

/* Where the rules are not known, a higher value is darker, and each symbol has a colour. */
static struct colour content_colour(const struct maze *maze, uint32_t cell)
{
    const struct colour symbols[] = {strong, route_blue, start_green, goal_pink, amber, sky_blue};
    const struct problem *problem = maze->problem;
    if (problem->has_values) {
        double share = ((double)maze_code(maze, cell) - problem->least_value) /
                       ((double)problem->most_value - problem->least_value + 1e-9);
        return blend(white, strong, share < 0 ? 0 : share > 1 ? 1 : share);
    }
    const struct content *content = content_of(problem, maze_code(maze, cell));
    size_t index = content ? (size_t)(content - problem->content) : 3;
    return index == 0 ? white : symbols[(index - 1) % COUNT_OF(symbols)];
}

static void paint_cells(struct canvas *canvas, const struct maze *maze, const uint64_t *time,
                        bool shows_times)
{
    uint32_t most = entry_time(maze->problem->open_cost[maze->problem->open_count - 1]);
    most = MAX(most, is_image(maze) ? highest_cost(maze) : 0);
    uint64_t latest = time ? latest_time(maze, time) : 0;
    struct colour *pixel = canvas->pixel;
    for (uint32_t y = 0; y < canvas->height; y++) {
        for (uint32_t x = 0; x < canvas->width; x++) {
            struct place place = {y * canvas->skip / canvas->zoom, x * canvas->skip / canvas->zoom};
            uint32_t cell = maze_cell(maze, place);
            /* When a pixel stands for many cells, one wall among them would be mere noise. */
            for (unsigned move = 0; canvas->skip > 1 && move < 4; move++) {
                struct place beside = place_after(place, move);
                if (is_wall(maze, cell) && maze_holds(maze, beside))
                    cell = maze_cell(maze, beside);
            }
            *pixel++ = is_wall(maze, cell) ? wall
                       : !time             ? content_colour(maze, cell)
                       : shows_times       ? time_colour(time[cell], latest)
                                           : cost_colour(maze, cell, most);
        }
    }
}

/* Paints a line between the middles of two cells that touch, widened by `margin`. */
static void paint_between(struct canvas *canvas, struct place a, struct place b, uint32_t margin,
                          struct colour colour)
{
    const int64_t zoom = canvas->zoom, skip = canvas->skip;
    for (int64_t along = 0; along <= zoom; along++) {
        int64_t y = (a.row * (zoom - along) + b.row * along) / skip + zoom / 2,
                x = (a.col * (zoom - along) + b.col * along) / skip + zoom / 2;
        for (int64_t row = MAX(y - margin, 0); row <= y + margin && row < canvas->height; row++)
            for (int64_t col = MAX(x - margin, 0); col <= x + margin && col < canvas->width; col++)
                canvas->pixel[row * canvas->width + col] = colour;
    }
}

static void paint_route(struct canvas *canvas, const struct maze *maze, struct route route,
                        struct colour colour)
{
    struct place at = maze_place(maze, maze->query.starts[route.which_start]),
                 goal = maze_place(maze, maze->query.goal);
    /* A route that fills the picture would hide the times under it. */
    bool fits =
        canvas->skip == 1 || route.move_count / canvas->skip < canvas->width * canvas->height / 8;
    for (uint32_t i = 0; fits && i < route.move_count; i++) {
        struct place next = place_after(at, route.moves[i]);
        paint_between(canvas, at, next, (canvas->zoom + 3) / 7, colour);
        at = next;
    }
    uint32_t marker = canvas->zoom < 9 ? 3 : canvas->zoom / 3;
    /* A field has no goal, but its colour marks the picture as ours. */
    for (uint32_t i = 0; i < start_count(maze) && !maze->problem->lacks_start; i++) {
        struct place start = maze_place(maze, maze->query.starts[i]);
        paint_between(canvas, start, start, marker,
                      maze->query.rules.wants_field ? goal_pink : start_green);
    }
    if (!maze->problem->lacks_goal && !maze->query.rules.wants_field)
        paint_between(canvas, goal, goal, marker, goal_pink);
}

void add_maze_png(struct buffer *out, const struct maze *maze, const uint64_t *time,
                  struct route route, uint32_t pixels)
{
    enum { LARGEST_ZOOM = 48, SMALLEST_CLEAR_ZOOM = 4 };
    uint32_t side = MAX(maze->grid.rows, maze->grid.cols);
    uint32_t zoom = MIN(MAX(pixels / side, 1), LARGEST_ZOOM), skip = (side - 1) / pixels + 1;
    uint32_t width = (maze->grid.cols * zoom - 1) / skip + 1,
             height = (maze->grid.rows * zoom - 1) / skip + 1;
    AUTO struct colour *pixel = xcalloc((size_t)width * height, sizeof *pixel);
    struct canvas canvas = {pixel, width, height, zoom, skip};
    bool shows_times =
        maze->query.rules.wants_field || (zoom < SMALLEST_CLEAR_ZOOM && !is_image(maze));
    paint_cells(&canvas, maze, time, shows_times);
    paint_route(&canvas, maze, route, shows_times ? route_red : route_blue);
    add_png(out, (struct image){pixel, width, height});
}
