#include "maze/read/image.h"

#include "maze/read/map.h"

#include <endian.h>
#include <png.h>
#include <stdlib.h>

struct decoding {
    struct lines *lines;
    struct error *error;
};

static void on_damage(png_structp png, const char *cause)
{
    const struct decoding *decoding = png_get_error_ptr(png);
    error_set(decoding->error, "%s: the PNG is damaged: %s", decoding->lines->name, cause);
    png_longjmp(png, 1);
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

/* Sets the maze's size, or returns why the image cannot be one. */
static const char *begin_image(png_structp png, png_infop info, struct maze *maze)
{
    int kind = png_get_color_type(png, info);
    if (kind & PNG_COLOR_MASK_COLOR)
        return "the PNG is in colour or has a palette: save it as grey, with 8 or 16 bits and each "
               "cell's cost as its value";
    if (kind & PNG_COLOR_MASK_ALPHA)
        return "the PNG has an alpha channel: save it as plain grey, with 0 for a wall";
    if (png_get_bit_depth(png, info) < 8)
        return "the PNG has fewer than 8 bits to a pixel, which leaves its costs unclear: save it "
               "with 8 or 16";
    return maze_begin(maze, png_get_image_height(png, info), png_get_image_width(png, info));
}

/* Memory is touched only as rows arrive. */
static void read_pixels(png_structp png, png_infop info, struct maze *maze)
{
    bool is_deep = png_get_bit_depth(png, info) == 16;
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    maze_resize(maze, maze->rows, maze->cols);
    maze->is_image = true;
    maze->wide = xalloc_large(maze_cells(maze) * sizeof *maze->wide);
    for (int pass = 0; pass < passes; pass++)
        for (size_t first = 0; first < maze_cells(maze); first += maze->cols)
            png_read_row(png, is_deep ? (png_bytep)(maze->wide + first) : maze->cost + first, NULL);
    png_read_end(png, NULL);
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
        maze_set_cost(maze, cell, is_deep ? be16toh(maze->wide[cell]) : maze->cost[cell]);
}

static bool decode(png_structp png, png_infop info, struct decoding *decoding, struct maze *maze)
{
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_read_fn(png, decoding->lines, supply_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    /* Gamma, profiles and text are skipped unread. Any fault in the pixels is an error. */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    png_set_benign_errors(png, 0);
    const char *refusal = begin_image(png, info, maze);
    if (refusal)
        return error_set(decoding->error, "%s: %s", decoding->lines->name, refusal);
    read_pixels(png, info, maze);
    return true;
}

static bool read_image(struct lines *lines, struct maze *maze, struct error *error)
{
    if (!takes_families_as_drawn(maze->problem))
        return error_set(error,
                         "%s: this is a PNG, which has no problem's format: leave out --problem",
                         lines->name);
    struct decoding decoding = {lines, error};
    png_structp png =
        png_create_read_struct(PNG_LIBPNG_VER_STRING, &decoding, on_damage, ignore_warning);
    png_infop info = png ? png_create_info_struct(png) : NULL;
    if (!info)
        die("out of memory: cannot start to read a PNG");
    bool is_read = decode(png, info, &decoding, maze);
    png_destroy_read_struct(&png, &info, NULL);
    if (!is_read)
        return false;
    maze_narrow_costs(maze);
    if (maze->cost[maze->start] == COST_WALL || maze->cost[maze->goal] == COST_WALL)
        choose_map_ends(maze);
    return true;
}

enum read_status next_maze_or_image(struct reader *reader, struct maze *maze, struct error *error)
{
    bool may_be_image = reader->mazes == 0 || reader->holds_images;
    if (!may_be_image || !lines_begin_with(&reader->lines, "\x89PNG"))
        return reader->holds_images ? READ_END : reader_next(reader, maze, error);
    reader->holds_images = true;
    maze->problem = reader->problem;
    if (!read_image(&reader->lines, maze, error))
        return READ_FAILED;
    reader->mazes++;
    return READ_MAZE;
}

bool read_mazes_or_images(const struct problem *problem, const char *path, struct batch *batch,
                          struct error *error)
{
    return read_batch_by(next_maze_or_image, problem, path, batch, error);
}
