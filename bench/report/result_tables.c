#include "bench/report/blocks.h"
#include "maze/problem/description.h"

static void add_time(struct table *table, double seconds)
{
    table_number(table, seconds, "%s", time_words(seconds).text);
}

static void add_footprint(struct table *table, struct points largest, const struct standing *own)
{
    struct code_paths paths = {""};
    double peak = 0;
    bool is_lower_bound = own->competitor->has_own_memory;
    FOR_EACH (at, largest.point, largest.count) {
        const struct measurement *measured = &at->of[own->who];
        if (measured->count > 0 && measured->sample->whole_process)
            is_lower_bound = false; /* all of a process's memory is measured */
        peak = fmax(peak, measured->peak_memory);
        code_paths_add(&paths, measured->paths.text);
    }
    table_number(table, peak, "%s", memory_words(peak, is_lower_bound).text);
    table_text(table, "%s", paths.text);
}

static void add_standing(struct table *table, struct points largest, const struct standing *own,
                         const struct standing *first)
{
    struct ratio ratio = ratio_of(largest, own->who, first->who);
    struct estimate lag = ratio.estimate;
    bool has_interval = own != first && ratio.has_interval;
    add_time(table, own->per_unit);
    table_number(table, lag.value, "%s", ratio.points ? ratio_words(lag.value).text : "");
    table_number(table, lag.low, "%s", has_interval ? interval_words(lag).text : "");
    add_footprint(table, largest, own);
    if (own->competitor->is_inexact)
        table_text(table, "inexact, so not ranked");
    else if (own->points < largest.count)
        table_text(table, "timed on only %zu of %zu", own->points, largest.count);
    else if (has_interval && !ratio_of(largest, own->who, own[-1].who).is_clear)
        table_text(table, "no clear difference from %s", own[-1].competitor->name);
}

static struct table ranking_table(const struct results *results, struct points largest)
{
    struct table table =
        table_of("Rank", "Solver", words_of("Time per %s", unit_name(results)).text,
                 "Against first", "95% interval", "Peak memory", "Code path", "Note", NULL);
    AUTO struct standing *standing = rank_competitors(results, largest);
    FOR_EACH (own, standing, results->competitor_count) {
        const struct competitor *competitor = own->competitor;
        if (own->points > 0 && !competitor->is_inexact)
            table_number(&table, (double)(own - standing), "%td", own - standing + 1);
        else
            table_text(&table, "-");
        table_text(&table, "%s", competitor->name);
        if (own->points > 0) {
            add_standing(&table, largest, own, standing);
        } else {
            table_skip_to(&table, table.columns - 1);
            table_text(&table, "%s", competitor->verdict ? competitor->verdict : "past the cap");
        }
        table_end_row(&table);
    }
    return table;
}

void add_ranking(struct report *report, const struct points *points)
{
    if (points->count == 0)
        return;
    AUTO_SELECTION largest = largest_points(report->results, points);
    AUTO_BUFFER caption = {0};
    bool as_processes = report->results->whole_process || points == &report->results->processes;
    buffer_printf(&caption, "CPU time %s, on ", as_processes ? "of whole processes" : "in process");
    add_scope(&caption, largest);
    buffer_puts(&caption, largest.count > 1 ? " (geometric means)" : "");
    add_table(report, buffer_text(&caption), ranking_table(report->results, largest));
}

static void add_place(struct table *table, const struct point *point)
{
    table_text(table, "%s", point->family);
    if (point->is_square)
        table_number(table, point->side, "%u", point->side);
    else if (has_ends(point, SCENARIO_ENDS))
        table_text(table, "%s", "");
    else
        table_number(table, point->side, "(%s)",
                     plural_words((uint64_t)round(point->cells), "cell").text);
}

static void add_lag(struct table *table, const struct point *point, size_t who, size_t fastest)
{
    struct ratio ratio = ratio_at(point, who, fastest);
    struct words interval = words_of(" (%s)", interval_words(ratio.estimate).text);
    table_number(table, ratio.estimate.value, "%s%s", lag_words(point, who, fastest).text,
                 ratio.is_clear ? interval.text : "");
}

