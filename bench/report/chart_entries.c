#include "bench/report/blocks.h"

#define FEWEST_STEPS 0.01 /* that a logarithmic axis shows */

static struct entry exactly(double value, struct words label)
{
    return (struct entry){{value, value, value}, label};
}

/* A solver with no queue is shown by the cells that it expands. The shade starts at one. */
static struct entry work_entry(const struct work *work, double units)
{
    double entries = (work->queued > 0 ? work->queued : work->expanded) / units;
    double steps = work->steps / units;
    struct words both = words_of("%s + %s", work_words(entries).text, work_words(steps).text);
    return exactly(fmax(1, entries + steps), *work->step_name ? both : work_words(entries));
}

struct entry memory_entry(const struct results *results, struct points families, size_t who)
{
    double least = INFINITY, most = 0, cells = 1;
    size_t timed = 0;
    FOR_EACH (at, families.point, families.count) {
        if (!is_timed(at, who))
            continue;
        double peak = at->of[who].peak_memory;
        timed++;
        cells = peak >= most ? at->cells : cells;
        least = fmin(least, peak);
        most = fmax(most, peak);
    }
    bool is_lower_bound = results->competitor[who].has_own_memory;
    struct words label = memory_words(most, is_lower_bound);
    if (timed == 0)
        label = words_of("not timed");
    else if (timed < families.count)
        label = words_of("%s, on only %zu of %zu", label.text, timed, families.count);
    else if (!results->whole_process && !is_lower_bound && !has_scenario(results))
        label = words_of("%s, %s B per cell", label.text, figure_words(most / cells).text);
    return (struct entry){{most, fmin(least, most), most}, label};
}

struct entry entry_at(const struct results *results, enum quantity quantity,
                      const struct point *point, size_t who)
{
    const struct measurement *own = &point->of[who];
    if (!is_timed(point, who))
        return exactly(0, status_words(own->status));
    if (quantity == STEPS_PER_VISIT)
        return exactly(fmax(FEWEST_STEPS, per_visit(own->work.steps, &own->work)),
                       (struct words){""});
    if (quantity == WORK_DONE)
        return work_entry(&own->work, units_in(results, point));
    size_t fastest = fastest_at(results, point);
    struct estimate time = time_of(own);
    double cells = quantity == TIME_PER_CELL ? point->cells : 1;
    struct words figure = time_words(time.value / cells), lag = lag_words(point, who, fastest);
    if (quantity == LAG)
        return exactly(time.value / median_time(&point->of[fastest]), lag);
    return (struct entry){{time.value / cells, time.low / cells, time.high / cells},
                          who == fastest ? figure : words_of("%s (%s)", figure.text, lag.text)};
}
