#include "bench/report/blocks.h"

static const char *const complexities[] = {[CLASSIC_BFS] = "O(n·C)",
                                           [CLASSIC_HEAP] = "O(n log n)",
                                           [CLASSIC_DIAL] = "O(n + T)",
                                           [CLASSICS] = ""};

/* The featured solvers that were timed at a point: the user's own, and then the classics. */
struct cast {
    size_t who[MOST_COMPETITORS], count;
    size_t fastest;
};

static struct cast cast_at(const struct results *results, const struct point *point)
{
    static const enum classic order[] = {CLASSICS, CLASSIC_BFS, CLASSIC_HEAP, CLASSIC_DIAL};
    struct cast cast = {0};
    for (size_t i = 0; i < COUNT_OF(order) * results->competitor_count; i++) {
        size_t who = i % results->competitor_count;
        const struct competitor *competitor = &results->competitor[who];
        if (!is_featured(competitor) || !is_timed(point, who) ||
            classic_of(competitor) != order[i / results->competitor_count])
            continue;
        if (cast.count == 0 || median_time(&point->of[who]) < median_time(&point->of[cast.fastest]))
            cast.fastest = who;
        cast.who[cast.count++] = who;
    }
    return cast;
}

/* `random` is nearest to a contest's mazes, and `weighted` at least has monsters. */
static int merit_as_example(const struct point *point)
{
    return strcmp(point->family, "random") == 0     ? 3
           : strcmp(point->family, "weighted") == 0 ? 2
                                                    : point->is_square;
}

const struct point *lesson_point(const struct results *results)
{
    const struct point *best = NULL;
    if (results->whole_process || has_other_ends(&results->main))
        return NULL;
    FOR_EACH (at, results->main.point, results->main.count) {
        struct cast cast = cast_at(results, at);
        if (cast.count < 2 || is_users_own(&results->competitor[cast.who[cast.count - 1]]))
            continue;
        if (!best || merit_as_example(at) > merit_as_example(best) ||
            (strcmp(at->family, best->family) == 0 && at->side > best->side))
            best = at;
    }
    return best;
}

static double steps_of(const struct work *work)
{
    return per_visit(work->steps, work);
}

static void add_row(struct table *table, const struct report *report, size_t who, size_t fastest)
{
    const struct results *results = report->results;
    const struct point *point = report->lesson;
    const struct work *work = &point->of[who].work;
    double seconds = median_time(&point->of[who]), entries = per_visit(work->queued, work);
    table_text(table, "%s", results->competitor[who].name);
    table_number(table, seconds, "%s", time_words(seconds).text);
    table_number(table, seconds, "%s", lag_words(point, who, fastest).text);
    table_text(table, "%s", complexities[classic_of(&results->competitor[who])]);
    struct estimate fit = growth_of(&results->main, point->family, who);
    if (!isnan(fit.value))
        table_number(table, fit.value, "n^%.2f ± %.2f", fit.value, fit.high - fit.value);
    table_skip_to(table, table->columns - 2);
    table_number(table, entries, "%s", entries > 0 ? work_words(entries).text : "");
    if (work->expanded > 0 && *work->step_name)
        table_text(table, "%s %s", work_words(steps_of(work)).text, work->step_name);
    table_end_row(table);
}

