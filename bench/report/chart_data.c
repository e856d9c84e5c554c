/* Chooses each chart's competitors, titles and script. */
#include "bench/report/charts.h"

#include "bench/report/chart_lines.h"
#include "bench/report/chart_values.h"
#include "bench/report/chart_views.h"
#include "bench/report/conclusions.h"
#include "bench/results/ranking.h"
#include "run/registry.h"

#include <stdlib.h>

/* On a phone, only the part before the first semicolon is shown. */
static void add_detail(const struct canvas *canvas, bool has_lines)
{
    struct buffer *out = canvas->out;
    bool whole_process = canvas->results->whole_process || canvas->kind == CHART_PROCESSES;
    if (canvas->kind == CHART_WORK) {
        buffer_puts(out,
                    "Queue entries (solid) and extra steps (pale); counted by each solver; the "
                    "thin line is once per cell");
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
    const struct chart_type *type = &chart_types[canvas->kind];
    buffer_printf(canvas->out, "heading = '%s'\ndetail = '", type->heading);
    add_detail(canvas, has_lines);
    buffer_printf(canvas->out, "'\nquantity = 'time per %s'\n",
                  type->is_per_cell ? "cell"
                  : type->axis      ? "query"
                                    : "maze");
}

/* Returns the script. */
static const char *add_contents(const struct canvas *canvas)
{
    bool has_lines =
        chart_types[canvas->kind].has_curves && canvas->points->count > canvas->panels.count;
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

static bool counts_work(const struct canvas *canvas, size_t who)
{
    bool counts = false;
    for (size_t p = 0; p < canvas->panels.count; p++) {
        const struct work *work = &canvas->panels.point[p]->of[who].work;
        counts |= work->queued > 0 || work->expanded > 0;
    }
    return counts;
}

/* The built-in vector solvers queue whole tiles. */
static bool counts_cells(const struct canvas *canvas, size_t who)
{
    const struct competitor *competitor = &canvas->results->competitor[who];
    const struct solver *solver =
        competitor->kind == COMPETITOR_BUILT_IN ? find_built_in(competitor->name) : NULL;
    return counts_work(canvas, who) && !(solver && solver->flags & SOLVER_VECTORS);
}

/* Tiles and cells cannot share a scale, so tiles are charted only where nobody counts cells. */
static bool has_charted_work(const struct canvas *canvas, size_t who)
{
    bool has_cells = false;
    for (size_t other = 0; other < canvas->results->competitor_count; other++)
        has_cells |= counts_cells(canvas, other);
    return has_cells ? counts_cells(canvas, who) : counts_work(canvas, who);
}

static bool is_ever_run(const struct points *points, size_t who)
{
    bool is_run = false;
    for (size_t p = 0; p < points->count; p++)
        is_run |= points->point[p].of[who].status != STATUS_SKIPPED;
    return is_run;
}

static bool is_drawn(const struct canvas *canvas, size_t who)
{
    const struct competitor *competitor = &canvas->results->competitor[who];
    return !competitor->verdict && (canvas->kind != CHART_WORK || has_charted_work(canvas, who)) &&
           (canvas->kind != CHART_CLASSICS || classic_of(competitor) != CLASSICS) &&
           (canvas->kind != CHART_COSTS || is_ever_run(canvas->points, who));
}

const char *add_chart_data(struct buffer *out, const struct results *results, enum chart_kind kind)
{
    AUTO_BUFFER rows = {0};
    struct canvas canvas = {.out = out, .rows = &rows, .results = results, .kind = kind};
    struct points view = view_of(results, kind);
    canvas.points = &view;
    canvas.panels = largest_points(results, canvas.points);
    canvas.standing = rank_competitors(results, canvas.panels);
    for (size_t i = 0; i < results->competitor_count; i++)
        if (is_drawn(&canvas, canvas.standing[i].who))
            canvas.standing[canvas.solvers++] = canvas.standing[i];
    const char *script = NULL;
    if (canvas.solvers > 0 && canvas.standing[0].points > 0) {
        script = add_contents(&canvas);
        buffer_printf(out, "$data << END\n# panel solver side %s\n%sEND\n",
                      kind == CHART_WORK ? "entries steps steps" : "value low high",
                      buffer_text(&rows));
    }
    free(canvas.standing);
    selection_free(&canvas.panels);
    view_free(&view);
    return script;
}