/* A row for each family, and a column for each competitor in ranked order. */
static struct table by_family(const struct results *results, const struct points *points,
                              bool shows_lags)
{
    struct table table = table_of(has_scenario(results) ? "Input" : "Family", "Side", NULL);
    AUTO_SELECTION largest = largest_points(results, points);
    AUTO struct standing *standing = rank_competitors(results, largest);
    FOR_EACH (own, standing, results->competitor_count)
        table_add_column(&table, own->competitor->name);
    FOR_EACH (point, largest.point, largest.count) {
        double units = has_other_ends(points) ? 1 : point->cells;
        add_place(&table, point);
        FOR_EACH (own, standing, results->competitor_count) {
            if (!is_timed(point, own->who))
                table_text(&table, "%s", status_words(point->of[own->who].status).text);
            else if (shows_lags)
                add_lag(&table, point, own->who, fastest_at(results, point));
            else
                add_time(&table, median_time(&point->of[own->who]) / units);
        }
    }
    return table;
}

void add_times(struct report *report)
{
    const struct results *results = report->results;
    if (report->largest.count > 1)
        add_table(report, words_of("Time per %s", unit_name(results)).text,
                  by_family(results, &results->main, false));
    if (report->format == TERMINAL)
        return;
    add_table(report, "Time per query, by where the start and the goal are",
              by_family(results, &results->ends, false));
    if (report->largest.count > 1 && results->competitor_count > 1)
        add_table(report,
                  "Times as long as the fastest, with 95% intervals; ~ is no clear difference",
                  by_family(results, &results->main, true));
}

/* After how many queries on one map it has saved, against the fastest exact solver that prepares
 * nothing, the time that it took to prepare. */
static void add_payback(struct table *table, const struct results *results,
                        const struct point *point, size_t who)
{
    size_t rival = fastest_of_kind(results, point, EXACT_AND_UNPREPARED);
    if (rival == results->competitor_count)
        return;
    double saved = median_time(&point->of[rival]) - median_time(&point->of[who]);
    double queries = ceil(time_to_prepare(&point->of[who]) / saved);
    struct ratio ratio = ratio_at(point, who, rival);
    if (ratio.has_interval && !ratio.is_clear)
        table_number(table, INFINITY, "no clear gain");
    else if (saved > 0)
        table_number(table, queries, "%s", query_words((uint64_t)fmin(queries, 1e15)).text);
    else
        table_number(table, INFINITY, "never");
    table_text(table, "%s", results->competitor[rival].name);
}

static void begin_row(struct table *table, const char *name, const struct point *point, size_t who)
{
    table_text(table, "%s", name);
    table_text(table, "%s", point->family);
    add_time(table, median_time(&point->of[who]));
}

void add_trade_offs(struct report *report)
{
    struct table preparing = table_of("Solver", "Input", "Query", "Preparing", "Memory",
                                      "Pays off after", "Against", NULL);
    struct table inexact =
        table_of("Solver", "Input", "Query", "Longer on average", "At worst", NULL);
    for (size_t who = 0; who < report->results->competitor_count; who++) {
        const char *name = report->results->competitor[who].name;
        FOR_EACH (at, report->largest.point, report->largest.count) {
            const struct measurement *own = &at->of[who];
            if (time_to_prepare(own) > 0) {
                double bytes = own->sample->prepared_bytes;
                begin_row(&preparing, name, at, who);
                add_time(&preparing, time_to_prepare(own));
                table_number(&preparing, bytes, "%s", size_words(bytes).text);
                add_payback(&preparing, report->results, at, who);
                table_end_row(&preparing);
            }
            if (own->count > 0 && own->route_ratio > 0) {
                double mean = own->route_ratio, worst = own->worst_route_ratio;
                begin_row(&inexact, name, at, who);
                table_number(&inexact, mean, "%.2f%%", 100 * (mean - 1));
                table_number(&inexact, worst, "%.2f%%", 100 * (worst - 1));
            }
        }
    }
    add_table(report, "Preparing a map, which the ranking leaves out", preparing);
    add_table(report, "The routes of inexact solvers, against the best", inexact);
}

