#include "maze/problem/promises.h"
#include "maze/read/parts.h"

enum { LONGEST_PADDING = 4096 };

/* If the line starts with `word`, moves past it and the blanks after it. */
static bool take_word(struct line *line, const char *word)
{
    size_t length = strlen(word);
    struct line text = trim_line(*line);
    if (text.length < length || memcmp(text.text, word, length) != 0)
        return false;
    *line = trim_line((struct line){text.text + length, text.length - length});
    return true;
}

bool map_starts_at(struct line line)
{
    return take_word(&line, "type") && take_word(&line, "octile") && line.length == 0;
}

bool map_is_mentioned(struct line line)
{
    for (; line.length > 0; line.text++, line.length--) {
        struct line rest = line;
        if (*line.text == 't' && take_word(&rest, "type") && take_word(&rest, "octile"))
            return true;
    }
    return false;
}

/* As lines_next, for the first line that is not blank. */
static enum line_status pass_blank_lines(struct lines *lines, size_t longest, struct line *line)
{
    enum line_status status = LINE_READ;
    while ((status = lines_next(lines, longest + LONGEST_PADDING, line)) == LINE_READ &&
           trim_line(*line).length == 0)
        if (!lines_pass_over(lines))
            return LINE_FAILED;
    return status;
}

/* Gives the next line that is not blank, trimmed, and the column at which it starts. */
static bool next_filled_line(struct lines *lines, size_t longest, const char *wanted,
                             struct line *line, size_t *column)
{
    struct line whole;
    enum line_status status = pass_blank_lines(lines, longest, &whole);
    if (status == LINE_END)
        return lines_fail_at(lines, lines->number + 1, 1, "the map ends early: missing %s", wanted);
    if (status != LINE_READ)
        return status == LINE_TOO_LONG && lines_fail(lines, 1, "line is too long for %s", wanted);
    *line = trim_line(whole);
    *column = column_at(whole, line->text);
    return true;
}

static bool read_map_header(struct lines *lines, struct maze *maze)
{
    const char *wanted = "\"height H\", \"width W\" and then \"map\"";
    uint64_t size[2] = {0, 0};
    for (int i = 0; i < 3; i++) {
        struct line line = {"", 0};
        size_t column = 1;
        if (!next_filled_line(lines, 0, wanted, &line, &column))
            return false;
        bool is_width = i < 2 && take_word(&line, "width");
        bool has_word = is_width || take_word(&line, i < 2 ? "height" : "map");
        struct line_meaning rest = classify_line(line);
        if (!has_word || rest.kind != (i < 2 ? KIND_NUMBER : KIND_BLANK))
            return lines_fail(lines, column, "bad map header: expected %s", wanted);
        if (i < 2)
            size[is_width] = rest.number[0];
        const char *refusal = i == 1 ? maze_begin(maze, size[0], size[1]) : NULL;
        if (refusal)
            return lines_fail(lines, column, "%s", refusal);
    }
    return true;
}

/* While a map is read, its water has this cost. */
enum { COST_OF_WATER = SOLVER_MAX_COST };

static void separate_waters(struct maze *maze, struct maze *waters)
{
    if (!memchr(maze->grid.byte, COST_OF_WATER, maze_cells(maze)))
        return;
    *waters = maze_like(maze, maze->grid.rows, maze->grid.cols);
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++) {
        waters->grid.byte[cell] = maze->grid.byte[cell] == COST_OF_WATER ? COST_FREE : COST_WALL;
        maze->grid.byte[cell] = maze->grid.byte[cell] == COST_FREE ? COST_FREE : COST_WALL;
    }
}

static bool read_terrain(struct lines *lines, struct maze *maze, size_t row)
{
    struct line line = {"", 0};
    size_t cols = maze->grid.cols, column = 1;
    if (!next_filled_line(lines, cols, "row", &line, &column))
        return false;
    size_t count = MIN(line.length, cols);
    maze_grow(maze, row * cols, count);
    for (size_t col = 0; col < count; col++) {
        char symbol = line.text[col];
        bool is_open = symbol == '.' || symbol == 'G' || symbol == 'S';
        uint8_t closed = symbol == 'W' ? COST_OF_WATER : SOLVER_WALL;
        maze->grid.byte[row * cols + col] = is_open ? COST_FREE : closed;
        if (is_open || symbol == '@' || symbol == 'O' || symbol == 'T' || symbol == 'W')
            continue;
        const char *first = line.text + col, *end = first;
        utf8_next(&end, line.text + line.length);
        return lines_fail(lines, column + col,
                          "'%s' is not a map cell: expected one of . G S @ O T W",
                          printable_words(first, (size_t)(end - first)).text);
    }
    return line.length == cols ||
           lines_fail(lines, column + count, "row is too %s: %zu cells, expected %zu",
                      line.length < cols ? "short" : "long", line.length, cols);
}

/* Only blank lines, another map or the end of a code block may follow. */
static bool check_nothing_follows(struct lines *lines, char fence, const struct maze *maze)
{
    struct line line;
    enum line_status status = pass_blank_lines(lines, maze->grid.cols, &line);
    if (status == LINE_END || status == LINE_FAILED)
        return status == LINE_END;
    if (!map_starts_at(line) && !closes_fence(maze->problem, line, fence))
        return lines_fail(lines, 1, "extra row: the map's height is %u", maze->grid.rows);
    lines_put_back(lines);
    return true;
}

static void choose_map_ends(struct maze *maze)
{
    AUTO_REGION region = region_round(maze, 0);
    for (uint32_t cell = 0, largest = 0; cell < maze_cells(maze); cell++) {
        if (cell > 0)
            region_move(&region, maze, cell);
        if (region.count <= largest)
            continue;
        largest = region.count;
        maze->query.start = maze->query.goal = cell;
        FOR_EACH (held, region.cell, region.count)
            maze->query.goal = MAX(maze->query.goal, *held);
    }
}

bool map_read(struct reader *reader, struct maze *maze)
{
    struct lines *lines = &reader->lines;
    if (!reader->problem->takes_maps)
        return lines_fail(lines, 1,
                          "this is a Moving AI map, which the input format of %s cannot express: "
                          "leave out --problem",
                          reader->problem->name);
    reader->last_rows = reader->last_cols = 0;
    if (!read_map_header(lines, maze))
        return false;
    for (size_t row = 0; row < maze->grid.rows; row++)
        if (!read_terrain(lines, maze, row))
            return false;
    separate_waters(maze, &reader->waters);
    choose_map_ends(maze);
    return check_nothing_follows(lines, reader->fence, maze);
}
