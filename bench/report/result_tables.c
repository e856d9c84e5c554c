#include "bench/report/blocks.h"
#include "maze/problem/description.h"
#include "run/run.h"

static void add_footprint(struct table *table, struct selection largest, size_t who,
                          const struct competitor *competitor)
{
    struct code_paths paths = {""};
    double peak = 0;
    bool is_whole_process = false; /* then all its memory is measured */
    for (size_t i = 0; i < largest.count; i++) {
        const struct measurement *own = &largest.point[i]->of[who];
        is_whole_process |= own->count > 0 && own->sample->whole_process;
        peak = fmax(peak, own->peak_memory);
        code_paths_add(&paths, own->paths.text);
    }
    table_number(table, peak, "%s",
                 memory_words(peak, competitor->has_own_memory && !is_whole_process).text);
    table_text(table, "%s", paths.text);
}

static void add_standing(struct table *table, const struct results *results,
                         struct selection largest, const struct standing *standing, size_t place)
{
    const struct standing *own = &standing[place];
    struct ratio ratio = ratio_of(largest, own->who, standing[0].who);
    table_number(table, own->per_unit, "%s", time_words(own->per_unit).text);
    table_number(table, ratio.estimate.value, "%s",
                 ratio.points ? ratio_words(ratio.estimate.value).text : "");
    table_number(table, ratio.estimate.low, "%s",
                 place && ratio.has_interval ? interval_words(ratio.estimate).text : "");
    add_footprint(table, largest, own->who, &results->competitor[own->who]);
    if (own->is_inexact)
        table_text(table, "inexact, so not ranked");
    else if (own->points < largest.count)
        table_text(table, "timed on only %zu of %zu", own->points, largest.count);
    else if (place > 0 && ratio.has_interval && !ratio_of(largest, own->who, own[-1].who).is_clear)
        table_text(table, "no clear difference from %s", results->competitor[own[-1].who].name);
}

struct table ranking_table(const struct results *results, const struct points *points)
{
    AUTO char *time = xformat("Time per %s", unit_name(results));
    struct table table = table_of("Rank", "Solver", time, "Against first", "95% interval",
                                  "Peak memory", "Code path", "Note", NULL);
    AUTO_SELECTION largest = largest_points(results, points);
    AUTO struct standing *standing = rank_competitors(results, largest);
    for (size_t place = 0; largest.count > 0 && place < results->competitor_count; place++) {
        const struct competitor *competitor = &results->competitor[standing[place].who];
        if (standing[place].points > 0 && !competitor->is_inexact)
            table_number(&table, (double)place, "%zu", place + 1);
        else
            table_text(&table, "-");
        table_text(&table, "%s", competitor->name);
        if (standing[place].points > 0) {
            add_standing(&table, results, largest, standing, place);
        } else {
            while (table.count % table.columns != table.columns - 1)
                table_text(&table, "%s", "");
            table_text(&table, "%s", competitor->verdict ? competitor->verdict : "past the cap");
        }
        table_end_row(&table);
    }
    return table;
}

static void add_side(struct table *table, const struct point *point)
{
    if (point->is_square)
        table_number(table, point->side, "%u", point->side);
    else if (point->ends && strcmp(point->ends, SCENARIO_ENDS) == 0)
        table_text(table, "%s", "");
    else
        table_number(table, point->side, "(%s)",
                     plural_words((uint64_t)round(point->cells), "cell").text);
}

/* Adds the cell of a competitor that is timed at the point. */
typedef void cell_filler(struct table *table, const struct point *point, size_t who,
                         size_t fastest);

