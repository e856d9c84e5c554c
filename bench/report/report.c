#include "bench/measure/measure.h"
#include "bench/report/blocks.h"
#include "maze/problem/description.h"

struct report {
    struct document document;
    const struct results *results;
    const struct chart *charts; /* only for the page */
};

static long svg_width(const struct buffer *svg)
{
    static const char mark[] = "viewBox=\"0 0 ";
    AUTO char *head = xformat("%.*s", (int)(svg->length < 512 ? svg->length : 512), svg->data);
    const char *box = strstr(head, mark);
    return box ? strtol(box + strlen(mark), NULL, 10) : 1000;
}

static bool has_chart(const struct report *report, enum chart_kind kind)
{
    return report->charts && report->charts[kind].image[SVG].length > 0;
}

/* As an image, an SVG can run no script, and its ids cannot clash with another's. The passages
 * around it may be NULL. */
static void add_chart(struct report *report, const char *before, enum chart_kind kind,
                      const char *after)
{
    if (!has_chart(report, kind))
        return;
    const struct buffer *image = report->charts[kind].image;
    struct buffer *out = &report->document.text;
    if (before)
        add_passage(&report->document, before);
    buffer_puts(
        out,
        "<div class=\"wide chart\" tabindex=\"0\"><picture><source media=\"(max-width: 600px)\" "
        "srcset=\"data:image/svg+xml;base64,");
    add_base64(out, &image[PHONE_SVG]);
    buffer_printf(
        out,
        "\"><img style=\"--full:%ldpx;--phone:%ldpx\" alt=\"%s\" src=\"data:image/svg+xml;base64,",
        svg_width(&image[SVG]), svg_width(&image[PHONE_SVG]), chart_types[kind].heading);
    add_base64(out, &image[SVG]);
    buffer_puts(out, "\"></picture></div>\n");
    if (after)
        add_passage(&report->document, after);
}

/* A file may be a map or an image, which has no monsters. */
static void add_problem(struct document *document, const struct results *results)
{
    bool has_rules = needs_of_rules(rules_of(results)) != 0;
    bool has_monsters = !has_rules && strcmp(problem_name(results), "hdu1026") == 0;
    FOR_EACH (at, results->main.point, results->main.count)
        has_monsters &= at->kind != POINT_FILE && at->max_cost <= SOLVER_MAX_COST;
    add_passage(document, has_scenario(results) ? "scenario" : has_monsters ? "monsters" : "grid");
    if (has_rules && document->format == PAGE) {
        AUTO char *rules = rules_text(rules_of(results));
        add_paragraph(document, PLAIN, xformat("The rules of this run are: %s.", rules));
    }
}

static void add_lesson(struct report *report)
{
    struct document *document = &report->document;
    add_paragraph(document, LEAD, lesson_lead(report->results));
    add_table(document, NULL, lesson_table(report->results));
    add_passage(document, "side by side");
    add_chart(report, NULL, CHART_CLASSICS, NULL);
    add_passage(document, "group");
    add_problem(document, report->results);
    add_passage(document, "lesson table");
    add_explanations(document, report->results);
    add_passage(document, "side by side");
    add_chart(report, NULL, CHART_STEPS_BY_SIZE, NULL);
    add_chart(report, NULL, CHART_STEPS_BY_COST, NULL);
    add_passage(document, "end group");
    add_surprises(document, report->results);
    add_passage(document, "all the solvers");
}

static void add_ranking(struct report *report, const struct points *points)
{
    if (points->count > 0)
        add_table(&report->document, ranking_caption(report->results, points),
                  ranking_table(report->results, points));
}

/* The page has charts in place of these. */
static void add_times(struct document *document, const struct results *results)
{
    AUTO_SELECTION largest = largest_points(results, &results->main);
    if (largest.count > 1)
        add_table(document, xformat("Time per %s", unit_name(results)),
                  time_table(results, &results->main));
    if (document->format == TERMINAL)
        return;
    add_table(document, xstrdup("Time per query, by where the start and the goal are"),
              time_table(results, &results->ends));
    if (largest.count > 1 && results->competitor_count > 1)
        add_table(
            document,
            xstrdup("Times as long as the fastest, with 95% intervals; ~ is no clear difference"),
            ratio_table(results));
}

static void add_pictures(struct document *document, const struct results *results)
{
    AUTO_SELECTION largest = largest_points(results, &results->main);
    struct buffer *out = &document->text;
    add_passage(document, "pictures");
    for (size_t p = 0; p < largest.count; p++) {
        AUTO char *png = point_picture(largest.point[p]),
                  *summary = point_summary(largest.point[p]);
        buffer_puts(out, "<figure>");
        if (*png)
            buffer_printf(
                out, "<img alt=\"A maze and its route\" src=\"data:image/png;base64,%s\">", png);
        buffer_puts(out, "<figcaption><strong>");
        add_html(out, largest.point[p]->family);
        buffer_puts(out, "</strong>");
        add_html(out, summary);
        buffer_puts(out, "</figcaption></figure>\n");
    }
    add_passage(document, "end group");
    add_table(document, NULL, competitor_table(results));
    add_passage(document, "end fold");
}

