#include "bench/report/blocks.h"
#include "gen/gen.h"

static const struct family *built_in_family(const struct point *point)
{
    for (size_t i = 0; point->kind == POINT_FAMILY && i < family_count; i++)
        if (strcmp(families[i].name, point->family) == 0)
            return &families[i];
    return NULL;
}

char *point_picture(const struct point *point)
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
char *point_summary(const struct point *point)
{
    const struct family *family = built_in_family(point);
    if (point->about)
        return xformat("%s%s", point->kind == POINT_GENERATOR ? "made by the command " : "",
                       point->about);
    if (point->kind == POINT_FILE)
        return xformat("a file of %s", plural_words(point->mazes, "maze").text);
    return xstrdup(family ? family->summary : "");
}

static void write_picture(struct out_folder *out, const char *name, const struct point *point)
{
    AUTO char *text = point_picture(point);
    AUTO_BUFFER png = from_base64(text);
    if (png.length > 0)
        out_write(out, name, &png);
}

void write_pictures(struct out_folder *out, const struct results *results)
{
    AUTO_SELECTION largest = largest_points(results, &results->main);
    for (size_t p = 0, is_there = true; is_there; p++) {
        AUTO char *name = xformat("plot/maze-%zu.png", p + 1);
        is_there = p < largest.count || exists_in(out->path, name);
        if (p < largest.count)
            write_picture(out, name, largest.point[p]);
        else
            out_remove(out, name);
    }
}

size_t picture_number(const struct results *results, const char *family)
{
    AUTO_SELECTION largest = largest_points(results, &results->main);
    size_t number = 0;
    for (size_t p = 0; p < largest.count; p++) {
        const struct point *point = largest.point[p];
        if (strcmp(point->family, family) == 0 &&
            (point->picture ? *point->picture != '\0' : built_in_family(point) != NULL))
            number = p + 1;
    }
    return number;
}
