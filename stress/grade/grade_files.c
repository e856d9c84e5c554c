/* The grades for a spreadsheet and for a script. docs/grade.md lists the columns and the keys. */
#include "maze/problem/description.h"
#include "stress/grade/grade.h"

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
    AUTO_NAMES shipped = shipped_problems();
    bool is_shipped = !problem->argument || names_hold(&shipped, problem->argument);
    json_auto_t *rules = is_shipped ? NULL : json_loads(problem->description, 0, NULL);
    for (size_t i = 0; i < COUNT_OF(other_keys); i++)
        json_object_del(rules, other_keys[i]);
    AUTO char *text = rules ? json_text(rules, JSON_SORT_KEYS) : xstrdup("");
    AUTO char *name = xformat(rules ? "%s-%.8s" : "%s", problem->name, hash_of_text(text).text);
    struct buffer field = {0};
    add_csv_field(&field, name);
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

static bool is_ascii(const char *text)
{
    while (*text && !(*text & 0x80))
        text++;
    return !*text;
}

static void add_csv_heading(struct buffer *out, const struct tests *tests)
{
    buffer_puts(out, "student,program,verdict,passed,tests,seconds,memory_mib,message,");
    for (size_t i = 0; i < tests->count; i++) {
        const char *name = short_test_name(&tests->test[i]);
        buffer_printf(out, "%s,%s_seconds,%s_memory_mib,", name, name, name);
    }
    buffer_puts(out, "problem,checksum\n");
}

static void add_rows_of(struct names *rows, const struct gradebook *book, const char *home)
{
    FOR_EACH (row, book->row, book->count) {
        struct buffer text = {0};
        if (home && strcmp(row->submission->home, home) != 0)
            continue;
        add_csv_row(&text, book, row);
        names_add_once(rows, buffer_text(&text));
    }
}

/* Each up to its problem. A student who is graded again keeps the place in the list. */
static struct names csv_rows(const struct gradebook *book, const struct roster *earlier)
{
    struct names rows = {0};
    bool keeps_any = ANY_OF(mark, earlier->mark, earlier->count,
                            !successor_of(mark, earlier, book->submissions));
    FOR_EACH (mark, earlier->mark, keeps_any ? earlier->count : 0) {
        const struct submission *successor = successor_of(mark, earlier, book->submissions);
        if (successor)
            add_rows_of(&rows, book, successor->home);
        else
            names_add(&rows, xstrdup(mark->stored));
    }
    add_rows_of(&rows, book, NULL);
    return rows;
}

/* Each row ends in the setup and the hash of all that comes before, so the file shows by itself
 * whether a teacher has edited it. Excel reads UTF-8 only after a byte-order mark. */
static void add_csv_with(struct buffer *out, const struct gradebook *book,
                         const struct roster *earlier)
{
    AUTO_NAMES rows = csv_rows(book, earlier);
    AUTO char *problem = problem_field(book->tests->problem);
    bool needs_mark = !is_ascii(problem) || ANY_OF(row, rows.name, rows.count, !is_ascii(*row));
    buffer_puts(out, needs_mark ? UTF8_MARK : "");
    add_csv_heading(out, book->tests);
    for (size_t i = 0; i < rows.count; i++) {
        buffer_printf(out, "%s%s,%s-", rows.name[i], problem, book->setup.text);
        buffer_printf(out, "%s\n", hash_of(out).text);
    }
}

