/* One maze of several is damaged. The reader may refuse the file, or see through the damage, but
 * must never end without an error and with other mazes than were meant. */
#include "core/core.h"
#include "maze/read/reader.h"
#include "maze/write/writer.h"
#include "tests/unit/unit.h"

#include <string.h>
#include <unistd.h>

enum { SEED = 1026, FILES = 20000, LONGEST_SIDE = 6 };

#define PICK(prng, array) (&(array)[prng_below(prng, COUNT_OF(array))])

/* What stands round a line. A @ is the line's number. */
static const struct wrapping {
    const char *before, *after;
} wrappings[] = {
    {"", "<br>"},         {"", "<br />"},
    {"<p>", "</p>"},      {"<div class=\"line\">", "</div>"},
    {"&nbsp;&nbsp;", ""}, {"> ", ""},
    {"| ", " |"},         {"- ", ""},
    {"`", "`"},           {"'", "',"},
    {"[", "]"},           {"**", "**"},
    {"", "\\n"},          {"@: ", ""},
    {"@. ", ""},          {"Line @: ", ""},
    {"", " // note"},     {"", "  # line @"},
    {"puts(\"", "\");"},  {"\xA1\xA1\xA1\xA1", ""}, /* full-width spaces in GBK */
    {"\xA0", ""},                                   /* a no-break space in Latin-1 */
};

/* The symbols for a free cell, a wall and a monster. */
static const struct alphabet {
    const char *symbol[3];
} ours = {{".", "X", "3"}},
  foreign[] = {{{"．", "Ｘ", "３"}}, {{"□", "■", "▲"}},
               {{"。", "×", "3"}},   {{".", "#", "@"}},
               {{"o", "x", "?"}},    {{"0", "*", "$"}},
               {{"⬜", "⬛", "👹"}},    {{"\xA3\xAE", "\xA3\xD8", "\xA3\xB3"}}};

/* The text before, between and after the two numbers. */
static const struct size_form {
    const char *before, *between, *after;
} plain_size = {"", " ", ""},
  odd_sizes[] = {{"N=", " M=", ""}, {"size: ", " ", ""}, {"", " by ", ""},
                 {"(", ", ", ")"},  {"", "*", " cells"}, {"", " rows, ", " columns"}};

struct style {
    struct wrapping wrapping;
    const struct size_form *size;
    const struct alphabet *alphabet;
    const char *separator;
};

static const struct style clean_style = {{"", ""}, &plain_size, &ours, ""};

static void add_numbered(struct buffer *out, const char *text, uint32_t line)
{
    for (; *text; text++) {
        if (*text == '@')
            buffer_printf(out, "%u", line);
        else
            buffer_add(out, text, 1);
    }
}

static void add_row(struct buffer *out, struct prng *cells, uint32_t cols, uint32_t line,
                    const struct style *style)
{
    add_numbered(out, style->wrapping.before, line);
    for (uint32_t col = 0; col < cols; col++)
        buffer_printf(out, "%s%s", col ? style->separator : "",
                      style->alphabet->symbol[prng_below(cells, 3)]);
    add_numbered(out, style->wrapping.after, line);
    buffer_puts(out, "\n");
}

/* Returns its width. The same `cells` give the same maze in any style. */
static uint32_t add_maze(struct buffer *out, struct prng cells, const struct style *style)
{
    uint32_t rows = prng_between(&cells, 1, LONGEST_SIDE);
    uint32_t cols = prng_between(&cells, 2, LONGEST_SIDE);
    const struct size_form *size = style->size;
    add_numbered(out, style->wrapping.before, 1);
    buffer_printf(out, "%s%u%s%u%s", size->before, rows, size->between, cols, size->after);
    add_numbered(out, style->wrapping.after, 1);
    buffer_puts(out, "\n");
    for (uint32_t row = 0; row < rows; row++)
        add_row(out, &cells, cols, row + 2, style);
    return cols;
}

static void add_damaged_maze(struct buffer *out, struct prng cells, struct prng *prng)
{
    struct style style = clean_style;
    uint32_t damage = prng_between(prng, 1, 7);
    if (damage & 1)
        style.wrapping = *PICK(prng, wrappings);
    if (damage & 2)
        style.size = PICK(prng, odd_sizes);
    if (damage & 4)
        style.alphabet = PICK(prng, foreign);
    style.separator = prng_one_in(prng, 4) ? " " : "";
    add_maze(out, cells, &style);
}

/* It never opens with a monster, as a row of monsters alone can be the number in a title. */
static void add_extra_row(struct buffer *out, uint32_t cols, struct prng *prng)
{
    struct style style = clean_style;
    if (prng_one_in(prng, 2))
        style.alphabet = PICK(prng, foreign);
    else
        style.wrapping = *PICK(prng, wrappings);
    struct prng peek = *prng;
    while (prng_below(&peek, 3) == 2)
        *prng = peek;
    add_row(out, prng, cols, 9, &style);
}

/* Returns whether it was read without an error. */
static bool read_mazes(const struct buffer *text, struct buffer *mazes)
{
    int fd = memory_file(text->data, text->length);
    struct reader reader = reader_on(default_problem(), fd, "in");
    struct maze maze = {0};
    struct error error;
    enum read_status status = READ_END;
    while ((status = reader_next(&reader, &maze, &error)) == READ_MAZE)
        maze_write(mazes, &maze, 0);
    maze_free(&maze);
    reader_close(&reader);
    close(fd);
    return status == READ_END;
}

enum damage { NO_DAMAGE, WHOLE_MAZE, EXTRA_ROW };

static void make_file(struct prng *prng, enum damage damage, struct buffer *text,
                      struct buffer *meant)
{
    static const char *const titles[] = {"", "", "\n", "Case 1:\n", "# next\n", "-------\n"};
    uint32_t count = prng_between(prng, 2, 4), damaged = prng_below(prng, count);
    for (uint32_t i = 0; i < count; i++) {
        struct prng cells = {prng_next(prng)};
        uint32_t cols = add_maze(meant, cells, &clean_style);
        buffer_puts(text, *PICK(prng, titles));
        if (i == damaged && damage == WHOLE_MAZE)
            add_damaged_maze(text, cells, prng);
        else
            add_maze(text, cells, &clean_style);
        if (i == damaged && damage == EXTRA_ROW)
            add_extra_row(text, cols, prng);
    }
    buffer_puts(text, prng_one_in(prng, 2) ? "0 0\n" : "");
}

static void check_files(enum damage damage)
{
    for (uint64_t i = 0; i < FILES; i++) {
        struct prng prng = prng_stream(SEED, i);
        struct buffer text = {0}, meant = {0}, got = {0};
        make_file(&prng, damage, &text, &meant);
        bool is_read = read_mazes(&text, &got);
        bool is_same = strcmp(buffer_text(&got), buffer_text(&meant)) == 0;
        if (is_read ? !is_same || damage == EXTRA_ROW : damage == NO_DAMAGE)
            fail_msg("\n%s\nwas %s, and gave\n%s", buffer_text(&text), is_read ? "read" : "refused",
                     got.data);
        buffer_free(&text);
        buffer_free(&meant);
        buffer_free(&got);
    }
}

TEST(undamaged_files_are_read)
{
    check_files(NO_DAMAGE);
}

TEST(no_damaged_maze_goes_missing)
{
    check_files(WHOLE_MAZE);
}

TEST(no_extra_row_is_dropped)
{
    check_files(EXTRA_ROW);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(undamaged_files_are_read),
        cmocka_unit_test(no_damaged_maze_goes_missing),
        cmocka_unit_test(no_extra_row_is_dropped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
