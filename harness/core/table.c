#include "core/core.h"

void table_add_column(struct table *table, const char *heading)
{
    table_text(table, "%s", heading);
    table->columns++;
}

struct table table_of(const char *first, ...)
{
    struct table table = {0};
    va_list args;
    va_start(args, first);
    for (const char *heading = first; heading; heading = va_arg(args, const char *))
        table_add_column(&table, heading);
    va_end(args);
    return table;
}

void table_text(struct table *table, const char *format, ...)
{
    APPEND(table->cell, table->count, (struct cell){.text = FORMATTED(format)});
}

void table_number(struct table *table, double value, const char *format, ...)
{
    APPEND(table->cell, table->count, (struct cell){FORMATTED(format), true, value});
}

void table_skip_to(struct table *table, size_t column)
{
    while (table->count % table->columns != column)
        table_text(table, "%s", "");
}

void table_end_row(struct table *table)
{
    table_skip_to(table, 0);
}

struct column {
    const struct cell *cell; /* in the row that is being written */
    size_t width;
    bool is_numeric;
};

/* The width is 0 if every row is empty there. */
static struct column measure_column(const struct table *table, size_t index)
{
    struct column column = {&table->cell[index], 0, false};
    for (size_t i = index + table->columns; i < table->count; i += table->columns) {
        column.width = MAX(column.width, display_width(table->cell[i].text));
        column.is_numeric |= table->cell[i].is_number;
    }
    column.width = column.width ? MAX(column.width, display_width(column.cell->text)) : 0;
    return column;
}

/* `row` is 0 for the heading. */
typedef void row_writer(struct buffer *out, const struct column *columns, size_t count, size_t row);

/* Leaves out the columns that are empty. */
static void add_rows(struct buffer *out, struct table *table, row_writer *write_row)
{
    AUTO struct column *columns = xcalloc(table->columns, sizeof *columns);
    size_t rows = table->count / table->columns, count = 0;
    for (size_t i = 0; i < table->columns; i++) {
        columns[count] = measure_column(table, i);
        count += columns[count].width > 0;
    }
    for (size_t row = 0; rows > 1 && row < rows; row++) {
        write_row(out, columns, count, row);
        FOR_EACH (column, columns, count)
            column->cell += table->columns;
    }
    FOR_EACH (cell, table->cell, table->count)
        free(cell->text);
    free(table->cell);
}

void add_text_cell(struct buffer *out, int width, const char *format, ...)
{
    AUTO char *text = FORMATTED(format);
    size_t used = display_width(text), room = (size_t)abs(width);
    buffer_repeat(out, ' ', width < 0 && used < room ? room - used : 0);
    add_padded(out, text, width < 0 ? 0 : room);
    buffer_puts(out, " ");
}

void end_text_row(struct buffer *out)
{
    while (out->length > 0 && out->data[out->length - 1] == ' ')
        out->length--;
    buffer_puts(out, "\n");
}

static void text_row(struct buffer *out, const struct column *columns, size_t count, size_t row)
{
    (void)row;
    FOR_EACH (at, columns, count) {
        add_text_cell(out, (at->is_numeric ? -1 : 1) * (int)at->width, "%s", at->cell->text);
        buffer_puts(out, " ");
    }
    end_text_row(out);
}

static void markdown_row(struct buffer *out, const struct column *columns, size_t count, size_t row)
{
    FOR_EACH (at, columns, count) {
        buffer_puts(out, "| ");
        add_markdown(out, at->cell->text);
        buffer_puts(out, " ");
    }
    buffer_puts(out, "|\n");
    FOR_EACH (at, columns, row == 0 ? count : 0)
        buffer_puts(out, at->is_numeric ? "|--:" : "|---");
    buffer_puts(out, row == 0 ? "|\n" : "");
}

static void html_row(struct buffer *out, const struct column *columns, size_t count, size_t row)
{
    enum { WIDEST_UNWRAPPED = 24 };
    buffer_puts(out, row == 0 ? "<thead><tr>" : "<tr>");
    FOR_EACH (at, columns, count) {
        buffer_puts(out, row == 0 ? "<th scope=\"col\"" : "<td");
        if (at->is_numeric || at->width > WIDEST_UNWRAPPED)
            buffer_printf(out, " class=\"%s\"", at->is_numeric ? "n" : "prose");
        buffer_printf(out, at->cell->is_number ? " data-value=\"%.6g\">" : ">", at->cell->value);
        add_html(out, at->cell->text);
        buffer_puts(out, row == 0 ? "</th>" : "</td>");
    }
    buffer_puts(out, row == 0 ? "</tr></thead><tbody>\n" : "</tr>\n");
}

void add_text_table(struct buffer *out, struct table table)
{
    add_rows(out, &table, text_row);
}

void add_markdown_table(struct buffer *out, struct table table)
{
    add_rows(out, &table, markdown_row);
}

void add_html_table(struct buffer *out, struct table table)
{
    bool has_rows = table.count > table.columns;
    buffer_puts(out, has_rows ? "<div class=\"wide\" tabindex=\"0\"><table>\n" : "");
    add_rows(out, &table, html_row);
    buffer_puts(out, has_rows ? "</tbody></table></div>\n" : "");
}
