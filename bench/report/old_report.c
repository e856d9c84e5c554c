#include "bench/report/old_report.h"

#include "core/text.h"
#include "run/gnuplot_chart.h"

#include <string.h>

static const char before_command[] = ", by:\n\n    ";

static const struct {
    const char *name_end, *phrase[2];
} marks[] = {
    {"/report.md", {"\nMeasured on ", before_command}},
    {"/report.html", {"<title>mazebench: ", "<summary>The summary as Markdown, to paste"}},
    {"/runtime.svg", {"Time ", "; lower is better"}},
    {"/per-cell.svg", {"Time ", "; lower is better"}},
    {"/heatmap.svg", {"Times as long as the fastest", "lower is better"}},
    {"/memory.svg", {"Peak memory", "; lower is better"}},
    {"/processes.svg", {"as a whole process", "lower is better"}},
    {".data", {"\nsolvers = ", "\n# To draw: gnuplot "}},
    {"/style.gp", {"label_of(panel, solver)", "heading_font"}},
    {"/lines.gp", {"load 'style.gp'", "panel_width"}},
    {"/bars.gp", {"load 'style.gp'", "name_width"}},
    {"/heatmap.gp", {"load 'style.gp'", "panel_width"}},
};

static bool has_marks(const struct buffer *text, const char *path)
{
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (ends_with(path, marks[i].name_end))
            return text_has(text, marks[i].phrase[0]) && text_has(text, marks[i].phrase[1]);
    return false;
}

/* Ours is made for pasting into a user's own page, but has no heading and ends with the command. */
static bool is_whole_markdown(const struct buffer *text)
{
    const char *end = text->data + text->length;
    const char *mark = memmem(text->data, text->length, before_command, strlen(before_command));
    if (!mark || text_begins(text, "#"))
        return false;
    const char *command = mark + strlen(before_command);
    return memchr(command, '\n', (size_t)(end - command)) == end - 1;
}

bool is_from_old_report(const struct buffer *text, const char *path)
{
    if (ends_with(path, ".png") || ends_with(path, ".svg"))
        return is_gnuplot_chart(text, path, has_marks, 1.5);
    return has_marks(text, path) && (!ends_with(path, ".md") || is_whole_markdown(text));
}
