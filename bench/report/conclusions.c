#include "bench/report/blocks.h"

struct words status_words(enum status status)
{
    static const struct words words[] = {
        {"not run"}, {"timed"}, {"past the cap"}, {"skipped"}, {"faulty"}};
    return words[status];
}

struct words ratio_words(double ratio)
{
    struct words words;
    if (ratio < 0.1)
        snprintf(words.text, sizeof words.text, "%.2gx", ratio);
    else
        snprintf(words.text, sizeof words.text, "%.20sx", figure_words(ratio).text);
    return words;
}

struct words lag_words(const struct point *point, size_t who, size_t fastest)
{
    struct ratio ratio = ratio_at(point, who, fastest);
    struct words words;
    snprintf(words.text, sizeof words.text, "%s%.30s", ratio.is_clear || who == fastest ? "" : "~",
             ratio_words(ratio.estimate.value).text);
    return words;
}

struct words work_words(double per_cell)
{
    if (per_cell <= 0)
        return (struct words){"0"};
    return per_cell < 0.01 ? (struct words){"<0.01"} : figure_words(per_cell);
}

struct words memory_words(double bytes, bool is_lower_bound)
{
    struct words words;
    snprintf(words.text, sizeof words.text, "%s%.30s", is_lower_bound ? "at least " : "",
             size_words(bytes).text);
    return words;
}

struct words interval_words(struct estimate estimate)
{
    struct words words;
    snprintf(words.text, sizeof words.text, "%.20s to %.20s", figure_words(estimate.low).text,
             figure_words(estimate.high).text);
    return words;
}

static bool has_comma_in_a_name(struct selection points)
{
    for (size_t i = 0; i < points.count; i++)
        if (strchr(points.point[i]->family, ','))
            return true;
    return false;
}

/* Otherwise a family is there once for each kind. */
static bool has_one_kind_of_ends(struct selection points)
{
    for (size_t i = 1; i < points.count; i++) {
        const char *first = points.point[0]->ends, *own = points.point[i]->ends;
        if (strcmp(first ? first : "", own ? own : "") != 0)
            return false;
    }
    return true;
}

static void add_scope(struct buffer *out, struct selection largest)
{
    bool one_side = true, all_square = true, any_square = false;
    for (size_t i = 0; i < largest.count; i++) {
        one_side &= largest.point[i]->side == largest.point[0]->side;
        all_square &= largest.point[i]->is_square;
        any_square |= largest.point[i]->is_square;
    }
    if (largest.count == 1)
        buffer_puts(out, largest.point[0]->family);
    else
        buffer_printf(out, "%zu %s", largest.count,
                      all_square && has_one_kind_of_ends(largest) ? "families" : "inputs");
    if (largest.count > 0 && all_square && one_side)
        buffer_printf(out, " at %ux%u", largest.point[0]->side, largest.point[0]->side);
    else if (any_square)
        buffer_puts(out, ", each at its largest size");
    const char *ends = largest.count > 0 ? largest.point[0]->ends : NULL;
    if (ends && has_one_kind_of_ends(largest) && strcmp(ends, SCENARIO_ENDS) != 0)
        buffer_printf(out, " with ends '%s'", ends);
}

char *ranking_caption(const struct results *results, const struct points *points)
{
    struct buffer text = {0};
    AUTO_SELECTION largest = largest_points(results, points);
    bool whole_process = results->whole_process || points == &results->processes;
    buffer_puts(&text,
                whole_process ? "CPU time of whole processes, on " : "CPU time in process, on ");
    add_scope(&text, largest);
    buffer_puts(&text, largest.count > 1 ? " (geometric means)" : "");
    return buffer_text(&text);
}

/* The competitor that clearly beats every other at a point, or the count of competitors. `lead` is
 * its least ratio to another, or 0 if it is alone. */
static size_t winner_at(const struct results *results, const struct point *point, double *lead)
{
    size_t fastest = fastest_at(results, point);
    *lead = 0;
    for (size_t who = 0; who < results->competitor_count; who++) {
        if (who == fastest || point->of[who].status != STATUS_TIMED ||
            results->competitor[who].is_inexact)
            continue;
        struct ratio ratio = ratio_at(point, who, fastest);
        if (!ratio.is_clear)
            return results->competitor_count;
        *lead = *lead > 0 ? fmin(*lead, ratio.estimate.value) : ratio.estimate.value;
    }
    return fastest < results->competitor_count && results->competitor[fastest].is_inexact
               ? results->competitor_count
               : fastest;
}

