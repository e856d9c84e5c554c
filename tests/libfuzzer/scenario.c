/* Any bytes after the first line of a Moving AI scenario, on a map of 2 rows and 3 columns. */
#include "core/core.h"
#include "tests/libfuzzer/reading.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char map[] = "type octile\nheight 2\nwidth 3\nmap\n.@.\n...\n";
    if (!scenario_map_path)
        scenario_map_path = xformat("/proc/self/fd/%d", memory_file(map, strlen(map)));
    struct buffer text = {0};
    buffer_puts(&text, "version 1\n");
    buffer_add(&text, data, size);
    struct batch batch = check_reading(text.data, text.length);
    for (size_t i = 0; i < batch.count; i++) {
        const struct maze *maze = &batch.maze[i];
        REQUIRE(maze->query.start < maze_cells(maze) && maze->query.goal < maze_cells(maze));
    }
    batch_free(&batch);
    buffer_free(&text);
    return 0;
}
