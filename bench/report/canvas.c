#include "bench/report/canvas.h"

#include "bench/report/lesson.h"
#include "bench/report/pictures.h"
#include "bench/report/short_names.h"
#include "bench/results/results.h"
#include "core/hash.h"
#include "core/text.h"

#include <stdlib.h>
#include <string.h>

/* Each competitor's colour and point shape. */

struct look {
    uint32_t colour; /* 0xRRGGBB */
    int point_type;  /* gnuplot's */
};

/* Okabe and Ito's colours, which colour-blind readers can tell apart, with grey for the yellow
 * that is lost on white. */
static const struct {
    const char *name;
    struct look look;
} fixed[] = {
    {"tiles", {0xD55E00, 7}}, {"auto", {0x882255, 15}}, {"packed", {0x0072B2, 5}},
    {"dial", {0x009E73, 9}},  {"heap", {0xE69F00, 11}}, {"bfs", {0x56B4E9, 13}},
    {"astar", {0xCC79A7, 6}}, {"lemon", {0x000000, 4}}, {"boost", {0x808080, 8}},
};

/* Apart from all of those in colour, and from each other in shape too. */
static const struct look spare[] = {{0x332288, 2},  {0x662200, 1},  {0x225522, 3},  {0x666633, 10},
                                    {0x117788, 12}, {0x557799, 14}, {0xAA33CC, 15}, {0xDD1144, 4},
                                    {0x77AA00, 8},  {0x555555, 6},  {0x7777EE, 13}, {0xBB8877, 5}};

/* Fills one look for each competitor. The solvers that ship always get the same one. Any other name
 * gets one by its hash, and the next free one if that is taken. */
static void choose_looks(const struct results *results, struct look *looks)
{
    bool taken[COUNT_OF(spare)] = {0};
    for (size_t who = 0; who < results->competitor_count; who++) {
        const char *name = results->competitor[who].name;
        size_t i = 0;
        while (i < COUNT_OF(fixed) && strcmp(fixed[i].name, name) != 0)
            i++;
        if (i < COUNT_OF(fixed)) {
            looks[who] = fixed[i].look;
            continue;
        }
        i = XXH3_64bits(name, strlen(name)) % COUNT_OF(spare);
        for (size_t tried = 0; tried < COUNT_OF(spare) && taken[i]; tried++)
            i = (i + 1) % COUNT_OF(spare);
        looks[who] = spare[i];
        if (taken[i])
            looks[who].point_type = (int)(who % 15) + 1;
        taken[i] = true;
    }
}

size_t set_chart_text(struct buffer *out, const char *array, size_t index, char *text)
{
    size_t width = display_width(text);
    buffer_printf(out, "%s[%zu] = ", array, index + 1);
    add_gnuplot_string(out, text);
    buffer_puts(out, "\n");
    free(text);
    return width;
}

static size_t larger(size_t a, size_t b)
{
    return a > b ? a : b;
}

void add_chart_competitors(const struct canvas *canvas, size_t panels)
{
    struct buffer *out = canvas->out;
    AUTO_NAMES names = short_competitor_names(canvas->results);
    struct look looks[MOST_COMPETITORS];
    size_t width = 0;
    choose_looks(canvas->results, looks);
    buffer_printf(out, "solvers = %zu\npanels = %zu\n", canvas->solvers, panels);
    buffer_puts(out, "array Name[solvers]\narray Colour[solvers]\narray Shape[solvers]\n"
                     "array Panel[panels]\narray Text[solvers * panels]\narray Highest[panels]\n");
    for (size_t i = 0; i < canvas->solvers; i++) {
        size_t who = canvas->standing[i].who;
        char *name = canvas->kind == CHART_CLASSICS ? classic_label(canvas->results, who)
                                                    : xstrdup(names.name[who]);
        width = larger(width, set_chart_text(out, "Name", i, name));
        buffer_printf(out, "Colour[%zu] = 0x%06X\nShape[%zu] = %d\n", i + 1, looks[who].colour,
                      i + 1, looks[who].point_type);
    }
    buffer_printf(out, "name_width = %zu\n", width);
}

/* A panel of costs has its size after the family's name. */
static size_t panel_picture(const struct canvas *canvas, const char *name)
{
    size_t number = picture_number(canvas->results, name);
    if (number > 0 || canvas->kind != CHART_COSTS)
        return number;
    AUTO char *family = xformat("%.*s", (int)strcspn(name, " "), name);
    number = picture_number(canvas->results, family);
    return number;
}

static void add_pictures(const struct canvas *canvas)
{
    buffer_puts(canvas->out, "array Picture[panels]\n");
    for (size_t p = 0; p < canvas->panels.count; p++)
        buffer_printf(canvas->out, "Picture[%zu] = %zu\n", p + 1,
                      panel_picture(canvas, canvas->panels.point[p]->family));
}

void add_chart_panels(const struct canvas *canvas, bool has_curves)
{
    AUTO_NAMES names = short_family_names(canvas->panels);
    size_t width = 0;
    for (size_t p = 0; p < canvas->panels.count; p++) {
        const struct point *point = canvas->panels.point[p];
        char *title = point->is_square && !(has_curves && is_on_curve(canvas->points, point))
                          ? xformat("%s %ux%u", names.name[p], point->side, point->side)
                          : xstrdup(names.name[p]);
        width = larger(width, set_chart_text(canvas->out, "Panel", p, title));
    }
    buffer_printf(canvas->out, "panel_width = %zu\n", width);
    if (chart_types[canvas->kind].has_pictures)
        add_pictures(canvas);
}

void add_chart_row(const struct canvas *canvas, size_t panel, size_t solver, double side,
                   struct estimate value)
{
    buffer_printf(canvas->rows, "%zu %zu %.10g %.6g %.6g %.6g\n", panel + 1, solver + 1, side,
                  value.value, value.low, value.high);
}

struct estimate charted_time(const struct canvas *canvas, const struct point *point, size_t who)
{
    struct estimate time = time_of(&point->of[who]);
    double cells = chart_types[canvas->kind].is_per_cell ? point->cells : 1;
    return (struct estimate){time.value / cells, time.low / cells, time.high / cells};
}

bool is_on_curve(const struct points *points, const struct point *point)
{
    for (size_t i = 0; i < points->count; i++)
        if (points->point[i].side != point->side &&
            strcmp(points->point[i].family, point->family) == 0)
            return true;
    return false;
}