static size_t count_wins(const struct results *results, struct selection largest, size_t who)
{
    size_t wins = 0;
    double lead = 0;
    for (size_t i = 0; i < largest.count; i++)
        wins += winner_at(results, largest.point[i], &lead) == who;
    return wins;
}

static bool has_runner_up(const struct results *results, const struct standing *standing)
{
    return results->competitor_count > 1 && standing[1].points > 0 && !standing[1].is_inexact;
}

static void add_lead(struct buffer *out, const struct results *results, struct selection largest,
                     const struct standing *standing)
{
    const char *first = results->competitor[standing[0].who].name;
    bool is_alone = !has_runner_up(results, standing);
    bool is_mean = largest.count > 1 && (is_alone || standing[1].points == standing[0].points);
    buffer_puts(out, is_mean ? "On average over " : "On ");
    add_scope(out, largest);
    if (is_alone) {
        buffer_printf(out, ", %s%s %s %s per %s.",
                      results->competitor_count > 1 && standing[1].points > 0 ? "" : "only ", first,
                      standing[0].is_inexact ? "has a time, for routes that may not be the best:"
                                             : "has a time:",
                      time_words(standing[0].per_unit).text, unit_name(results));
        return;
    }
    const char *second = results->competitor[standing[1].who].name;
    struct ratio lead = ratio_of(largest, standing[1].who, standing[0].who);
    if (standing[1].points < standing[0].points || lead.points == 0)
        buffer_printf(out, ", %s finishes the most within the time cap.", first);
    else if (!lead.has_interval)
        buffer_printf(out, ", %s was %s times as fast as %s, in too few rounds to be sure.", first,
                      figure_words(lead.estimate.value).text, second);
    else if (lead.is_clear && lead.estimate.value > 1)
        buffer_printf(out, ", %s is fastest: %s times as fast as %s (95%% interval %s).", first,
                      figure_words(lead.estimate.value).text, second,
                      interval_words(lead.estimate).text);
    else
        buffer_printf(out, ", there is no clear difference between %s and %s.", first, second);
    if (is_mean && lead.is_clear && lead.estimate.value > 1)
        buffer_printf(out,
                      " That ratio is a geometric mean. It is clearly fastest on %zu of the %zu.",
                      count_wins(results, largest, standing[0].who), largest.count);
}

static void add_wins(struct document *document, const struct results *results,
                     struct selection largest, const struct standing *standing)
{
    size_t nobody = results->competitor_count;
    AUTO struct buffer *wins = xcalloc(nobody + 1, sizeof *wins);
    const char *comma = has_comma_in_a_name(largest) ? "; " : ", ";
    for (size_t i = 0; i < largest.count; i++) {
        double lead = 0;
        size_t winner = winner_at(results, largest.point[i], &lead);
        buffer_printf(&wins[winner], "%s%s", wins[winner].length ? comma : "",
                      largest.point[i]->family);
        if (winner != nobody)
            buffer_printf(&wins[winner], " (%s)",
                          lead > 0 ? ratio_words(lead).text : "alone within the cap");
    }
    struct buffer text = {0};
    for (size_t place = 0; place <= nobody; place++) {
        size_t who = place < nobody ? standing[place].who : nobody;
        if (wins[who].length > 0)
            buffer_printf(&text, "%s%s%s on %s.", text.length ? " " : "",
                          who == nobody ? "There is no clear difference at the top"
                                        : results->competitor[who].name,
                          who == nobody ? "" : " beats the next best", buffer_text(&wins[who]));
        buffer_free(&wins[who]);
    }
    add_paragraph(document, PLAIN, buffer_text(&text));
}

bool has_few_rounds(const struct results *results)
{
    bool few = false;
    for (size_t p = 0; p < results->main.count; p++) {
        const struct measurement *of = results->main.point[p].of;
        for (size_t i = 0; i < results->competitor_count; i++)
            few |= of[i].count > 0 && of[i].count < LEAST_FOR_INTERVAL;
    }
    return few;
}

