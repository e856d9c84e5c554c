#include "bench/measure/measure.h"
#include "bench/report/blocks.h"
#include "maze/problem/description.h"

static long svg_width(const struct buffer *svg)
{
    static const char mark[] = "viewBox=\"0 0 ";
    AUTO char *head = xformat("%.*s", (int)MIN(svg->length, 512), svg->data);
    const char *box = strstr(head, mark);
    return box ? strtol(box + strlen(mark), NULL, 10) : 1000;
}

/* As an image, an SVG can run no script, and its ids cannot clash with another's. */
static void add_chart(struct report *report, enum chart_kind kind)
{
    const struct buffer *image = report->chart[kind];
    struct buffer *out = &report->text;
    if (report->format != PAGE || image[SVG].length == 0)
        return;
    buffer_puts(out, "<div class=\"wide chart\" tabindex=\"0\"><picture><source "
                     "media=\"(max-width: 600px)\" srcset=\"data:image/svg+xml;base64,");
    add_base64(out, &image[PHONE_SVG]);
    buffer_printf(out, "\"><img style=\"--full:%ldpx;--phone:%ldpx\" ", svg_width(&image[SVG]),
                  svg_width(&image[PHONE_SVG]));
    buffer_printf(out, "alt=\"%s\" src=\"data:image/svg+xml;base64,", chart_types[kind].heading);
    add_base64(out, &image[SVG]);
    buffer_puts(out, "\"></picture></div>\n");
}

/* The passage that opens the fold has the chart's name. */
static void add_folded_chart(struct report *report, enum chart_kind kind)
{
    if (report->chart[kind][SVG].length == 0)
        return;
    add_passage(report, chart_types[kind].name);
    add_chart(report, kind);
    add_passage(report, "end fold");
}

/* A file may be a map or an image, which has no monsters. */
static void add_problem(struct report *report)
{
    const struct results *results = report->results;
    bool has_rules = needs_of_rules(rules_of(results)) != 0;
    bool has_monsters = !has_rules && strcmp(problem_name(results), "hdu1026") == 0;
    FOR_EACH (at, results->main.point, results->main.count)
        has_monsters &= at->kind != POINT_FILE && at->max_cost <= SOLVER_MAX_COST;
    add_passage(report, has_scenario(results) ? "scenario" : has_monsters ? "monsters" : "grid");
    AUTO char *rules = rules_text(rules_of(results));
    if (has_rules && report->format == PAGE)
        add_paragraph(report, PLAIN, "The rules of this run are: %s.", rules);
}

static void add_lesson(struct report *report)
{
    add_comparison(report);
    add_passage(report, "side by side");
    add_chart(report, CHART_CLASSICS);
    add_passage(report, "group");
    add_problem(report);
    add_passage(report, "lesson table");
    add_explanations(report);
    add_passage(report, "side by side");
    add_chart(report, CHART_STEPS_BY_SIZE);
    add_chart(report, CHART_STEPS_BY_COST);
    add_passage(report, "end group");
    if (report->format == PAGE)
        add_surprises(report);
    add_passage(report, "all the solvers");
}

static void add_main_charts(struct report *report)
{
    if (report->results->competitor_count > 1)
        add_chart(report, CHART_HEAT_MAP);
    add_passage(report, "end group");
    add_folded_chart(report, CHART_PER_CELL);
    if (report->chart[CHART_PER_CELL][SVG].length == 0)
        add_chart(report, CHART_RUNTIME);
    if (report->chart[CHART_LENGTHS][SVG].length > 0)
        add_passage(report, "lengths");
    add_chart(report, CHART_LENGTHS);
}

