#include "maze/read/parts.h"

enum { TIMES_SIGN = 0xD7, ELLIPSIS = 0x2026, MINUS_SIGN = 0x2212, REPLACEMENT = 0xFFFD };
enum { END_MARK = 0x1A, END_OF_LINE = UTF8_INVALID + 1 };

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

static uint8_t code_of(const struct problem *problem, uint32_t character)
{
    return character < 128 ? problem->code_of[character] : CODE_NONE;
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
    bool any = is_digit(cursor->code);
    for (*number = 0; is_digit(cursor->code); step(cursor))
        *number = MIN(*number * 10 + (cursor->code - '0'), MAX_NUMBER + 1);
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
    if (at_line_end(cursor)) {
        meaning->numbers = 1;
        return KIND_NUMBER;
    }
    size_t commas = skip_gap(&cursor);
    if (commas == 0 && (cursor.code == 'x' || cursor.code == 'X' || cursor.code == TIMES_SIGN)) {
        meaning->letter = (char)(cursor.code == TIMES_SIGN ? 0 : cursor.code);
        step(&cursor);
        if (skip_gap(&cursor) > 0)
            return KIND_BAD_SIZE;
    }
    for (size_t count = 1;
         commas <= 1 && count < HEADER_FIELDS && read_number(&cursor, &number[count++]);
         commas = skip_gap(&cursor))
        meaning->numbers = at_line_end(cursor) ? count : 0;
    return meaning->numbers == 2 ? KIND_SIZE : KIND_BAD_SIZE;
}

struct line_meaning classify_line(struct line line)
{
    struct cursor cursor = cursor_on(line);
    skip_gap(&cursor);
    struct line_meaning meaning = {line, .column = cursor.column};
    meaning.has_end_mark = memchr(line.text, END_MARK, line.length) != NULL;
    if (memchr(line.text, '\0', line.length))
        meaning.kind = KIND_BINARY;
    else if (at_line_end(cursor))
        meaning.kind = meaning.has_end_mark ? KIND_END_MARK : KIND_BLANK;
    else
        meaning.kind = read_numbers(cursor, &meaning);
    return meaning;
}

enum scan_status scan_next(struct number_scan *scan)
{
    struct cursor cursor = cursor_on(scan->rest);
    size_t commas = skip_gap(&cursor);
    scan->column = scan->columns_passed + cursor.column;
    if (at_line_end(cursor))
        return SCAN_END;
    bool is_negative = cursor.code == '-' || cursor.code == MINUS_SIGN;
    if (is_negative)
        step(&cursor);
    uint64_t size = 0;
    if (commas > 1 || !read_number(&cursor, &size) || !(is_gap(cursor.code) || at_line_end(cursor)))
        return SCAN_OTHER;
    scan->number = is_negative ? -(int64_t)size : (int64_t)size;
    scan->rest = (struct line){cursor.at, (size_t)(cursor.end - cursor.at)};
    scan->columns_passed += cursor.column - 1;
    return SCAN_NUMBER;
}

