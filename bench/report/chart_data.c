/* Text goes into arrays of escaped strings, and the data block holds nothing but numbers. */
#include "bench/report/blocks.h"

#define BY_SIDE "side of the maze (cells)"
#define BY_COST "cost of the costliest cell"

const struct chart_type chart_types[CHART_COUNT] = {
    [CHART_CLASSICS] = {"classics", "Time against grid size", TIME, SECTION_MAIN, BY_SIDE, true},
    [CHART_STEPS_BY_SIZE] = {"steps-by-size", "Extra steps against size", STEPS_PER_VISIT,
                             SECTION_MAIN, BY_SIDE, true},
    [CHART_STEPS_BY_COST] = {"steps-by-cost", "Extra steps against cost", STEPS_PER_VISIT,
                             SECTION_COSTS, BY_COST, true},
    [CHART_COSTS] = {"costs", "Time against the highest cost", TIME_PER_CELL, SECTION_COSTS,
                     BY_COST, false},
    [CHART_RUNTIME] = {"runtime", "Time on each input", TIME, SECTION_MAIN, BY_SIDE, false},
    [CHART_PER_CELL] = {"per-cell", "Time per cell", TIME_PER_CELL, SECTION_MAIN, BY_SIDE, false},
    [CHART_HEAT_MAP] = {"heatmap", "Times as long as the fastest", .quantity = LAG},
    [CHART_WORK] = {"work", "Queue entries + extra steps", .quantity = WORK_DONE},
    [CHART_MEMORY] = {"memory", "Peak memory", .quantity = PEAK_MEMORY},
    [CHART_PROCESSES] = {"processes", "Time per maze as a whole process", TIME,
                         .section = SECTION_PROCESSES},
    [CHART_ENDS] = {"ends", "Time per query, by kind of ends", TIME, .section = SECTION_ENDS},
    [CHART_LENGTHS] = {"lengths", "Time per query, by route length", TIME, SECTION_LENGTHS,
                       "length of the route", false},
};

struct canvas {
    const struct report *report;
    enum chart_kind kind;
    const struct chart_type *type;
    struct buffer *out, rows; /* the variables, and the data block */
    struct points view;   /* points of one name make a curve, and `side` is the place along it */
    struct points panels; /* each curve's largest point */
    bool has_curves;
    struct standing *standing;
    size_t solvers; /* those that are drawn, which `standing` holds in ranked order */
};

/* A point of the costs goes on its family's curve. The measurements stay those of the results. */
static void add_to_view(struct points *view, struct point point, enum section section)
{
    const char *cost = section == SECTION_COSTS ? strstr(point.family, COSTS_TO) : NULL;
    struct words size = cost ? size_suffix(&point, " ") : (struct words){""};
    point.family =
        xformat("%.*s%s", cost ? (int)(cost - point.family) : INT32_MAX, point.family, size.text);
    point.is_square &= !cost;
    point.side = cost ? point.max_cost : point.side;
    APPEND(view->point, view->count, point);
}

static struct points view_of(const struct report *report, enum chart_kind kind)
{
    const struct results *results = report->results;
    const struct chart_type *type = &chart_types[kind];
    const struct point *example = type->is_of_lesson ? report->lesson : NULL;
    bool is_main = (kind == CHART_PROCESSES && results->whole_process) ||
                   (kind == CHART_ENDS && has_other_ends(&results->main) && !has_scenario(results));
    const struct points *points = is_main ? &results->main : section_points(results, type->section);
    struct points view = {0};
    if ((type->is_of_lesson && !example) || (kind == CHART_PER_CELL && has_other_ends(points)))
        return view;
    FOR_EACH (at, points->point, points->count)
        if (!example || type->section != SECTION_MAIN || strcmp(at->family, example->family) == 0)
            add_to_view(&view, *at, type->section);
    return view;
}