void add_grade_csv(struct buffer *out, const struct gradebook *book)
{
    add_csv_with(out, book, &(struct roster){0});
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

/* Undoes add_csv_field, in place. */
static const char *unquoted(char *field)
{
    char *to = field;
    bool is_guarded = strncmp(field, "\"'", 2) == 0 && strchr("=+-@", field[2]);
    for (const char *at = field + (*field == '"') + is_guarded;
         *at && (*at != '"' || *++at == '"');)
        *to++ = *at++;
    *to = '\0';
    return field;
}

/* Release 1.1.0 did not name the problem, and only HDU 1026 had a sample. Before 2.0.0 there was no
 * setup. */
static void add_earlier_row(struct roster *roster, const struct names *heading,
                            const struct names *row, const char *problem)
{
    enum { STUDENT, PROGRAM, VERDICT };
    const char *checksum = row->name[row->count - 1],
               *theirs = names_hold(heading, "problem")  ? row->name[row->count - 2]
                         : names_hold(heading, "sample") ? default_problem()->name
                                                         : problem;
    if (strcmp(theirs, problem) != 0)
        die("will not replace %s, which holds the marks for %s and not for %s: move it away, or "
            "choose another file",
            roster->path, theirs, problem);
    snprintf(roster->setup, sizeof roster->setup, "%s", strchr(checksum, '-') ? checksum : "");
    struct buffer stored = {0};
    for (size_t i = 0; i + 2 < row->count; i++)
        buffer_printf(&stored, "%s,", row->name[i]);
    roster_add(roster, unquoted(row->name[STUDENT]), unquoted(row->name[PROGRAM]),
               buffer_text(&stored), strcmp(row->name[VERDICT], "not-judged") != 0);
}

struct roster read_grade_csv(const char *path, const struct problem *problem)
{
    struct roster roster = {.path = path};
    AUTO_BUFFER text = {0};
    claim_file(path, "grades.csv");
    read_plain_file(path, &text);
    const char *at = buffer_text(&text);
    AUTO char *name = problem_field(problem);
    AUTO_NAMES heading = next_csv_row(&at);
    for (struct names row; (row = next_csv_row(&at)).count > 0; names_free(&row))
        if (row.count == heading.count && row.count > 3)
            add_earlier_row(&roster, &heading, &row, name);
    return roster;
}

static void require_no_mark_lost(const struct roster *earlier, const struct gradebook *book)
{
    require_one_setup(earlier, book->submissions, book->setup);
    FOR_EACH (mark, earlier->mark, earlier->count) {
        const struct submission *successor = successor_of(mark, earlier, book->submissions);
        for (size_t j = 0; successor && mark->is_judged && j < book->count; j++)
            if (book->row[j].grade->standing == NOT_JUDGED &&
                strcmp(book->row[j].submission->home, successor->home) == 0)
                die("will not replace %s, which has a mark for %s, who could not be judged this "
                    "time: fix the cause, or choose another file",
                    earlier->path, mark->student);
    }
    FOR_EACH (mark, earlier->mark, earlier->count) {
        const struct submission *successor = successor_of(mark, earlier, book->submissions);
        if (successor && strcmp(successor->home, mark->home) != 0 &&
            !is_same_file(successor->home, mark->home))
            note("In %s, the mark for %s replaces that for %s.", earlier->path, successor->home,
                 mark->home);
    }
}

/* It is read again, since it may have been edited or added to meanwhile. */
void save_grade_csv(const char *path, const struct gradebook *book)
{
    int lock = lock_file(path);
    AUTO_ROSTER earlier = read_grade_csv(path, book->tests->problem);
    AUTO_BUFFER text = {0};
    require_no_mark_lost(&earlier, book);
    if (earlier.count > 0 && !*earlier.setup)
        keep_under_its_hash(path);
    add_csv_with(&text, book, &earlier);
    write_file(path, text.data, text.length);
    close(lock);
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

void add_grade_json(struct buffer *out, const struct gradebook *book)
{
    AUTO_NAMES left_out = {0};
    names_add_all(&left_out, &book->submissions->left_out);
    names_add_all(&left_out, &book->submissions->parts);
    json_t *programs = JSON_LIST(row, book->row, book->count, row_json(book, row)),
           *others = JSON_LIST(name, left_out.name, left_out.count, text_json(*name));
    json_auto_t *report =
        make_json("{s:i, s:o, s:I, s:o, s:o}", "schema", JSON_SCHEMA, "problem",
                  text_json(book->tests->problem->name), "tests", (json_int_t)book->tests->count,
                  "programs", programs, "left_out", others);
    add_json(out, report);
}
