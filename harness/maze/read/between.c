#include "maze/read/parts.h"

bool refuse_extra_row(struct reader *reader, size_t column)
{
    if (!has_header(reader->problem))
        return lines_fail(&reader->lines, column,
                          "extra row: the maze is square, and line %" PRIu64 " has %u cells",
                          reader->size_line, reader->last_cols);
    return lines_fail(&reader->lines, column,
                      "extra row or bad size: line %" PRIu64 " promises %u row%s, and a size is %s",
                      reader->size_line, reader->last_rows, reader->last_rows == 1 ? "" : "s",
                      header_words(reader->problem).count);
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
    if ((fits_header(reader->problem, meaning) || closes_input(reader->problem, meaning)) &&
        meaning.letter != 'X')
        return false;
    if (is_text(meaning) && passes_as_title(reader->problem, meaning.line))
        return title_reads_as_row(meaning.line, reader->last_cols);
    bool is_row = fits_header(reader->problem, meaning) ? reader->size_letter != 'X'
                                                        : is_text(meaning) || meaning.numbers > 0;
    return is_row &&
           (!has_header(reader->problem) ? !opened_fence(reader->problem, meaning.line)
                                         : count_cells(meaning.line) == reader->last_cols);
}

bool check_no_extra_row(struct reader *reader, size_t cols)
{
    struct lines *lines = &reader->lines;
    while (!lines_would_wait(lines)) {
        struct line line;
        enum line_status status = lines_next(lines, longest_row(cols), &line);
        if (status == LINE_END || status == LINE_FAILED)
            return status == LINE_END;
        struct line_meaning meaning = classify_for(reader->problem, line);
        if (meaning.kind == KIND_BLANK && status == LINE_READ) {
            if (!lines_pass_over(lines))
                return false;
            if (!has_header(reader->problem)) /* then only a blank line parts two mazes */
                break;
            continue;
        }
        if (continues_maze(reader, meaning))
            return refuse_extra_row(reader, meaning.column);
        lines_put_back(lines);
        break;
    }
    return true;
}

static bool refuse_stray_cells(struct reader *reader, const struct preamble *preamble,
                               struct line_meaning meaning)
{
    struct lines *lines = &reader->lines;
    AUTO char *bad_size = xformat("bad size: expected %s, %s", header_words(reader->problem).count,
                                  header_words(reader->problem).order);
    reader->seems_foreign = reader->mazes == 0;
    if (preamble->bad_size_line)
        return lines_fail_at(lines, preamble->bad_size_line, preamble->bad_size_column, "%s",
                             bad_size);
    if (reader->last_rows > 0 && !preamble->first_line)
        return refuse_extra_row(reader, meaning.column);
    if (reader->promise_line + 1 == lines->number && reader->promise_line)
        return lines_fail_at(lines, reader->promise_line, 1, "%s", bad_size);
    return lines_fail(lines, meaning.column, "%s, before any row", bad_size);
}

bool check_end(struct reader *reader, const struct preamble *preamble)
{
    struct lines *lines = &reader->lines;
    if (preamble->bad_size_line)
        return refuse_stray_cells(reader, preamble, (struct line_meaning){.kind = KIND_BLANK});
    if (preamble->first_line && reader->scenario.has_version && reader->mazes == 0)
        return lines_fail_at(
            lines, preamble->first_line, preamble->first_column,
            "no query in this scenario: expected a line for each below its version");
    if (preamble->first_line)
        return lines_fail_at(lines, preamble->first_line, preamble->first_column,
                             "no maze in this text: expected %s below it",
                             !has_header(reader->problem)           ? "rows of cells"
                             : reader->problem->opening_fields == 2 ? "a size line such as \"5 6\""
                                                                    : "a size line");
    if (reader->promise_line && reader->promised != reader->mazes)
        return lines_fail_at(lines, reader->promise_line, 1,
                             "bad size or wrong count: this line promises %" PRIu64
                             " mazes, and %" PRIu64 " follow",
                             reader->promised, reader->mazes);
    return true;
}

