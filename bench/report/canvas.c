#include "bench/report/canvas.h"

#include "bench/report/lesson.h"
#include "bench/report/palette.h"
#include "bench/report/pictures.h"
#include "bench/report/short_names.h"
#include "core/text.h"

#include <stdlib.h>
#include <string.h>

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

void add_chart_entrants(const struct canvas *canvas, size_t panels)
{
    struct buffer *out = canvas->out;
    AUTO_NAMES names = short_entrant_names(canvas->results);
    struct look looks[MOST_ENTRANTS];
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