/* A row for each family, and a column for each competitor in ranked order. */
static struct table by_family(const struct results *results, const struct points *points,
                              cell_filler *fill)
{
    struct table table = table_of(has_scenario(results) ? "Input" : "Family", "Side", NULL);
    AUTO_SELECTION largest = largest_points(results, points);
    AUTO struct standing *standing = rank_competitors(results, largest);
    for (size_t i = 0; i < results->competitor_count; i++)
        table_add_column(&table, results->competitor[standing[i].who].name);
    for (size_t p = 0; p < largest.count; p++) {
        const struct point *point = largest.point[p];
        table_text(&table, "%s", point->family);
        add_side(&table, point);
        size_t fastest = fastest_at(results, point);
        for (size_t i = 0; i < results->competitor_count; i++) {
            size_t who = standing[i].who;
            if (point->of[who].status == STATUS_TIMED)
                fill(&table, point, who, fastest);
            else
                table_text(&table, "%s", status_words(point->of[who].status).text);
        }
    }
    return table;
}

static void fill_time(struct table *table, const struct point *point, size_t who, size_t fastest)
{
    (void)fastest;
    double seconds = median_time(&point->of[who]) / point->cells;
    table_number(table, seconds, "%s", time_words(seconds).text);
}

static void fill_query_time(struct table *table, const struct point *point, size_t who,
                            size_t fastest)
{
    (void)fastest;
    table_number(table, median_time(&point->of[who]), "%s",
                 time_words(median_time(&point->of[who])).text);
}

static void fill_ratio(struct table *table, const struct point *point, size_t who, size_t fastest)
{
    struct ratio ratio = ratio_at(point, who, fastest);
    struct words lag = lag_words(point, who, fastest);
    if (ratio.is_clear)
        table_number(table, ratio.estimate.value, "%s (%s)", lag.text,
                     interval_words(ratio.estimate).text);
    else
        table_number(table, ratio.estimate.value, "%s", lag.text);
}

struct table time_table(const struct results *results, const struct points *points)
{
    return by_family(results, points, has_other_ends(points) ? fill_query_time : fill_time);
}

struct table ratio_table(const struct results *results)
{
    return by_family(results, &results->main, fill_ratio);
}

/* After how many queries on one map it has saved, against the fastest exact solver that prepares
 * nothing, the time that it took to prepare. */
static void add_payback(struct table *table, const struct results *results,
                        const struct point *point, size_t who)
{
    const struct measurement *own = &point->of[who];
    size_t rival = results->competitor_count;
    for (size_t i = 0; i < results->competitor_count; i++)
        if (point->of[i].count > 0 && point->of[i].sample->prepare == 0 &&
            !results->competitor[i].is_inexact &&
            (rival == results->competitor_count ||
             median_time(&point->of[i]) < median_time(&point->of[rival])))
            rival = i;
    if (rival == results->competitor_count)
        return;
    const double saved = median_time(&point->of[rival]) - median_time(own),
                 queries = ceil(own->sample->prepare / saved);
    const struct ratio ratio = ratio_at(point, who, rival);
    if (ratio.has_interval && !ratio.is_clear)
        table_number(table, INFINITY, "no clear gain");
    else if (saved > 0)
        table_number(table, queries, "%s %s", count_words((uint64_t)fmin(queries, 1e15)).text,
                     queries > 1 ? "queries" : "query");
    else
        table_number(table, INFINITY, "never");
    table_text(table, "%s", results->competitor[rival].name);
}

/* A row for each solver that prepares, or else for each inexact one, at each family's largest size.
 */
static struct table table_of_some(const struct results *results, struct table table, bool prepare)
{
    AUTO_SELECTION largest = largest_points(results, &results->main);
    for (size_t i = 0; i < results->competitor_count * largest.count; i++) {
        const struct point *point = largest.point[i % largest.count];
        const struct measurement *own = &point->of[i / largest.count];
        if (own->count == 0 || (prepare ? own->sample->prepare : own->route_ratio) == 0)
            continue;
        table_text(&table, "%s", results->competitor[i / largest.count].name);
        table_text(&table, "%s", point->family);
        table_number(&table, median_time(own), "%s", time_words(median_time(own)).text);
        if (prepare) {
            table_number(&table, own->sample->prepare, "%s", time_words(own->sample->prepare).text);
            table_number(&table, own->sample->prepared_bytes, "%s",
                         size_words(own->sample->prepared_bytes).text);
            add_payback(&table, results, point, i / largest.count);
        } else {
            table_number(&table, own->route_ratio, "%.2f%%", 100 * (own->route_ratio - 1));
            table_number(&table, own->worst_route_ratio, "%.2f%%",
                         100 * (own->worst_route_ratio - 1));
        }
        table_end_row(&table);
    }
    return table;
}

