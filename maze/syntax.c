#include "maze/syntax.h"

#include "core/utf8.h"
#include "maze/maze.h"

#include <stdio.h>
#include <string.h>

enum { TIMES_SIGN = 0xD7, ELLIPSIS = 0x2026, REPLACEMENT = 0xFFFD };
enum { END_MARK = 0x1A, NOT_A_CELL = 0xFF, END_OF_LINE = UTF8_INVALID + 1 };

/* Walks a line a character at a time. */
struct cursor {
    const char *at, *next, *end;
    uint32_t code;
    size_t column;
};

static void step(struct cursor *cursor)
{
    cursor->at = cursor->next;
    cursor->code = cursor->at < cursor->end ? utf8_next(&cursor->next, cursor->end) : END_OF_LINE;
    cursor->column++;
}

static struct cursor cursor_on(struct line line)
{
    struct cursor cursor = {.next = line.text, .end = line.text + line.length};
    step(&cursor);
    return cursor;
}

/* U+FEFF is here because joining files leaves their byte-order marks inside. */
static bool is_blank(uint32_t code)
{
    return code == ' ' || code == '\t' || code == '\f' || code == '\v' || code == 0xA0 ||
           (code >= 0x2000 && code <= 0x200B) || code == 0x202F || code == 0x3000 || code == 0xFEFF;
}

static bool is_comma(uint32_t code)
{
    return code == ',' || code == ';' || code == 0xFF0C || code == 0xFF1B;
}

bool is_gap(uint32_t code)
{
    return is_blank(code) || is_comma(code) || code == '"';
}

static bool is_digit(uint32_t code)
{
    return code >= '0' && code <= '9';
}

static uint8_t cost_of(uint32_t code)
{
    if (code == 'X' || code == 'x')
        return COST_WALL;
    if (code == '.')
        return COST_FREE;
    return code >= '1' && code <= '9' ? (uint8_t)(code - '0' + 1) : NOT_A_CELL;
}

/* Passes blanks, commas and the quotes that spreadsheets put round cells. Returns the commas. */
static size_t skip_gap(struct cursor *cursor)
{
    size_t commas = 0;
    for (; is_gap(cursor->code); step(cursor))
        commas += is_comma(cursor->code);
    return commas;
}

/* Returns whether only a gap, and perhaps a Ctrl-Z, is left. */
static bool at_line_end(struct cursor cursor)
{
    for (skip_gap(&cursor); cursor.code == END_MARK; skip_gap(&cursor))
        step(&cursor);
    return cursor.code == END_OF_LINE;
}

static bool read_number(struct cursor *cursor, uint64_t *number)
{
    const uint64_t ceiling = 1000000000000000000U;
    bool any = is_digit(cursor->code);
    for (*number = 0; is_digit(cursor->code); step(cursor))
        *number = *number >= ceiling / 10 ? ceiling : *number * 10 + (cursor->code - '0');
    return any;
}

static enum line_kind read_numbers(struct cursor cursor, struct line_meaning *meaning)
{
    uint64_t *number = meaning->number;
    if (cursor.code == '-' || cursor.code == '+') {
        step(&cursor);
        return is_digit(cursor.code) ? KIND_BAD_SIZE : KIND_TEXT;
    }
    if (!read_number(&cursor, &number[0]))
        return KIND_TEXT;
    if (at_line_end(cursor))
        return KIND_NUMBER;
    size_t commas = skip_gap(&cursor);
    if (commas == 0 && (cursor.code == 'x' || cursor.code == 'X' || cursor.code == TIMES_SIGN)) {
        meaning->letter = (char)(cursor.code == TIMES_SIGN ? 0 : cursor.code);
        step(&cursor);
        if (skip_gap(&cursor) > 0)
            return KIND_BAD_SIZE;
    }
    bool is_size = commas <= 1 && read_number(&cursor, &number[1]) && at_line_end(cursor);
    return is_size ? KIND_SIZE : KIND_BAD_SIZE;
}

struct line_meaning classify_line(struct line line)
{
    struct cursor cursor = cursor_on(line);
    skip_gap(&cursor);
    struct line_meaning meaning = {.column = cursor.column};
    meaning.has_end_mark = memchr(line.text, END_MARK, line.length) != NULL;
    if (memchr(line.text, '\0', line.length)) {
        meaning.kind = KIND_BINARY;
    } else if (at_line_end(cursor)) {
        meaning.kind = meaning.has_end_mark ? KIND_END_MARK : KIND_BLANK;
    } else {
        meaning.kind = read_numbers(cursor, &meaning);
    }
    return meaning;
}

struct line trim_line(struct line line)
{
    struct cursor cursor = cursor_on(line);
    while (is_blank(cursor.code))
        step(&cursor);
    const char *first = cursor.at, *end = first;
    for (; cursor.code != END_OF_LINE; step(&cursor))
        if (!is_blank(cursor.code) && cursor.code != END_MARK)
            end = cursor.next;
    return (struct line){first, (size_t)(end - first)};
}

