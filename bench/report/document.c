#include "bench/report/blocks.h"

static const struct renderer {
    void (*add_text)(struct buffer *, const char *);
    void (*add_table)(struct buffer *, struct table);
    const char *after_paragraph, *before_caption, *after_caption, *after_table;
} renderers[] = {
    [TERMINAL] = {add_printable, add_text_table, "\n", "\n", ":\n", ""},
    [MARKDOWN] = {add_markdown, add_markdown_table, "\n\n", "", ":\n\n", "\n"},
    [PAGE] = {add_html, add_html_table, "</p>\n", "<p class=\"about\">", ":</p>\n", ""},
};

void add_paragraph(struct report *report, enum tone tone, const char *format, ...)
{
    static const char *const classes[] = {"",        "lead",         "about",      "evidence",
                                          "warning", "verdict good", "verdict bad"};
    struct buffer *out = &report->text;
    AUTO char *text = FORMATTED(format);
    if (report->format == PAGE)
        buffer_printf(out, "<p class=\"%s\">", classes[tone]);
    else if (tone == WARNING)
        buffer_puts(out, "Warning: ");
    else if (tone == LEAD && report->format == TERMINAL)
        buffer_puts(out, "\n");
    renderers[report->format].add_text(out, text);
    buffer_puts(out, renderers[report->format].after_paragraph);
}

void add_table(struct report *report, const char *caption, struct table table)
{
    const struct renderer *renderer = &renderers[report->format];
    bool has_rows = table.count > table.columns;
    if (caption && has_rows) {
        buffer_puts(&report->text, renderer->before_caption);
        renderer->add_text(&report->text, caption);
        buffer_puts(&report->text, renderer->after_caption);
    }
    renderer->add_table(&report->text, table);
    buffer_puts(&report->text, has_rows ? renderer->after_table : "");
}

/* A passage runs from the line "<!-- NAME -->" to the next such line. */
void add_passage(struct report *report, const char *name)
{
    AUTO char *mark = xformat("<!-- %s -->\n", name);
    const char *start = strstr(asset_named("report.html")->text, mark);
    if (!start)
        die("the page has no passage called %s", name);
    start += strlen(mark);
    const char *end = strstr(start, "<!-- ");
    if (report->format == PAGE)
        buffer_add(&report->text, start, end ? (size_t)(end - start) : strlen(start));
}