static bool is_drawn(const struct canvas *canvas, const struct standing *own)
{
    /* The built-in vector solvers queue whole tiles, which cannot share a scale with cells. */
    const struct solver *solver = built_in_of(own->competitor);
    bool queues_tiles = solver && solver->flags & SOLVER_VECTORS, has_figure = false;
    enum quantity quantity = canvas->type->quantity;
    FOR_EACH (at, canvas->view.point, canvas->view.count) {
        const struct work *work = &at->of[own->who].work;
        has_figure |= quantity == STEPS_PER_VISIT ? *work->step_name && work->expanded > 0
                      : quantity == WORK_DONE ? work->queued + work->expanded > 0 && !queues_tiles
                                              : at->of[own->who].status != STATUS_SKIPPED;
    }
    return has_figure && !own->competitor->verdict &&
           (!canvas->type->is_of_lesson || is_featured(own->competitor));
}

void set_gnuplot_text(struct buffer *out, const char *variable, const char *text)
{
    buffer_printf(out, "%s = ", variable);
    add_gnuplot_string(out, text);
    buffer_puts(out, "\n");
}

struct range {
    double low, high;
};

static void widen(struct range *range, double low, double high)
{
    *range = (struct range){fmin(range->low, low), fmax(range->high, high)};
}

/* Why a curve ends early. */
static const char *remark_on(const struct canvas *canvas, struct points curve, size_t who)
{
    FOR_EACH (point, curve.point, curve.count) {
        bool is_wide = canvas->type->section == SECTION_COSTS && point->max_cost > SOLVER_MAX_COST;
        if (point->of[who].status == STATUS_CAPPED)
            return "past the cap";
        if (point->of[who].status == STATUS_SKIPPED && is_wide)
            return "takes costs up to 10";
    }
    return "";
}

/* A line is drawn over those ranked after it, and must let them show where it stays within a factor
 * of `near` of them, from one side to the next. `value` has a row of `sides` for each line. */
static size_t lines_covered(const double *value, size_t lines, size_t sides, double near)
{
    size_t covered = 0;
    for (const double *under = value + sides; under < value + lines * sides; under += sides) {
        size_t run = 0;
        for (size_t s = 0; s < sides && run < 2; s++) {
            bool is_near = value[s] <= near * under[s] && under[s] <= near * value[s];
            run = value[s] > 0 && is_near ? run + 1 : 0;
        }
        covered += run == 2;
    }
    return covered;
}

/* Returns the range of its values. */
static struct range add_panel(struct canvas *canvas, size_t panel)
{
    const struct results *results = canvas->report->results;
    struct point *largest = &canvas->panels.point[panel];
    AUTO_SELECTION whole = family_points(&canvas->view, largest->family);
    struct points curve = canvas->has_curves ? whole : (struct points){largest, 1};
    enum quantity quantity = canvas->type->quantity;
    AUTO double *value = xcalloc(canvas->solvers * curve.count, sizeof *value);
    struct range range = {INFINITY, 0};
    size_t lines = canvas->solvers, first = panel * lines + 1;
    for (size_t i = 0; i < lines * curve.count; i++) {
        size_t line = i / curve.count, who = canvas->standing[line].who;
        const struct point *point = &curve.point[i % curve.count];
        struct entry entry = quantity == PEAK_MEMORY ? memory_entry(results, canvas->panels, who)
                                                     : entry_at(results, quantity, point, who);
        if ((value[i] = entry.value.value) > 0) {
            buffer_printf(&canvas->rows, "%zu %zu %u %.6g %.6g %.6g\n", panel + 1, line + 1,
                          point->side, value[i], entry.value.low, entry.value.high);
            widen(&range, entry.value.low, entry.value.high);
        }
        if (i % curve.count == 0)
            set_gnuplot_text(canvas->out, words_of("Text[%zu]", first + line).text,
                             canvas->has_curves ? remark_on(canvas, curve, who) : entry.label.text);
    }
    const double line_share_of_height = 0.01;
    double near = pow(fmax(2, range.high / range.low), line_share_of_height);
    for (size_t i = 0; canvas->has_curves && i < lines; i++)
        buffer_printf(canvas->out, "Covers[%zu] = %zu\n", first + i,
                      lines_covered(value + i * curve.count, lines - i, curve.count, near));
    buffer_printf(canvas->out, "Sides[%zu] = %zu\nLowest[%zu] = %e\nHighest[%zu] = %e\n", panel + 1,
                  curve.count, panel + 1, fmin(range.low, range.high), panel + 1, range.high);
    return range;
}

