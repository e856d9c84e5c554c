#include "bench/report/chart_values.h"

#include "bench/report/conclusions.h"

#include <math.h>

/* What is drawn for a competitor that was timed at a point. */
struct entry {
    struct estimate value;
    char *text;
};

typedef struct entry entry_maker(const struct canvas *canvas, const struct point *point, size_t who,
                                 size_t fastest);

static void add_entries(const struct canvas *canvas, entry_maker *make)
{
    add_chart_competitors(canvas, canvas->panels.count);
    add_chart_panels(canvas, false);
    for (size_t p = 0; p < canvas->panels.count; p++) {
        const struct point *point = canvas->panels.point[p];
        size_t fastest = fastest_at(canvas->results, point);
        double highest = 1e-12;
        for (size_t i = 0; i < canvas->solvers; i++) {
            size_t who = canvas->standing[i].who;
            struct entry entry = {0};
            if (point->of[who].status == STATUS_TIMED) {
                entry = make(canvas, point, who, fastest);
                add_chart_row(canvas, p, i, point->side, entry.value);
            } else {
                entry.text = xstrdup(status_words(point->of[who].status).text);
            }
            set_chart_text(canvas->out, "Text", p * canvas->solvers + i, entry.text);
            highest = fmax(highest, fmax(entry.value.value, entry.value.high));
        }
        buffer_printf(canvas->out, "Highest[%zu] = %e\n", p + 1, highest);
    }
}

static struct entry time_entry(const struct canvas *canvas, const struct point *point, size_t who,
                               size_t fastest)
{
    struct words lag = lag_words(point, who, fastest);
    if (canvas->kind == CHART_HEAT_MAP)
        return (struct entry){ratio_to_fastest(point, who, fastest).estimate, xstrdup(lag.text)};
    struct estimate time = charted_time(canvas, point, who);
    struct words figure = time_words(time.value);
    return (struct entry){time, who == fastest ? xstrdup(figure.text)
                                               : xformat("%s (%s)", figure.text, lag.text)};
}

void add_time_data(const struct canvas *canvas)
{
    add_entries(canvas, time_entry);
}

/* The row's value is the entries queued, and its low and high are the extra steps. A solver with no
 * queue is shown by the cells that it expands. */
static struct entry work_entry(const struct canvas *canvas, const struct point *point, size_t who,
                               size_t fastest)
{
    (void)canvas, (void)fastest;
    const struct work *work = &point->of[who].work;
    double entries = (work->queued > 0 ? work->queued : work->expanded) / point->cells,
           steps = work->steps / point->cells;
    struct buffer text = {0};
    buffer_printf(&text, "%s %s", work_words(entries).text,
                  work->queued > 0 ? "entries" : "expanded");
    if (*work->step_name)
        buffer_printf(&text, ", %s %s", work_words(steps).text, work->step_name);
    return (struct entry){{entries, steps, steps}, buffer_text(&text)};
}

void add_work_data(const struct canvas *canvas)
{
    add_entries(canvas, work_entry);
}

static char *memory_text(const struct canvas *canvas, const struct standing *own, double bytes,
                         double cells)
{
    const struct competitor *competitor = &canvas->results->competitor[own->who];
    size_t points = own->points;
    struct buffer text = {0};
    buffer_puts(&text, memory_words(bytes, competitor->has_own_memory).text);
    if (points < canvas->panels.count)
        buffer_printf(&text, ", on only %zu of %zu", points, canvas->panels.count);
    else if (!canvas->results->whole_process && !competitor->has_own_memory)
        buffer_printf(&text, ", %s B per cell", figure_words(bytes / cells).text);
    return buffer_text(&text);
}

/* Returns the competitor's peak. */
static double add_memory_bar(const struct canvas *canvas, size_t solver)
{
    const struct standing *own = &canvas->standing[solver];
    const struct point *worst = NULL;
    double least = INFINITY, most = 0;
    for (size_t p = 0; p < canvas->panels.count; p++) {
        const struct measurement *measurement = &canvas->panels.point[p]->of[own->who];
        if (measurement->status != STATUS_TIMED)
            continue;
        worst = measurement->peak_memory >= most ? canvas->panels.point[p] : worst;
        least = fmin(least, measurement->peak_memory);
        most = fmax(most, measurement->peak_memory);
    }
    if (worst)
        add_chart_row(canvas, 0, solver, worst->side, (struct estimate){most, least, most});
    set_chart_text(canvas->out, "Text", solver,
                   worst ? memory_text(canvas, own, most, worst->cells) : xstrdup("not timed"));
    return most;
}

void add_memory_data(const struct canvas *canvas)
{
    double highest = 1;
    add_chart_competitors(canvas, 1);
    if (canvas->panels.count == 1) {
        add_chart_panels(canvas, false);
    } else {
        char *title = xformat("The most on any of the %zu inputs", canvas->panels.count);
        buffer_printf(canvas->out, "panel_width = %zu\n",
                      set_chart_text(canvas->out, "Panel", 0, title));
    }
    for (size_t i = 0; i < canvas->solvers; i++)
        highest = fmax(highest, add_memory_bar(canvas, i));
    buffer_printf(canvas->out, "Highest[1] = %e\n", highest);
}
