/* Chooses each chart's entrants, titles and script. */
#include "bench/report/charts.h"

#include "bench/measure/queries.h"
#include "bench/report/chart_lines.h"
#include "bench/report/chart_values.h"
#include "bench/report/conclusions.h"
#include "bench/results/ranking.h"

#include <stdlib.h>
#include <string.h>

/* On a phone, only the part before the first semicolon is shown. */
static void add_detail(const struct canvas *canvas, bool has_lines)
{
    struct buffer *out = canvas->out;
    bool whole_process = canvas->results->whole_process || canvas->kind == CHART_PROCESSES;
    if (canvas->kind == CHART_WORK) {
        buffer_puts(out, "Queued (solid) / expanded (pale); by each solver’s own count; the thin "
                         "line is once per cell");
    } else if (canvas->kind == CHART_MEMORY) {
        buffer_puts(out, whole_process ? "Resident memory of the whole process"
                                       : "Working memory, without the maze itself");
        buffer_puts(out, canvas->panels.count > 1 ? "; whiskers reach back to the least" : "");
        buffer_puts(out, "; lower is better");
    } else if (canvas->kind == CHART_HEAT_MAP) {
        buffer_puts(out, "CPU time, paired by round; lower is better; ~ is no clear difference");
    } else {
        buffer_puts(out, whole_process ? "CPU time from start to exit" : "CPU time in process");
        buffer_puts(out,
                    has_lines && canvas->kind == CHART_PER_CELL ? ", a scale for each panel" : "");
        buffer_puts(out,
                    has_few_rounds(canvas->results) ? "; medians" : "; medians with 95% intervals");
        buffer_puts(out, has_lines ? "; lower is better"
                                   : "; lower is better; ~ is no clear difference");
    }
}

static void add_titles(const struct canvas *canvas, bool has_lines)
{
    static const char *const headings[CHART_COUNT] = {
        [CHART_RUNTIME] = "Time per maze",
        [CHART_PER_CELL] = "Time per cell",
        [CHART_HEAT_MAP] = "Times as long as the fastest",
        [CHART_WORK] = "Work per cell",
        [CHART_MEMORY] = "Peak memory",
        [CHART_PROCESSES] = "Time per maze as a whole process",
        [CHART_ENDS] = "Time per query, by kind of ends",
        [CHART_LENGTHS] = "Time per query, by route length",
    };
    buffer_printf(canvas->out, "heading = '%s'\ndetail = '", headings[canvas->kind]);
    add_detail(canvas, has_lines);
    buffer_printf(canvas->out, "'\nquantity = '%s'\n",
                  canvas->kind == CHART_PER_CELL ? "time per cell"
                  : canvas->kind >= CHART_ENDS   ? "time per query"
                                                 : "time per maze");
}

/* Returns the script. */
static const char *add_contents(const struct canvas *canvas)
{
    bool has_lines = (canvas->kind == CHART_RUNTIME || canvas->kind == CHART_PER_CELL ||
                      canvas->kind >= CHART_ENDS) &&
                     canvas->points->count > canvas->panels.count;
    add_titles(canvas, has_lines);
    if (has_lines) {
        add_line_data(canvas);
        return "lines.gp";
    }
    if (canvas->kind == CHART_WORK) {
        add_work_data(canvas);
        return "work.gp";
    }
    if (canvas->kind == CHART_MEMORY)
        add_memory_data(canvas);
    else
        add_time_data(canvas);
    return canvas->kind == CHART_HEAT_MAP ? "heatmap.gp" : "bars.gp";
}

static bool is_drawn(const struct canvas *canvas, size_t who)
{
    bool counts = false;
    for (size_t p = 0; p < canvas->panels.count; p++) {
        const struct measurement *own = &canvas->panels.point[p]->of[who];
        counts |= own->status == STATUS_TIMED && (own->queued > 0 || own->expanded > 0);
    }
    return !canvas->results->entrant[who].verdict && (counts || canvas->kind != CHART_WORK);
}

/* Beside other kinds, a point's name ends with its own. */
static void add_if_of_kind(struct points *view, struct point point, enum query_kind kind)
{
    char *suffix = xformat(", %s", query_kind_names[kind]);
    if (point.ends && ends_with(point.family, suffix)) {
        int length = (int)(strlen(point.family) - strlen(suffix));
        point.family = point.is_square
                           ? xformat("%.*s %ux%u", length, point.family, point.side, point.side)
                           : xformat("%.*s", length, point.family);
        point.is_square = false;
        point.side = 1U << kind;
        APPEND(view->point, view->count, point);
    }
    free(suffix);
}

/* Points that differ only in their kind of ends, as curves: a family at its largest size makes one,
 * along which `side` is 2 to the power of the kind. The measurements stay those of the results. */
static struct points ends_view(const struct results *results)
{
    struct points view = {0};
    struct selection largest =
        largest_points(results, results->ends.count > 0 ? &results->ends : &results->main);
    for (size_t p = 0; p < largest.count; p++)
        for (enum query_kind kind = 0; kind < QUERY_KINDS; kind++)
            add_if_of_kind(&view, *largest.point[p], kind);
    selection_free(&largest);
    return view;
}

static void ends_view_free(struct points *view)
{
    for (size_t p = 0; p < view->count; p++)
        free(view->point[p].family);
    free(view->point);
}

const char *add_chart_data(struct buffer *out, const struct results *results, enum chart_kind kind)
{
    bool is_extra = kind == CHART_PROCESSES && !results->whole_process;
    struct buffer rows = {0};
    struct canvas canvas = {.out = out, .rows = &rows, .results = results, .kind = kind};
    struct points by_ends = ends_view(results);
    canvas.points = is_extra                ? &results->processes
                    : kind == CHART_ENDS    ? &by_ends
                    : kind == CHART_LENGTHS ? &results->lengths
                                            : &results->main;
    canvas.panels = largest_points(results, canvas.points);
    canvas.standing = rank_entrants(results, canvas.panels);
    for (size_t i = 0; i < results->entrant_count; i++)
        if (is_drawn(&canvas, canvas.standing[i].who))
            canvas.standing[canvas.solvers++] = canvas.standing[i];
    const char *script = NULL;
    if (canvas.solvers > 0 && canvas.standing[0].points > 0) {
        script = add_contents(&canvas);
        buffer_printf(out, "$data << END\n# panel solver side %s\n%sEND\n",
                      kind == CHART_WORK ? "queued expanded expanded" : "value low high",
                      buffer_text(&rows));
    }
    buffer_free(&rows);
    free(canvas.standing);
    selection_free(&canvas.panels);
    ends_view_free(&by_ends);
    return script;
}
