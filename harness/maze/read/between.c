#include "maze/read/parts.h"

static bool refuse_extra_row(struct reader *reader, size_t column)
{
    if (!has_header(reader->problem))
        return refuse_line(reader, column,
                           "extra row: the maze is square, and line %" PRIu64 " has %u cells",
                           reader->size_line, reader->last_cols);
    return refuse_line(reader, column,
                       "extra row or bad size: line %" PRIu64
                       " promises %u row%s, and a size is %s",
                       reader->size_line, reader->last_rows, reader->last_rows == 1 ? "" : "s",
                       opening_words(reader->problem).text);
}

static bool is_text(struct line_meaning meaning)
{
    return meaning.kind == KIND_TEXT || meaning.kind == KIND_BAD_SIZE;
}

static bool passes_as_title(const struct problem *problem, struct line line)
{
    return may_be_title(line) && !is_only_symbols(problem, line);
}

/* Whether a line that follows a maze reads as one more row of it. "1X2" does, unless the file
 * writes its sizes with a capital X. */
static bool continues_maze(const struct reader *reader, struct line_meaning meaning)
{
    const struct problem *problem = reader->problem;
    bool is_size = fits_header(problem, meaning);
    if ((is_size || closes_input(problem, meaning)) && meaning.letter != 'X')
        return false;
    if (is_text(meaning) && passes_as_title(problem, meaning.line))
        return title_reads_as_row(meaning.line, reader->last_cols);
    bool is_row = is_size ? reader->size_letter != 'X' : is_text(meaning) || meaning.numbers > 0;
    return is_row && (has_header(problem) ? count_cells(meaning.line) == reader->last_cols
                                          : !opened_fence(problem, meaning.line));
}

bool check_no_extra_row(struct reader *reader)
{
    struct lines *lines = &reader->lines;
    while (!lines_would_wait(lines)) {
        struct line line;
        enum line_status status = lines_next(lines, longest_row(reader->last_cols), &line);
        if (status == LINE_END || status == LINE_FAILED)
            return status == LINE_END;
        struct line_meaning meaning = classify_for(reader->problem, line);
        if (meaning.kind != KIND_BLANK || status != LINE_READ) {
            if (continues_maze(reader, meaning))
                return refuse_extra_row(reader, meaning.column);
            lines_put_back(lines);
            break;
        }
        if (!lines_pass_over(lines))
            return false;
        if (!has_header(reader->problem)) /* then only a blank line parts two mazes */
            break;
    }
    return true;
}

static bool refuse_stray_cells(struct reader *reader, size_t column)
{
    AUTO_BUFFER cause = {0};
    buffer_printf(&cause, "bad size: expected %s, ", opening_words(reader->problem).text);
    for (uint32_t i = 0; i < reader->problem->opening_fields; i++)
        buffer_printf(&cause, "%s%s", i > 0 ? " then " : "", field_words(reader->problem, i));
    reader->seems_foreign = reader->mazes == 0;
    if (reader->titles.bad_size.line)
        return refuse_at(reader, reader->titles.bad_size, "%s", buffer_text(&cause));
    if (reader->last_rows > 0 && !reader->titles.first.line)
        return refuse_extra_row(reader, column);
    if (reader->promise_line + 1 == reader->lines.number && reader->promise_line)
        return lines_fail_at(&reader->lines, reader->promise_line, 1, "%s", buffer_text(&cause));
    return refuse_line(reader, column, "%s, before any row", buffer_text(&cause));
}

bool check_end(struct reader *reader)
{
    struct position title = reader->titles.first;
    if (reader->titles.bad_size.line)
        return refuse_stray_cells(reader, 1);
    if (title.line && reader->scenario.has_version && reader->mazes == 0)
        return refuse_at(reader, title,
                         "no query in this scenario: expected a line for each below its version");
    if (title.line)
        return refuse_at(reader, title, "no maze in this text: expected %s below it",
                         !has_header(reader->problem)           ? "rows of cells"
                         : reader->problem->opening_fields == 2 ? "a size line such as \"5 6\""
                                                                : "a size line");
    if (reader->promise_line && reader->promised != reader->mazes)
        return lines_fail_at(&reader->lines, reader->promise_line, 1,
                             "bad size or wrong count: this line promises %" PRIu64
                             " mazes, but the input has %" PRIu64,
                             reader->promised, reader->mazes);
    return true;
}

static bool refuse_as_title(struct reader *reader, struct line_meaning meaning)
{
    bool is_cells = is_only_cells(meaning.line) || is_only_symbols(reader->problem, meaning.line);
    if (is_cells || reader->titles.bad_size.line)
        return refuse_stray_cells(reader, meaning.column);
    struct line line = trim_line(meaning.line);
    return refuse_line(reader, meaning.column,
                       "%s: \"%s\" is not %s alone; if it is a title, start it with \"// \"",
                       reader->mazes > 0 ? "extra row or bad size" : "bad size",
                       printable_words(line.text, line.length).text,
                       opening_words(reader->problem).text);
}

