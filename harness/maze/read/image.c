#include "maze/read/reader.h"

#include <png.h>

/* A pixel is a grey or three colours, and then perhaps its opacity. */
struct decoding {
    png_structp png;
    struct maze *maze;
    uint8_t *row;           /* as libpng has expanded it */
    size_t channels, bytes; /* the bytes of one channel */
    bool is_mask;
};

/* Sets the error, and leaves the decoding as libpng does. */
PRINTF_LIKE(2) static _Noreturn void refuse_png(png_structp png, const char *format, ...)
{
    struct lines *lines = png_get_error_ptr(png);
    char cause[400];
    FORMAT_INTO(cause, format);
    error_set(&lines->error, "%s: %s", lines->name, cause);
    png_longjmp(png, 1);
}

static void on_damage(png_structp png, const char *cause)
{
    refuse_png(png, "the PNG is damaged: %s", cause);
}

static void ignore_warning(png_structp png, const char *cause)
{
    (void)png, (void)cause;
}

static void supply_bytes(png_structp png, png_bytep into, size_t count)
{
    if (lines_take_bytes(png_get_io_ptr(png), into, count) != count)
        png_error(png, "it ends early");
}

/* One bit to a pixel, for black and white. A palette may give that bit two other greys. */
static bool is_mask(png_structp png, png_infop info)
{
    png_colorp palette = NULL;
    int colours = 0;
    png_get_PLTE(png, info, &palette, &colours);
    while (colours > 0 && palette[colours - 1].red % UINT8_MAX == 0)
        colours--;
    return png_get_bit_depth(png, info) == 1 && colours == 0;
}

static int32_t cost_of_pixel(const struct decoding *image, const uint8_t *pixel, struct place at)
{
    int32_t value[4] = {0};
    for (size_t i = 0; i < image->channels; i++)
        value[i] = image->bytes == 2 ? png_get_uint_16(pixel + 2 * i) : pixel[i];
    if (image->channels % 2 == 0 && value[image->channels - 1] == 0)
        return COST_WALL;
    if (image->channels > 2 && (value[0] != value[1] || value[0] != value[2]))
        refuse_png(image->png,
                   "the PNG is in colour at row %u, column %u, and only a grey says what a cell "
                   "costs. If brighter should cost more, ImageMagick converts it: convert FILE "
                   "-colorspace Gray grey.png",
                   at.row, at.col);
    return image->is_mask ? value[0] > 0 : value[0];
}

/* Reads the pixels from `first` on, `step` apart. An interlaced PNG has seven such passes. */
static void read_pass(const struct decoding *image, struct place first, struct place step)
{
    struct maze *maze = image->maze;
    for (; maze_holds(maze, first); first.row += step.row) {
        const uint8_t *pixel = image->row;
        png_read_row(image->png, image->row, NULL);
        for (struct place at = first; at.col < maze->grid.cols; at.col += step.col) {
            maze_set_code(maze, maze_cell(maze, at), cost_of_pixel(image, pixel, at));
            pixel += image->channels * image->bytes;
        }
    }
}

/* Memory is touched only as rows arrive. */
static void read_pixels(png_structp png, png_infop info, struct decoding *image)
{
    image->is_mask = is_mask(png, info);
    png_set_expand(png);
    png_read_update_info(png, info);
    image->channels = png_get_channels(png, info);
    image->bytes = png_get_bit_depth(png, info) / 8U;
    image->row = xmalloc(png_get_rowbytes(png, info));
    maze_resize(image->maze, CELL_WIDE_COST, image->maze->grid.rows, image->maze->grid.cols);
    bool is_interlaced = png_get_interlace_type(png, info) != PNG_INTERLACE_NONE;
    if (!is_interlaced)
        read_pass(image, (struct place){0, 0}, (struct place){1, 1});
    for (unsigned pass = 0; is_interlaced && pass < PNG_INTERLACE_ADAM7_PASSES; pass++)
        read_pass(image, (struct place){PNG_PASS_START_ROW(pass), PNG_PASS_START_COL(pass)},
                  (struct place){1U << PNG_PASS_ROW_SHIFT(pass), 1U << PNG_PASS_COL_SHIFT(pass)});
}

static bool decode(png_structp png, png_infop info, struct decoding *image)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    if (!image->maze->problem->is_as_drawn)
        refuse_png(png, "this is a PNG, which has no problem's format: leave out --problem");
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /* Gamma, profiles and text are skipped unread. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    const char *refusal =
        maze_begin(image->maze, png_get_image_height(png, info), png_get_image_width(png, info));
    if (refusal)
        refuse_png(png, "%s", refusal);
    read_pixels(png, info, image);
    png_read_end(png, NULL);
    maze_convert(image->maze, CELL_COST);
    return true;
}

static bool read_image(struct lines *lines, struct maze *maze)
{
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, lines, on_damage, ignore_warning);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    if (!info)
        die("out of memory: cannot start to read a PNG");
    png_set_read_fn(png, lines, supply_bytes);
    struct decoding image = {.png = png, .maze = maze};
    bool is_read = decode(png, info, &image);
    png_destroy_read_struct(&png, &info, NULL);
    free(image.row);
    return is_read;
}

/* A first line of three numbers or more between commas or tabs, which no size line has. */
static bool begins_as_table(const struct lines *lines)
{
    size_t length = 0, gaps = 0;
    const char *text = lines->text.data;
    for (; length < lines->text.length && strchr("0123456789.,;\t -", text[length]); length++)
        gaps +=
            length > 0 && strchr(",;\t", text[length - 1]) && isdigit((unsigned char)text[length]);
    return gaps >= 2 && (length == lines->text.length || strchr("\r\n", text[length]));
}

/* What to do with costs in a format that is not read. NULL for any other file. */
static const char *advice_on_format(struct lines *lines)
{
    static const char *const pictures[] = {"P2\n", "P3\n", "P4\n", "P5",   "P6", "\xFF\xD8\xFF",
                                           "II*",  "MM",   "GIF8", "RIFF", "BM"};
    if (ANY_OF(opening, pictures, COUNT_OF(pictures), lines_begin_with(lines, *opening)))
        return "this seems to be a picture, and the only kind that is read is PNG. ImageMagick "
               "converts it: convert FILE costs.png";
    if (!begins_as_table(lines))
        return NULL;
    return "this seems to be a table of costs, and those are read only from a PNG. For whole "
           "numbers up to 65,535 between commas, this makes one: python3 -c \"import numpy, "
           "PIL.Image; PIL.Image.fromarray(numpy.loadtxt('FILE', 'uint16', "
           "delimiter=',')).save('costs.png')\"";
}

enum read_status next_maze_or_image(struct reader *reader, struct maze *maze, struct error *error)
{
    struct lines *lines = &reader->lines;
    if ((reader->mazes == 0 || reader->holds_images) && lines_begin_with(lines, "\x89PNG")) {
        reader->holds_images = true;
        maze->problem = reader->problem;
        bool is_read = read_image(lines, maze);
        reader->mazes += is_read;
        *error = lines->error;
        return is_read ? READ_MAZE : READ_FAILED;
    }
    /* A maze's title may begin as a picture does, so the file is tried as text first. */
    const char *advice = reader->mazes == 0 ? advice_on_format(lines) : NULL;
    enum read_status status = reader->holds_images ? READ_END : reader_next(reader, maze, error);
    if (status == READ_FAILED && advice && reader->problem->is_as_drawn)
        error_set(error, "%s: %s", lines->name, advice);
    return status;
}
