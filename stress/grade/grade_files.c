/* The grades for a spreadsheet and for a script. docs/grade.md lists the columns and the keys. */
#include "stress/grade/grade.h"

#include "core/hash.h"
#include "core/json.h"
#include "core/out_folder.h"
#include "core/utf8.h"
#include "maze/problem/catalogue.h"

#include <stdlib.h>
#include <string.h>

enum { JSON_SCHEMA = 1 };

static void add_csv_usage(struct buffer *out, bool has_run, double seconds, uint64_t memory)
{
    if (has_run)
        buffer_printf(out, "%.3f,%.1f,", seconds, (double)memory / MIB);
    else
        buffer_puts(out, ",,");
}

/* A user's description may share its name with another, so a hash of its rules follows. Free it. */
static char *problem_field(const struct problem *problem)
{
    static const char *const other_keys[] = {"summary",   "seconds",   "memory_mib", "stack_mib",
                                             "languages", "reference", "checker",    "validator"};
    struct names shipped = shipped_problems();
    bool is_shipped = !problem->argument || names_hold(&shipped, problem->argument);
    json_t *rules = is_shipped ? NULL : json_loads(problem->description, 0, NULL);
    for (size_t i = 0; i < COUNT_OF(other_keys); i++)
        json_object_del(rules, other_keys[i]);
    char *text = rules ? json_text(rules, JSON_SORT_KEYS) : NULL;
    char *name =
        text ? xformat("%s-%.8s", problem->name, hash_words(XXH3_64bits(text, strlen(text))).text)
             : xstrdup(problem->name);
    struct buffer field = {0};
    add_csv_field(&field, name);
    free(name);
    free(text);
    json_decref(rules);
    names_free(&shipped);
    return buffer_text(&field);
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
    buffer_puts(out, "problem,checksum\n");
    char *problem = problem_field(book->tests->problem);
    for (size_t i = 0; i < book->count; i++) {
        add_csv_row(out, book, &book->row[i]);
        buffer_printf(out, "%s,", problem);
        buffer_printf(out, "%s\n", hash_of(out).text);
    }
    free(problem);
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

/* The fields of the row at `*at`, as they are written. Moves on to the next row. */
static struct names next_csv_row(const char **at)
{
    struct names fields = {0};
    for (bool has_ended = !**at; !has_ended;) {
        const char *end = *at;
        for (bool is_quoted = false; *end && (is_quoted || !strchr(",\n", *end)); end++)
            is_quoted ^= *end == '"';
        names_add(&fields, xformat("%.*s", (int)(end - *at), *at));
        has_ended = *end != ',';
        *at = end + (*end != '\0');
    }
    return fields;
}

/* What an earlier CSV says, with each text as it is written there. */
struct earlier_csv {
    char *problem;   /* NULL if it is from release 1.1.0, which did not say */
    bool has_sample; /* which only HDU 1026's tests had */
    struct names students, unjudged;
};

static struct earlier_csv read_earlier_csv(struct buffer *text)
{
    enum { STUDENT, VERDICT = 2 };
    const char *at = buffer_text(text);
    struct names heading = next_csv_row(&at);
    struct earlier_csv csv = {.has_sample = names_hold(&heading, "sample")};
    for (struct names row; (row = next_csv_row(&at)).count > 0; names_free(&row)) {
        if (row.count <= VERDICT)
            continue;
        names_add(&csv.students, xstrdup(row.name[STUDENT]));
        if (strcmp(row.name[VERDICT], "not-judged") == 0)
            names_add(&csv.unjudged, xstrdup(row.name[STUDENT]));
        if (!csv.problem && names_hold(&heading, "problem"))
            csv.problem = xstrdup(row.name[row.count - 2]);
    }
    names_free(&heading);
    return csv;
}

static void require_no_mark_lost(const char *path, const struct earlier_csv *csv,
                                 const struct gradebook *book)
{
    for (const struct graded *row = book->row; row < book->row + book->count; row++) {
        struct buffer student = {0};
        add_csv_field(&student, row->submission->student);
        if (row->grade->standing == NOT_JUDGED &&
            names_hold(&csv->students, buffer_text(&student)) &&
            !names_hold(&csv->unjudged, student.data))
            die("will not replace %s, which has a mark for %s, who could not be judged this time: "
                "fix the cause, or choose another file",
                path, row->submission->student);
        buffer_free(&student);
    }
}

/* Returns false if it is not known whether the file is of this problem. */
static bool check_earlier_csv(const char *path, const struct problem *problem,
                              const struct gradebook *book)
{
    struct buffer text = {0};
    claim_file(path, "grades.csv");
    if (!read_plain_file(path, &text) || text.length == 0) {
        buffer_free(&text);
        return true;
    }
    struct earlier_csv csv = read_earlier_csv(&text);
    char *own = problem_field(problem);
    const char *theirs = csv.problem      ? csv.problem
                         : csv.has_sample ? default_problem()->name
                                          : NULL;
    if (theirs && strcmp(theirs, own) != 0)
        die("will not replace %s, which holds the marks for %s and not for %s: move it away, or "
            "choose another file",
            path, theirs, own);
    if (book)
        require_no_mark_lost(path, &csv, book);
    bool is_known = theirs != NULL;
    free(own);
    free(csv.problem);
    names_free(&csv.students);
    names_free(&csv.unjudged);
    buffer_free(&text);
    return is_known;
}

void claim_grade_csv(const char *path, const struct problem *problem)
{
    check_earlier_csv(path, problem, NULL);
}

/* It is checked again, since it may have been edited meanwhile. */
void save_grade_csv(const char *path, const struct gradebook *book)
{
    struct buffer text = {0};
    if (!check_earlier_csv(path, book->tests->problem, book))
        keep_under_its_hash(path);
    add_grade_csv(&text, book);
    write_file(path, text.data, text.length);
    buffer_free(&text);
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

void add_grade_json(struct buffer *out, const struct gradebook *book,
                    const struct submissions *submissions)
{
    json_t *programs = make_json("[]"), *others = make_json("[]");
    for (size_t i = 0; i < book->count; i++)
        append_json(programs, row_json(book, &book->row[i]));
    for (size_t i = 0; i < submissions->left_out.count; i++)
        append_json(others, text_json(submissions->left_out.name[i]));
    for (size_t i = 0; i < submissions->parts.count; i++)
        append_json(others, text_json(submissions->parts.name[i]));
    json_t *report =
        make_json("{s:i, s:o, s:I, s:o, s:o}", "schema", JSON_SCHEMA, "problem",
                  text_json(book->tests->problem->name), "tests", (json_int_t)book->tests->count,
                  "programs", programs, "left_out", others);
    add_json(out, report);
    json_decref(report);
}