static bool is_on_curve(const struct canvas *canvas, const struct point *point)
{
    AUTO_SELECTION curve = family_points(&canvas->view, point->family);
    return canvas->has_curves && curve.count > 1;
}

/* Labels as many of the curves' sides as fit on a logarithmic axis, the largest first. */
static void add_axis(struct canvas *canvas)
{
    struct range sides = {INFINITY, 0};
    FOR_EACH (at, canvas->view.point, canvas->view.count)
        if (is_on_curve(canvas, at))
            widen(&sides, at->side, at->side);
    double gap = pow(sides.high / sides.low, sides.high < 1000 ? 0.12 : 0.17);
    buffer_printf(canvas->out,
                  "side_axis = '%s'\ncurves_from = %.1f\ncurves_to = %.1f\nside_tics = '",
                  canvas->type->axis, sides.low, sides.high);
    for (double below = INFINITY; below >= sides.low;) {
        uint32_t side = 0;
        FOR_EACH (at, canvas->view.point, canvas->view.count)
            if (at->side <= below && at->side > side && is_on_curve(canvas, at))
                side = at->side;
        buffer_printf(canvas->out, "%u ", side);
        below = fmin(side - 1.0, side / gap);
    }
    buffer_puts(canvas->out, "'\n");
}

/* What the legend says after a name. */
static struct words legend_for(const struct canvas *canvas, size_t who)
{
    FOR_EACH (at, canvas->view.point, canvas->view.count)
        if (canvas->type->quantity == STEPS_PER_VISIT && *at->of[who].work.step_name)
            return words_of("%s", at->of[who].work.step_name);
    return canvas->kind == CHART_CLASSICS ? growth_label(canvas->report, who) : (struct words){""};
}

static void add_competitors(struct canvas *canvas)
{
    AUTO_NAMES names = short_competitor_names(canvas->report->results);
    struct look looks[MOST_COMPETITORS];
    size_t width = 0;
    choose_looks(canvas->report->results, looks);
    for (size_t line = 1; line <= canvas->solvers; line++) {
        size_t who = canvas->standing[line - 1].who;
        struct words more = legend_for(canvas, who);
        AUTO char *name = xformat("%s%s%s", names.name[who], *more.text ? ": " : "", more.text);
        width = MAX(width, display_width(name));
        set_gnuplot_text(canvas->out, words_of("Name[%zu]", line).text, name);
        buffer_printf(canvas->out, "Colour[%zu] = 0x%06X\nShape[%zu] = %d\n", line,
                      looks[who].colour, line, looks[who].point_type);
    }
    buffer_printf(canvas->out, "name_width = %zu\n", width);
}

/* A curve of costs has its size after the family's name. */
static void add_picture(struct canvas *canvas, size_t panel)
{
    AUTO char *name = xstrdup(canvas->panels.point[panel].family);
    if (canvas->kind == CHART_COSTS && !picture_number(canvas->report->largest, name))
        name[strcspn(name, " ")] = '\0';
    buffer_printf(canvas->out, "Picture[%zu] = %zu\n", panel + 1,
                  picture_number(canvas->report->largest, name));
}

static void add_panels(struct canvas *canvas, size_t panels)
{
    AUTO_NAMES names = short_family_names(canvas->panels);
    bool has_pictures = canvas->type->axis && canvas->type->quantity != STEPS_PER_VISIT &&
                        canvas->kind != CHART_LENGTHS;
    struct range all = {INFINITY, 0};
    size_t width = 0, inputs = canvas->panels.count;
    buffer_puts(canvas->out, has_pictures ? "array Picture[panels]\n" : "");
    for (size_t p = 0; p < panels; p++) {
        const struct point *point = &canvas->panels.point[p];
        struct words size =
            is_on_curve(canvas, point) ? (struct words){""} : size_suffix(point, " ");
        AUTO char *title = panels < inputs ? xformat("The most on any of the %zu inputs", inputs)
                                           : xformat("%s%s", names.name[p], size.text);
        width = MAX(width, display_width(title));
        set_gnuplot_text(canvas->out, words_of("Panel[%zu]", p + 1).text, title);
        if (has_pictures)
            add_picture(canvas, p);
        struct range own = add_panel(canvas, p);
        widen(&all, own.low, own.high);
    }
    buffer_printf(canvas->out, "panel_width = %zu\nlowest = %e\nhighest = %e\n", width,
                  fmin(all.low, all.high), all.high);
}