void add_comparison(struct report *report)
{
    const struct point *point = report->lesson;
    const struct competitor *competitor = report->results->competitor;
    struct cast cast = cast_at(report->results, point);
    struct table table = table_of("Solver", "Time", "Ratio", "Complexity", "Growth",
                                  "Entries per visit", "Extra steps per visit", NULL);
    AUTO_BUFFER others = {0};
    size_t named = 0;
    FOR_EACH (who, cast.who, cast.count) {
        add_row(&table, report, *who, cast.fastest);
        if (*who == cast.fastest)
            continue;
        struct ratio ratio = ratio_at(point, *who, cast.fastest);
        struct words times = words_of("%s%s times", ratio.is_clear ? "" : "about ",
                                      figure_words(ratio.estimate.value).text);
        if (++named == 1)
            buffer_printf(&others, "%s takes %s as long", competitor[*who].name, times.text);
        else
            buffer_printf(&others, "%s %s %s", named + 1 == cast.count ? " and" : ",",
                          competitor[*who].name, times.text);
    }
    add_paragraph(report, LEAD, "On the mazes called %s%s, %s takes %s; %s.", point->family,
                  size_suffix(point, " at ").text, competitor[cast.fastest].name,
                  time_words(median_time(&point->of[cast.fastest])).text, buffer_text(&others));
    add_table(report, NULL, table);
}

struct words growth_label(const struct report *report, size_t who)
{
    const char *complexity = complexities[classic_of(&report->results->competitor[who])];
    struct estimate growth = growth_of(&report->results->main, report->lesson->family, who);
    if (isnan(growth.value))
        return words_of("%s", complexity);
    return words_of("%s%smeasured n^%.2f", complexity, *complexity ? ", " : "", growth.value);
}

/* Where a built-in solver loses most to heap, among the mazes that have a route and on which it
 * makes an extra step for each cell or more. */
struct upset {
    const char *name;
    const struct point *point; /* NULL if it never does */
    double ratio;
    const struct work *loser, *winner;
};

static struct upset find_upset(const struct report *report, const char *name)
{
    const struct results *results = report->results;
    size_t slow = find_competitor(results, name), fast = find_competitor(results, "heap");
    struct upset upset = {.ratio = 1};
    bool has_both = MAX(slow, fast) < results->competitor_count;
    FOR_EACH (point, report->largest.point, has_both ? report->largest.count : 0) {
        const struct work *work = &point->of[slow].work;
        struct ratio ratio = ratio_at(point, slow, fast);
        if (ratio.is_clear && ratio.estimate.value > upset.ratio && steps_of(work) >= 1 &&
            strcmp(point->family, "blocked") != 0)
            upset = (struct upset){name, point, ratio.estimate.value, work, &point->of[fast].work};
    }
    return upset;
}

PRINTF_LIKE(4)
static void explain(struct report *report, struct upset upset, const char *passage,
                    const char *format, ...)
{
    AUTO char *cause = FORMATTED(format);
    add_passage(report, passage);
    add_paragraph(report, EVIDENCE, "On %s%s, %s takes %s times as long as heap. %s",
                  upset.point->family, size_suffix(upset.point, " at ").text, upset.name,
                  figure_words(upset.ratio).text, cause);
    add_passage(report, "end section");
}

void add_explanations(struct report *report)
{
    struct cast cast = cast_at(report->results, report->lesson);
    add_passage(report, "columns");
    FOR_EACH (who, cast.who, cast.count)
        if (!is_users_own(&report->results->competitor[*who]))
            add_passage(report, report->results->competitor[*who].name);
    add_passage(report, "end group");
}

void add_surprises(struct report *report)
{
    add_passage(report, "columns");
    /* The passage speaks of a heap that stays nearly empty, so the counts must bear that out. */
    struct upset upset = find_upset(report, "dial");
    if (upset.point && steps_of(upset.winner) <= steps_of(upset.loser))
        explain(report, upset, "corridor",
                "For each cell visited, it passes %s empty buckets, and heap makes %s sift steps.",
                work_words(steps_of(upset.loser)).text, work_words(steps_of(upset.winner)).text);
    upset = find_upset(report, "astar");
    if (upset.point && upset.winner->expanded > 0)
        explain(report, upset, "estimate",
                "It visits %.0f%% as many cells, and makes %s sift steps for each, against %s.",
                100 * upset.loser->expanded / upset.winner->expanded,
                work_words(steps_of(upset.loser)).text, work_words(steps_of(upset.winner)).text);
    add_passage(report, "end group");
}
