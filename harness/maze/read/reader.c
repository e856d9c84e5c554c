#include "maze/read/parts.h"

const char *foreign_input_advice;

static bool load_map(const char *path, struct named_map *map, struct error *error)
{
    struct reader reader;
    if (!reader_open(&reader, map->maze.problem, path, error))
        return false;
    reader.scenario.load = NULL;
    enum read_status status = reader_next(&reader, &map->maze, error);
    map->waters = reader.waters.grid.cells ? maze_share(&reader.waters) : reader.waters;
    reader_close(&reader);
    drop_further_starts(&map->maze);
    if (status == READ_END)
        return error_set(error, "%s: there is no map in it", path);
    return status == READ_MAZE;
}

struct reader reader_on(const struct problem *problem, int fd, const char *name)
{
    return (struct reader){problem, lines_open(fd, name), .scenario.load = load_map};
}

bool reader_open(struct reader *reader, const struct problem *problem, const char *path,
                 struct error *error)
{
    bool is_file = path && strcmp(path, "-") != 0;
    int fd = is_file ? open(path, O_RDONLY | O_CLOEXEC) : STDIN_FILENO;
    *reader = reader_on(problem, fd, is_file ? path : "<stdin>");
    reader->owns_fd = is_file;
    return fd >= 0 || error_set(error, "%s: cannot open: %s", path, strerror(errno));
}

void reader_close(struct reader *reader)
{
    if (reader->owns_fd)
        close(reader->lines.fd);
    lines_close(&reader->lines);
    scenario_free(&reader->scenario);
    maze_free(&reader->waters);
}

static bool size_by_first_row(struct reader *reader, struct line line, struct maze *maze)
{
    size_t cols = maze->problem->has_values ? 0 : count_cells(line);
    for (struct number_scan scan = {.rest = line};
         maze->problem->has_values && scan_next(&scan) == SCAN_NUMBER;)
        cols++;
    if (cols == 1 && !has_any_shape(maze->problem))
        return refuse_line(reader, 1,
                           "a lone cell or number: this problem's input has no size line, and rows "
                           "of two cells at least");
    size_t rows = has_any_shape(maze->problem) ? MAZE_MAX_CELLS / MAX(cols, 1) : cols;
    const char *refusal = maze_begin(maze, rows, cols);
    if (refusal)
        return refuse_line(reader, 1, "%s", refusal);
    lines_put_back(&reader->lines);
    return true;
}

static bool read_maze(struct reader *reader, struct line_meaning size, struct maze *maze)
{
    reader->size_line = reader->lines.number;
    reader->start_line = reader->goal_line = 0;
    if (!(has_header(reader->problem) ? read_header(reader, size, maze)
                                      : size_by_first_row(reader, size.line, maze)))
        return false;
    reader->size_letter = size.letter;
    reader->last_rows = maze->grid.rows;
    reader->last_cols = maze->grid.cols;
    reader->rows_are_spaced = reader->problem->is_spaced;
    /* A row of values looks like a header, so an extra one is refused only when read as one. */
    return read_rows(reader, maze) && read_footer(reader, maze) &&
           (reader->problem->has_values || check_no_extra_row(reader));
}

static enum read_status read_next(struct reader *reader, struct maze *maze)
{
    reader->titles = (struct titles){0};
    while (!reader->scenario.has_begun) {
        struct line line;
        enum line_status status = lines_next(&reader->lines, LONGEST_TEXT, &line);
        if (status == LINE_TOO_LONG)
            refuse_line(reader, 1, "line is too long: over %d bytes where a size should be",
                        LONGEST_TEXT);
        if (status != LINE_READ)
            return status == LINE_END && check_end(reader) ? READ_END : READ_FAILED;
        struct line_meaning meaning = classify_for(reader->problem, line);
        if (!reader->end_line && opens_maze(reader, meaning))
            return check_opening(reader, meaning) && read_maze(reader, meaning, maze) ? READ_MAZE
                                                                                      : READ_FAILED;
        if (meaning.kind == KIND_TEXT && !reader->end_line && map_starts_at(line))
            return map_read(reader, maze) ? READ_MAZE : READ_FAILED;
        if (reader->mazes == 0 && meaning.kind != KIND_BINARY && scenario_begins_at(reader, line))
            lines_put_back(&reader->lines);
        else if (!pass_line(reader, meaning) || !lines_pass_over(&reader->lines))
            return READ_FAILED;
    }
    return read_next_query(reader, maze);
}

enum read_status reader_next(struct reader *reader, struct maze *maze, struct error *error)
{
    maze->problem = reader->problem;
    maze_free(&reader->waters);
    enum read_status status = read_next(reader, maze);
    reader->mazes += status == READ_MAZE;
    /* A number above the first maze is taken for a count, and other problems begin so. */
    bool may_be_foreign = reader->seems_foreign || (reader->promise_line && reader->mazes <= 1);
    if (status == READ_FAILED)
        error_set(error, foreign_input_advice && may_be_foreign ? "%s (%s)" : "%s",
                  reader->lines.error.text, foreign_input_advice);
    return status;
}

bool read_batch(maze_source *next, const struct problem *problem, const char *path,
                struct batch *batch, struct error *error)
{
    *batch = (struct batch){0};
    struct reader reader;
    if (!reader_open(&reader, problem, path, error))
        return false;
    AUTO_MAZE maze = {0};
    enum read_status status = READ_END;
    for (; (status = next(&reader, &maze, error)) == READ_MAZE; maze = (struct maze){0})
        batch_add(batch, maze);
    reader_close(&reader);
    if (status == READ_FAILED)
        batch_free(batch);
    return status == READ_END;
}
