#include "bench/report/lesson.h"

#include "bench/report/chart_views.h"
#include "bench/report/conclusions.h"

#include <string.h>

static const char *const complexities[CLASSICS] = {
    [CLASSIC_BFS] = "O(n·C)", [CLASSIC_HEAP] = "O(n log n)", [CLASSIC_DIAL] = "O(n + T)"};

static const char *name_of(const struct lesson *lesson, size_t who)
{
    return lesson->results->competitor[who].name;
}

static void add_place(struct buffer *out, const struct point *point)
{
    buffer_puts(out, point->family);
    if (point->is_square)
        buffer_printf(out, " at %ux%u", point->side, point->side);
}

static size_t fastest_classic(const struct lesson *lesson)
{
    const struct measurement *of = lesson->point->of;
    size_t fastest = SIZE_MAX;
    for (enum classic classic = 0; classic < CLASSICS; classic++)
        if (is_in_lesson(lesson, classic) &&
            (fastest == SIZE_MAX ||
             median_time(&of[lesson->who[classic]]) < median_time(&of[fastest])))
            fastest = lesson->who[classic];
    return fastest;
}

char *lesson_lead(const struct lesson *lesson)
{
    const struct point *point = lesson->point;
    size_t fastest = fastest_classic(lesson), named = 0;
    struct buffer text = {0};
    buffer_puts(&text, "On the mazes called ");
    add_place(&text, point);
    buffer_printf(&text, ", %s takes %s", name_of(lesson, fastest),
                  time_words(median_time(&point->of[fastest])).text);
    for (enum classic classic = 0; classic < CLASSICS; classic++) {
        size_t who = lesson->who[classic];
        if (!is_in_lesson(lesson, classic) || who == fastest)
            continue;
        struct ratio ratio = ratio_to_fastest(point, who, fastest);
        buffer_printf(&text, "%s %s takes %s%s times as long", named++ ? ", and" : ";",
                      name_of(lesson, who), ratio.is_clear ? "" : "about ",
                      figure_words(ratio.estimate.value).text);
    }
    buffer_puts(&text, ".");
    return buffer_text(&text);
}

char *lesson_caption(const struct lesson *lesson)
{
    struct buffer text = {0};
    buffer_puts(&text, "The classic algorithms on ");
    add_place(&text, lesson->point);
    buffer_puts(&text,
                ", where n is the number of cells, C the highest cost and T the route's time");
    return buffer_text(&text);
}

/* Walls and cells that are never reached cause no work, so counts are divided by the visits. */
static double per_visit(double count, const struct work *work)
{
    return work->expanded > 0 ? count / work->expanded : 0;
}

static struct words steps_words(const struct measurement *measurement)
{
    return work_words(per_visit(measurement->work.steps, &measurement->work));
}

static void add_lesson_row(struct table *table, const struct lesson *lesson, enum classic classic)
{
    size_t who = lesson->who[classic];
    const struct measurement *own = &lesson->point->of[who];
    double seconds = median_time(own) / lesson->point->cells;
    double entries = per_visit(own->work.queued, &own->work);
    struct estimate growth;
    table_text(table, "%s", name_of(lesson, who));
    table_text(table, "%s", complexities[classic]);
    if (growth_of(&lesson->results->main, lesson->point->family, who, &growth))
        table_number(table, growth.value, "n^%.2f (%.2f to %.2f)", growth.value, growth.low,
                     growth.high);
    else
        table_text(table, "%s", "");
    table_number(table, seconds, "%s", time_words(seconds).text);
    if (entries > 0)
        table_number(table, entries, "%s", work_words(entries).text);
    if (entries > 0 && *own->work.step_name)
        table_number(table, own->work.steps, "%s %s", steps_words(own).text, own->work.step_name);
    table_end_row(table);
}

struct table lesson_table(const struct lesson *lesson)
{
    struct table table =
        table_of("Solver", "Complexity", "Measured growth", "Time per cell",
                 "Queue entries per cell visited", "Extra steps per cell visited", NULL);
    for (enum classic classic = 0; classic < CLASSICS; classic++)
        if (is_in_lesson(lesson, classic))
            add_lesson_row(&table, lesson, classic);
    return table;
}

