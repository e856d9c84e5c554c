/* Gathers the values for the template embedded/report.html. */
#include "bench/report/html_page.h"

#include "bench/report/conclusions.h"
#include "bench/report/diff_report.h"
#include "bench/report/result_tables.h"
#include "bench/report/template.h"
#include "bench/results/thumbnail.h"
#include "gen/gen.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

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
    char *caption = ranking_caption(results, points);
    json_t *ranking = make_json("{so so}", "caption", text_json(caption), "table",
                                table_json(ranking_table(results, points)));
    free(caption);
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
    static const char *const descriptions[CHART_COUNT] = {
        [CHART_RUNTIME] = "Time per maze for each solver and family",
        [CHART_PER_CELL] = "Time per cell for each solver and family",
        [CHART_HEAT_MAP] = "Heat map of each solver against the fastest",
        [CHART_WORK] = "Entries queued and cells expanded, per cell, for each solver and family",
        [CHART_MEMORY] = "Peak memory for each solver",
        [CHART_PROCESSES] = "Time per maze for each solver as a whole process",
        [CHART_ENDS] = "Time per query for each solver and kind of ends",
        [CHART_LENGTHS] = "Time per query for each solver, against the length of the route",
    };
    if (chart->svg.length == 0)
        return json_null();
    return make_json("{ss so so so so}", "description", descriptions[kind], "svg",
                     base64_json(&chart->svg), "width", svg_width(&chart->svg), "phone_svg",
                     base64_json(&chart->phone_svg), "phone_width", svg_width(&chart->phone_svg));
}

static char *family_thumbnail(const struct family *family)
{
    enum { SIDE = 41 };
    struct recipe recipe = recipe_for(default_problem(), family, SIDE, SIDE, 1);
    struct maze maze = {0};
    recipe.reachable = true;
    generate(&maze, &recipe, 0);
    char *png = maze_thumbnail(&maze);
    maze_free(&maze);
    return png;
}

static const struct family *built_in_family(const struct point *point)
{
    for (size_t i = 0; point->kind == POINT_FAMILY && i < family_count; i++)
        if (strcmp(families[i].name, point->family) == 0)
            return &families[i];
    return NULL;
}

/* Results from 1.0.0 say nothing about a family, which then speaks for itself. */
static char *point_summary(const struct point *point, const struct family *family)
{
    if (point->about)
        return xformat("%s%s", point->kind == POINT_GENERATOR ? "made by the command " : "",
                       point->about);
    if (point->kind == POINT_FILE)
        return xformat("a file of %s", plural_words(point->mazes, "maze").text);
    return xstrdup(family ? family->summary : "");
}

static json_t *picture_json(const struct point *point)
{
    const struct family *family = built_in_family(point);
    char *png = point->picture ? xstrdup(point->picture)
                : family       ? family_thumbnail(family)
                               : xstrdup("");
    return make_json("{so so so}", "png", taken_json(png), "name", text_json(point->family),
                     "summary", taken_json(point_summary(point, family)));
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

static void set_measurements(json_t *page, const struct results *results,
                             const struct chart charts[CHART_COUNT])
{
    set_json(page, "has_points", json_true());
    set_json(page, "ranking", ranking_json(results, &results->main));
    set_json(page, "process_ranking", ranking_json(results, &results->processes));
    for (enum chart_kind kind = 0; kind < CHART_COUNT; kind++)
        set_json(page, chart_name(kind), chart_json(&charts[kind], kind));
    if (results->entrant_count > 1)
        set_json(page, "ratios",
                 make_json("{ss so sO}", "caption", RATIO_CAPTION, "table",
                           table_json(ratio_table(results)), "heatmap",
                           json_object_get(page, "heatmap")));
    set_json(page, "has_processes", json_boolean(charts[CHART_PROCESSES].svg.length > 0));
    set_json(page, "has_ends", json_boolean(charts[CHART_ENDS].svg.length > 0));
    set_json(page, "has_lengths", json_boolean(charts[CHART_LENGTHS].svg.length > 0));
    if (results->ends.count > 0)
        set_json(page, "ends_table", table_json(query_table(results, &results->ends)));
    set_json(page, "has_monsters", json_boolean(strcmp(problem_name(results), "hdu1026") == 0));
    set_json(page, "has_costs", json_boolean(json_is_false(json_object_get(page, "has_monsters"))));
    set_json(page, "has_work", json_boolean(charts[CHART_WORK].svg.length > 0));
    set_json(page, "work_lesson", taken_json(work_lesson(results)));
    set_json(page, "whole_process", json_boolean(results->whole_process));
    set_json(page, "allowance", json_sprintf("%.0f%%", 100 * LAYOUT_ALLOWANCE));
    set_json(page, "entrants", table_json(entrant_table(results)));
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
    if (results->main.count > 0)
        set_measurements(page, results, charts);
    set_json(page, "machine", table_json(machine_table(results)));
    set_json(page, "command", text_json(context_text(results, "command")));
    set_json(page, "markdown_lines", lines_json(split_lines(markdown)));
    add_template(out, "report.html", page);
    json_decref(page);
}
