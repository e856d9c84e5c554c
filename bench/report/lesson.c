#include "bench/report/blocks.h"

static const char *const complexities[CLASSICS + 1] = {[CLASSIC_BFS] = "O(n·C)",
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
        if (!is_featured(competitor) || point->of[who].status != STATUS_TIMED ||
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

static char *place_of(const struct point *point)
{
    return point->is_square ? xformat("%s at %ux%u", point->family, point->side, point->side)
                            : xstrdup(point->family);
}

char *lesson_lead(const struct results *results)
{
    const struct point *point = lesson_point(results);
    struct cast cast = cast_at(results, point);
    struct buffer text = {0};
    AUTO char *place = place_of(point);
    buffer_printf(&text, "On the mazes called %s, %s takes %s", place,
                  results->competitor[cast.fastest].name,
                  time_words(median_time(&point->of[cast.fastest])).text);
    for (size_t i = 0, named = 0; i < cast.count; i++) {
        if (cast.who[i] == cast.fastest)
            continue;
        struct ratio ratio = ratio_at(point, cast.who[i], cast.fastest);
        named++;
        buffer_printf(&text, "%s %s %s%s%s%s",
                      named == 1                ? ";"
                      : named + 1 == cast.count ? " and"
                                                : ",",
                      results->competitor[cast.who[i]].name, named == 1 ? "takes " : "",
                      ratio.is_clear ? "" : "about ", figure_words(ratio.estimate.value).text,
                      named == 1 ? " times as long" : " times");
    }
    buffer_puts(&text, ".");
    return buffer_text(&text);
}

static struct words steps_words(const struct work *work)
{
    return work_words(per_visit(work->steps, work));
}

static void add_row(struct table *table, const struct results *results, const struct point *point,
                    size_t who, size_t fastest)
{
    const struct work *work = &point->of[who].work;
    double seconds = median_time(&point->of[who]), entries = per_visit(work->queued, work);
    struct estimate growth;
    table_text(table, "%s", results->competitor[who].name);
    table_number(table, seconds, "%s", time_words(seconds).text);
    table_number(table, seconds, "%s", lag_words(point, who, fastest).text);
    table_text(table, "%s", complexities[classic_of(&results->competitor[who])]);
    if (growth_of(&results->main, point->family, who, &growth))
        table_number(table, growth.value, "n^%.2f ± %.2f", growth.value,
                     growth.high - growth.value);
    else
        table_text(table, "%s", "");
    table_number(table, entries, "%s", entries > 0 ? work_words(entries).text : "");
    if (work->expanded > 0 && *work->step_name)
        table_text(table, "%s %s", steps_words(work).text, work->step_name);
    table_end_row(table);
}

struct table lesson_table(const struct results *results)
{
    const struct point *point = lesson_point(results);
    struct cast cast = cast_at(results, point);
    struct table table = table_of("Solver", "Time", "Ratio", "Complexity", "Growth",
                                  "Entries per visit", "Extra steps per visit", NULL);
    for (size_t i = 0; i < cast.count; i++)
        add_row(&table, results, point, cast.who[i], cast.fastest);
    return table;
}

char *growth_label(const struct results *results, size_t who)
{
    const char *complexity = complexities[classic_of(&results->competitor[who])];
    struct estimate growth;
    if (!growth_of(&results->main, lesson_point(results)->family, who, &growth))
        return xstrdup(complexity);
    return xformat("%s%smeasured n^%.2f", complexity, *complexity ? ", " : "", growth.value);
}

/* Where one built-in solver loses most to another, among the mazes that have a route and on which
 * it makes an extra step for each cell or more. */
struct upset {
    const struct point *point; /* NULL if it never does */
    double ratio;
    const struct work *loser, *winner;
};

static struct upset find_upset(const struct results *results, const char *loser, const char *winner)
{
    size_t slow = find_competitor(results, loser), fast = find_competitor(results, winner);
    AUTO_SELECTION largest = largest_points(results, &results->main);
    struct upset upset = {.ratio = 1};
    for (size_t p = 0;
         p < largest.count && slow < results->competitor_count && fast < results->competitor_count;
         p++) {
        const struct point *point = largest.point[p];
        const struct work *work = &point->of[slow].work;
        struct ratio ratio = ratio_at(point, slow, fast);
        if (ratio.is_clear && ratio.estimate.value > upset.ratio &&
            per_visit(work->steps, work) >= 1 && strcmp(point->family, "blocked") != 0)
            upset = (struct upset){point, ratio.estimate.value, work, &point->of[fast].work};
    }
    return upset;
}

/* The passage speaks of a heap that stays nearly empty, so the counts must bear that out. */
static void explain_corridor(struct document *document, const struct results *results)
{
    struct upset upset = find_upset(results, "dial", "heap");
    if (!upset.point ||
        per_visit(upset.winner->steps, upset.winner) > per_visit(upset.loser->steps, upset.loser))
        return;
    AUTO char *place = place_of(upset.point);
    add_passage(document, "corridor");
    add_paragraph(
        document, EVIDENCE,
        xformat(
            "On %s, dial takes %s times as long as heap. For each cell visited, it passes %s empty "
            "buckets, and heap makes %s sift steps.",
            place, figure_words(upset.ratio).text, steps_words(upset.loser).text,
            steps_words(upset.winner).text));
    add_passage(document, "end section");
}

static void explain_estimate(struct document *document, const struct results *results)
{
    struct upset upset = find_upset(results, "astar", "heap");
    if (!upset.point || upset.winner->expanded <= 0)
        return;
    AUTO char *place = place_of(upset.point);
    add_passage(document, "estimate");
    add_paragraph(document, EVIDENCE,
                  xformat("On %s, astar takes %s times as long as heap. It visits %.0f%% as many "
                          "cells, and makes "
                          "%s sift steps for each, against %s.",
                          place, figure_words(upset.ratio).text,
                          100 * upset.loser->expanded / upset.winner->expanded,
                          steps_words(upset.loser).text, steps_words(upset.winner).text));
    add_passage(document, "end section");
}

void add_explanations(struct document *document, const struct results *results)
{
    struct cast cast = cast_at(results, lesson_point(results));
    add_passage(document, "columns");
    for (size_t i = 0; i < cast.count; i++)
        if (!is_users_own(&results->competitor[cast.who[i]]))
            add_passage(document, results->competitor[cast.who[i]].name);
    add_passage(document, "end group");
}

void add_surprises(struct document *document, const struct results *results)
{
    if (document->format != PAGE)
        return;
    add_passage(document, "columns");
    explain_corridor(document, results);
    explain_estimate(document, results);
    add_passage(document, "end group");
}
