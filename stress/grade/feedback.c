#include "stress/grade/feedback.h"

#include "core/text.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* The label as a visible file's name. */
static char *plain_name(const char *label)
{
    char *name = printable_copy(label);
    for (char *at = name; *at; at++)
        if (strchr("/\\:*?\"<>|", *at) || (at == name && *at == '.'))
            *at = '_';
    char *cut = xformat("%.200s", name);
    free(name);
    return cut;
}

/* Some disks take no notice of case. */
static const char *take_name(struct names *taken, const char *label)
{
    char *plain = plain_name(label), *name = xstrdup(plain);
    for (size_t i = 0, copy = 2; i < taken->count; i++) {
        if (strcasecmp(taken->name[i], name) == 0) {
            free(name);
            name = xformat("%s (%zu)", plain, copy++);
            i = SIZE_MAX;
        }
    }
    free(plain);
    names_add(taken, name);
    return name;
}

struct out_folder claim_feedback(const char *folder, const struct submissions *submissions)
{
    struct out_folder out = out_open(folder);
    for (size_t i = 0; i < submissions->count; i++) {
        char *name = plain_name(submissions->submission[i].student),
             *page = xformat("%s.txt", name);
        out_claim(&out, page);
        free(page);
        free(name);
    }
    return out;
}

static struct buffer page_for(const struct gradebook *book, const struct graded *row,
                              const char *input_name)
{
    struct grade_summary summary = summary_of(book, row);
    struct buffer page = {0};
    add_printable(&page, row->label);
    buffer_printf(&page, ": %s\n", summary.verdict);
    if (row->grade->standing == TESTED)
        buffer_printf(&page, "The program passed %zu of %zu tests.\n", summary.passed,
                      book->tests->count);
    if (summary.is_accepted)
        return page;
    buffer_puts(&page, row->grade->standing == TESTED ? "The first test that it failed is " : "");
    add_printable(&page, summary.message);
    buffer_puts(&page, "\n");
    if (row->grade->standing == NOT_JUDGED)
        buffer_puts(&page, "This is no mark against the program: it could not be judged.\n");
    if (row->grade->standing == COMPILE_ERROR) {
        buffer_puts(&page, "\n");
        buffer_add(&page, row->log.data, row->log.length);
    }
    if (row->explanation.length > 0) {
        buffer_puts(&page, "\nHere is the smallest input that was found to make it fail.\n\n");
        buffer_add(&page, row->explanation.data, row->explanation.length);
    }
    if (row->failing_input.length > 0)
        buffer_printf(&page, "\nThe input is in the file %s.\n", input_name);
    return page;
}

void save_feedback(struct out_folder out, const struct gradebook *book)
{
    struct names taken = {0};
    for (const struct graded *row = book->row; row < book->row + book->count; row++) {
        const char *name = take_name(&taken, row->label);
        char *page_name = xformat("%s.txt", name), *input_name = xformat("%s.in", name);
        struct buffer page = page_for(book, row, input_name);
        out_write(&out, page_name, &page);
        if (row->failing_input.length > 0)
            out_write(&out, input_name, &row->failing_input);
        else
            out_remove(&out, input_name);
        buffer_free(&page);
        free(page_name);
        free(input_name);
    }
    note("%s now holds %s of feedback.", out.path, plural_words(book->count, "page").text);
    names_free(&taken);
    out_close(&out);
}
