/* A user's text must stay text in every language that it is put into. */
#include "core/core.h"
#include "tests/unit/unit.h"

#include <stdio.h>

static void expect_text(void (*add)(struct buffer *, const char *), const char *text,
                        const char *expected)
{
    struct buffer out = {0};
    add(&out, text);
    assert_string_equal(buffer_text(&out), expected);
    buffer_free(&out);
}

TEST(terminal)
{
    expect_text(add_printable, "迷宫 é", "迷宫 é");
    expect_text(add_printable, "a\033[2J\n", "a\\x1b[2J\\x0a");
    expect_text(add_printable, "\xC2\x9B", "\\xc2\\x9b");
    /* Cut short, too long a form, and half a surrogate pair. */
    expect_text(add_printable, "\xE8\xBF", "\\xe8\\xbf");
    expect_text(add_printable, "\xC0\xAF", "\\xc0\\xaf");
    expect_text(add_printable, "\xED\xA0\x80", "\\xed\\xa0\\x80");
    assert_int_equal(display_width("a迷宫é"), 6);
    /* A combining accent takes no column, and a wide symbol below the CJK blocks takes two. */
    assert_int_equal(display_width("e\xCC\x81"), 1);
    assert_int_equal(display_width("⌚"), 2);
}

TEST(a_shell_reads_each_word_back)
{
    static const char *const words[] = {
        "a.cpp", "",  "a b", "it's", "\"$(echo x)\"", "`echo x`",  "*",
        "~",     "#", "a\\", "a\nb", "迷宫;",         "caf\xe9's", "\033[m%s\t"};
    for (size_t i = 0; i < COUNT_OF(words); i++) {
        struct buffer command = {0}, expected = {0};
        buffer_puts(&command, "printf '[%s]' first ");
        add_shell_word(&command, words[i]);
        buffer_printf(&expected, "[first][%s]", words[i]);
        assert_true(is_utf8(buffer_text(&command)));
        FILE *shell = popen(buffer_text(&command), "r"); // NOLINT(cert-env33-c): it is the judge
        assert_non_null(shell);
        char got[64] = "";
        assert_int_equal(fread(got, 1, sizeof got - 1, shell), expected.length);
        assert_int_equal(pclose(shell), 0);
        assert_string_equal(got, buffer_text(&expected));
        buffer_free(&command);
        buffer_free(&expected);
    }
    expect_text(add_shell_word, "dir/a-1.cpp", "dir/a-1.cpp");
}

TEST(html_and_markdown)
{
    expect_text(add_html, "<b a=\"1\">&'迷", "&lt;b a=&#34;1&#34;&gt;&amp;&#39;迷");
    expect_text(add_markdown, "a|b *c* <b> `d`", "a\\|b \\*c\\* \\<b\\> \\`d\\`");
}

TEST(csv)
{
    expect_text(add_csv_field, "dial", "dial");
    expect_text(add_csv_field, "a,\"b\"", "\"a,\"\"b\"\"\"");
    expect_text(add_csv_field, "=1+1", "\"'=1+1\"");
    expect_text(add_csv_field, "@a", "\"'@a\"");
    expect_text(add_csv_field, "a\nb", "a\\x0ab");
}

TEST(gnuplot)
{
    expect_text(add_gnuplot_string, "a `b` \"1", "\"a \\140b\\140 \\042\\061\"");
}

TEST(numbers_in_words)
{
    assert_string_equal(count_words(999).text, "999");
    assert_string_equal(count_words(UINT64_MAX).text, "18,446,744,073,709,551,615");
    assert_string_equal(plural_words(1, "maze").text, "1 maze");
    assert_string_equal(plural_words(1000, "maze").text, "1,000 mazes");
    assert_string_equal(time_words(0.00001234).text, "12.3 µs");
    assert_string_equal(time_words(0.01234).text, "12.3 ms");
    assert_string_equal(time_words(0.9999).text, "1.00 s");
    assert_string_equal(size_words(4.5 * 1024 * 1024).text, "4.50 MiB");
}

TEST(nearest_names)
{
    static const char *const names[] = {"bfs", "heap", "dial", "packed"};
    assert_string_equal(nearest_name("haep", names, COUNT_OF(names)), "heap");
    assert_string_equal(nearest_name("BFS", names, COUNT_OF(names)), "bfs");
    assert_null(nearest_name("quantum", names, COUNT_OF(names)));
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(terminal),          cmocka_unit_test(a_shell_reads_each_word_back),
        cmocka_unit_test(html_and_markdown), cmocka_unit_test(csv),
        cmocka_unit_test(gnuplot),           cmocka_unit_test(numbers_in_words),
        cmocka_unit_test(nearest_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
