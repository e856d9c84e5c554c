#include "run/gnuplot_chart.h"

#include "core/text.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static double big_endian_at(const struct buffer *text, size_t at)
{
    uint32_t number = 0;
    for (size_t i = at; i < at + 4; i++)
        number = number << 8 | (uint8_t)text->data[i];
    return number;
}

static bool has_size_of(const struct buffer *png, const char *svg, double scale)
{
    enum { WIDTH_AT = 16, HEIGHT_AT = 20, ROUNDING = 3 };
    static const char mark[] = "viewBox=\"0 0 ";
    const char *box = strstr(svg, mark);
    if (!box || png->length < HEIGHT_AT + 4 || !text_begins(png, "\x89PNG"))
        return false;
    char *rest = NULL;
    double width = strtod(box + strlen(mark), &rest), height = strtod(rest, NULL);
    return fabs(big_endian_at(png, WIDTH_AT) - scale * width) < ROUNDING &&
           fabs(big_endian_at(png, HEIGHT_AT) - scale * height) < ROUNDING;
}

static bool is_our_svg(const struct buffer *text, const char *path, recogniser *has_our_words)
{
    return text_has(text, "<desc>Produced by GNUPLOT") && has_our_words(text, path);
}

bool is_gnuplot_chart(const struct buffer *text, const char *path, recogniser *has_our_words,
                      double png_scale)
{
    if (!ends_with(path, ".png"))
        return is_our_svg(text, path, has_our_words);
    struct buffer svg = {0};
    char *svg_path = xformat("%.*ssvg", (int)(strlen(path) - strlen("png")), path);
    bool is_ours = read_plain_file(svg_path, &svg) && is_our_svg(&svg, svg_path, has_our_words) &&
                   has_size_of(text, buffer_text(&svg), png_scale);
    buffer_free(&svg);
    free(svg_path);
    return is_ours;
}