struct table preparation_table(const struct results *results)
{
    return table_of_some(results,
                         table_of("Solver", "Input", "Query", "Preparing", "Memory",
                                  "Pays off after", "Against", NULL),
                         true);
}

struct table inexact_table(const struct results *results)
{
    return table_of_some(
        results, table_of("Solver", "Input", "Query", "Longer on average", "At worst", NULL),
        false);
}

struct table growth_table(const struct results *results)
{
    struct table table = table_of("Family", NULL);
    AUTO_SELECTION largest = largest_points(results, &results->main);
    for (size_t i = 0; i < results->competitor_count; i++)
        table_add_column(&table, results->competitor[i].name);
    for (size_t p = 0; p < largest.count; p++) {
        const char *family = largest.point[p]->family;
        struct estimate fit[MOST_COMPETITORS];
        bool fitted[MOST_COMPETITORS], any = false;
        for (size_t i = 0; i < results->competitor_count; i++)
            any |= fitted[i] = growth_of(&results->main, family, i, &fit[i]);
        if (!any)
            continue;
        table_text(&table, "%s", family);
        for (size_t i = 0; i < results->competitor_count; i++) {
            if (fitted[i])
                table_number(&table, fit[i].value, "%.2f ± %.2f", fit[i].value,
                             fit[i].high - fit[i].value);
            else
                table_text(&table, "%s", "");
        }
    }
    return table;
}

static void add_count(struct table *table, double count)
{
    if (count > 0)
        table_number(table, count, count < 1000 ? "%.3g" : "%.0f", count);
    else
        table_text(table, "%s", "");
}

static void add_details(struct table *table, const struct results *results,
                        const struct point *point, size_t who)
{
    const struct measurement *measurement = &point->of[who];
    double units = units_in(results, point);
    struct estimate time = time_of(measurement);
    table_number(table, time.value, "%s", time_words(time.value).text);
    if (measurement->count >= LEAST_FOR_INTERVAL)
        table_number(table, time.low, "%s to %s", time_words(time.low).text,
                     time_words(time.high).text);
    else
        table_text(table, "%s", "");
    table_number(table, time.value / units, "%s",
                 units > 1 ? time_words(time.value / units).text : "");
    table_number(
        table, measurement->peak_memory, "%s",
        memory_words(measurement->peak_memory, results->competitor[who].has_own_memory).text);
    add_count(table, measurement->work.expanded / units);
    add_count(table, measurement->work.queued / units);
    add_count(table, measurement->work.steps / units);
    table_number(table, (double)point->mazes, "%s", count_words(point->mazes).text);
    table_number(table, (double)measurement->count, "%zu", measurement->count);
    table_text(table, "%s", measurement->paths.text);
}

struct table detail_table(const struct results *results)
{
    bool is_by_query = has_other_ends(&results->main);
    struct table table =
        table_of("Solver", has_scenario(results) ? "Input" : "Family", "Side",
                 is_by_query ? "Time per query" : "Time per maze", "95% interval", "Time per cell",
                 "Peak memory", is_by_query ? "Expanded" : "Expanded per cell",
                 is_by_query ? "Queued" : "Queued per cell",
                 is_by_query ? "Extra steps" : "Extra steps per cell",
                 is_by_query ? "Queries" : "Mazes", "Rounds", "Code path", NULL);
    FOR_EACH (point, results->main.point, results->main.count) {
        for (size_t i = 0; i < results->competitor_count; i++) {
            table_text(&table, "%s", results->competitor[i].name);
            table_text(&table, "%s", point->family);
            add_side(&table, point);
            if (point->of[i].status == STATUS_TIMED)
                add_details(&table, results, point, i);
            else
                table_text(&table, "%s", status_words(point->of[i].status).text);
            table_end_row(&table);
        }
    }
    return table;
}

