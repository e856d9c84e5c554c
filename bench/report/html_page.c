#include "bench/report/html_page.h"

#include "bench/report/conclusions.h"
#include "bench/results/thumbnail.h"
#include "core/assets.h"
#include "core/base64.h"
#include "gen/gen.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void add_element(struct buffer *out, const char *tag, const char *attributes,
                        const char *text)
{
    buffer_printf(out, "<%s%s>", tag, attributes);
    add_html(out, text);
    buffer_printf(out, "</%s>\n", tag);
}

static void add_section(struct buffer *out, const char *heading, const char *explanation)
{
    add_element(out, "h2", "", heading);
    add_element(out, "p", " class=\"about\"", explanation);
}

static void add_head(struct buffer *out, const char *title)
{
    buffer_puts(out, "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
                     "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
                     "<link rel=\"icon\" href=\"data:,\">\n");
    char *full = xformat("mazebench: %s", title);
    add_element(out, "title", "", full);
    buffer_printf(out, "<style>\n%s</style>\n</head>\n<body>\n<main>\n",
                  asset_named("report.css")->text);
    add_element(out, "h1", "", full);
    free(full);
}

static void add_conclusions(struct buffer *out, const struct results *results)
{
    struct names lines = conclusions(results);
    for (size_t i = 0; i < lines.count; i++)
        add_element(out, "p", i == 0 ? " class=\"lead\"" : "", lines.name[i]);
    names_free(&lines);
    lines = warnings(results);
    for (size_t i = 0; i < lines.count; i++)
        add_element(out, "p", " class=\"warning\"", lines.name[i]);
    names_free(&lines);
}

static void add_ranking(struct buffer *out, const struct results *results, const char *heading,
                        const struct points *points)
{
    char *caption = ranking_caption(results, points);
    add_section(out, heading, caption);
    add_html_table(out, ranking_table(results, points));
    free(caption);
}

static long svg_width(const struct buffer *svg)
{
    static const char mark[] = "viewBox=\"0 0 ";
    char head[512];
    snprintf(head, sizeof head, "%.*s",
             (int)(svg->length < sizeof head ? svg->length : sizeof head), svg->data);
    const char *box = strstr(head, mark);
    return box ? strtol(box + strlen(mark), NULL, 10) : 1000;
}

/* As an image, an SVG can run no script, and its ids cannot clash with another's. */
static void add_chart(struct buffer *out, const struct chart *chart, const char *description)
{
    if (chart->svg.length == 0)
        return;
    buffer_puts(out, "<div class=\"wide chart\" tabindex=\"0\"><picture><source "
                     "media=\"(max-width: 600px)\" srcset=\"data:image/svg+xml;base64,");
    add_base64(out, &chart->phone_svg);
    buffer_printf(out,
                  "\"><img style=\"--full:%ldpx;--phone:%ldpx\" alt=\"%s\" "
                  "src=\"data:image/svg+xml;base64,",
                  svg_width(&chart->svg), svg_width(&chart->phone_svg), description);
    add_base64(out, &chart->svg);
    buffer_puts(out, "\"></picture></div>\n");
}

static void add_picture(struct buffer *out, const char *picture, const char *name,
                        const char *summary)
{
    buffer_printf(out,
                  "<figure><img alt=\"A maze and its route\" src=\"data:image/png;base64,%s\">",
                  picture);
    buffer_puts(out, "<figcaption>");
    add_element(out, "strong", "", name);
    add_html(out, summary);
    buffer_puts(out, "</figcaption></figure>\n");
}

static void add_family_picture(struct buffer *out, const struct family *family)
{
    enum { SIDE = 41 };
    struct recipe recipe = recipe_for(family, SIDE, SIDE, 1);
    struct maze maze = {0};
    recipe.reachable = true;
    generate(&maze, &recipe, 0);
    char *picture = maze_thumbnail(&maze);
    add_picture(out, picture, family->name, family->summary);
    free(picture);
    maze_free(&maze);
}