/* On a phone, only the part before the first semicolon is shown. Free it. */
static char *detail_of(const struct canvas *canvas)
{
    const struct results *results = canvas->report->results;
    bool whole_process = results->whole_process || canvas->kind == CHART_PROCESSES;
    switch (canvas->type->quantity) {
    case STEPS_PER_VISIT:
        return xstrdup("Exact counts, drawn no lower than 0.01");
    case WORK_DONE:
        return xformat("Exact counts per %s; the darker, the more work", unit_name(results));
    case LAG:
        return xstrdup("CPU time; lower is better; ~ is no clear difference");
    case PEAK_MEMORY:
        return xformat("%s%s; lower is better",
                       whole_process ? "Resident memory of the whole process"
                                     : "Working memory, without the maze itself",
                       canvas->panels.count > 1 ? "; whiskers reach back to the least" : "");
    default:
        return xformat(
            "CPU time %s%s%s; lower is better%s",
            whole_process ? "from start to exit" : "in process",
            canvas->has_curves && canvas->kind == CHART_PER_CELL ? ", a scale for each panel" : "",
            has_few_rounds(results) ? "" : "; 95% intervals",
            canvas->has_curves ? "" : "; ~ is no clear difference");
    }
}

static void add_variables(struct canvas *canvas)
{
    enum quantity quantity = canvas->type->quantity;
    size_t panels = quantity == PEAK_MEMORY ? 1 : canvas->panels.count;
    const char *unit = has_other_ends(&canvas->view) ? "query" : "maze";
    unit = quantity == TIME_PER_CELL ? "cell" : unit;
    bool is_count = quantity == STEPS_PER_VISIT;
    AUTO char *detail = detail_of(canvas);
    struct buffer *out = canvas->out;
    buffer_printf(out, "heading = '%s'\ndetail = '%s'\n", canvas->type->heading, detail);
    buffer_printf(out, "quantity = '%s per %s'\n", is_count ? "steps" : "time",
                  is_count ? "cell visited" : unit);
    buffer_printf(out, "own_scales = %d\nis_count = %d\n", canvas->kind == CHART_PER_CELL,
                  is_count);
    buffer_printf(out, "solvers = %zu\npanels = %zu\n", canvas->solvers, panels);
    buffer_puts(out, "array Name[solvers]\narray Colour[solvers]\narray Shape[solvers]\n"
                     "array Panel[panels]\narray Sides[panels]\narray Lowest[panels]\n"
                     "array Highest[panels]\narray Text[solvers * panels]\n"
                     "array Covers[solvers * panels]\n");
    add_competitors(canvas);
    add_panels(canvas, panels);
    if (canvas->has_curves)
        add_axis(canvas);
    buffer_printf(out, "$data << END\n# panel solver side value low high\n%sEND\n",
                  buffer_text(&canvas->rows));
}

const char *add_chart_data(struct buffer *out, const struct report *report, enum chart_kind kind)
{
    const struct results *results = report->results;
    struct canvas canvas = {report, kind, &chart_types[kind], out, .view = view_of(report, kind)};
    enum quantity quantity = canvas.type->quantity;
    canvas.panels = largest_points(results, &canvas.view);
    canvas.has_curves = canvas.type->axis && canvas.view.count > canvas.panels.count;
    canvas.standing = rank_competitors(results, canvas.panels);
    FOR_EACH (own, canvas.standing, results->competitor_count)
        if (is_drawn(&canvas, own))
            canvas.standing[canvas.solvers++] = *own;
    bool is_empty = canvas.solvers == 0 || canvas.standing[0].points == 0 ||
                    (quantity == STEPS_PER_VISIT && !canvas.has_curves);
    if (!is_empty)
        add_variables(&canvas);
    FOR_EACH (point, canvas.view.point, canvas.view.count)
        free(point->family);
    FREE_ALL(canvas.view.point, canvas.standing, canvas.panels.point, canvas.rows.data);
    return is_empty                                   ? NULL
           : canvas.has_curves                        ? "lines.gp"
           : quantity == LAG || quantity == WORK_DONE ? "heatmap.gp"
                                                      : "bars.gp";
}
