#include "bench/report/blocks.h"
#include "gen/gen.h"

static const struct family *built_in_family(const struct point *point)
{
    return FIRST_OF(at, families, family_count,
                    point->kind == POINT_FAMILY && strcmp(at->name, point->family) == 0);
}

/* A PNG in base64; empty for a family that this release does not know. Free it. */
static char *point_picture(const struct point *point)
{
    enum { SIDE = 41 };
    const struct family *family = built_in_family(point);
    if (point->picture || !family)
        return xstrdup(point->picture ? point->picture : "");
    struct recipe recipe = recipe_for(default_problem(), family, SIDE, SIDE, 1);
    AUTO_MAZE maze = {0};
    recipe.reachable = true;
    generate(&maze, &recipe, 0);
    return maze_thumbnail(&maze);
}

/* Results from 1.0.0 say nothing about a family, which then speaks for itself. */
static char *point_summary(const struct point *point)
{
    const struct family *family = built_in_family(point);
    if (point->about)
        return xformat("%s%s", point->kind == POINT_GENERATOR ? "made by the command " : "",
                       point->about);
    if (point->kind == POINT_FILE)
        return xformat("a file of %s", plural_words(point->mazes, "maze").text);
    return xstrdup(family ? family->summary : "");
}

void add_pictures(struct report *report)
{
    struct buffer *out = &report->text;
    FOR_EACH (at, report->largest.point, report->largest.count) {
        AUTO char *png = point_picture(at), *summary = point_summary(at);
        buffer_puts(out, "<figure>");
        if (*png)
            buffer_printf(
                out, "<img alt=\"A maze and its route\" src=\"data:image/png;base64,%s\">", png);
        buffer_puts(out, "<figcaption><strong>");
        add_html(out, at->family);
        buffer_puts(out, "</strong>");
        add_html(out, summary);
        buffer_puts(out, "</figcaption></figure>\n");
    }
}

static struct words picture_file(size_t index)
{
    return words_of("plot/maze-%zu.png", index + 1);
}

void write_pictures(struct out_folder *out, struct points largest)
{
    for (size_t p = 0; p < largest.count; p++) {
        AUTO char *text = point_picture(&largest.point[p]);
        AUTO_BUFFER png = from_base64(text);
        if (png.length > 0)
            out_write(out, picture_file(p).text, &png);
    }
    for (size_t p = largest.count; exists_in(out->path, picture_file(p).text); p++)
        out_remove(out, picture_file(p).text);
}

size_t picture_number(struct points largest, const char *family)
{
    FOR_EACH (point, largest.point, largest.count) {
        bool has_picture =
            point->picture ? *point->picture != '\0' : built_in_family(point) != NULL;
        if (has_picture && strcmp(point->family, family) == 0)
            return (size_t)(point - largest.point) + 1;
    }
    return 0;
}
