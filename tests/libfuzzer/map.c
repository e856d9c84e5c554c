/* Any bytes after the first line of a Moving AI map. */
#include "judge/oracle/oracle.h"
#include "tests/libfuzzer/reading.h"

/* The ends must be the first and last cell of one region, unless there is no open cell. */
static void check_ends(const struct maze *maze)
{
    struct oracle oracle = {0};
    if (oracle_solve(&oracle, maze) == UNREACHABLE)
        REQUIRE(!memchr(maze->grid.byte, COST_FREE, maze_cells(maze)));
    else
        for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
            REQUIRE(oracle.time[cell] == UNREACHABLE ||
                    (cell >= maze->query.start && cell <= maze->query.goal));
    oracle_free(&oracle);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer text = {0};
    buffer_puts(&text, "type octile\n");
    buffer_add(&text, data, size);
    struct batch batch = check_reading(text.data, text.length);
    for (size_t i = 0; i < batch.count; i++)
        check_ends(&batch.maze[i]);
    batch_free(&batch);
    buffer_free(&text);
    return 0;
}
