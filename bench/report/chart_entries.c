#include "bench/report/blocks.h"

#define FEWEST_STEPS 0.01 /* that a logarithmic axis shows */

static struct entry exactly(double value, char *label)
{
    return (struct entry){{value, value, value}, label};
}

static struct entry time_entry(const struct charted *chart, const struct point *point, size_t who)
{
    size_t fastest = fastest_at(chart->results, point);
    struct estimate time = time_of(&point->of[who]);
    double cells = chart->quantity == TIME_PER_CELL ? point->cells : 1;
    struct words figure = time_words(time.value / cells), lag = lag_words(point, who, fastest);
    if (chart->quantity == LAG)
        return exactly(time.value / median_time(&point->of[fastest]), xstrdup(lag.text));
    return (struct entry){{time.value / cells, time.low / cells, time.high / cells},
                          who == fastest ? xstrdup(figure.text)
                                         : xformat("%s (%s)", figure.text, lag.text)};
}

/* A solver with no queue is shown by the cells that it expands. The shade starts at one. */
static struct entry work_entry(const struct work *work, double units)
{
    double entries = (work->queued > 0 ? work->queued : work->expanded) / units,
           steps = work->steps / units;
    return exactly(fmax(1, entries + steps),
                   *work->step_name
                       ? xformat("%s + %s", work_words(entries).text, work_words(steps).text)
                       : xstrdup(work_words(entries).text));
}

/* One bar for all families, since memory hardly depends on the family. */
static struct entry memory_entry(const struct charted *chart, size_t who)
{
    const struct results *results = chart->results;
    double least = INFINITY, most = 0, cells = 1;
    size_t timed = 0;
    for (size_t p = 0; p < chart->panels.count; p++) {
        const struct measurement *own = &chart->panels.point[p]->of[who];
        if (own->status != STATUS_TIMED)
            continue;
        timed++;
        cells = own->peak_memory >= most ? chart->panels.point[p]->cells : cells;
        least = fmin(least, own->peak_memory);
        most = fmax(most, own->peak_memory);
    }
    struct buffer text = {0};
    buffer_puts(&text, timed ? memory_words(most, results->competitor[who].has_own_memory).text
                             : "not timed");
    if (timed > 0 && timed < chart->panels.count)
        buffer_printf(&text, ", on only %zu of %zu", timed, chart->panels.count);
    else if (timed > 0 && !results->whole_process && !results->competitor[who].has_own_memory &&
             !has_scenario(results))
        buffer_printf(&text, ", %s B per cell", figure_words(most / cells).text);
    return (struct entry){{most, fmin(least, most), most}, buffer_text(&text)};
}

struct entry entry_at(const struct charted *chart, const struct point *point, size_t who)
{
    const struct measurement *own = &point->of[who];
    enum quantity quantity = chart->quantity;
    if (quantity == PEAK_MEMORY)
        return memory_entry(chart, who);
    if (own->status != STATUS_TIMED)
        return exactly(0, xstrdup(status_words(own->status).text));
    if (quantity == STEPS_PER_VISIT)
        return exactly(fmax(FEWEST_STEPS, per_visit(own->work.steps, &own->work)), NULL);
    return quantity == WORK_DONE ? work_entry(&own->work, units_in(chart->results, point))
                                 : time_entry(chart, point, who);
}