/* What few will read is folded away. */
static void add_charts(struct report *report)
{
    struct document *document = &report->document;
    const struct results *results = report->results;
    bool is_by_cell = has_chart(report, CHART_PER_CELL);
    if (results->competitor_count > 1)
        add_chart(report, NULL, CHART_HEAT_MAP, NULL);
    add_passage(document, "end group");
    if (is_by_cell)
        add_chart(report, "per cell", CHART_PER_CELL, "end fold");
    else
        add_chart(report, NULL, CHART_RUNTIME, NULL);
    add_chart(report, "lengths", CHART_LENGTHS, NULL);
    add_passage(document, "more");
    add_pictures(document, results);
    add_chart(report, "costs", CHART_COSTS, "end fold");
    add_chart(report, "work", CHART_WORK, "end fold");
    add_chart(report, "ends", CHART_ENDS, "end fold");
    add_chart(report, "memory", CHART_MEMORY, "end fold");
    if (results->processes.count > 0) {
        add_passage(document, "processes");
        add_ranking(report, &results->processes);
        add_passage(document, "end fold");
    }
    if (is_by_cell) {
        add_chart(report, "growth", CHART_RUNTIME, NULL);
        add_table(document,
                  xstrdup("The power of the number of cells that best fits the largest sides, with "
                          "its 95% interval"),
                  growth_table(results));
        add_passage(document, "end fold");
    }
    add_passage(document, "every point");
    add_table(document, NULL, detail_table(results));
    add_passage(document, "end group");
    add_passage(document, "end fold");
}

static void add_blocks(struct report *report)
{
    struct document *document = &report->document;
    const struct results *results = report->results;
    add_cross_check(document, results);
    if (results->baseline && document->format != TERMINAL)
        add_baseline(document, results->baseline);
    add_warnings(document, results);
    if (lesson_point(results))
        add_lesson(report);
    add_conclusions(document, results);
    if (!has_times(results)) {
        add_ranking(report, &results->main);
        return;
    }
    if (!lesson_point(results))
        add_problem(document, results);
    add_passage(document, "side by side");
    add_passage(document, "group");
    add_ranking(report, &results->main);
    add_passage(document, "ranking");
    add_table(document, xstrdup("Preparing a map, which the ranking leaves out"),
              preparation_table(results));
    add_table(document, xstrdup("The routes of inexact solvers, against the best"),
              inexact_table(results));

    if (document->format == PAGE)
        add_charts(report);
    else
        add_times(document, results);
}

void print_results(const struct results *results)
{
    struct report report = {{.format = TERMINAL}, .results = results};
    add_blocks(&report);
    print_buffer(&report.document.text);
}

static struct buffer markdown_report(const struct results *results)
{
    struct report report = {{.format = MARKDOWN}, .results = results};
    add_blocks(&report);
    add_ranking(&report, &results->processes);
    add_table(&report.document, xstrdup("The solvers"), competitor_table(results));
    add_paragraph(&report.document, PLAIN,
                  xformat("Measured on %s with %s, by:", context_text(results, "cpu"),
                          context_text(results, "compiler")));
    buffer_puts(&report.document.text, "    ");
    add_printable(&report.document.text, context_text(results, "command"));
    buffer_puts(&report.document.text, "\n");
    return report.document.text;
}

static struct buffer page_report(const struct results *results, const char *title,
                                 const struct chart charts[CHART_COUNT])
{
    struct report report = {{.format = PAGE}, results, charts};
    struct buffer *out = &report.document.text;
    AUTO_BUFFER name = {0};
    add_html(&name, title);
    add_passage(&report.document, "head");
    buffer_printf(
        out,
        "<title>mazebench: "
        "%s</title>\n<style>\n%s</style>\n</head>\n<body>\n<main>\n<h1>mazebench: %s</h1>\n",
        buffer_text(&name), asset_named("report.css")->text, buffer_text(&name));
    add_blocks(&report);
    add_passage(&report.document, "machine");
    add_table(&report.document, NULL, machine_table(results));
    add_passage(&report.document, "command");
    add_html(out, context_text(results, "command"));
    buffer_printf(out, "</pre></details>\n</main>\n<script>\n%s</script>\n</body>\n</html>\n",
                  asset_named("report.js")->text);
    return *out;
}

void need_gnuplot(void)
{
    if (!tool_exists("gnuplot"))
        die("the charts need gnuplot, which is not in PATH: install gnuplot-nox (apt) or gnuplot "
            "(dnf, pacman)");
}

void report_claim(struct out_folder *out, struct chart_options options)
{
    out_claim(out, "report.html");
    out_claim(out, "report.md");
    claim_charts(out, options);
}

void report_remove(struct out_folder *out)
{
    out_remove(out, "report.html");
    out_remove(out, "report.md");
    publish_charts((struct chart[CHART_COUNT]){0}, out);
}

void report_write(const struct results *results, struct out_folder *out,
                  struct chart_options options, struct buffer *written)
{
    struct chart charts[CHART_COUNT] = {0};
    AUTO char *title = label_for(out->path);
    /* Everything is drawn before anything is replaced, so a failure leaves the old report whole. */
    draw_charts(charts, results, out, options);
    AUTO_BUFFER markdown = markdown_report(results), page = page_report(results, title, charts);
    publish_charts(charts, out);
    out_write(out, "report.md", &markdown);
    out_write(out, "report.html", &page);
    buffer_puts(written, "Wrote the report to ");
    add_printable(written, out->path);
    buffer_printf(written, "/report.html and report.md, with each chart as %s.\n",
                  options.wants_pdf ? "PNG, SVG and PDF" : "PNG and SVG");
}