static void add_pictures(struct buffer *out, const struct results *results)
{
    struct selection largest = largest_points(results, &results->main);
    add_section(out, "The mazes",
                "A small maze of each family, with its quickest route. Walls are dark, and a "
                "stronger monster is a deeper orange. A large file shows arrival times.");
    buffer_puts(out, "<div class=\"pictures\">\n");
    for (size_t p = 0; p < largest.count; p++) {
        const struct point *point = largest.point[p];
        if (point->picture)
            add_picture(out, point->picture, point->family, "the file's first maze");
        for (size_t i = 0; !point->picture && i < family_count; i++)
            if (strcmp(families[i].name, point->family) == 0)
                add_family_picture(out, &families[i]);
    }
    buffer_puts(out, "</div>\n");
    selection_free(&largest);
}

static void add_growth(struct buffer *out, const struct results *results)
{
    struct buffer table = {0};
    add_html_table(&table, growth_table(results));
    if (table.length > 0)
        add_section(out, "Growth",
                    "The exponent of time against cells over the five largest sides, with its 95% "
                    "interval. At 1, time grows in step with the maze.");
    buffer_puts(out, buffer_text(&table));
    buffer_free(&table);
}

static void add_measurements(struct buffer *out, const struct results *results,
                             const struct chart charts[CHART_COUNT])
{
    add_ranking(out, results, "Ranking", &results->main);
    add_section(out, "Time",
                "Every answer was checked against an independent oracle before it was timed. "
                "Solvers took turns in a new order each round. Ratios are paired by round, and ~ "
                "marks one that is no clear difference.");
    add_chart(out, &charts[CHART_RUNTIME], "Time a maze for each solver and family");
    add_chart(out, &charts[CHART_PER_CELL], "Time a cell for each solver and family");
    add_section(out, "Who wins where", "Each family at its largest side.");
    add_chart(out, &charts[CHART_HEAT_MAP], "Heat map of each solver against the fastest");
    if (results->entrant_count > 1) {
        add_element(out, "p", " class=\"about\"", RATIO_CAPTION);
        add_html_table(out, ratio_table(results));
    }
    add_section(out, "Memory", "The most that was held at once, on any maze of the point.");
    add_chart(out, &charts[CHART_MEMORY], "Peak memory for each solver and family");
    add_growth(out, results);
    if (results->processes.count > 0)
        add_ranking(out, results, "Whole processes", &results->processes);
    add_chart(out, &charts[CHART_PROCESSES], "Time a maze for each solver as a whole process");
    add_pictures(out, results);
    add_section(out, "Every point",
                "Choose a heading to sort by it. The counters are the solvers' own, and nothing "
                "is ranked by them.");
    buffer_puts(out, "<div class=\"long\">");
    add_html_table(out, detail_table(results, &results->main));
    buffer_puts(out, "</div>\n");
}

static void add_markdown_source(struct buffer *out, const char *markdown)
{
    buffer_puts(out, "<details><summary>The summary as Markdown, to paste</summary><pre>");
    while (*markdown) {
        size_t length = strcspn(markdown, "\n");
        char *line = xformat("%.*s", (int)length, markdown);
        add_html(out, line);
        buffer_puts(out, "\n");
        markdown += length + (markdown[length] == '\n');
        free(line);
    }
    buffer_puts(out, "</pre></details>\n");
}

void add_page(struct buffer *out, const struct results *results, const char *title,
              const struct chart charts[CHART_COUNT], const char *markdown)
{
    add_head(out, title);
    add_conclusions(out, results);
    if (results->main.count > 0)
        add_measurements(out, results, charts);
    add_element(out, "h2", "", "The machine");
    add_html_table(out, machine_table(results));
    add_section(out, "Repeat this run", "The same command draws the same mazes.");
    add_element(out, "pre", " class=\"command\"", context_text(results, "command"));
    add_markdown_source(out, markdown);
    buffer_printf(out, "</main>\n<script>\n%s</script>\n</body>\n</html>\n",
                  asset_named("report.js")->text);
}
