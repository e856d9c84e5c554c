#include "bench/results/results.h"
#include "judge/referee/referee.h"

char *maze_thumbnail(const struct maze *maze)
{
    enum { PIXELS = 288 };
    AUTO_BUFFER png = {0};
    struct buffer text = {0};
    add_best_route_png(&png, maze, PIXELS);
    add_base64(&text, &png);
    return buffer_text(&text);
}

enum { PADDING = 64 };

static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";

void add_base64(struct buffer *out, const struct buffer *bytes)
{
    for (size_t at = 0; at < bytes->length; at += 3) {
        size_t left = bytes->length - at;
        uint32_t bits = 0;
        for (size_t i = 0; i < 3; i++)
            bits = bits << 8 | (i < left ? (uint8_t)bytes->data[at + i] : 0U);
        for (size_t i = 0; i < 4; i++)
            buffer_add(out, &digits[i <= left ? bits >> (18 - 6 * i) & 63 : PADDING], 1);
    }
}

bool is_base64(const char *text)
{
    return text[strspn(text, digits)] == '\0';
}

struct buffer from_base64(const char *text)
{
    struct buffer bytes = {0};
    uint32_t bits = 0, count = 0;
    for (const char *digit = NULL; *text && *text != '=' && (digit = strchr(digits, *text));
         text++) {
        bits = bits << 6 | (uint32_t)(digit - digits);
        count += 6;
        if (count >= 8) {
            count -= 8;
            buffer_add(&bytes, &(uint8_t){(uint8_t)(bits >> count)}, 1);
        }
    }
    return bytes;
}
