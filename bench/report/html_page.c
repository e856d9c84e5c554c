/* Gathers the values for the template embedded/report.html. */
#include "bench/report/html_page.h"

#include "bench/report/conclusions.h"
#include "bench/report/diff_report.h"
#include "bench/report/lesson.h"
#include "bench/report/pictures.h"
#include "bench/report/result_tables.h"
#include "bench/results/thumbnail.h"
#include "core/assets.h"
#include "core/json.h"
#include "core/text.h"
#include "maze/problem/rules.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void add_template(struct buffer *out, const char *asset_name, const json_t *values);

/* Fills in an HTML template from JSON. It knows this much of Mustache:
 *
 *   {{key}}              the text, escaped
 *   {{&key}}             the text as it is: markup, or base64
 *   {{#key}}...{{/key}}  once for each item of an array; once for an object, for true, or for text
 *                        that is not empty. Inside, keys are the item's or the object's, and {{.}}
 *                        is the item itself
 *   {{>name}}            the embedded file of that name, filled in likewise */

// NOLINTBEGIN(misc-no-recursion): as deep as the template's own nesting

static void fill(struct buffer *out, const char *text, const char *end, const json_t *values);

static void fill_section(struct buffer *out, const char *text, const char *end, const json_t *value,
                         const json_t *outer)
{
    for (size_t i = 0; i < json_array_size(value); i++)
        fill(out, text, end, json_array_get(value, i));
    if (json_is_object(value))
        fill(out, text, end, value);
    else if (json_is_true(value) || json_string_length(value) > 0)
        fill(out, text, end, outer);
}

/* `after` is the text after the tag. Returns where to go on. */
static const char *fill_tag(struct buffer *out, const char *tag, const char *after,
                            const json_t *values)
{
    const char *key = tag + strspn(tag, "&#>");
    const json_t *value = strcmp(key, ".") == 0 ? values : json_object_get(values, key);
    if (*tag == '>') {
        add_template(out, key, values);
    } else if (*tag == '#') {
        AUTO char *closing = xformat("{{/%s}}", key);
        const char *end = strstr(after, closing);
        if (!end)
            die("a template lacks %s", closing);
        fill_section(out, after + (*after == '\n'), end, value, values);
        after = end + strlen(closing);
        after += *after == '\n'; /* a section's tags leave no empty lines */
    } else if (json_is_string(value) && *tag == '&') {
        buffer_puts(out, json_string_value(value));
    } else if (json_is_string(value)) {
        add_html(out, json_string_value(value));
    } else {
        die("a template has no text for {{%s}}", tag);
    }
    return after;
}

static void fill(struct buffer *out, const char *text, const char *end, const json_t *values)
{
    for (const char *open = NULL;
         text < end && (open = memmem(text, (size_t)(end - text), "{{", 2));) {
        int length = (int)strcspn(open + 2, "}");
        AUTO char *tag = xformat("%.*s", length, open + 2);
        buffer_add(out, text, (size_t)(open - text));
        text = fill_tag(out, tag, open + length + 4, values);
    }
    buffer_add(out, text, (size_t)(end - text));
}

static void add_template(struct buffer *out, const char *asset_name, const json_t *values)
{
    const struct asset *asset = asset_named(asset_name);
    fill(out, asset->text, asset->text + asset->length, values);
}

// NOLINTEND(misc-no-recursion)

/* Frees the buffer. */
static json_t *buffer_json(struct buffer *text)
{
    json_t *value = text_json(buffer_text(text));
    buffer_free(text);
    return value;
}

/* Frees the text. */
static json_t *taken_json(char *text)
{
    json_t *value = text_json(text);
    free(text);
    return value;
}

static json_t *table_json(struct table table)
{
    struct buffer markup = {0};
    add_html_table(&markup, table);
    return buffer_json(&markup);
}

static json_t *base64_json(const struct buffer *bytes)
{
    struct buffer text = {0};
    add_base64(&text, bytes);
    return buffer_json(&text);
}

/* Frees the lines. */
static json_t *lines_json(struct names lines)
{
    json_t *array = make_json("[]");
    for (size_t i = 0; i < lines.count; i++)
        append_json(array, text_json(lines.name[i]));
    names_free(&lines);
    return array;
}

static struct names split_lines(const char *text)
{
    struct names lines = {0};
    for (size_t length = 0; *text; text += length + (text[length] == '\n')) {
        length = strcspn(text, "\n");
        names_add(&lines, xformat("%.*s", (int)length, text));
    }
    return lines;
}

static json_t *ranking_json(const struct results *results, const struct points *points)
{
    if (points->count == 0)
        return json_null();
    AUTO char *caption = ranking_caption(results, points);
    json_t *ranking = make_json("{so so}", "caption", text_json(caption), "table",
                                table_json(ranking_table(results, points)));
    return ranking;
}

static json_t *svg_width(const struct buffer *svg)
{
    static const char mark[] = "viewBox=\"0 0 ";
    char head[512];
    snprintf(head, sizeof head, "%.*s",
             (int)(svg->length < sizeof head ? svg->length : sizeof head), svg->data);
    const char *box = strstr(head, mark);
    return json_sprintf("%ld", box ? strtol(box + strlen(mark), NULL, 10) : 1000);
}

