/* The grades for a person: the table, its key, the reason for each failure, and the count. */
#include "stress/grade/grade.h"

enum {
    WORD_WIDTH = 13, /* of a verdict */
    CODE_WIDTH = 2,
    TOTALS_WIDTH = 12, /* the count of passes, the time and the memory */
    NARROW_CELL = 3,   /* a dot or a code */
    WIDE_CELL = 5,     /* a time or a code */
    LEAST_NAME_WIDTH = 7,
    MOST_NAME_WIDTH = 48,
    MOST_TEXT_WIDTH = 120,
};

/* As contest judges abbreviate them. */
static const struct {
    const char *code, *meaning;
} codes[VERDICT_COUNT] = {
    [VERDICT_OK] = {"AC", "accepted"},
    [VERDICT_WRONG_ANSWER] = {"WA", "wrong answer"},
    [VERDICT_BAD_FORMAT] = {"PE", "bad format"},
    [VERDICT_CRASH] = {"RE", "crash"},
    [VERDICT_NONZERO_EXIT] = {"NZ", "nonzero exit"},
    [VERDICT_TIMEOUT] = {"TL", "time limit"},
    [VERDICT_MEMORY] = {"ML", "memory limit"},
    [VERDICT_LEAK] = {"LK", "leak"},
    [VERDICT_OUTPUT_LIMIT] = {"OL", "output limit"},
    [VERDICT_SANITIZER] = {"UB", "undefined behaviour"},
    [VERDICT_KEEPS_STATE] = {"KS", "keeps state"},
};

struct layout {
    int verdict, cell; /* widths, as are the rest */
    size_t name, text;
};

/* The longest name that leaves room for the rest of its row. */
static size_t name_width(const struct gradebook *book, struct layout layout, size_t width)
{
    size_t rest =
        1 + (size_t)layout.verdict + (size_t)layout.cell * book->tests->count + TOTALS_WIDTH;
    size_t longest = 0;
    FOR_EACH (row, book->row, book->count) {
        size_t name = MAX(display_width(row->label), LEAST_NAME_WIDTH);
        longest = name + rest <= width && name <= MOST_NAME_WIDTH ? MAX(name, longest) : longest;
    }
    return longest;
}

/* The fullest layout that keeps as many names on their rows as the tightest does. */
static struct layout layout_for(const struct gradebook *book, size_t width)
{
    static const struct layout choices[] = {{.verdict = WORD_WIDTH, .cell = WIDE_CELL},
                                            {.verdict = WORD_WIDTH, .cell = NARROW_CELL},
                                            {.verdict = CODE_WIDTH, .cell = NARROW_CELL}};
    const struct layout *choice = choices, *tightest = &choices[COUNT_OF(choices) - 1];
    size_t name = name_width(book, *tightest, width);
    while (choice < tightest && (name == 0 || name_width(book, *choice, width) < name))
        choice++;
    return (struct layout){choice->verdict, choice->cell, name > 0 ? name : LEAST_NAME_WIDTH,
                           MIN(width, MOST_TEXT_WIDTH)};
}

/* As in the names of a pack's secret files. A sample is 0. */
static size_t test_number(const struct gradebook *book, size_t index)
{
    return index + !is_sample(book->tests->test);
}

static void add_heading(struct buffer *out, const struct gradebook *book, struct layout layout)
{
    add_text_cell(out, (int)layout.name, "program");
    add_text_cell(out, layout.verdict, "%s", layout.verdict == WORD_WIDTH ? "verdict" : "");
    for (size_t i = 0; i < book->tests->count; i++)
        add_text_cell(out, 1 - layout.cell, "%zu", test_number(book, i));
    buffer_puts(out, "ok   ms MiB\n");
}