struct line_meaning classify_for(const struct problem *problem, struct line line)
{
    struct line_meaning meaning = classify_line(line), wider = meaning;
    if (problem->number_count == 0 || meaning.kind != KIND_BAD_SIZE)
        return meaning;
    struct number_scan scan = {.rest = line};
    enum scan_status status = SCAN_END;
    for (wider.numbers = 0;
         (status = scan_next(&scan)) == SCAN_NUMBER && wider.numbers < MOST_FIELDS;)
        wider.number[wider.numbers++] = (uint64_t)scan.number;
    return status == SCAN_END ? wider : meaning;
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

struct line split_word(struct line *rest)
{
    struct cursor cursor = cursor_on(*rest);
    skip_gap(&cursor);
    const char *first = cursor.at;
    while (cursor.code != END_OF_LINE && !is_gap(cursor.code))
        step(&cursor);
    *rest = (struct line){cursor.at, (size_t)(cursor.end - cursor.at)};
    return (struct line){first, (size_t)(cursor.at - first)};
}

size_t column_at(struct line line, const char *character)
{
    size_t column = 1;
    for (const char *at = line.text; at < character; column++)
        utf8_next(&at, line.text + line.length);
    return column;
}

char opened_fence(const struct problem *problem, struct line line)
{
    line = trim_line(line);
    bool is_fence =
        line.length >= 3 && (memcmp(line.text, "```", 3) == 0 || memcmp(line.text, "~~~", 3) == 0);
    return (char)(is_fence && !is_only_symbols(problem, line) ? line.text[0] : '\0');
}

bool closes_fence(const struct problem *problem, struct line line, char opened)
{
    char mark = opened_fence(problem, line);
    line = trim_line(line);
    return !ANY_OF(at, line.text, line.length, *at != mark) &&
           (mark == '`' || (mark && mark == opened));
}

size_t count_cells(struct line line)
{
    struct cursor cursor = cursor_on(line);
    size_t count = 0;
    for (skip_gap(&cursor); cursor.code != END_OF_LINE; step(&cursor), skip_gap(&cursor))
        count += cursor.code != END_MARK;
    return count;
}

size_t column_of_cell(struct line line, size_t index)
{
    struct cursor cursor = cursor_on(line);
    for (skip_gap(&cursor); index > 0; index--, skip_gap(&cursor))
        step(&cursor);
    return cursor.column;
}

bool is_only_symbols(const struct problem *problem, struct line line)
{
    struct cursor cursor = cursor_on(line);
    for (skip_gap(&cursor); code_of(problem, cursor.code) != CODE_NONE; skip_gap(&cursor))
        step(&cursor);
    return at_line_end(cursor);
}

/* The compiler turns this into the processor's own vectors, or into a loop where it has none. */
typedef uint8_t sixteen __attribute__((vector_size(16)));

static inline sixteen sixteen_at(const void *bytes)
{
    sixteen vector;
    memcpy(&vector, bytes, sizeof vector);
    return vector;
}

/* Returns the costs, with 0xFF for a symbol that is in no run. */
static inline sixteen convert_sixteen(const struct symbol_run run[MOST_RUNS], const char *text,
                                      uint8_t *cost)
{
    typedef int8_t signed_sixteen __attribute__((vector_size(16)));
    sixteen symbol = sixteen_at(text), cost_plus_one = {0};
    for (int i = 0; i < MOST_RUNS; i++) {
        sixteen shifted = symbol + sixteen_at(run[i].shift);
        sixteen is_in_run =
            (sixteen)((signed_sixteen)shifted < (signed_sixteen)sixteen_at(run[i].end));
        cost_plus_one |= is_in_run & (shifted + sixteen_at(run[i].to_cost));
    }
    sixteen costs = cost_plus_one - 1;
    memcpy(cost, &costs, sizeof costs);
    return costs;
}

static bool convert_one_by_one(const struct problem *problem, const char *text, size_t cols,
                               size_t stride, uint8_t *cost)
{
    unsigned all = 0;
    for (size_t col = 0; col < cols; col++, text += stride) {
        cost[col] = problem->code_of[*text & 0x7F];
        all |= cost[col] | (uint8_t)*text;
        if (stride > 1 && col > 0 && text[-1] != ' ')
            return false;
    }
    return all < CODE_SYMBOL;
}

static bool convert_in_vectors(const struct problem *problem, const char *restrict text,
                               size_t cols, uint8_t *restrict cost)
{
    size_t last = cols - sizeof(sixteen);
    sixteen all = convert_sixteen(problem->run, text + last, cost + last);
    for (size_t i = 0; i < last; i += sizeof(sixteen))
        all |= convert_sixteen(problem->run, text + i, cost + i);
    uint64_t halves[2];
    memcpy(halves, &all, sizeof halves);
    return ((halves[0] | halves[1]) & 0x8080808080808080U) == 0;
}

bool parse_clean_row(const struct problem *problem, struct line line, size_t cols, uint8_t *cost)
{
    /* Two spaced cells could be a size. */
    if (line.length != cols)
        return problem->is_spaced && cols > 2 && line.length == 2 * cols - 1 &&
               convert_one_by_one(problem, line.text, cols, 2, cost);
    return (cols >= sizeof(sixteen) && convert_in_vectors(problem, line.text, cols, cost)) ||
           convert_one_by_one(problem, line.text, cols, 1, cost);
}

/* As in "'.', 'X' or a digit from 1 to 9". */
static void add_symbol_list(const struct problem *problem, struct buffer *out)
{
    const char *first = problem->symbol;
    for (const char *at = first, *last = at; *at; at = ++last) {
        while (is_digit((uint8_t)*last) && last[1] == *last + 1 && is_digit((uint8_t)last[1]))
            last++;
        last = last - at < 2 ? at : last;
        buffer_puts(out, at == first ? "" : last[1] ? ", " : " or ");
        if (last > at)
            buffer_printf(out, "a digit from %c to %c", *at, *last);
        else
            buffer_printf(out, "'%c'", *at);
    }
}

static bool refuse_character(struct reader *reader, const struct cursor *cursor)
{
    const struct problem *problem = reader->problem;
    struct words shown = printable_words(cursor->at, (size_t)(cursor->next - cursor->at));
    AUTO_BUFFER advice = {0};
    if (cursor->code == '0' && problem->symbol_of[COST_FREE] == '.') {
        buffer_puts(&advice, "programs disagree on it, so write '.' for a free cell");
    } else if (cursor->code == '#' && problem->symbol_of[COST_WALL]) {
        buffer_printf(&advice, "programs disagree on it, so write '%c' for a wall",
                      problem->symbol_of[COST_WALL]);
    } else if (cursor->code == ELLIPSIS) {
        buffer_puts(&advice, "an editor has joined three dots, so write '...'");
    } else if (cursor->code == UTF8_INVALID || cursor->code == REPLACEMENT) {
        buffer_puts(&advice, "the text is damaged, or is neither UTF-8 nor UTF-16");
    } else {
        buffer_puts(&advice, "a cell is ");
        add_symbol_list(problem, &advice);
    }
    reader->seems_foreign = cursor->code < 128;
    return refuse_line(reader, cursor->column, "'%s' is not a cell: %s", shown.text,
                       buffer_text(&advice));
}

bool parse_row(struct reader *reader, struct line line, uint8_t *cost, bool *is_separated)
{
    const struct problem *problem = reader->problem;
    uint32_t cols = reader->last_cols;
    struct cursor cursor = cursor_on(line);
    size_t count = 0, last_column = 0, excess_column = 0, two_digits_column = 0;
    bool after_digit = false;
    reader->seems_foreign = false;
    for (skip_gap(&cursor); !at_line_end(cursor); count++) {
        if (code_of(problem, cursor.code) == CODE_NONE)
            return refuse_character(reader, &cursor);
        if (count < cols)
            cost[count] = code_of(problem, cursor.code);
        else if (count == cols)
            excess_column = cursor.column;
        bool touches = count > 0 && cursor.column == last_column + 1;
        *is_separated |= count > 0 && !touches;
        if (touches && after_digit && is_digit(cursor.code) && !two_digits_column)
            two_digits_column = last_column;
        after_digit = is_digit(cursor.code);
        last_column = cursor.column;
        step(&cursor);
        if (skip_gap(&cursor) > 1 && !at_line_end(cursor))
            return refuse_line(reader, last_column + 2, "empty cell: write '%c' for a free cell",
                               problem->symbol_of[problem->open_cost[0]]);
    }
    if (*is_separated && two_digits_column)
        return refuse_line(reader, two_digits_column,
                           "two digits in one cell: a cell is one character");
    if (count == cols)
        return true;
    return refuse_line(reader, count < cols ? last_column + 1 : excess_column,
                       "row is too %s: %zu cell%s, expected %u", count < cols ? "short" : "long",
                       count, count == 1 ? "" : "s", cols);
}
