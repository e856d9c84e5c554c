/* PNG images in memory, three bytes to a pixel. */
#ifndef CORE_PNG_H
#define CORE_PNG_H

#include "core/buffer.h"

struct colour {
    uint8_t red, green, blue;
};

struct image {
    struct colour *pixel; /* row by row */
    uint32_t width, height;
};

void add_png(struct buffer *out, struct image image);
/* The image is empty if the PNG is damaged or has a longer side. Free its pixels either way. */
struct image decode_png(const struct buffer *png, uint32_t longest_side);

/* Adds a grey PNG, of 8 bits if those hold its values. It ends with a hash of itself. */
void add_grey_png(struct buffer *out, const uint16_t *value, uint32_t width, uint32_t height);
/* Whether it is such a PNG, unchanged. */
bool is_own_grey_png(const struct buffer *png);

#endif