static void add_cell(struct buffer *out, const struct grade *grade, size_t test,
                     struct layout layout)
{
    const struct test_result *result = &grade->result[test];
    if (test >= grade->tests_run)
        add_text_cell(out, 1 - layout.cell, "-");
    else if (result->fault.verdict)
        add_text_cell(out, 1 - layout.cell, "%s", codes[result->fault.verdict].code);
    else if (layout.cell == WIDE_CELL)
        add_text_cell(out, 1 - layout.cell, "%.0f", 1000 * result->seconds);
    else
        add_text_cell(out, 1 - layout.cell, ".");
}

static void add_row(struct buffer *out, const struct gradebook *book, const struct graded *row,
                    struct layout layout)
{
    struct grade_summary summary = summary_of(book, row);
    const char *label = row->label;
    /* A name is never cut, since two students' may differ anywhere. */
    if (display_width(label) > layout.name) {
        add_text_line(out, "%s", label);
        label = "";
    }
    add_text_cell(out, (int)layout.name, "%s", label);
    if (row->grade->tests_run == 0) {
        buffer_printf(out, "%s\n", summary.verdict);
        return;
    }
    const char *code =
        row->grade->standing == TESTED ? codes[verdict_named(summary.verdict)].code : "?";
    add_text_cell(out, layout.verdict, "%s", layout.verdict == WORD_WIDTH ? summary.verdict : code);
    for (size_t i = 0; i < book->tests->count; i++)
        add_cell(out, row->grade, i, layout);
    add_text_cell(out, -2, "%zu", summary.passed);
    add_text_cell(out, -4, "%.0f", 1000 * summary.seconds);
    add_text_cell(out, -3, "%.0f", ceil((double)summary.memory / MIB));
    end_text_row(out);
}

/* Breaks the text into lines at `gap`, and indents all but the first. */
static void add_wrapped(struct buffer *out, const char *text, const char *gap, size_t width)
{
    enum { INDENT = 2 };
    AUTO char *safe = printable_copy(text);
    size_t column = 0;
    for (char *piece = safe, *next = NULL; piece; piece = next) {
        next = strstr(piece, gap);
        if (next) { /* the piece keeps all of the gap but its last character, a space */
            next += strlen(gap);
            next[-1] = '\0';
        }
        size_t length = display_width(piece);
        if (column > 0 && column + 1 + length > width) {
            buffer_printf(out, "\n%*s", INDENT, "");
            column = INDENT;
        } else if (column > 0) {
            buffer_puts(out, " ");
            column++;
        }
        buffer_puts(out, piece);
        column += length;
    }
    buffer_puts(out, "\n");
}

static void add_list(struct buffer *out, struct buffer *list, struct layout layout)
{
    add_wrapped(out, buffer_text(list), ", ", layout.text);
    list->length = 0;
}

static void word_cells(struct buffer *list, const struct gradebook *book, struct layout layout)
{
    bool is_shown[VERDICT_COUNT] = {false}, has_gaps = false;
    for (size_t i = 0; i < book->count; i++) {
        const struct grade *grade = book->row[i].grade;
        has_gaps |= grade->tests_run > 0 && grade->tests_run < book->tests->count;
        for (size_t test = 0; test < grade->tests_run; test++)
            is_shown[grade->result[test].fault.verdict] = true;
    }
    buffer_puts(list, layout.cell == WIDE_CELL ? "Key: a number is the ms that a passed test took"
                                               : "Key: . passed");
    is_shown[VERDICT_OK] &= layout.verdict == CODE_WIDTH;
    for (int verdict = 0; verdict < VERDICT_COUNT; verdict++)
        if (is_shown[verdict])
            buffer_printf(list, ", %s %s", codes[verdict].code, codes[verdict].meaning);
    buffer_puts(list, has_gaps ? ", - not run" : "");
}

