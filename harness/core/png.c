#include "core/core.h"

#include <png.h>

void add_png(struct buffer *out, struct image image)
{
    png_image png = {.version = PNG_IMAGE_VERSION, .width = image.width, .height = image.height};
    png.format = PNG_FORMAT_RGB;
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

// NOLINTNEXTLINE(readability-non-const-parameter): libpng fixes the type
static void append_bytes(png_structp png, png_bytep bytes, size_t count)
{
    buffer_add(png_get_io_ptr(png), bytes, count);
}

static void flush_nothing(png_structp png)
{
    (void)png;
}

static void on_failure(png_structp png, const char *cause)
{
    (void)png;
    die("cannot make a PNG: %s", cause);
}

static void write_grey_rows(png_structp png, const uint16_t *value, uint32_t width, uint32_t height,
                            bool is_deep)
{
    AUTO uint8_t *row = xcalloc(width, 2);
    for (uint32_t y = 0; y < height; y++, value += width) {
        for (size_t x = 0; x < width; x++) {
            if (is_deep)
                png_save_uint_16(row + 2 * x, value[x]);
            else
                row[x] = (uint8_t)value[x];
        }
        png_write_row(png, row);
    }
}

/* The last chunk but one is text: this keyword, and the hash of all before that chunk. */
#define HASH_KEYWORD "mazebench"
enum { CHUNK_HEAD = 8, CHUNK_TAIL = 4 };

void add_grey_png(struct buffer *out, const uint16_t *value, uint32_t width, uint32_t height)
{
    bool is_deep = ANY_OF(at, value, (size_t)width * height, *at > UINT8_MAX);
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, on_failure, NULL);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    if (!info)
        die("out of memory: cannot start a PNG");
    size_t first = out->length;
    png_set_write_fn(png, out, append_bytes, flush_nothing);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(png, info, width, height, is_deep ? 16 : 8, PNG_COLOR_TYPE_GRAY,
                 PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    png_write_info(png, info);
    write_grey_rows(png, value, width, height, is_deep);
    png_byte text[sizeof HASH_KEYWORD + HASH_DIGITS] = HASH_KEYWORD;
    memcpy(text + sizeof HASH_KEYWORD,
           hash_of(&(struct buffer){out->data + first, out->length - first, 0}).text, HASH_DIGITS);
    png_write_chunk(png, (png_const_bytep) "tEXt", text, sizeof text);
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
}

bool is_own_grey_png(const struct buffer *png)
{
    const size_t to_digits = CHUNK_HEAD + sizeof HASH_KEYWORD;
    return holds_its_hash(png, to_digits, CHUNK_TAIL + CHUNK_HEAD + CHUNK_TAIL);
}
