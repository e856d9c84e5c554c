#include "bench/report/blocks.h"

struct words status_words(enum status status)
{
    static const struct words words[] = {
        {"not run"}, {"timed"}, {"past the cap"}, {"skipped"}, {"faulty"}};
    return words[status];
}

struct words ratio_words(double ratio)
{
    return ratio < 0.1 ? words_of("%.2gx", ratio) : words_of("%sx", figure_words(ratio).text);
}

struct words lag_words(const struct point *point, size_t who, size_t fastest)
{
    struct ratio ratio = ratio_at(point, who, fastest);
    const char *mark = ratio.is_clear || who == fastest ? "" : "~";
    return words_of("%s%s", mark, ratio_words(ratio.estimate.value).text);
}

struct words work_words(double per_cell)
{
    if (per_cell <= 0)
        return (struct words){"0"};
    return per_cell < 0.01 ? (struct words){"<0.01"} : figure_words(per_cell);
}

struct words memory_words(double bytes, bool is_lower_bound)
{
    return words_of("%s%s", is_lower_bound ? "at least " : "", size_words(bytes).text);
}

struct words size_suffix(const struct point *point, const char *before)
{
    return point->is_square ? words_of("%s%ux%u", before, point->side, point->side)
                            : (struct words){""};
}

struct words interval_words(struct estimate estimate)
{
    return words_of("%s to %s", figure_words(estimate.low).text, figure_words(estimate.high).text);
}

/* With several kinds of ends, a family is there once for each kind. */
void add_scope(struct buffer *out, struct points largest)
{
    const struct point *first = largest.point;
    const char *ends = first->ends ? first->ends : "";
    bool one_side = true, one_kind_of_ends = true, all_square = true, any_square = false;
    FOR_EACH (at, largest.point, largest.count) {
        one_side &= at->side == first->side;
        one_kind_of_ends &= has_ends(at, ends);
        all_square &= at->is_square;
        any_square |= at->is_square;
    }
    const char *noun = all_square && one_kind_of_ends ? "families" : "inputs";
    if (largest.count == 1)
        buffer_puts(out, first->family);
    else
        buffer_printf(out, "%zu %s", largest.count, noun);
    if (all_square && one_side)
        buffer_printf(out, " at %ux%u", first->side, first->side);
    else if (any_square)
        buffer_puts(out, ", each at its largest size");
    if (first->ends && one_kind_of_ends && !has_ends(first, SCENARIO_ENDS))
        buffer_printf(out, " with ends '%s'", ends);
}

/* The competitor that clearly beats every other at a point, or the count of competitors. `lead` is
 * its least ratio to another, or 0 if it is alone. */
static size_t winner_at(const struct results *results, const struct point *point, double *lead)
{
    size_t nobody = results->competitor_count, fastest = fastest_at(results, point);
    *lead = 0;
    for (size_t who = 0; who < nobody; who++) {
        if (who == fastest || !is_timed(point, who) || results->competitor[who].is_inexact)
            continue;
        struct ratio ratio = ratio_at(point, who, fastest);
        if (!ratio.is_clear)
            return nobody;
        *lead = *lead > 0 ? fmin(*lead, ratio.estimate.value) : ratio.estimate.value;
    }
    return fastest < nobody && results->competitor[fastest].is_inexact ? nobody : fastest;
}

static void add_lead(struct buffer *out, const struct report *report)
{
    const struct standing *standing = report->standing;
    const char *first = standing[0].competitor->name, *second = standing[1].competitor->name;
    struct ratio lead = ratio_of(report->largest, standing[1].who, standing[0].who);
    struct words times = figure_words(lead.estimate.value);
    bool is_ahead = lead.is_clear && lead.estimate.value > 1;
    if (standing[1].points < standing[0].points || lead.points == 0)
        buffer_printf(out, ", %s finishes the most within the time cap.", first);
    else if (!lead.has_interval)
        buffer_printf(out, ", %s was %s times as fast as %s, in too few rounds to be sure.", first,
                      times.text, second);
    else if (is_ahead)
        buffer_printf(out, ", %s is fastest: %s times as fast as %s (95%% interval %s).", first,
                      times.text, second, interval_words(lead.estimate).text);
    else
        buffer_printf(out, ", there is no clear difference between %s and %s.", first, second);
    size_t all = report->largest.count,
           wins = SUM_OF(at, report->largest.point, all,
                         winner_at(report->results, at, &(double){0}) == standing->who);
    if (is_ahead && all > 1 && standing[1].points == standing[0].points)
        buffer_printf(out,
                      " That ratio is a geometric mean. It is clearly fastest on %zu of the %zu.",
                      wins, all);
}

static void add_wins(struct report *report)
{
    size_t nobody = report->results->competitor_count;
    struct buffer wins[MOST_COMPETITORS + 1] = {0};
    bool has_commas =
        ANY_OF(at, report->largest.point, report->largest.count, strchr(at->family, ','));
    FOR_EACH (at, report->largest.point, report->largest.count) {
        double lead = 0;
        struct buffer *own = &wins[winner_at(report->results, at, &lead)];
        buffer_printf(own, "%s%s", !own->length ? "" : has_commas ? "; " : ", ", at->family);
        if (own != &wins[nobody])
            buffer_printf(own, " (%s)", lead > 0 ? ratio_words(lead).text : "alone within the cap");
    }
    AUTO_BUFFER text = {0};
    FOR_EACH (own, report->standing, nobody) {
        AUTO char *where = buffer_text(&wins[own->who]);
        if (*where)
            buffer_printf(&text, " %s beats the next best on %s.", own->competitor->name, where);
    }
    AUTO char *unclear = buffer_text(&wins[nobody]);
    if (*unclear)
        buffer_printf(&text, " There is no clear difference at the top on %s.", unclear);
    add_paragraph(report, PLAIN, "%s", buffer_text(&text) + 1);
}

