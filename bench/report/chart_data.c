/* Writes what the scripts in scripts/ draw; style.gp describes the variables. Text goes into arrays
 * of escaped strings, and the data block holds nothing but numbers. */
#include "bench/report/charts.h"

#include "bench/report/conclusions.h"
#include "bench/report/palette.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

struct canvas {
    struct buffer *out;
    const struct results *results;
    enum chart_kind kind;
    const struct points *points;
    struct selection panels; /* each family's largest point */
    struct standing *standing;
    size_t solvers; /* those without a fault, which `standing` holds in ranked order */
};

/* gnuplot's SVG lets "&#x" through as markup, and both formats read "\U+" as an escape. A
 * zero-width space parts them without changing how they look. */
static void add_string(struct buffer *out, const char *text)
{
    struct buffer parted = {0};
    for (const char *at = text; *at; at++) {
        buffer_add(&parted, at, 1);
        if (strncmp(at, "&#x", 3) == 0 || strncmp(at, "\\U+", 3) == 0)
            buffer_puts(&parted, "\xE2\x80\x8B");
    }
    add_gnuplot_string(out, buffer_text(&parted));
    buffer_free(&parted);
}

/* Takes over `text`, and returns its width. */
static size_t set_entry(struct buffer *out, const char *array, size_t index, char *text)
{
    size_t width = display_width(text);
    buffer_printf(out, "%s[%zu] = ", array, index + 1);
    add_string(out, text);
    buffer_puts(out, "\n");
    free(text);
    return width;
}

static size_t larger(size_t a, size_t b)
{
    return a > b ? a : b;
}

static void add_names(const struct canvas *canvas, bool with_sides)
{
    struct buffer *out = canvas->out;
    struct look looks[MOST_ENTRANTS];
    size_t name_width = 0, panel_width = 0;
    choose_looks(canvas->results, looks);
    buffer_printf(out, "solvers = %zu\npanels = %zu\n", canvas->solvers, canvas->panels.count);
    buffer_puts(out, "array Name[solvers]\narray Colour[solvers]\narray Shape[solvers]\n"
                     "array Panel[panels]\narray Text[solvers * panels]\n");
    for (size_t i = 0; i < canvas->solvers; i++) {
        size_t who = canvas->standing[i].who;
        char *name = xstrdup(canvas->results->entrant[who].name);
        name_width = larger(name_width, set_entry(out, "Name", i, name));
        buffer_printf(out, "Colour[%zu] = 0x%06X\nShape[%zu] = %d\n", i + 1, looks[who].colour,
                      i + 1, looks[who].point_type);
    }
    for (size_t p = 0; p < canvas->panels.count; p++) {
        const struct point *point = canvas->panels.point[p];
        char *title = with_sides && point->is_square
                          ? xformat("%s %ux%u", point->family, point->side, point->side)
                          : xstrdup(point->family);
        panel_width = larger(panel_width, set_entry(out, "Panel", p, title));
    }
    buffer_printf(out, "name_width = %zu\npanel_width = %zu\n", name_width, panel_width);
}

static void add_heading(const struct canvas *canvas, bool has_lines)
{
    static const char *const headings[] = {"Time per maze", "Time per cell",
                                           "Times as long as the fastest on each family",
                                           "Peak memory", "Time per maze as a whole process"};
    bool whole_process = canvas->results->whole_process || canvas->kind == CHART_PROCESSES;
    const char *detail = whole_process ? "CPU time from start to exit" : "CPU time in process";
    const char *spread = canvas->kind == CHART_MEMORY || canvas->kind == CHART_HEAT_MAP ? ""
                         : has_few_rounds(canvas->results) ? "; medians"
                                                           : "; medians with 95% intervals";
    bool has_ratios = !has_lines && canvas->kind != CHART_MEMORY;
    if (canvas->kind == CHART_MEMORY)
        detail = whole_process ? "Resident memory of the whole process"
                               : "Working memory, without the maze itself";
    if (canvas->kind == CHART_HEAT_MAP)
        detail = "Paired by round";
    buffer_printf(
        canvas->out, "heading = '%s'\ndetail = '%s%s; lower is better%s'\nquantity = '%s'\n",
        headings[canvas->kind], detail, spread, has_ratios ? "; ~ is no clear difference" : "",
        canvas->kind == CHART_PER_CELL ? "time per cell" : "time per maze");
}

static struct estimate value_at(const struct canvas *canvas, const struct point *point, size_t who)
{
    double bytes = point->of[who].peak_memory;
    if (canvas->kind == CHART_MEMORY)
        return (struct estimate){bytes, bytes, bytes};
    struct estimate time = time_of(&point->of[who]);
    double cells = canvas->kind == CHART_PER_CELL ? point->cells : 1;
    return (struct estimate){time.value / cells, time.low / cells, time.high / cells};
}

static void add_row(struct buffer *rows, size_t panel, size_t solver, double x,
                    struct estimate value)
{
    buffer_printf(rows, "%zu %zu %.10g %.6g %.6g %.6g\n", panel + 1, solver + 1, x, value.value,
                  value.low, value.high);
}