static bool refuse_as_title(struct reader *reader, const struct preamble *preamble,
                            struct line_meaning meaning)
{
    if (is_only_cells(meaning.line) || is_only_symbols(reader->problem, meaning.line) ||
        preamble->bad_size_line)
        return refuse_stray_cells(reader, preamble, meaning);
    struct line line = trim_line(meaning.line);
    return lines_fail(&reader->lines, meaning.column,
                      "%s: \"%s\" is not %s alone; if it is a title, start it "
                      "with \"// \"",
                      reader->mazes > 0 ? "extra row or bad size" : "bad size",
                      printable_words(line.text, line.length).text,
                      header_words(reader->problem).count);
}

static bool refuse_mentioned_size(struct lines *lines, const struct mentioned_size *size)
{
    return lines_fail_at(lines, size->line, 1,
                         "bad size: a %" PRIu64 "x%" PRIu64 " maze seems to start here, with other "
                         "text round its size; if this is a title, start it with \"// \"",
                         size->rows, size->cols);
}

/* Below "4 rows, 3 columns", the line "3X3" is the first of the four rows and not a size. */
bool check_size_is_no_row(struct lines *lines, const struct mentioned_size *above,
                          struct line_meaning size)
{
    bool is_row = size.letter && above->cols == 3 && size.number[1] == 3 &&
                  above->rows_seen + 1 + size.number[0] == above->rows;
    return !is_row || refuse_mentioned_size(lines, above);
}

static bool pass_title(struct reader *reader, struct preamble *preamble,
                       struct line_meaning meaning)
{
    struct lines *lines = &reader->lines;
    struct mentioned_size *size = &preamble->mentioned;
    if (!passes_as_title(reader->problem, meaning.line))
        return refuse_as_title(reader, preamble, meaning);
    /* The look ahead misses a row that comes after a pause. */
    if (reader->last_cols > 0 && !preamble->first_line && continues_maze(reader, meaning))
        return refuse_extra_row(reader, meaning.column);
    if (title_completes_maze(size, meaning.line, lines->number))
        return refuse_mentioned_size(lines, size);
    if (map_is_mentioned(meaning.line) && !is_comment_line(meaning.line))
        return lines_fail(lines, meaning.column,
                          "bad map header: expected \"type octile\" alone on its line");
    if (!preamble->first_line) {
        preamble->first_line = lines->number;
        preamble->first_column = meaning.column;
    }
    preamble->bad_size_line = meaning.kind == KIND_BAD_SIZE ? lines->number : 0;
    preamble->bad_size_column = meaning.column;
    return true;
}

/* Any input may begin with the number of its mazes, unless that could be a size. */
static bool is_count(const struct reader *reader, struct line_meaning meaning)
{
    const struct problem *problem = reader->problem;
    return meaning.kind == KIND_NUMBER && reader->mazes == 0 && !reader->promise_line &&
           (problem->framing == FRAMING_COUNTED || problem->opening_fields > 1);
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

bool pass_line(struct reader *reader, struct preamble *preamble, struct line_meaning meaning)
{
    struct lines *lines = &reader->lines;
    bool ends_block = closes_fence(reader->problem, meaning.line, reader->fence);
    if (opened_fence(reader->problem, meaning.line))
        reader->fence = (char)(ends_block ? '\0' : opened_fence(reader->problem, meaning.line));
    if (meaning.kind == KIND_BLANK || ends_block)
        return true;
    if (meaning.kind == KIND_BINARY)
        return lines_fail(lines, 1,
                          "zero bytes: this is not text, or is UTF-16 without a byte-order mark");
    bool is_closing = closes_input(reader->problem, meaning) && !is_count(reader, meaning);
    bool may_close_again = reader->problem->field_count > reader->problem->opening_fields;
    if (reader->end_line && meaning.kind != KIND_END_MARK && !(is_closing && may_close_again))
        return lines_fail(lines, meaning.column, "text after the end of the input on line %" PRIu64,
                          reader->end_line);
    if (meaning.kind == KIND_END_MARK || is_closing) {
        reader->end_line = lines->number;
        /* A closing "0 0" may have a comment above it, like any size line. */
        if (is_closing && reader->mazes > 0 && !preamble->bad_size_line)
            *preamble = (struct preamble){0};
    } else if (is_count(reader, meaning)) {
        reader->promised = meaning.number[0];
        reader->promise_line = lines->number;
    } else if (meaning.kind == KIND_NUMBER || meaning.kind == KIND_SIZE) {
        return refuse_stray_cells(reader, preamble, meaning);
    } else {
        return pass_title(reader, preamble, meaning);
    }
    return true;
}