bool has_few_rounds(const struct results *results)
{
    return ANY_OF(point, results->main.point, results->main.count,
                  ANY_OF(own, point->of, results->competitor_count,
                         own->count > 0 && own->count < LEAST_FOR_INTERVAL));
}

/* The lead names only the first two. */
static void add_own_places(struct buffer *out, const struct report *report)
{
    size_t count = report->results->competitor_count;
    for (size_t place = 2; place < count && !report->results->whole_process; place++) {
        const struct competitor *own = report->standing[place].competitor;
        if (is_users_own(own) && !own->is_inexact &&
            report->standing[place].points == report->standing->points)
            buffer_printf(out, " %s is number %zu of %zu.", own->name, place + 1, count);
    }
}

void add_conclusions(struct report *report)
{
    const struct standing *first = report->standing, *second = first + 1;
    if (report->results->competitor_count == 0 || first->points == 0) {
        add_paragraph(report, LEAD, "Nothing was timed.");
        return;
    }
    const struct competitor *leader = first->competitor;
    bool has_second = report->results->competitor_count > 1 && second->points > 0;
    bool has_runner_up = has_second && !second->competitor->is_inexact;
    bool has_several = report->largest.count > 1;
    bool is_mean = has_several && (!has_runner_up || second->points == first->points);
    AUTO_BUFFER lead = {0};
    add_scope(&lead, report->largest);
    if (has_runner_up)
        add_lead(&lead, report);
    else
        buffer_printf(&lead, ", %s%s has a time%s: %s per %s.", has_second ? "" : "only ",
                      leader->name,
                      leader->is_inexact ? ", for routes that may not be the best" : "",
                      time_words(first->per_unit).text, unit_name(report->results));
    if (time_to_prepare(&report->largest.point[0].of[first->who]) > 0)
        buffer_printf(&lead, " That leaves out the time that %s takes to prepare.", leader->name);
    add_own_places(&lead, report);
    add_paragraph(report, LEAD, "On %s%s", is_mean ? "average over " : "", buffer_text(&lead));
    if (report->format != TERMINAL && has_several && has_runner_up &&
        !has_few_rounds(report->results))
        add_wins(report);
}

static void warn_of_competitor(struct report *report, size_t who)
{
    const struct competitor *own = &report->results->competitor[who];
    AUTO_BUFFER capped = {0};
    const char *skipped = "";
    FOR_EACH (point, report->results->main.point, report->results->main.count) {
        if (point->of[who].status == STATUS_SKIPPED)
            skipped = ", and was skipped at larger sides";
        if (point->of[who].status == STATUS_CAPPED)
            buffer_printf(&capped, "%s%s%s", capped.length ? ", " : "", point->family,
                          point->is_square ? words_of("/%u", point->side).text : "");
    }
    if (own->verdict)
        add_paragraph(report, WARNING, "[%s] %s %s", own->verdict, own->name, own->fault);
    else if (capped.length > 0)
        add_paragraph(report, WARNING, "%s went past the time cap on %s%s.", own->name,
                      buffer_text(&capped), skipped);
    if (own->has_own_memory && !own->verdict)
        add_paragraph(report, WARNING,
                      "%s has malloc, new or large static arrays. That memory is not measured, so "
                      "its peak is only a lower bound.",
                      own->name);
}

/* A few rounds are over too soon to show noise, and have a warning of their own. */
static void warn_of_noise(struct report *report)
{
    const char *advice = "Trust the ratios more than the times.";
    struct noise noise = noise_of(report->results);
    if (has_few_rounds(report->results))
        add_paragraph(report, WARNING,
                      "Under %d rounds there are no intervals, and no difference counts as clear.",
                      LEAST_FOR_INTERVAL);
    else if (noise.is_unsteady)
        add_paragraph(report, WARNING,
                      "The machine was noisy: a fixed workload varied by %.0f%%. %s",
                      100 * noise.spread, advice);
    else if (noise.is_busy)
        add_paragraph(report, WARNING,
                      "The machine was busy: %.0f%% of the samples waited for the processor. %s",
                      100 * noise.waiting, advice);
}

void add_warnings(struct report *report)
{
    const struct results *results = report->results;
    size_t shown = results->competitor_count;
    for (size_t who = 0; who < shown; who++)
        warn_of_competitor(report, who);
    if (results->hidden_competitors > 0)
        add_paragraph(report, WARNING, "This report shows %zu of the %zu solvers that were timed.",
                      shown, shown + results->hidden_competitors);
    if (results->hidden_points > 0)
        add_paragraph(report, ASIDE,
                      "This report shows only some of the families that were timed.");
    if (!results->is_complete)
        add_paragraph(report, WARNING, "The run did not finish: it holds %s.",
                      plural_words(results->main.count, "point").text);
    warn_of_noise(report);
    if (is_true_in(results->context, "no_simd"))
        add_paragraph(report, WARNING, "MAZEBENCH_NO_SIMD turned the vector paths off.");
}