/* Labels as many sides as fit on a logarithmic axis, the largest first. */
static void add_side_tics(const struct canvas *canvas, double least, double most)
{
    buffer_puts(canvas->out, "side_tics = '");
    for (double below = INFINITY; below >= least;) {
        uint32_t side = 0;
        for (size_t i = 0; i < canvas->points->count; i++) {
            uint32_t own = canvas->points->point[i].side;
            side = own <= below && own > side ? own : side;
        }
        buffer_printf(canvas->out, "%u ", side);
        below = fmin(side - 1.0, side / pow(most / least, most < 1000 ? 0.12 : 0.17));
    }
    buffer_puts(canvas->out, "'\n");
}

static void add_lines(const struct canvas *canvas, struct buffer *rows)
{
    double least = INFINITY, most = 0, lowest = INFINITY, highest = 0;
    for (size_t p = 0; p < canvas->panels.count; p++) {
        struct selection sides = family_points(canvas->points, canvas->panels.point[p]->family);
        least = fmin(least, sides.point[0]->side);
        most = fmax(most, sides.point[sides.count - 1]->side);
        for (size_t i = 0; i < canvas->solvers; i++) {
            size_t who = canvas->standing[i].who;
            const char *remark = "";
            for (size_t s = 0; s < sides.count; s++) {
                const struct point *point = sides.point[s];
                remark = point->of[who].status == STATUS_CAPPED ? "past the cap" : remark;
                if (point->of[who].status != STATUS_TIMED)
                    continue;
                struct estimate value = value_at(canvas, point, who);
                add_row(rows, p, i, point->side, value);
                lowest = fmin(lowest, value.low);
                highest = fmax(highest, value.high);
            }
            set_entry(canvas->out, "Text", p * canvas->solvers + i, xstrdup(remark));
        }
        selection_free(&sides);
    }
    add_side_tics(canvas, least, most);
    buffer_printf(canvas->out, "least_side = %.1f\nmost_side = %.1f\nlowest = %e\nhighest = %e\n",
                  least, most, lowest, highest);
}

static char *bar_text(const struct canvas *canvas, const struct point *point, double value,
                      struct ratio ratio, bool is_fastest)
{
    if (canvas->kind == CHART_MEMORY && canvas->results->whole_process)
        return xstrdup(size_words(value).text);
    if (canvas->kind == CHART_MEMORY)
        return xformat("%s, %s B per cell", size_words(value).text,
                       figure_words(value / point->cells).text);
    struct words times = ratio_words(ratio.estimate.value);
    const char *doubt = ratio.is_clear || is_fastest ? "" : "~";
    if (canvas->kind == CHART_HEAT_MAP)
        return xformat("%s%s", doubt, times.text);
    return is_fastest ? xstrdup(time_words(value).text)
                      : xformat("%s (%s%s)", time_words(value).text, doubt, times.text);
}

/* One value for each entrant in each panel: for bars, and for the heat map. */
static void add_values(const struct canvas *canvas, struct buffer *rows)
{
    buffer_puts(canvas->out, "array Highest[panels]\n");
    for (size_t p = 0; p < canvas->panels.count; p++) {
        const struct point *point = canvas->panels.point[p];
        struct selection one = {&point, 1};
        struct standing *here = rank_entrants(canvas->results, one);
        double highest = 1e-12;
        for (size_t i = 0; i < canvas->solvers; i++) {
            size_t who = canvas->standing[i].who, entry = p * canvas->solvers + i;
            if (point->of[who].status != STATUS_TIMED) {
                set_entry(canvas->out, "Text", entry,
                          xstrdup(status_words(point->of[who].status).text));
                continue;
            }
            struct ratio ratio = ratio_of(one, who, here[0].who);
            struct estimate value =
                canvas->kind == CHART_HEAT_MAP ? ratio.estimate : value_at(canvas, point, who);
            add_row(rows, p, i, point->side, value);
            set_entry(canvas->out, "Text", entry,
                      bar_text(canvas, point, value.value, ratio, who == here[0].who));
            highest = fmax(highest, value.high);
        }
        buffer_printf(canvas->out, "Highest[%zu] = %e\n", p + 1, highest);
        free(here);
    }
}

static const char *add_contents(const struct canvas *canvas)
{
    bool has_lines = (canvas->kind == CHART_RUNTIME || canvas->kind == CHART_PER_CELL) &&
                     canvas->points->count > canvas->panels.count;
    struct buffer rows = {0};
    add_heading(canvas, has_lines);
    add_names(canvas, !has_lines);
    (has_lines ? add_lines : add_values)(canvas, &rows);
    buffer_printf(canvas->out, "$data << END\n# panel solver side value low high\n%sEND\n",
                  buffer_text(&rows));
    buffer_free(&rows);
    return has_lines ? "lines.gp" : canvas->kind == CHART_HEAT_MAP ? "heatmap.gp" : "bars.gp";
}

const char *add_chart_data(struct buffer *out, const struct results *results, enum chart_kind kind)
{
    bool is_extra = kind == CHART_PROCESSES && !results->whole_process;
    struct canvas canvas = {.out = out, .results = results, .kind = kind};
    canvas.points = is_extra ? &results->processes : &results->main;
    canvas.panels = largest_points(results, canvas.points);
    canvas.standing = rank_entrants(results, canvas.panels);
    for (size_t i = 0; i < results->entrant_count; i++)
        if (!results->entrant[canvas.standing[i].who].verdict)
            canvas.standing[canvas.solvers++] = canvas.standing[i];
    bool is_drawn = canvas.solvers > 0 && canvas.standing[0].points > 0;
    const char *script = is_drawn ? add_contents(&canvas) : NULL;
    free(canvas.standing);
    selection_free(&canvas.panels);
    return script;
}
