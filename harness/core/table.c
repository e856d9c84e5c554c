#include "core/table.h"
#include "core/text.h"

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

void table_end_row(struct table *table)
{
    while (table->count % table->columns != 0)
        table_text(table, "%s", "");
}

struct column {
    size_t width; /* 0 if every row is empty here, and then the column is left out */
    bool is_numeric;
};

static struct column *measure_columns(const struct table *table)
{
    struct column *columns = xcalloc(table->columns, sizeof *columns);
    for (size_t i = table->count; i-- > 0;) {
        struct column *column = &columns[i % table->columns];
        size_t width = display_width(table->cell[i].text);
        if (width > column->width && (i >= table->columns || column->width > 0))
            column->width = width;
        column->is_numeric |= table->cell[i].is_number;
    }
    return columns;
}

/* Writes one row; row 0 is the heading. */
typedef void row_writer(struct buffer *out, const struct cell *cell, const struct column *column,
                        size_t columns, size_t row);

static void add_rows(struct buffer *out, struct table *table, row_writer *write_row)
{
    AUTO struct column *columns = measure_columns(table);
    size_t rows = table->count / table->columns;
    for (size_t row = 0; rows > 1 && row < rows; row++)
        write_row(out, &table->cell[row * table->columns], columns, table->columns, row);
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

static void text_row(struct buffer *out, const struct cell *cell, const struct column *column,
                     size_t columns, size_t row)
{
    (void)row;
    for (size_t i = 0; i < columns; i++) {
        if (column[i].width == 0)
            continue;
        add_text_cell(out, (column[i].is_numeric ? -1 : 1) * (int)column[i].width, "%s",
                      cell[i].text);
        buffer_puts(out, " ");
    }
    end_text_row(out);
}

static void markdown_row(struct buffer *out, const struct cell *cell, const struct column *column,
                         size_t columns, size_t row)
{
    for (size_t i = 0; i < columns; i++) {
        if (column[i].width == 0)
            continue;
        buffer_puts(out, "| ");
        add_markdown(out, cell[i].text);
        buffer_puts(out, " ");
    }
    buffer_puts(out, "|\n");
    for (size_t i = 0; row == 0 && i < columns; i++)
        if (column[i].width > 0)
            buffer_puts(out, column[i].is_numeric ? "|--:" : "|---");
    buffer_puts(out, row == 0 ? "|\n" : "");
}

static void html_row(struct buffer *out, const struct cell *cell, const struct column *column,
                     size_t columns, size_t row)
{
    enum { WIDEST_UNWRAPPED = 24 };
    buffer_puts(out, row == 0 ? "<thead><tr>" : "<tr>");
    for (size_t i = 0; i < columns; i++) {
        if (column[i].width == 0)
            continue;
        buffer_printf(out, "<%s%s", row == 0 ? "th scope=\"col\"" : "td",
                      column[i].is_numeric                 ? " class=\"n\""
                      : column[i].width > WIDEST_UNWRAPPED ? " class=\"prose\""
                                                           : "");
        if (cell[i].is_number)
            buffer_printf(out, " data-value=\"%.6g\"", cell[i].value);
        buffer_puts(out, ">");
        add_html(out, cell[i].text);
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
