/* Any bytes after a PNG's signature, with the checksums of its chunks put right. */
#include "core/core.h"
#include "maze/read/reader.h"
#include "maze/write/writer.h"
#include "tests/libfuzzer/target.h"

#include <string.h>
#include <unistd.h>

static uint32_t big_endian(const uint8_t *at)
{
    return (uint32_t)at[0] << 24 | (uint32_t)at[1] << 16 | (uint32_t)at[2] << 8 | at[3];
}

static void correct_checksums(uint8_t *chunk, const uint8_t *end)
{
    while (end - chunk >= 12 && big_endian(chunk) <= (size_t)(end - chunk) - 12) {
        uint8_t *sum_at = chunk + 8 + big_endian(chunk);
        uint32_t sum = UINT32_MAX;
        for (const uint8_t *at = chunk + 4; at < sum_at; at++) {
            sum ^= *at;
            for (int bit = 0; bit < 8; bit++)
                sum = sum >> 1 ^ (sum & 1 ? 0xEDB88320 : 0);
        }
        for (int i = 0; i < 4; i++)
            sum_at[i] = (uint8_t)(~sum >> (24 - 8 * i));
        chunk = sum_at + 4;
    }
}

static bool read_png(const struct buffer *png, struct maze *maze)
{
    struct reader reader =
        reader_on(default_problem(), memory_file(png->data, png->length), "image");
    struct error error = {""};
    bool is_read = next_maze_or_image(&reader, maze, &error) == READ_MAZE;
    REQUIRE(is_read || strncmp(error.text, "image: ", 7) == 0);
    close(reader.lines.fd);
    reader_close(&reader);
    return is_read;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    enum { SIGNATURE = 8, MOST_CELLS = 1 << 20 };
    /* A legal size may need more memory than the fuzzer allows. One past the limit may not. */
    uint64_t cells = size >= 24 ? (uint64_t)big_endian(data + 16) * big_endian(data + 20) : 0;
    if (size < 24 || memcmp(data, "\x89PNG", 4) != 0 || memcmp(data + 12, "IHDR", 4) != 0 ||
        (cells > MOST_CELLS && cells <= MAZE_MAX_CELLS))
        return 0;
    struct buffer png = {0}, again = {0};
    struct maze maze = {0}, copy = {0};
    buffer_add(&png, data, size);
    correct_checksums((uint8_t *)png.data + SIGNATURE, (uint8_t *)png.data + size);
    if (read_png(&png, &maze)) {
        add_maze_as_image(&again, &maze);
        REQUIRE(read_png(&again, &copy) && copy.grid.cols == maze.grid.cols);
        REQUIRE(same_text((struct buffer[]){cells_of(&maze)}, (struct buffer[]){cells_of(&copy)}));
    }
    maze_free(&maze);
    maze_free(&copy);
    buffer_free(&png);
    buffer_free(&again);
    return 0;
}