/* What few will read is folded away. */
static void add_folds(struct report *report)
{
    add_passage(report, "more");
    add_pictures(report);
    add_passage(report, "end group");
    add_table(report, NULL, competitor_table(report->results));
    add_passage(report, "end fold");
    add_folded_chart(report, CHART_COSTS);
    add_folded_chart(report, CHART_WORK);
    add_folded_chart(report, CHART_ENDS);
    add_folded_chart(report, CHART_MEMORY);
    if (report->results->processes.count > 0) {
        add_passage(report, "processes");
        add_ranking(report, &report->results->processes);
        add_passage(report, "end fold");
    }
    if (report->chart[CHART_PER_CELL][SVG].length > 0) {
        add_passage(report, "growth");
        add_chart(report, CHART_RUNTIME);
        add_table(report,
                  "The power of the number of cells that best fits the largest sides, with its 95% "
                  "interval",
                  growth_table(report));
        add_passage(report, "end fold");
    }
    add_passage(report, "every point");
    add_table(report, NULL, detail_table(report->results));
    add_passage(report, "end every point");
}

static void add_blocks(struct report *report)
{
    const struct results *results = report->results;
    add_cross_check(report);
    if (results->baseline && report->format != TERMINAL)
        add_baseline(report, results->baseline);
    add_warnings(report);
    if (report->lesson)
        add_lesson(report);
    add_conclusions(report);
    if (!has_times(results)) {
        add_ranking(report, &results->main);
        return;
    }
    if (!report->lesson)
        add_problem(report);
    add_passage(report, "before the ranking");
    add_ranking(report, &results->main);
    add_passage(report, "ranking");
    add_trade_offs(report);
    if (report->format == PAGE) {
        add_main_charts(report);
        add_folds(report);
    } else {
        add_times(report);
    }
}

static struct report report_on(const struct results *results)
{
    struct points largest = largest_points(results, &results->main);
    return (struct report){results, largest, rank_competitors(results, largest),
                           .lesson = lesson_point(results)};
}

void print_results(const struct results *results)
{
    struct report report = report_on(results);
    add_blocks(&report);
    print_buffer(&report.text);
    FREE_ALL(report.largest.point, report.standing);
}

static struct buffer as_markdown(struct report report)
{
    const json_t *context = report.results->context;
    report.format = MARKDOWN;
    add_blocks(&report);
    add_ranking(&report, &report.results->processes);
    add_table(&report, "The solvers", competitor_table(report.results));
    add_paragraph(&report, PLAIN, "Measured on %s with %s, by:", text_in(context, "cpu"),
                  text_in(context, "compiler"));
    add_text_line(&report.text, "    %s", text_in(context, "command"));
    return report.text;
}

static struct buffer as_page(struct report report, const char *title)
{
    struct buffer *out = &report.text;
    report.format = PAGE;
    add_passage(&report, "head");
    buffer_puts(out, "<title>mazebench: ");
    add_html(out, title);
    buffer_printf(out, "</title>\n<style>\n%s</style>\n", asset_named("report.css")->text);
    buffer_puts(out, "</head>\n<body>\n<main>\n<h1>mazebench: ");
    add_html(out, title);
    buffer_puts(out, "</h1>\n");
    add_blocks(&report);
    add_passage(&report, "machine");
    add_table(&report, NULL, machine_table(report.results));
    add_passage(&report, "command");
    add_html(out, text_in(report.results->context, "command"));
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
    publish_charts(&(struct report){0}, out);
}

void report_write(const struct results *results, struct out_folder *out,
                  struct chart_options options, struct buffer *written)
{
    struct report report = report_on(results);
    AUTO char *title = label_for(out->path);
    /* Everything is drawn before anything is replaced, so a failure leaves the old report whole. */
    draw_charts(&report, out, options);
    AUTO_BUFFER markdown = as_markdown(report), page = as_page(report, title);
    publish_charts(&report, out);
    FREE_ALL(report.largest.point, report.standing);
    out_write(out, "report.md", &markdown);
    out_write(out, "report.html", &page);
    add_text_line(written,
                  "Wrote the report to %s/report.html and report.md, with each chart as %s.",
                  out->path, options.wants_pdf ? "PNG, SVG and PDF" : "PNG and SVG");
}
