#include "bench/report/ends_view.h"

#include "bench/measure/queries.h"
#include "bench/results/ranking.h"
#include "core/text.h"

#include <stdlib.h>
#include <string.h>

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

struct points ends_view(const struct results *results)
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

void ends_view_free(struct points *view)
{
    for (size_t p = 0; p < view->count; p++)
        free(view->point[p].family);
    free(view->point);
}