static bool refuse_mentioned_size(struct lines *lines, const struct mentioned_size *size)
{
    return lines_fail_at(lines, size->line, 1,
                         "bad size: a %" PRIu64 "x%" PRIu64 " maze seems to start here, with other "
                         "text round its size; if this is a title, start it with \"// \"",
                         size->rows, size->cols);
}

bool check_opening(struct reader *reader, struct line_meaning size)
{
    /* Below "4 rows, 3 columns", the line "3X3" is the first of the four rows and not a size. */
    const struct mentioned_size *above = &reader->titles.mentioned;
    if (size.letter && above->cols == 3 && size.number[1] == 3 &&
        above->rows_seen + 1 + size.number[0] == above->rows)
        return refuse_mentioned_size(&reader->lines, above);
    if (reader->promise_line && reader->mazes == reader->promised)
        return refuse_line(reader, size.column,
                           "one maze too many: the count on line %" PRIu64 " is %" PRIu64,
                           reader->promise_line, reader->promised);
    /* The look ahead misses a row that comes after a pause. */
    if (!has_header(reader->problem) && reader->mazes > 0 &&
        reader->lines.number == reader->size_line + reader->last_rows)
        return refuse_extra_row(reader, size.column);
    return true;
}

static bool pass_title(struct reader *reader, struct line_meaning meaning)
{
    struct titles *titles = &reader->titles;
    struct position here = {reader->lines.number, meaning.column};
    if (!passes_as_title(reader->problem, meaning.line))
        return refuse_as_title(reader, meaning);
    /* The look ahead misses a row that comes after a pause. */
    if (reader->last_cols > 0 && !titles->first.line && continues_maze(reader, meaning))
        return refuse_extra_row(reader, meaning.column);
    if (title_completes_maze(&titles->mentioned, meaning.line, here.line))
        return refuse_mentioned_size(&reader->lines, &titles->mentioned);
    if (map_is_mentioned(meaning.line) && !is_comment_line(meaning.line))
        return refuse_at(reader, here,
                         "bad map header: expected \"type octile\" alone on its line");
    titles->first = titles->first.line ? titles->first : here;
    titles->bad_size = meaning.kind == KIND_BAD_SIZE ? here : (struct position){0};
    return true;
}

/* Any input may begin with the number of its mazes, unless that could be a size. */
static bool is_count(const struct reader *reader, struct line_meaning meaning)
{
    return meaning.kind == KIND_NUMBER && reader->mazes == 0 && !reader->promise_line &&
           (reader->problem->framing == FRAMING_COUNTED || reader->problem->opening_fields > 1);
}

bool opens_maze(const struct reader *reader, struct line_meaning meaning)
{
    const struct problem *problem = reader->problem;
    if (!has_header(problem))
        return (meaning.numbers > 0 || is_text(meaning)) &&
               !passes_as_title(problem, meaning.line) && !opened_fence(problem, meaning.line);
    return fits_header(problem, meaning) && !closes_input(problem, meaning) &&
           !is_count(reader, meaning);
}

bool pass_line(struct reader *reader, struct line_meaning meaning)
{
    bool ends_block = closes_fence(reader->problem, meaning.line, reader->fence);
    if (opened_fence(reader->problem, meaning.line))
        reader->fence = (char)(ends_block ? '\0' : opened_fence(reader->problem, meaning.line));
    if (meaning.kind == KIND_BLANK || ends_block)
        return true;
    if (meaning.kind == KIND_BINARY)
        return refuse_line(reader, 1,
                           "zero bytes: this is not text, or is UTF-16 without a byte-order mark");
    bool is_closing = closes_input(reader->problem, meaning) && !is_count(reader, meaning);
    bool may_close_again = reader->problem->field_count > reader->problem->opening_fields;
    if (reader->end_line && meaning.kind != KIND_END_MARK && !(is_closing && may_close_again))
        return refuse_line(reader, meaning.column,
                           "text after the end of the input on line %" PRIu64, reader->end_line);
    if (meaning.kind == KIND_END_MARK || is_closing) {
        reader->end_line = reader->lines.number;
        /* A closing "0 0" may have a comment above it, like any size line. */
        if (is_closing && reader->mazes > 0 && !reader->titles.bad_size.line)
            reader->titles = (struct titles){0};
    } else if (is_count(reader, meaning)) {
        reader->promised = meaning.number[0];
        reader->promise_line = reader->lines.number;
    } else if (meaning.kind == KIND_NUMBER || meaning.kind == KIND_SIZE) {
        return refuse_stray_cells(reader, meaning.column);
    } else {
        return pass_title(reader, meaning);
    }
    return true;
}