/* As an image, an SVG can run no script, and its ids cannot clash with another's. */
static json_t *chart_json(const struct chart *chart, enum chart_kind kind)
{
    if (chart->svg.length == 0)
        return json_null();
    return make_json("{ss so so so so}", "description", chart_types[kind].heading, "svg",
                     base64_json(&chart->svg), "width", svg_width(&chart->svg), "phone_svg",
                     base64_json(&chart->phone_svg), "phone_width", svg_width(&chart->phone_svg));
}

static json_t *picture_json(const struct point *point)
{
    return make_json("{so so so}", "png", taken_json(point_picture(point)), "name",
                     text_json(point->family), "summary", taken_json(point_summary(point)));
}

static json_t *pictures_json(const struct results *results)
{
    struct selection largest = largest_points(results, &results->main);
    json_t *pictures = make_json("[]");
    for (size_t p = 0; p < largest.count; p++)
        append_json(pictures, picture_json(largest.point[p]));
    selection_free(&largest);
    return pictures;
}

static void set_charts(json_t *page, const struct chart charts[CHART_COUNT])
{
    for (enum chart_kind kind = 0; kind < CHART_COUNT; kind++) {
        AUTO char *has = xformat("has_%s", chart_types[kind].name);
        set_json(page, chart_types[kind].name, chart_json(&charts[kind], kind));
        set_json(page, has, json_boolean(charts[kind].svg.length > 0));
    }
}

static void set_lesson(json_t *page, const struct results *results)
{
    struct lesson lesson = lesson_of(results);
    set_json(page, lesson.point ? "has_lesson" : "lacks_lesson", json_true());
    if (!lesson.point)
        return;
    set_json(page, "lesson_lead", taken_json(lesson_lead(&lesson)));
    set_json(page, "lesson_caption", taken_json(lesson_caption(&lesson)));
    set_json(page, "lesson_table", table_json(lesson_table(&lesson)));
    set_json(page, "example", picture_json(lesson.point));
    for (enum classic classic = 0; classic < CLASSICS; classic++)
        if (is_in_lesson(&lesson, classic))
            set_json(page, results->competitor[lesson.who[classic]].name,
                     make_json("{so}", "evidence", taken_json(lesson_evidence(&lesson, classic))));
}

static char *length_groups_text(const struct points *groups)
{
    uint64_t least = UINT64_MAX, most = 0;
    for (const struct point *at = groups->point; at < groups->point + groups->count; at++) {
        least = at->mazes < least ? at->mazes : least;
        most = at->mazes > most ? at->mazes : most;
    }
    return least == most
               ? xformat("%s", count_words(most).text)
               : xformat("from %s to %s", count_words(least).text, count_words(most).text);
}

/* A file may be a map or an image, which has no monsters. */
static void set_problem(json_t *page, const struct results *results)
{
    bool has_rules = needs_of_rules(rules_of(results)) != 0;
    bool has_monsters = !has_rules && strcmp(problem_name(results), "hdu1026") == 0;
    for (size_t i = 0; i < results->main.count; i++) {
        const struct point *point = &results->main.point[i];
        has_monsters &= point->kind != POINT_FILE && point->max_cost <= SOLVER_MAX_COST;
    }
    set_json(page, has_monsters ? "has_monsters" : "lacks_monsters", json_true());
    if (has_rules)
        set_json(page, "rules", taken_json(rules_text(rules_of(results))));
}

static void set_measurements(json_t *page, const struct results *results)
{
    set_problem(page, results);
    set_json(page, "has_points", json_true());
    set_json(page, "ranking", ranking_json(results, &results->main));
    set_json(page, "process_ranking", ranking_json(results, &results->processes));
    set_json(page, "has_rivals", json_boolean(results->competitor_count > 1));
    set_json(page, "group_size", taken_json(length_groups_text(&results->lengths)));
    set_json(page, "whole_process", json_boolean(results->whole_process));
    set_json(page, "allowance", json_sprintf("%.0f%%", 100 * LAYOUT_ALLOWANCE));
    set_json(page, "competitors", table_json(competitor_table(results)));
    set_json(page, "growth", table_json(growth_table(results)));
    set_json(page, "pictures", pictures_json(results));
    set_json(page, "details", table_json(detail_table(results, &results->main)));
}

static json_t *baseline_json(const json_t *baseline)
{
    bool is_ok = strcmp(text_in(baseline, "verdict"), "ok") == 0;
    return make_json("{so ss so so}", "verdict", taken_json(baseline_verdict(baseline)), "mood",
                     is_ok ? "good" : "bad", "warnings", lines_json(baseline_warnings(baseline)),
                     "table", table_json(comparison_table(baseline)));
}

void add_page(struct buffer *out, const struct results *results, const char *title,
              const struct chart charts[CHART_COUNT], const char *markdown)
{
    json_t *page = make_json("{}"), *said = lines_json(conclusions(results));
    set_json(page, "title", text_json(title));
    set_json(page, "lead", json_incref(json_array_get(said, 0)));
    json_array_remove(said, 0);
    set_json(page, "conclusions", said);
    set_json(page, "warnings", lines_json(warnings(results)));
    if (results->baseline)
        set_json(page, "baseline", baseline_json(results->baseline));
    set_lesson(page, results);
    set_charts(page, charts);
    if (results->main.count > 0)
        set_measurements(page, results);
    set_json(page, "machine", table_json(machine_table(results)));
    set_json(page, "command", text_json(context_text(results, "command")));
    set_json(page, "markdown_lines", lines_json(split_lines(markdown)));
    add_template(out, "report.html", page);
    json_decref(page);
}
