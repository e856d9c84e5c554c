#include "core/png.h"

#include <png.h>

void add_png(struct buffer *out, struct image image)
{
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = image.width,
                     .height = image.height,
                     .format = PNG_FORMAT_RGB};
    png_alloc_size_t bytes = PNG_IMAGE_PNG_SIZE_MAX(png);
    if (!png_image_write_to_memory(&png, buffer_room(out, bytes), &bytes, 0, image.pixel, 0, NULL))
        die("cannot make a PNG: %s", png.message);
    out->length += bytes;
}

struct image decode_png(const struct buffer *png, uint32_t longest_side)
{
    struct image image = {0};
    png_image file = {.version = PNG_IMAGE_VERSION};
    if (png_image_begin_read_from_memory(&file, png->data, png->length) &&
        file.width <= longest_side && file.height <= longest_side) {
        file.format = PNG_FORMAT_RGB;
        image.pixel = xcalloc((size_t)file.width * file.height, sizeof *image.pixel);
        if (png_image_finish_read(&file, NULL, image.pixel, 0, NULL))
            image = (struct image){image.pixel, file.width, file.height};
    }
    png_image_free(&file);
    return image;
}
