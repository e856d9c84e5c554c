/* One table model behind the terminal, Markdown and HTML. Cells hold plain text, and each format
 * escapes it. */
#ifndef CORE_TABLE_H
#define CORE_TABLE_H

#include "core/buffer.h"

struct cell {
    char *text;
    bool is_number; /* set to the right, and sorted by `value` */
    double value;
};

/* Filled row by row, the heading first. */
struct table {
    size_t columns;
    struct cell *cell;
    size_t count;
};

/* A table with these headings, up to a NULL. */
__attribute__((sentinel)) struct table table_of(const char *first, ...);
/* One more heading, before any row. */
void table_add_column(struct table *table, const char *heading);
PRINTF_LIKE(2) void table_text(struct table *table, const char *format, ...);
PRINTF_LIKE(3) void table_number(struct table *table, double value, const char *format, ...);
/* Fills the rest of a row that has been begun with empty cells. */
void table_end_row(struct table *table);

/* These add nothing for a table without rows, and free the table. */
void add_text_table(struct buffer *out, struct table table);
void add_markdown_table(struct buffer *out, struct table table);
void add_html_table(struct buffer *out, struct table table);

/* For rows that are printed as they come or fitted to the terminal, whose widths are therefore set
 * beforehand. A space follows each cell. A negative width aligns it to the right. */
PRINTF_LIKE(3) void add_text_cell(struct buffer *out, int width, const char *format, ...);
void end_text_row(struct buffer *out);

#endif
