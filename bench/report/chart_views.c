#include "bench/report/chart_views.h"

#include "bench/measure/queries.h"
#include "bench/report/example.h"
#include "core/text.h"

#include <stdlib.h>
#include <string.h>

static void add_as_it_is(struct points *view, struct point point)
{
    point.family = xstrdup(point.family);
    APPEND(view->point, view->count, point);
}

/* A point whose name ends with the suffix, which this frees, goes to that place on a curve. */
static void add_if_named(struct points *view, struct point point, char *suffix, uint32_t place)
{
    if (ends_with(point.family, suffix)) {
        int length = (int)(strlen(point.family) - strlen(suffix));
        point.family = point.is_square
                           ? xformat("%.*s %ux%u", length, point.family, point.side, point.side)
                           : xformat("%.*s", length, point.family);
        point.is_square = false;
        point.side = place;
        APPEND(view->point, view->count, point);
    }
    free(suffix);
}

static void add_by_ends(struct points *view, const struct results *results)
{
    struct selection largest =
        largest_points(results, results->ends.count > 0 ? &results->ends : &results->main);
    for (size_t p = 0; p < largest.count; p++)
        for (enum query_kind kind = 0; kind < QUERY_KINDS && largest.point[p]->ends; kind++)
            add_if_named(view, *largest.point[p], xformat(", %s", query_kind_names[kind]),
                         1U << kind);
    selection_free(&largest);
}

static void add_by_cost(struct points *view, const struct points *costs)
{
    for (const struct point *at = costs->point; at < costs->point + costs->count; at++)
        add_if_named(view, *at, xformat(COSTS_TO "%u", at->max_cost), at->max_cost);
}

/* `family` is NULL for all. */
static void add_by_side(struct points *view, const struct points *points, const char *family)
{
    for (size_t p = 0; p < points->count; p++)
        if (!family || strcmp(points->point[p].family, family) == 0)
            add_as_it_is(view, points->point[p]);
}

struct points view_of(const struct results *results, enum chart_kind kind)
{
    struct points view = {0};
    const struct point *taught = lesson_of(results).point;
    if (kind == CHART_ENDS)
        add_by_ends(&view, results);
    else if (kind == CHART_COSTS)
        add_by_cost(&view, &results->costs);
    else if (kind == CHART_LENGTHS)
        add_by_side(&view, &results->lengths, NULL);
    else if (kind == CHART_PROCESSES && !results->whole_process)
        add_by_side(&view, &results->processes, NULL);
    else if (kind != CHART_CLASSICS)
        add_by_side(&view, &results->main, NULL);
    else if (taught)
        add_by_side(&view, &results->main, taught->family);
    return view;
}

void view_free(struct points *view)
{
    for (size_t p = 0; p < view->count; p++)
        free(view->point[p].family);
    free(view->point);
}