char *classic_label(const struct results *results, size_t who)
{
    const struct competitor *competitor = &results->competitor[who];
    const char *complexity = complexities[classic_of(competitor)];
    struct estimate growth;
    const struct point *point = lesson_of(results).point;
    if (!point || !growth_of(&results->main, point->family, who, &growth))
        return xformat("%s: %s", competitor->name, complexity);
    return xformat("%s: %s, measured n^%.2f", competitor->name, complexity, growth.value);
}

/* The first and the last point of a curve at which the competitor was timed. */
struct span {
    const struct point *first, *last;
};

/* Returns false unless they are two. */
static bool span_of(const struct points *points, const char *family, size_t who, struct span *span)
{
    struct selection curve = family_points(points, family);
    *span = (struct span){0};
    for (size_t p = 0; p < curve.count; p++) {
        if (curve.point[p]->of[who].status == STATUS_TIMED) {
            span->first = span->first ? span->first : curve.point[p];
            span->last = curve.point[p];
        }
    }
    selection_free(&curve);
    return span->first != span->last;
}

static void add_span(struct buffer *out, struct span span, size_t who)
{
    const struct measurement *first = &span.first->of[who], *last = &span.last->of[who];
    buffer_printf(out, "the %s per cell visited ", last->work.step_name);
    if (strcmp(steps_words(first).text, steps_words(last).text) == 0)
        buffer_printf(out, "stay at %s", steps_words(last).text);
    else
        buffer_printf(out, "go from %s to %s", steps_words(first).text, steps_words(last).text);
    buffer_printf(out, ", and the time per cell goes from %s to %s. ",
                  time_words(median_time(first) / span.first->cells).text,
                  time_words(median_time(last) / span.last->cells).text);
}

static void add_against_size(struct buffer *out, const struct lesson *lesson, size_t who)
{
    struct span span;
    if (!span_of(&lesson->results->main, lesson->point->family, who, &span))
        return;
    buffer_printf(out, "As the side of %s grows from %u to %u, ", span.last->family,
                  span.first->side, span.last->side);
    add_span(out, span, who);
}

static bool is_uniform(const char *curve)
{
    return strncmp(curve, "uniform ", 8) == 0;
}

static void add_cost_curve(struct buffer *out, const struct points *view, const char *curve,
                           size_t who)
{
    struct span span;
    if (!span_of(view, curve, who, &span))
        return;
    buffer_printf(out, "As the %s in %s rises from %u to %u, ",
                  is_uniform(curve) ? "cost of every cell" : "highest cost", curve,
                  span.first->side, span.last->side);
    add_span(out, span, who);
}

/* `uniform` shows the effect of the cost alone, and the example's family that of mixing costs. */
static void add_against_cost(struct buffer *out, const struct lesson *lesson, size_t who)
{
    struct points view = view_of(lesson->results, CHART_COSTS);
    struct selection curves = largest_points(lesson->results, &view);
    size_t length = strlen(lesson->point->family);
    for (size_t p = curves.count; p-- > 0;) {
        const char *curve = curves.point[p]->family;
        if (is_uniform(curve) || strncmp(curve, lesson->point->family, length) == 0)
            add_cost_curve(out, &view, curve, who);
    }
    selection_free(&curves);
    view_free(&view);
}

static void add_worst_family(struct buffer *out, const struct lesson *lesson, size_t who)
{
    struct selection largest = largest_points(lesson->results, &lesson->results->main);
    const struct point *worst = NULL;
    double most = 0.1; /* fewer are not worth a sentence */
    for (size_t p = 0; p < largest.count; p++) {
        const struct work *work = &largest.point[p]->of[who].work;
        if (per_visit(work->steps, work) > most) {
            most = per_visit(work->steps, work);
            worst = largest.point[p];
        }
    }
    if (worst)
        buffer_printf(out, "The family with the most %s is %s, at %s per cell visited. ",
                      worst->of[who].work.step_name, worst->family,
                      steps_words(&worst->of[who]).text);
    selection_free(&largest);
}

char *lesson_evidence(const struct lesson *lesson, enum classic classic)
{
    size_t who = lesson->who[classic];
    struct buffer text = {0};
    if (!*lesson->point->of[who].work.step_name)
        return xstrdup("");
    if (classic == CLASSIC_HEAP)
        add_against_size(&text, lesson, who);
    add_against_cost(&text, lesson, who);
    if (classic == CLASSIC_DIAL)
        add_worst_family(&text, lesson, who);
    text.length -= text.length > 0; /* the last space */
    return buffer_text(&text);
}