struct table growth_table(const struct report *report)
{
    const struct results *results = report->results;
    struct table table = table_of("Family", NULL);
    FOR_EACH (competitor, results->competitor, results->competitor_count)
        table_add_column(&table, competitor->name);
    FOR_EACH (at, report->largest.point, report->largest.count) {
        for (size_t who = 0; who < results->competitor_count; who++) {
            struct estimate fit = growth_of(&results->main, at->family, who);
            if (isnan(fit.value))
                continue;
            if (table.count % table.columns == 0) /* a family without any fit gets no row */
                table_text(&table, "%s", at->family);
            table_skip_to(&table, who + 1);
            table_number(&table, fit.value, "%.2f ± %.2f", fit.value, fit.high - fit.value);
        }
        table_end_row(&table);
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
    const struct measurement *own = &point->of[who];
    double units = units_in(results, point), peak = own->peak_memory;
    struct estimate time = time_of(own);
    add_time(table, time.value);
    if (own->count >= LEAST_FOR_INTERVAL)
        table_number(table, time.low, "%s to %s", time_words(time.low).text,
                     time_words(time.high).text);
    else
        table_text(table, "%s", "");
    table_number(table, time.value / units, "%s",
                 units > 1 ? time_words(time.value / units).text : "");
    table_number(table, peak, "%s",
                 memory_words(peak, results->competitor[who].has_own_memory).text);
    add_count(table, own->work.expanded / units);
    add_count(table, own->work.queued / units);
    add_count(table, own->work.steps / units);
    table_number(table, (double)point->mazes, "%s", count_words(point->mazes).text);
    table_number(table, (double)own->count, "%zu", own->count);
    table_text(table, "%s", own->paths.text);
}

struct table detail_table(const struct results *results)
{
    bool is_by_query = has_other_ends(&results->main);
    const char *per = is_by_query ? "" : " per cell";
    struct table table =
        table_of("Solver", has_scenario(results) ? "Input" : "Family", "Side",
                 is_by_query ? "Time per query" : "Time per maze", "95% interval", "Time per cell",
                 "Peak memory", words_of("Expanded%s", per).text, words_of("Queued%s", per).text,
                 words_of("Extra steps%s", per).text, is_by_query ? "Queries" : "Mazes", "Rounds",
                 "Code path", NULL);
    FOR_EACH (point, results->main.point, results->main.count) {
        for (size_t i = 0; i < results->competitor_count; i++) {
            table_text(&table, "%s", results->competitor[i].name);
            add_place(&table, point);
            if (is_timed(point, i))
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
    const struct solver *solver = built_in_of(competitor);
    return solver && solver->summary ? solver->summary : by_kind[competitor->kind];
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

PRINTF_LIKE(3) static void add_item(struct table *table, const char *item, const char *format, ...)
{
    AUTO char *value = FORMATTED(format);
    table_text(table, "%s", item);
    table_text(table, "%s", value);
}

struct table machine_table(const struct results *results)
{
    static const char *const rows[][2] = {
        {"Processor", "cpu"},     {"Architecture", "architecture"},
        {"Governor", "governor"}, {"System", "system"},
        {"Kernel", "kernel"},     {"Compiler", "compiler"},
        {"Flags", "flags"},       {"mazebench", "version"},
        {"Built from", "commit"}, {"Date", "date"}};
    const json_t *context = results->context, *tree = json_object_get(context, "tree");
    AUTO char *rules = rules_text(rules_of(results));
    struct table table = table_of("Item", "Value", NULL);
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        add_item(&table, rows[i][0], "%s", text_in(context, rows[i][1]));
    add_item(&table, "Cores and memory", "%.0f, %.1f GiB", number_in(context, "num_cpus"),
             number_in(context, "memory_bytes") / 0x1p30);
    add_item(&table, "Rules", "%s", rules);
    add_item(&table, "Vector paths",
             is_true_in(context, "no_simd") ? "off: MAZEBENCH_NO_SIMD was set"
                                            : "allowed: MAZEBENCH_NO_SIMD was not set");
    add_item(&table, "Noise", "a fixed workload varied by %.0f%%", 100 * noise_of(results).spread);
    if (*text_in(tree, "commit"))
        add_item(&table, "Working tree", "%s, %s", text_in(tree, "commit"),
                 is_true_in(tree, "dirty") ? "dirty: it had uncommitted changes" : "clean");
    FOR_EACH (competitor, results->competitor, results->competitor_count)
        if (competitor->hash)
            add_item(&table, competitor->name, "XXH3 %s", competitor->hash);
    return table;
}
