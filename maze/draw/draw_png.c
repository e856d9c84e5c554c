#include "maze/draw/draw_png.h"

#include "core/png.h"

#include <stdlib.h>

/* core/unrecorded.c recognises our pictures by the colour of the goal. */
static const struct colour wall = {40, 44, 52}, unreached = {205, 205, 205},
                           route_blue = {0, 114, 178}, route_red = {230, 30, 30},
                           start_green = {0, 158, 115}, goal_pink = {204, 60, 160};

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

static struct colour cost_colour(const struct problem *problem, uint8_t cost)
{
    uint32_t least = entry_time(problem->open_cost[0]),
             most = entry_time(problem->open_cost[problem->open_count - 1]), own = entry_time(cost);
    if (cost == COST_WALL || own <= least || own > most)
        return cost == COST_WALL ? wall : (struct colour){255, 255, 255};
    double share = most > least + 1 ? (own - least - 1.0) / (most - least - 1.0) : 0.5;
    return blend((struct colour){255, 236, 190}, (struct colour){213, 94, 0}, share);
}

/* Dark blue to yellow, rising in lightness, so that it reads without colour vision too. */
static struct colour time_colour(uint32_t time, uint32_t latest)
{
    static const struct colour ramp[] = {
        {60, 50, 140}, {40, 120, 150}, {60, 185, 120}, {250, 230, 60}};
    if (time == UNREACHABLE)
        return unreached;
    double position = 3.0 * time / (latest + 1.0);
    int stop = (int)position;
    return blend(ramp[stop], ramp[stop + 1], position - stop);
}

/* Where the rules are not known, a higher value is darker, and each symbol has a colour. */
static struct colour content_colour(const struct maze *maze, uint32_t cell)
{
    const struct colour plain = {255, 255, 255}, strong = {213, 94, 0};
    const struct colour symbols[] = {strong,    route_blue,    start_green,
                                     goal_pink, {230, 159, 0}, {86, 180, 233}};
    const struct problem *problem = maze->problem;
    if (maze->value) {
        double share = ((double)maze->value[cell] - problem->least_value) /
                       ((double)problem->most_value - problem->least_value + 1e-9);
        return blend(plain, strong, share < 0 ? 0 : share > 1 ? 1 : share);
    }
    const struct content *content = content_of(problem, maze_code(maze, cell));
    size_t index = content ? (size_t)(content - problem->content) : 3;
    return maze->cost[cell] == COST_WALL ? wall
           : index == 0                  ? plain
                                         : symbols[(index - 1) % COUNT_OF(symbols)];
}

static void paint_cells(struct canvas *canvas, const struct maze *maze, const uint32_t *time)
{
    uint32_t latest = 0;
    for (uint32_t cell = 0; time && cell < maze_cells(maze); cell++)
        latest = time[cell] != UNREACHABLE && time[cell] > latest ? time[cell] : latest;
    struct colour *pixel = canvas->pixel;
    for (uint32_t y = 0; y < canvas->height; y++) {
        for (uint32_t x = 0; x < canvas->width; x++) {
            struct place place = {y * canvas->skip / canvas->zoom, x * canvas->skip / canvas->zoom};
            uint32_t cell = maze_cell(maze, place);
            /* When a pixel stands for many cells, one wall among them would be mere noise. */
            for (unsigned move = 0; canvas->skip > 1 && move < 4; move++) {
                struct place beside = place_after(place, move);
                if (maze->cost[cell] == COST_WALL && maze_holds(maze, beside))
                    cell = maze_cell(maze, beside);
            }
            bool shows_time = time && maze->cost[cell] != COST_WALL;
            *pixel++ = shows_time                  ? time_colour(time[cell], latest)
                       : has_oracle(maze->problem) ? cost_colour(maze->problem, maze->cost[cell])
                                                   : content_colour(maze, cell);
        }
    }
}

/* Paints the box that holds the middles of two cells, widened by `margin`. */
static void paint_between(struct canvas *canvas, struct place a, struct place b, uint32_t margin,
                          struct colour colour)
{
    uint32_t low[2] = {a.row < b.row ? a.row : b.row, a.col < b.col ? a.col : b.col};
    uint32_t high[2] = {a.row + b.row - low[0], a.col + b.col - low[1]};
    for (int axis = 0; axis < 2; axis++) {
        low[axis] = low[axis] * canvas->zoom / canvas->skip + canvas->zoom / 2;
        low[axis] -= low[axis] < margin ? low[axis] : margin;
        high[axis] = high[axis] * canvas->zoom / canvas->skip + canvas->zoom / 2 + margin;
    }
    for (uint32_t y = low[0]; y <= high[0] && y < canvas->height; y++)
        for (uint32_t x = low[1]; x <= high[1] && x < canvas->width; x++)
            canvas->pixel[(size_t)y * canvas->width + x] = colour;
}

static void paint_route(struct canvas *canvas, const struct maze *maze, struct route route,
                        struct colour colour)
{
    struct place start = maze_place(maze, maze->start), goal = maze_place(maze, maze->goal);
    struct place at = start;
    /* A route that fills the picture would hide the times under it. */
    bool fits =
        canvas->skip == 1 || route.move_count / canvas->skip < canvas->width * canvas->height / 8;
    for (uint32_t i = 0; fits && i < route.move_count; i++) {
        struct place next = place_after(at, route.moves[i]);
        paint_between(canvas, at, next, (canvas->zoom + 3) / 7, colour);
        at = next;
    }
    uint32_t marker = canvas->zoom < 9 ? 3 : canvas->zoom / 3;
    if (!maze->problem->lacks_start)
        paint_between(canvas, start, start, marker, start_green);
    if (!maze->problem->lacks_goal)
        paint_between(canvas, goal, goal, marker, goal_pink);
}

void add_maze_png(struct buffer *out, const struct maze *maze, const uint32_t *time,
                  struct route route, uint32_t pixels)
{
    enum { LARGEST_ZOOM = 48, SMALLEST_CLEAR_ZOOM = 4 };
    uint32_t side = maze->rows > maze->cols ? maze->rows : maze->cols;
    struct canvas canvas = {.zoom = side <= pixels ? pixels / side : 1,
                            .skip = (side - 1) / pixels + 1};
    canvas.zoom = canvas.zoom < LARGEST_ZOOM ? canvas.zoom : LARGEST_ZOOM;
    canvas.width = (maze->cols * canvas.zoom - 1) / canvas.skip + 1;
    canvas.height = (maze->rows * canvas.zoom - 1) / canvas.skip + 1;
    canvas.pixel = xcalloc((size_t)canvas.width * canvas.height, sizeof *canvas.pixel);
    bool shows_times = canvas.zoom < SMALLEST_CLEAR_ZOOM;
    paint_cells(&canvas, maze, shows_times ? time : NULL);
    paint_route(&canvas, maze, route, shows_times ? route_red : route_blue);
    add_png(out, (struct image){canvas.pixel, canvas.width, canvas.height});
    free(canvas.pixel);
}