char opened_fence(struct line line)
{
    line = trim_line(line);
    bool is_fence =
        line.length >= 3 && (memcmp(line.text, "```", 3) == 0 || memcmp(line.text, "~~~", 3) == 0);
    return (char)(is_fence ? line.text[0] : '\0');
}

bool closes_fence(struct line line, char opened)
{
    char mark = opened_fence(line);
    line = trim_line(line);
    for (size_t i = 0; i < line.length; i++)
        if (line.text[i] != mark)
            return false;
    return mark == '`' || (mark && mark == opened);
}

size_t count_cells(struct line line)
{
    struct cursor cursor = cursor_on(line);
    size_t count = 0;
    for (skip_gap(&cursor); cursor.code != END_OF_LINE; step(&cursor), skip_gap(&cursor))
        count += cursor.code != END_MARK;
    return count;
}

/* The compiler turns this into the processor's own vectors, or into a loop where it has none. */
typedef uint8_t sixteen __attribute__((vector_size(16)));

/* Returns 0xFF in each lane that held a cell. */
static inline sixteen convert_sixteen(const char *text, uint8_t *cost)
{
    sixteen symbol;
    memcpy(&symbol, text, sizeof symbol);
    sixteen is_monster = (sixteen)((sixteen)(symbol - '1') < 9);
    sixteen is_free = (sixteen)(symbol == '.'), is_wall = (sixteen)((symbol | 0x20) == 'x');
    sixteen costs = (is_monster & (symbol - ('0' - 1))) | (is_free & COST_FREE);
    memcpy(cost, &costs, sizeof costs);
    return is_monster | is_free | is_wall;
}

bool parse_clean_row(struct line line, uint8_t *cost)
{
    if (line.length < sizeof(sixteen)) {
        bool is_clean = true;
        for (size_t i = 0; i < line.length; i++) {
            cost[i] = cost_of((unsigned char)line.text[i]);
            is_clean &= cost[i] != NOT_A_CELL;
        }
        return is_clean;
    }
    size_t last = line.length - sizeof(sixteen);
    sixteen valid = convert_sixteen(line.text + last, cost + last);
    for (size_t i = 0; i < last; i += sizeof(sixteen))
        valid &= convert_sixteen(line.text + i, cost + i);
    uint64_t halves[2];
    memcpy(halves, &valid, sizeof halves);
    return (halves[0] & halves[1]) == UINT64_MAX;
}

static bool refuse_character(const struct cursor *cursor, struct row_report *report)
{
    char shown[20];
    utf8_printable(shown, sizeof shown, cursor->at, (size_t)(cursor->next - cursor->at));
    const char *advice = "a cell is '.', 'X' or a digit from 1 to 9";
    if (cursor->code == '0')
        advice = "programs disagree on it, so write '.' for a free cell";
    else if (cursor->code == '#')
        advice = "programs disagree on it, so write 'X' for a wall";
    else if (cursor->code == ELLIPSIS)
        advice = "an editor has joined three dots, so write '...'";
    else if (cursor->code == UTF8_INVALID || cursor->code == REPLACEMENT)
        advice = "the text is damaged, or is neither UTF-8 nor UTF-16";
    report->column = cursor->column;
    snprintf(report->cause, sizeof report->cause, "'%s' is not a cell: %s", shown, advice);
    return false;
}

static bool refuse_row(struct row_report *report, size_t column, const char *cause)
{
    report->column = column;
    snprintf(report->cause, sizeof report->cause, "%s", cause);
    return false;
}

bool parse_row(struct line line, uint32_t cols, uint8_t *cost, struct row_report *report)
{
    struct cursor cursor = cursor_on(line);
    size_t count = 0, last_column = 0, excess_column = 0, two_digits_column = 0;
    bool after_digit = false;
    report->is_separated = false;
    for (skip_gap(&cursor); !at_line_end(cursor); count++) {
        if (cost_of(cursor.code) == NOT_A_CELL)
            return refuse_character(&cursor, report);
        if (count < cols)
            cost[count] = cost_of(cursor.code);
        else if (count == cols)
            excess_column = cursor.column;
        bool touches = count > 0 && cursor.column == last_column + 1;
        report->is_separated |= count > 0 && !touches;
        if (touches && after_digit && is_digit(cursor.code) && !two_digits_column)
            two_digits_column = last_column;
        after_digit = is_digit(cursor.code);
        last_column = cursor.column;
        step(&cursor);
        if (skip_gap(&cursor) > 1 && !at_line_end(cursor))
            return refuse_row(report, last_column + 2, "empty cell: write '.' for a free cell");
    }
    if (report->is_separated && two_digits_column)
        return refuse_row(report, two_digits_column,
                          "two digits in one cell: a monster has from 1 to 9 HP");
    if (count == cols)
        return true;
    report->column = count < cols ? last_column + 1 : excess_column;
    snprintf(report->cause, sizeof report->cause, "row is too %s: %zu cell%s, expected %u",
             count < cols ? "short" : "long", count, count == 1 ? "" : "s", cols);
    return false;
}
