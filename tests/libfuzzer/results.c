/* Any bytes as a bench.json. */
#include "bench/results/results.h"
#include "core/core.h"
#include "tests/libfuzzer/target.h"

#include <math.h>
#include <string.h>
#include <unistd.h>

/* Reports divide by these and take their logarithms. */
static bool is_usable(double figure)
{
    return isfinite(figure) && figure > 0;
}

static void check_measurement(const struct measurement *measurement,
                              const struct competitor *competitor)
{
    REQUIRE((measurement->status == STATUS_TIMED) == (measurement->count > 0));
    REQUIRE((measurement->status == STATUS_FAULTY) == (competitor->verdict != NULL));
    REQUIRE(measurement->count <= MOST_ROUNDS && measurement->peak_memory >= 0);
    for (size_t i = 0; i < measurement->count; i++) {
        const struct sample *sample = &measurement->sample[i];
        REQUIRE(is_usable(sample->real) && is_usable(sample->cpu));
        REQUIRE(is_usable(sample->calibration) && sample->iterations > 0);
    }
}

static void check_points(const struct results *results, const struct points *points)
{
    for (size_t i = 0; i < points->count; i++) {
        const struct point *point = &points->point[i];
        REQUIRE(find_point(points, point->family, point->side) == i);
        REQUIRE(point->side > 0 && point->mazes > 0 && is_usable(point->cells));
        /* A picture goes into the report's HTML as it is. */
        REQUIRE(!point->picture || !strpbrk(point->picture, "<>&\"' "));
        for (size_t k = 0; k < results->competitor_count; k++)
            check_measurement(&point->of[k], &results->competitor[k]);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    int fd = memory_file(data, size);
    char *path = xformat("/proc/self/fd/%d", fd);
    struct results results;
    struct error error;
    if (results_load(path, &results, &error)) {
        for (size_t i = 0; i < results.competitor_count; i++)
            REQUIRE(find_competitor(&results, results.competitor[i].name) == i);
        for (enum section section = 0; section < SECTIONS; section++)
            check_points(&results, section_points(&results, section));
        results_free(&results);
    } else {
        REQUIRE(strncmp(error.text, path, strlen(path)) == 0);
    }
    free(path);
    close(fd);
    return 0;
}