/* The lead names only the first two. */
static void add_own_places(struct buffer *out, const struct results *results,
                           const struct standing *standing)
{
    for (size_t place = 2; place < results->competitor_count; place++) {
        const struct competitor *own = &results->competitor[standing[place].who];
        if (is_users_own(own) && !own->is_inexact && !results->whole_process &&
            standing[place].points == standing[0].points)
            buffer_printf(out, " %s is number %zu of %zu.", own->name, place + 1,
                          results->competitor_count);
    }
}

void add_conclusions(struct document *document, const struct results *results)
{
    struct buffer lead = {0};
    AUTO_SELECTION largest = largest_points(results, &results->main);
    AUTO struct standing *standing = rank_competitors(results, largest);
    if (results->competitor_count == 0 || standing[0].points == 0) {
        add_paragraph(document, LEAD, xstrdup("Nothing was timed."));
        return;
    }
    add_lead(&lead, results, largest, standing);
    if (largest.point[0]->of[standing->who].count > 0 &&
        largest.point[0]->of[standing->who].sample->prepare > 0)
        buffer_printf(&lead, " That leaves out the time that %s takes to prepare.",
                      results->competitor[standing->who].name);
    add_own_places(&lead, results, standing);
    add_paragraph(document, LEAD, buffer_text(&lead));
    if (document->format != TERMINAL && largest.count > 1 && has_runner_up(results, standing) &&
        !has_few_rounds(results))
        add_wins(document, results, largest, standing);
}

static void warn_of_caps(struct document *document, const struct results *results, size_t who)
{
    AUTO_BUFFER where = {0};
    bool was_skipped = false;
    for (size_t i = 0; i < results->main.count; i++) {
        const struct point *point = &results->main.point[i];
        was_skipped |= point->of[who].status == STATUS_SKIPPED;
        if (point->of[who].status != STATUS_CAPPED)
            continue;
        buffer_printf(&where, "%s%s", where.length ? ", " : "", point->family);
        if (point->is_square)
            buffer_printf(&where, "/%u", point->side);
    }
    if (where.length > 0)
        add_paragraph(document, WARNING,
                      xformat("%s went past the time cap on %s%s.", results->competitor[who].name,
                              buffer_text(&where),
                              was_skipped ? ", and was skipped at larger sides" : ""));
}

/* A few rounds are over too soon to show noise, and have a warning of their own. */
static void warn_of_noise(struct document *document, struct noise noise)
{
    if (noise.is_unsteady)
        add_paragraph(
            document, WARNING,
            xformat(
                "The machine was noisy: a fixed workload varied by %.0f%%. Trust the ratios more "
                "than the times.",
                100 * noise.spread));
    else if (noise.is_busy)
        add_paragraph(document, WARNING,
                      xformat("The machine was busy: %.0f%% of the samples waited for the "
                              "processor. Trust the ratios more than the times.",
                              100 * noise.waiting));
}

void add_warnings(struct document *document, const struct results *results)
{
    for (size_t i = 0; i < results->competitor_count; i++) {
        const struct competitor *competitor = &results->competitor[i];
        if (competitor->verdict)
            add_paragraph(
                document, WARNING,
                xformat("[%s] %s %s", competitor->verdict, competitor->name, competitor->fault));
        else
            warn_of_caps(document, results, i);
        if (competitor->has_own_memory && !competitor->verdict)
            add_paragraph(document, WARNING,
                          xformat("%s has malloc, new or large static arrays. That memory is "
                                  "not measured, so its peak is only a lower bound.",
                                  competitor->name));
    }
    if (results->hidden_competitors > 0)
        add_paragraph(document, WARNING,
                      xformat("This report shows %zu of the %zu solvers that were timed.",
                              results->competitor_count,
                              results->competitor_count + results->hidden_competitors));
    if (results->hidden_points > 0)
        add_paragraph(document, ASIDE,
                      xstrdup("This report shows only some of the families that were timed."));
    if (!results->is_complete)
        add_paragraph(document, WARNING,
                      xformat("The run did not finish: it holds %s.",
                              plural_words(results->main.count, "point").text));
    if (has_few_rounds(results))
        add_paragraph(
            document, WARNING,
            xformat("Under %d rounds there are no intervals, and no difference counts as clear.",
                    LEAST_FOR_INTERVAL));
    else
        warn_of_noise(document, noise_of(results));
    if (json_is_true(json_object_get(results->context, "no_simd")))
        add_paragraph(document, WARNING, xstrdup("MAZEBENCH_NO_SIMD turned the vector paths off."));
}
