#include "bench/report/chart_lines.h"

#include "bench/measure/queries.h"

#include <math.h>

struct range {
    double low, high;
};

static const struct range no_range = {INFINITY, 0};

static void widen(struct range *range, double low, double high)
{
    *range = (struct range){fmin(range->low, low), fmax(range->high, high)};
}

/* Labels as many of the curves' sides as fit on a logarithmic axis, the largest first. */
static void add_side_tics(const struct canvas *canvas, struct range sides)
{
    double gap = pow(sides.high / sides.low, sides.high < 1000 ? 0.12 : 0.17);
    buffer_puts(canvas->out, "side_tics = '");
    for (double below = INFINITY; below >= sides.low;) {
        uint32_t side = 0;
        for (size_t i = 0; i < canvas->points->count; i++) {
            const struct point *point = &canvas->points->point[i];
            if (point->side <= below && point->side > side && is_on_curve(canvas->points, point))
                side = point->side;
        }
        buffer_printf(canvas->out, "%u ", side);
        below = fmin(side - 1.0, side / gap);
    }
    buffer_puts(canvas->out, "'\n");
}

static void add_ends_tics(const struct canvas *canvas)
{
    buffer_puts(canvas->out, "side_tics = '");
    for (enum query_kind kind = 0; kind < QUERY_KINDS; kind++)
        buffer_printf(canvas->out, "%u ", 1U << kind);
    buffer_puts(canvas->out, "'\ntic_names = '");
    for (enum query_kind kind = 0; kind < QUERY_KINDS; kind++)
        buffer_printf(canvas->out, "%s ", query_kind_names[kind]);
    buffer_puts(canvas->out, "'\n");
}

static void add_side_axis(const struct canvas *canvas)
{
    struct range all = no_range, curves = no_range;
    for (size_t i = 0; i < canvas->points->count; i++) {
        const struct point *point = &canvas->points->point[i];
        widen(&all, point->side, point->side);
        if (is_on_curve(canvas->points, point))
            widen(&curves, point->side, point->side);
    }
    if (canvas->kind == CHART_ENDS)
        add_ends_tics(canvas);
    else
        add_side_tics(canvas, curves);
    if (chart_types[canvas->kind].axis)
        buffer_printf(canvas->out, "side_axis = '%s'\n", chart_types[canvas->kind].axis);
    buffer_printf(canvas->out, "least_side = %.1f\nmost_side = %.1f\n", all.low, all.high);
    buffer_printf(canvas->out, "curves_from = %.1f\ncurves_to = %.1f\n", curves.low, curves.high);
}

/* Whether two lines are within a factor of `near` from one side to the next. */
static bool run_together(struct selection sides, size_t who, size_t other, double near)
{
    bool was_near = false;
    for (size_t s = 0; s < sides.count; s++) {
        const struct measurement *a = &sides.point[s]->of[who], *b = &sides.point[s]->of[other];
        bool is_near = a->status == STATUS_TIMED && b->status == STATUS_TIMED &&
                       fabs(log(median_time(a) / median_time(b))) <= log(near);
        if (is_near && was_near)
            return true;
        was_near = is_near;
    }
    return false;
}

/* A line is drawn over those ranked after it, and must let them show where they coincide. */
static void add_covers(const struct canvas *canvas, size_t panel, struct selection sides,
                       struct range times)
{
    const double line_share_of_height = 0.01;
    double near = pow(fmax(2, times.high / times.low), line_share_of_height);
    for (size_t i = 0; i < canvas->solvers; i++) {
        size_t covered = 0;
        for (size_t under = i + 1; under < canvas->solvers; under++)
            covered +=
                run_together(sides, canvas->standing[i].who, canvas->standing[under].who, near);
        buffer_printf(canvas->out, "Covers[%zu] = %zu\n", panel * canvas->solvers + i + 1, covered);
    }
}

static void add_line(const struct canvas *canvas, size_t panel, size_t solver,
                     struct selection sides, struct range *times)
{
    size_t who = canvas->standing[solver].who;
    const char *remark = "";
    for (size_t s = 0; s < sides.count; s++) {
        const struct point *point = sides.point[s];
        remark = point->of[who].status == STATUS_CAPPED ? "past the cap" : remark;
        if (point->of[who].status != STATUS_TIMED)
            continue;
        struct estimate time = charted_time(canvas, point, who);
        add_chart_row(canvas, panel, solver, point->side, time);
        widen(times, time.low, time.high);
    }
    set_chart_text(canvas->out, "Text", panel * canvas->solvers + solver, xstrdup(remark));
}

/* Returns the range of its times. */
static struct range add_panel(const struct canvas *canvas, size_t panel)
{
    struct selection sides = family_points(canvas->points, canvas->panels.point[panel]->family);
    struct range times = no_range;
    for (size_t i = 0; i < canvas->solvers; i++)
        add_line(canvas, panel, i, sides, &times);
    add_covers(canvas, panel, sides, times);
    buffer_printf(canvas->out, "Sides[%zu] = %zu\nLowest[%zu] = %e\nHighest[%zu] = %e\n", panel + 1,
                  sides.count, panel + 1, times.high > 0 ? times.low : 0, panel + 1, times.high);
    selection_free(&sides);
    return times;
}

void add_line_data(const struct canvas *canvas)
{
    struct range all = no_range;
    add_chart_competitors(canvas, canvas->panels.count);
    add_chart_panels(canvas, true);
    buffer_puts(canvas->out,
                "array Sides[panels]\narray Lowest[panels]\narray Covers[solvers * panels]\n");
    for (size_t p = 0; p < canvas->panels.count; p++) {
        struct range times = add_panel(canvas, p);
        widen(&all, times.low, times.high);
    }
    add_side_axis(canvas);
    buffer_printf(canvas->out, "lowest = %e\nhighest = %e\nown_scales = %d\n", all.low, all.high,
                  canvas->kind == CHART_PER_CELL);
}
