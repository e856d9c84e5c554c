#include "bench/report/example.h"

#include <string.h>

/* `random` is nearest to a contest's mazes, and `weighted` at least has monsters. */
static int merit_as_example(const struct point *point)
{
    return strcmp(point->family, "random") == 0     ? 3
           : strcmp(point->family, "weighted") == 0 ? 2
                                                    : point->is_square;
}

struct lesson lesson_of(const struct results *results)
{
    size_t nobody = results->competitor_count, present = 0;
    struct lesson lesson = {.results = results, .who = {nobody, nobody, nobody}};
    struct selection largest = largest_points(results, &results->main);
    for (size_t p = 0; p < largest.count; p++)
        if (!lesson.point || merit_as_example(largest.point[p]) > merit_as_example(lesson.point))
            lesson.point = largest.point[p];
    selection_free(&largest);
    for (size_t who = 0; lesson.point && who < nobody; who++) {
        enum classic classic = classic_of(&results->competitor[who]);
        if (classic != CLASSICS && lesson.point->of[who].status == STATUS_TIMED) {
            lesson.who[classic] = who;
            present++;
        }
    }
    if (present < 2 || results->whole_process)
        lesson.point = NULL;
    return lesson;
}
