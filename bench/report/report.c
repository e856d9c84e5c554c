#include "bench/report/report.h"

#include "bench/measure/plan.h"
#include "bench/report/charts.h"
#include "bench/report/conclusions.h"
#include "bench/report/diff_report.h"
#include "bench/report/html_page.h"
#include "bench/report/lesson.h"
#include "bench/report/result_tables.h"
#include "core/text.h"
#include "run/process/process.h"

#include <stdio.h>

/* The terminal and Markdown get the same summary. */
struct format {
    void (*add_text)(struct buffer *, const char *);
    void (*add_table)(struct buffer *, struct table);
    const char *bullet, *after_caption;
};

static const struct format terminal = {add_printable, add_text_table, "", ":\n"};
static const struct format markdown = {add_markdown, add_markdown_table, "- ", ":\n\n"};

static void add_lines(struct buffer *out, const struct format *format, const char *prefix,
                      struct names lines)
{
    for (size_t i = 0; i < lines.count; i++) {
        buffer_printf(out, "%s%s", format->bullet, prefix);
        format->add_text(out, lines.name[i]);
        buffer_puts(out, "\n");
    }
    names_free(&lines);
}

static void add_captioned(struct buffer *out, const struct format *format, const char *caption,
                          struct table table)
{
    buffer_puts(out, "\n");
    format->add_text(out, caption);
    buffer_puts(out, format->after_caption);
    format->add_table(out, table);
}

static void add_ranking(struct buffer *out, const struct format *format,
                        const struct results *results, const struct points *points)
{
    AUTO char *caption = ranking_caption(results, points);
    if (points->count > 0)
        add_captioned(out, format, caption, ranking_table(results, points));
}

static void add_baseline(struct buffer *out, const json_t *baseline)
{
    AUTO char *verdict = baseline_verdict(baseline);
    buffer_puts(out, "\n");
    add_markdown(out, verdict);
    buffer_puts(out, "\n\n");
    add_markdown_table(out, comparison_table(baseline));
    struct names lines = baseline_warnings(baseline);
    buffer_puts(out, lines.count > 0 ? "\n" : "");
    add_lines(out, &markdown, "Warning: ", lines);
}

static void add_summary(struct buffer *out, const struct format *format,
                        const struct results *results)
{
    add_lines(out, format, "", conclusions(results));
    add_lines(out, format, "Warning: ", warnings(results));
    if (results->baseline && format == &markdown)
        add_baseline(out, results->baseline);
    struct selection largest = largest_points(results, &results->main);
    if (has_other_ends(&results->main))
        add_captioned(out, format, QUERY_CAPTION, query_table(results, &results->main));
    else if (largest.count > 1)
        add_captioned(out, format, "Median time per cell", family_table(results));
    if (results->ends.count > 0)
        add_captioned(out, format, QUERY_CAPTION ", by family and by where the start and goal are",
                      query_table(results, &results->ends));
    if (largest.count > 1 && results->competitor_count > 1 && format == &markdown)
        add_captioned(out, format, RATIO_CAPTION, ratio_table(results));
    selection_free(&largest);
    add_ranking(out, format, results, &results->processes);
    add_ranking(out, format, results, &results->main);
}

void print_results(const struct results *results)
{
    struct buffer text = {0};
    add_summary(&text, &terminal, results);
    print_buffer(&text);
}

static void add_markdown_report(struct buffer *out, const struct results *results)
{
    add_summary(out, &markdown, results);
    struct lesson lesson = lesson_of(results);
    if (lesson.point) {
        AUTO char *caption = lesson_caption(&lesson);
        add_captioned(out, &markdown, caption, lesson_table(&lesson));
    }
    add_captioned(out, &markdown, "The solvers", competitor_table(results));
    buffer_puts(out, "\nMeasured on ");
    add_markdown(out, context_text(results, "cpu"));
    buffer_puts(out, " with ");
    add_markdown(out, context_text(results, "compiler"));
    buffer_puts(out, ", by:\n\n    ");
    add_printable(out, context_text(results, "command"));
    buffer_puts(out, "\n");
}

void need_gnuplot(void)
{
    if (!tool_exists("gnuplot"))
        die("the charts need gnuplot, which is not in PATH: install gnuplot-nox (apt) or gnuplot "
            "(dnf, pacman)");
}

static struct words file_name(const char *name, const char *suffix)
{
    struct words file;
    snprintf(file.text, sizeof file.text, "%s%s", name, suffix);
    return file;
}

static void for_each_file(struct out_folder *out, void (*act)(struct out_folder *, const char *))
{
    act(out, "report.html");
    act(out, "report.md");
    for (int kind = 0; kind < CHART_COUNT; kind++) {
        act(out, file_name(chart_types[kind].name, ".png").text);
        act(out, file_name(chart_types[kind].name, ".svg").text);
    }
}

static void claim(struct out_folder *out, const char *name)
{
    out_claim(out, name);
}

void report_claim(struct out_folder *out, const char *scripts)
{
    for_each_file(out, claim);
    claim_plot_folder(out, scripts);
}

void report_remove(struct out_folder *out)
{
    for_each_file(out, out_remove);
}

static void list_file(struct buffer *written, const char *folder, const char *name,
                      const char *rest)
{
    buffer_puts(written, "  ");
    add_printable(written, folder);
    buffer_printf(written, "/%s%s\n", name, rest);
}

/* With no chart to show, an earlier one is removed. */
static void publish_chart(struct out_folder *out, const char *name, const struct chart *chart,
                          struct buffer *written)
{
    struct words png = file_name(name, ".png"), svg = file_name(name, ".svg");
    if (chart->svg.length == 0) {
        out_remove(out, png.text);
        out_remove(out, svg.text);
        return;
    }
    out_write(out, png.text, &chart->png);
    out_write(out, svg.text, &chart->svg);
    list_file(written, out->path, name, ".png and .svg");
}

void report_write(const struct results *results, struct out_folder *out, const char *scripts,
                  struct buffer *written)
{
    struct chart charts[CHART_COUNT] = {0};
    AUTO_BUFFER page = {0}, table = {0};
    AUTO char *title = label_for(out->path);
    /* Everything is drawn before anything is replaced, so a failure leaves the old report whole. */
    draw_charts(charts, results, out, scripts);
    add_markdown_report(&table, results);
    add_page(&page, results, title, charts, buffer_text(&table));
    for (int kind = 0; kind < CHART_COUNT; kind++) {
        publish_chart(out, chart_types[kind].name, &charts[kind], written);
        buffer_free(&charts[kind].png);
        buffer_free(&charts[kind].svg);
        buffer_free(&charts[kind].phone_svg);
    }
    out_write(out, "report.md", &table);
    out_write(out, "report.html", &page);
    list_file(written, out->path, "report", ".md");
    list_file(written, out->path, "report", ".html");
}