/* Results from 1.0.0 hold no summaries. */
static const char *summary_of(const struct competitor *competitor)
{
    static const char *const by_kind[COMPETITOR_KINDS] = {
        [COMPETITOR_BUILT_IN] = "A built-in solver",
        [COMPETITOR_SOLVER_FILE] = "A solver from a file",
        [COMPETITOR_PROGRAM] = "A program that reads mazes and prints their routes",
    };
    if (competitor->summary && *competitor->summary)
        return competitor->summary;
    for (size_t i = 0; competitor->kind == COMPETITOR_BUILT_IN && all_solvers[i]; i++)
        if (strcmp(all_solvers[i]->name, competitor->name) == 0 && all_solvers[i]->summary)
            return all_solvers[i]->summary;
    return by_kind[competitor->kind];
}

struct table competitor_table(const struct results *results)
{
    struct table table = table_of("Solver", "What it is", "In the charts", NULL);
    AUTO_NAMES in_charts = short_competitor_names(results);
    for (size_t i = 0; i < results->competitor_count; i++) {
        const struct competitor *competitor = &results->competitor[i];
        table_text(&table, "%s", competitor->name);
        table_text(&table, "%s", summary_of(competitor));
        table_text(&table, "%s",
                   strcmp(in_charts.name[i], competitor->name) != 0 ? in_charts.name[i] : "");
    }
    return table;
}

static void add_sources(struct table *table, const struct results *results)
{
    const json_t *tree = json_object_get(results->context, "tree");
    if (*text_in(tree, "commit")) {
        table_text(table, "Working tree");
        table_text(table, "%s, %s", text_in(tree, "commit"),
                   json_is_true(json_object_get(tree, "dirty"))
                       ? "dirty: it had uncommitted changes"
                       : "clean");
    }
    for (size_t i = 0; i < results->competitor_count; i++) {
        if (!results->competitor[i].hash)
            continue;
        table_text(table, "%s", results->competitor[i].name);
        table_text(table, "XXH3 %s", results->competitor[i].hash);
    }
}

struct table machine_table(const struct results *results)
{
    static const char *const rows[][2] = {
        {"Processor", "cpu"},     {"Architecture", "architecture"},
        {"Governor", "governor"}, {"System", "system"},
        {"Kernel", "kernel"},     {"Compiler", "compiler"},
        {"Flags", "flags"},       {"mazebench", "version"},
        {"Built from", "commit"}, {"Date", "date"}};
    const json_t *context = results->context;
    struct table table = table_of("Item", "Value", NULL);
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        table_text(&table, "%s", rows[i][0]);
        table_text(&table, "%s", context_text(results, rows[i][1]));
    }
    table_text(&table, "Cores and memory");
    table_text(&table, "%.0f, %.1f GiB", json_number_value(json_object_get(context, "num_cpus")),
               json_number_value(json_object_get(context, "memory_bytes")) / 0x1p30);
    AUTO char *rules = rules_text(rules_of(results));
    table_text(&table, "Rules");
    table_text(&table, "%s", rules);
    table_text(&table, "Vector paths");
    table_text(&table, json_is_true(json_object_get(context, "no_simd"))
                           ? "off: MAZEBENCH_NO_SIMD was set"
                           : "allowed: MAZEBENCH_NO_SIMD was not set");
    table_text(&table, "Noise");
    table_text(&table, "a fixed workload varied by %.0f%%", 100 * noise_of(results).spread);
    add_sources(&table, results);
    return table;
}
