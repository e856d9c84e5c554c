#include "stress/grade/grade.h"

/* Says whose page each is, and from which setup. */
#define PAGE_LIST ".mazebench-pages.json"

/* The label as a visible file's name. */
static char *plain_name(const char *label)
{
    AUTO char *name = printable_copy(label);
    for (char *at = name; *at; at++)
        if (strchr("/\\:*?\"<>|", *at) || (at == name && *at == '.'))
            *at = '_';
    return xformat("%.200s", name);
}

/* Some disks take no notice of case. */
static const char *take_name(struct names *taken, const char *label)
{
    AUTO char *plain = plain_name(label);
    char *own = FREE_NAME(name, plain, "%s (%d)",
                          ANY_OF(at, taken->name, taken->count, strcasecmp(*at, name) == 0));
    names_add(taken, own);
    return own;
}

/* Before 2.0.0 there was no list, and a page's name is all that is known. */
static json_t *unlisted_pages(const struct out_folder *out)
{
    json_t *pages = make_json("[]"), *unused = NULL;
    const char *file = NULL;
    json_object_foreach (out->written, file, unused) {
        int length = (int)strlen(file) - (int)strlen(".txt");
        if (ends_with(file, ".txt"))
            append_json(pages,
                        make_json("{ss# ss#}", "student", file, length, "page", file, length));
    }
    return make_json("{so}", "pages", pages);
}

struct roster read_feedback(const struct out_folder *out)
{
    struct roster roster = {.path = out->path};
    AUTO char *path = xformat("%s/" PAGE_LIST, out->path);
    json_t *list = read_json(path, &(struct error){""}), *page = NULL;
    list = list ? list : unlisted_pages(out);
    snprintf(roster.setup, sizeof roster.setup, "%s", text_in(list, "setup"));
    size_t i = 0;
    json_array_foreach (json_object_get(list, "pages"), i, page) {
        AUTO char *file = xformat("%s.txt", text_in(page, "page"));
        if (exists_in(out->path, file))
            roster_add(&roster, text_in(page, "student"), text_in(page, "program"),
                       xstrdup(text_in(page, "page")), true);
    }
    json_decref(list);
    return roster;
}

void claim_feedback(const struct out_folder *out, const struct submissions *submissions)
{
    out_claim(out, PAGE_LIST);
    FOR_EACH (submission, submissions->submission, submissions->count) {
        AUTO char *name = plain_name(submission->student), *page = xformat("%s.txt", name);
        out_claim(out, page);
    }
}

static struct buffer page_for(const struct gradebook *book, const struct graded *row,
                              const char *input_name)
{
    struct grade_summary summary = summary_of(book, row);
    struct buffer page = {0};
    add_text_line(&page, "%s: %s", row->label, summary.verdict);
    if (row->grade->standing == TESTED)
        buffer_printf(&page, "The program passed %zu of %zu tests.\n", summary.passed,
                      book->tests->count);
    if (summary.is_accepted)
        return page;
    buffer_puts(&page, row->grade->standing == TESTED ? "The first test that it failed is " : "");
    add_text_line(&page, "%s", summary.message);
    if (row->grade->standing == NOT_JUDGED)
        buffer_puts(&page, "This is no mark against the program: it could not be judged.\n");
    if (row->grade->standing == COMPILE_ERROR)
        buffer_printf(&page, "\n%s", row->log.data);
    if (row->explanation.length > 0)
        buffer_printf(&page, "\nHere is the smallest input that was found to make it fail.\n\n%s",
                      row->explanation.data);
    if (row->failing_input.length > 0)
        buffer_printf(&page, "\nThe input is in the file %s.\n", input_name);
    return page;
}

/* With no row, the student's files are only removed. */
static void write_page(struct out_folder *out, const char *name, const struct gradebook *book,
                       const struct graded *row)
{
    AUTO char *page_name = xformat("%s.txt", name), *input_name = xformat("%s.in", name);
    AUTO_BUFFER page = row ? page_for(book, row, input_name) : (struct buffer){0};
    if (row)
        out_write(out, page_name, &page);
    else
        out_remove(out, page_name);
    if (row && row->failing_input.length > 0)
        out_write(out, input_name, &row->failing_input);
    else
        out_remove(out, input_name);
}

static void list_page(json_t *pages, const char *name, const char *student, const char *program)
{
    append_json(pages, make_json("{so so so}", "page", text_json(name), "student",
                                 text_json(student), "program", text_json(program)));
}

void save_feedback(struct out_folder *out, const struct roster *earlier,
                   const struct gradebook *book)
{
    AUTO_NAMES taken = {0};
    json_t *pages = make_json("[]");
    FOR_EACH (mark, earlier->mark, earlier->count)
        if (!successor_of(mark, earlier, book->submissions))
            list_page(pages, take_name(&taken, mark->stored), mark->student, mark->program);
    FOR_EACH (row, book->row, book->count) {
        const char *name = take_name(&taken, row->label);
        write_page(out, name, book, row);
        list_page(pages, name, row->submission->student, row->submission->path);
    }
    for (size_t i = 0; i < earlier->count; i++)
        if (!names_hold(&taken, earlier->mark[i].stored))
            write_page(out, earlier->mark[i].stored, book, NULL);
    json_auto_t *list =
        make_json("{si ss so}", "schema", 1, "setup", book->setup.text, "pages", pages);
    out_write_json(out, PAGE_LIST, list);
    note("%s now holds %s of feedback.", out->path, plural_words(taken.count, "page").text);
}