/* Of the limits that programs ran under, the key gives the least. */
static void add_key(struct buffer *out, const struct gradebook *book, struct layout layout)
{
    const struct limits *least = NULL;
    bool limits_differ = false;
    for (size_t i = 0; i < book->count; i++) {
        const struct limits *limits = &book->row[i].grade->limits;
        if (book->row[i].grade->tests_run == 0)
            continue;
        limits_differ |= least && (limits->memory != least->memory || limits->cpu != least->cpu);
        if (!least ||
            (limits->cpu == least->cpu ? limits->memory < least->memory : limits->cpu < least->cpu))
            least = limits;
    }
    if (!least)
        return;
    AUTO_BUFFER list = {0};
    buffer_puts(out, "\n");
    for (size_t i = 0; i < book->tests->count; i++)
        buffer_printf(&list, "%s%zu %s", i > 0 ? ", " : "Tests: ", test_number(book, i),
                      short_test_name(&book->tests->test[i]));
    add_list(out, &list, layout);
    word_cells(&list, book, layout);
    add_list(out, &list, layout);
    buffer_puts(&list, "Totals: ok counts the passes, ms and MiB are the most for any test");
    add_list(out, &list, layout);
    buffer_printf(&list, "Limits: %g s of CPU time, %s%s%s", least->cpu,
                  size_words((double)least->memory).text,
                  limits_differ ? ", with other limits for some languages" : "",
                  book->tests->problem->limits.seconds == 0 ? ", as the judge's own are not known"
                                                            : "");
    add_list(out, &list, layout);
}

/* A program that built has a log only if mazebench had something to say about its build. The first
 * clause is enough here, without the path that it opens with. */
static void add_build_note(struct buffer *out, struct graded *row)
{
    const char *log = buffer_text(&row->log), *path = row->submission->path;
    path = strcmp(path, row->submission->usable) == 0 ? path : basename(row->submission->usable);
    if (row->grade->standing != TESTED || !*log)
        return;
    bool opens_with_path = strncmp(log, path, strlen(path)) == 0;
    log += opens_with_path ? strlen(path) : 0;
    buffer_printf(out, "%s%s%.*s", out->length > 0 ? "; " : "", opens_with_path ? "it" : "",
                  (int)strcspn(log, ";\n"), log);
}

static void add_reasons(struct buffer *out, const struct gradebook *book, struct layout layout)
{
    const char *before = "\n";
    FOR_EACH (row, book->row, book->count) {
        AUTO_BUFFER reason = {0};
        buffer_puts(&reason, summary_of(book, row).message);
        add_build_note(&reason, row);
        if (reason.length > 0) {
            AUTO char *line = xformat("%s: %s", row->label, buffer_text(&reason));
            buffer_puts(out, before);
            add_wrapped(out, line, " ", layout.text);
            before = "";
        }
    }
}

static size_t count_verdict(const struct gradebook *book, size_t rows, const char *verdict)
{
    return SUM_OF(row, book->row, rows, strcmp(summary_of(book, row).verdict, verdict) == 0);
}

static void add_counts(struct buffer *out, const struct gradebook *book, struct layout layout)
{
    AUTO_BUFFER list = {0};
    buffer_printf(&list, "%zu of %zu accepted", count_verdict(book, book->count, "accepted"),
                  book->count);
    for (size_t i = 0; i < book->count; i++) {
        struct grade_summary summary = summary_of(book, &book->row[i]);
        if (!summary.is_accepted && count_verdict(book, i, summary.verdict) == 0)
            buffer_printf(&list, ", %zu %s", count_verdict(book, book->count, summary.verdict),
                          summary.verdict);
    }
    buffer_puts(out, "\n");
    add_list(out, &list, layout);
}

void add_grade_table(struct buffer *out, const struct gradebook *book, size_t width)
{
    struct layout layout = layout_for(book, width);
    add_heading(out, book, layout);
    for (size_t i = 0; i < book->count; i++)
        add_row(out, book, &book->row[i], layout);
    add_key(out, book, layout);
    add_reasons(out, book, layout);
    add_counts(out, book, layout);
}
