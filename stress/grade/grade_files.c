/* The grades for a spreadsheet and for a script. docs/grade.md lists the columns and the keys. */
#include "stress/grade/grade.h"

#include "core/hash.h"
#include "core/json.h"
#include "core/utf8.h"

enum { JSON_SCHEMA = 1 };

static void add_csv_usage(struct buffer *out, bool has_run, double seconds, uint64_t memory)
{
    if (has_run)
        buffer_printf(out, "%.3f,%.1f,", seconds, (double)memory / MIB);
    else
        buffer_puts(out, ",,");
}

static void add_csv_row(struct buffer *out, const struct gradebook *book, const struct graded *row)
{
    struct grade_summary summary = summary_of(book, row);
    add_csv_field(out, row->submission->student);
    buffer_puts(out, ",");
    add_csv_field(out, row->submission->path);
    buffer_printf(out, ",%s,", summary.verdict);
    /* A zero here would be taken for a mark. */
    if (row->grade->standing != NOT_JUDGED)
        buffer_printf(out, "%zu", summary.passed);
    buffer_printf(out, ",%zu,", book->tests->count);
    add_csv_usage(out, row->grade->tests_run > 0, summary.seconds, summary.memory);
    add_csv_field(out, summary.message);
    buffer_puts(out, ",");
    for (size_t i = 0; i < book->tests->count; i++) {
        const struct test_result *result = &row->grade->result[i];
        bool has_run = i < row->grade->tests_run;
        buffer_printf(out, "%s,", has_run ? test_verdict(result) : "not-run");
        add_csv_usage(out, has_run, result->seconds, result->memory);
    }
}

static bool is_ascii(const struct buffer *text)
{
    for (size_t i = 0; i < text->length; i++)
        if (text->data[i] & 0x80)
            return false;
    return true;
}

/* Each row ends in the hash of all that comes before, so the file shows by itself whether a teacher
 * has edited it. */
static void add_csv_text(struct buffer *out, const struct gradebook *book, const char *opening)
{
    buffer_printf(out, "%sstudent,program,verdict,passed,tests,seconds,memory_mib,message,",
                  opening);
    for (size_t i = 0; i < book->tests->count; i++) {
        const char *name = short_test_name(&book->tests->test[i]);
        buffer_printf(out, "%s,%s_seconds,%s_memory_mib,", name, name, name);
    }
    buffer_puts(out, "checksum\n");
    for (size_t i = 0; i < book->count; i++) {
        add_csv_row(out, book, &book->row[i]);
        buffer_printf(out, "%s\n", hash_of(out).text);
    }
}

void add_grade_csv(struct buffer *out, const struct gradebook *book)
{
    struct buffer csv = {0};
    add_csv_text(&csv, book, "");
    /* Excel reads UTF-8 only after a byte-order mark. */
    if (!is_ascii(&csv)) {
        csv.length = 0;
        add_csv_text(&csv, book, UTF8_MARK);
    }
    buffer_add(out, csv.data, csv.length);
    buffer_free(&csv);
}

static json_t *usage_json(json_t *object, double seconds, uint64_t memory)
{
    set_json(object, "seconds", make_json("f", seconds));
    set_json(object, "memory_bytes", make_json("I", (json_int_t)memory));
    return object;
}

static json_t *row_json(const struct gradebook *book, struct graded *row)
{
    json_t *tests = make_json("[]");
    for (size_t i = 0; i < row->grade->tests_run; i++) {
        const struct test_result *result = &row->grade->result[i];
        json_t *test = make_json("{s:s, s:s, s:o}", "test", book->tests->test[i].name, "verdict",
                                 test_verdict(result), "message", text_json(result->fault.message));
        append_json(tests, usage_json(test, result->seconds, result->memory));
    }
    struct grade_summary summary = summary_of(book, row);
    json_t *program = make_json(
        "{s:o, s:o, s:s, s:o, s:I, s:o, s:o}", "program", text_json(row->submission->path),
        "student", text_json(row->submission->student), "verdict", summary.verdict, "message",
        text_json(summary.message), "passed", (json_int_t)summary.passed, "log",
        text_json(buffer_text(&row->log)), "tests", tests);
    return usage_json(program, summary.seconds, summary.memory);
}

void add_grade_json(struct buffer *out, const struct gradebook *book, const struct names *left_out)
{
    json_t *programs = make_json("[]"), *others = make_json("[]");
    for (size_t i = 0; i < book->count; i++)
        append_json(programs, row_json(book, &book->row[i]));
    for (size_t i = 0; i < left_out->count; i++)
        append_json(others, text_json(left_out->name[i]));
    json_t *report =
        make_json("{s:i, s:o, s:I, s:o, s:o}", "schema", JSON_SCHEMA, "problem",
                  text_json(book->tests->problem->name), "tests", (json_int_t)book->tests->count,
                  "programs", programs, "left_out", others);
    add_json(out, report);
    json_decref(report);
}
