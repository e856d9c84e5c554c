/* Reads bytes as a maze file, and checks what must hold for any input. */
#ifndef TESTS_LIBFUZZER_READING_H
#define TESTS_LIBFUZZER_READING_H

#include "maze/read/reader.h"
#include "maze/write/writer.h"
#include "tests/libfuzzer/target.h"

#include <regex.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

struct reading {
    struct batch batch; /* the mazes before any refusal */
    bool refused;
    struct error error;
};

/* Each packet of this kind of socket is one read, so `cut` is where the reader must refill. */
static void read_cut(struct reading *reading, const char *text, size_t size, size_t cut)
{
    int ends[2];
    REQUIRE(socketpair(AF_UNIX, SOCK_SEQPACKET, 0, ends) == 0);
    REQUIRE(cut == 0 || write(ends[1], text, cut) == (ssize_t)cut);
    REQUIRE(cut == size || write(ends[1], text + cut, size - cut) == (ssize_t)(size - cut));
    close(ends[1]);
    struct reader reader = reader_on(default_problem(), ends[0], "in");
    struct maze maze = {0};
    enum read_status status = READ_END;
    reading->batch = (struct batch){0};
    while ((status = reader_next(&reader, &maze, &reading->error)) == READ_MAZE) {
        for (uint32_t cell = 0; cell < maze_cells(&maze); cell++)
            REQUIRE(cell_cost(&maze, cell) <= SOLVER_MAX_COST);
        batch_add(&reading->batch, maze_clone(&maze));
    }
    reading->refused = status == READ_FAILED;
    REQUIRE(maze.grid.capacity <= (1 << 16) + 16 * size);
    maze_free(&maze);
    reader_close(&reader);
    close(ends[0]);
}

static void require_same_cells(const struct batch *a, const struct batch *b)
{
    REQUIRE(a->count == b->count);
    for (size_t i = 0; i < a->count; i++) {
        REQUIRE(a->maze[i].grid.rows == b->maze[i].grid.rows &&
                a->maze[i].grid.cols == b->maze[i].grid.cols);
        REQUIRE(memcmp(a->maze[i].grid.byte, b->maze[i].grid.byte, maze_cells(&a->maze[i])) == 0);
    }
}

static void require_place_and_cause(const char *message)
{
    static regex_t form;
    static bool is_compiled;
    if (!is_compiled)
        is_compiled = regcomp(&form, "^in:[1-9][0-9]*:[1-9][0-9]*: [^[:cntrl:]]+$",
                              REG_EXTENDED | REG_NOSUB) == 0;
    REQUIRE(is_compiled && regexec(&form, message, 0, NULL, 0) == 0);
}

/* Returns the mazes that were accepted. Where a read ends must change nothing, and the mazes must
 * come back the same from their clean form. */
static struct batch check_reading(const char *text, size_t size)
{
    size_t cut = 0;
    for (size_t i = 0; i < size; i++)
        cut = cut * 31 + (unsigned char)text[i];
    struct reading whole, pieces, again;
    read_cut(&whole, text, size, 0);
    read_cut(&pieces, text, size, cut % (size + 1));
    require_same_cells(&whole.batch, &pieces.batch);
    REQUIRE(whole.refused == pieces.refused);
    if (whole.refused) {
        REQUIRE(strcmp(whole.error.text, pieces.error.text) == 0);
        require_place_and_cause(whole.error.text);
    }
    struct buffer clean = {0};
    batch_write(&clean, &whole.batch);
    read_cut(&again, buffer_text(&clean), clean.length, 0);
    REQUIRE(!again.refused);
    require_same_cells(&whole.batch, &again.batch);
    buffer_free(&clean);
    batch_free(&pieces.batch);
    batch_free(&again.batch);
    return whole.batch;
}

#endif
