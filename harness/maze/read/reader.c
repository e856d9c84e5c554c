#include "maze/read/parts.h"

const char *foreign_input_advice;

struct reader reader_on(const struct problem *problem, int fd, const char *name)
{
    return (struct reader){.problem = problem, .lines = lines_open(fd, name)};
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

static size_t count_values(struct line line)
{
    size_t count = 0;
    for (struct number_scan scan = {line, 0, 0, 0}; scan_next(&scan) == SCAN_NUMBER;)
        count++;
    return count;
}

static bool size_by_first_row(struct lines *lines, struct line line, struct maze *maze)
{
    size_t side = maze->problem->has_values ? count_values(line) : count_cells(line);
    const char *refusal =
        has_any_shape(maze->problem) ? maze_begin(maze, MAZE_MAX_CELLS / MAX(side, 1), side)
        : side == 1 ? "a lone cell or number: this problem's input has no size line, and "
                      "rows of two cells at least"
                    : maze_begin(maze, side, side);
    if (refusal)
        return lines_fail(lines, 1, "%s", refusal);
    lines_put_back(lines);
    return true;
}

static bool read_maze(struct reader *reader, struct line_meaning size, struct maze *maze)
{
    struct lines *lines = &reader->lines;
    if (reader->promise_line && reader->mazes == reader->promised)
        return lines_fail(lines, size.column,
                          "one maze too many: the count on line %" PRIu64 " is %" PRIu64,
                          reader->promise_line, reader->promised);
    /* The look ahead misses a row that comes after a pause. */
    if (!has_header(reader->problem) && reader->mazes > 0 &&
        lines->number == reader->size_line + reader->last_rows)
        return refuse_extra_row(reader, size.column);
    reader->size_line = lines->number;
    reader->start_line = reader->goal_line = 0;
    struct fields fields;
    if (!(has_header(reader->problem) ? read_header(lines, size, maze, &fields)
                                      : size_by_first_row(lines, size.line, maze)))
        return false;
    reader->size_letter = size.letter;
    reader->last_rows = maze->grid.rows;
    reader->last_cols = maze->grid.cols;
    reader->rows_are_spaced = reader->problem->is_spaced;
    /* A row of values looks like a header, so an extra one is refused only when it is read as one.
     */
    return read_rows(reader, maze) && read_footer(lines, maze, &fields) &&
           (reader->problem->has_values || check_no_extra_row(reader, maze->grid.cols));
}

static enum read_status count_maze(struct reader *reader, bool was_read)
{
    reader->mazes += was_read;
    return was_read ? READ_MAZE : READ_FAILED;
}

static bool load_map(const char *path, struct named_map *map, struct error *error)
{
    struct reader reader;
    if (!reader_open(&reader, map->maze.problem, path, error))
        return false;
    reader.is_map_of_scenario = true;
    enum read_status status = reader_next(&reader, &map->maze, error);
    map->waters = reader.waters.grid.cells ? maze_share(&reader.waters) : reader.waters;
    reader_close(&reader);
    drop_further_starts(&map->maze);
    return status == READ_END ? error_set(error, "%s: there is no map in it", path)
                              : status == READ_MAZE;
}

static enum read_status read_query_line(struct reader *reader, struct maze *maze)
{
    struct lines *lines = &reader->lines;
    for (;;) {
        struct line line;
        enum line_status status = lines_next(lines, LONGEST_TEXT, &line);
        if (status == LINE_TOO_LONG)
            lines_fail(lines, 1, "line is too long for a query");
        if (status != LINE_READ)
            return status == LINE_END ? READ_END : READ_FAILED;
        if (!scenario_skips(line))
            return read_query(&reader->scenario, lines, line, load_map, maze) ? READ_MAZE
                                                                              : READ_FAILED;
        if (!lines_pass_over(lines))
            return READ_FAILED;
    }
}

/* One fractional length anywhere decides the moves of all the queries, so this may read ahead. */
static enum read_status read_next_query(struct reader *reader, struct maze *maze)
{
    struct scenario *scenario = &reader->scenario;
    struct rules octile = reader->problem->scenario_rules;
    enum read_status status = scenario->has_failed ? READ_FAILED : READ_MAZE;
    while (status == READ_MAZE && (scenario->taken == scenario->ahead.count ||
                                   (octile.diagonal && !scenario->has_fractions))) {
        struct maze query = {.problem = reader->problem};
        if ((status = read_query_line(reader, &query)) == READ_MAZE)
            batch_add(&scenario->ahead, query);
    }
    scenario->has_failed = status == READ_FAILED;
    if (scenario->taken == scenario->ahead.count)
        return status;

    maze_free(maze);
    *maze = scenario->ahead.maze[scenario->taken];
    scenario->ahead.maze[scenario->taken++] = (struct maze){0};
    if (scenario->taken == scenario->ahead.count)
        scenario->taken = scenario->ahead.count = 0;
    if (octile.diagonal && scenario->has_fractions)
        maze->query.rules = octile;
    return count_maze(reader, true);
}

static enum read_status read_next(struct reader *reader, struct maze *maze)
{
    struct lines *lines = &reader->lines;
    struct preamble preamble = {0};
    for (;;) {
        struct line line;
        enum line_status status = lines_next(lines, LONGEST_TEXT, &line);
        if (status == LINE_END)
            return check_end(reader, &preamble) ? READ_END : READ_FAILED;
        if (status == LINE_TOO_LONG)
            lines_fail(lines, 1, "line is too long: over %d bytes where a size should be",
                       LONGEST_TEXT);
        if (status != LINE_READ)
            return READ_FAILED;
        struct line_meaning meaning = classify_for(reader->problem, line);
        if (!reader->end_line && opens_maze(reader, meaning))
            return count_maze(reader, check_size_is_no_row(lines, &preamble.mentioned, meaning) &&
                                          read_maze(reader, meaning, maze));
        if (meaning.kind == KIND_TEXT && !reader->end_line && map_starts_at(line))
            return count_maze(reader, map_read(reader, maze));
        bool may_be_query =
            reader->mazes == 0 && !reader->is_map_of_scenario && meaning.kind != KIND_BINARY;
        if (may_be_query && scenario_begins_at(&reader->scenario, lines, line)) {
            lines_put_back(lines);
            return read_next_query(reader, maze);
        }
        if (!pass_line(reader, &preamble, meaning) || !lines_pass_over(lines))
            return READ_FAILED;
    }
}

enum read_status reader_next(struct reader *reader, struct maze *maze, struct error *error)
{
    maze->problem = reader->problem;
    maze_free(&reader->waters);
    enum read_status status =
        (reader->scenario.has_begun ? read_next_query : read_next)(reader, maze);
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
