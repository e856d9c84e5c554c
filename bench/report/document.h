/* A report is a row of blocks, written once for all three formats. Blocks take plain text, and
 * each format escapes it. */
#ifndef BENCH_REPORT_DOCUMENT_H
#define BENCH_REPORT_DOCUMENT_H

#include "core/table.h"

/* From the shortest report to the longest. */
enum format { TERMINAL, MARKDOWN, PAGE };

struct document {
    enum format format;
    struct buffer text;
};

/* How the page shows a paragraph. */
enum tone { PLAIN, LEAD, ASIDE, EVIDENCE, WARNING, GOOD_NEWS, BAD_NEWS };

/* Takes over the text, and adds nothing if it is NULL. */
void add_paragraph(struct document *document, enum tone tone, char *text);
/* Takes over the caption, which may be NULL, and the table. One without rows adds nothing. */
void add_table(struct document *document, char *caption, struct table table);
/* Only the page has the passages of embedded/report.html. They hold its headings, its folds and
 * the explanations that are the same in every run. */
void add_passage(struct document *document, const char *name);

#endif
