/* Each form is read whole, a byte at a time, and cut in two at every byte. */
#include "maze/read/reader.h"
#include "maze/write/writer.h"
#include "tests/unit/unit.h"

#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

#define TEXT(literal) ((struct line){literal, sizeof(literal) - 1})
#define CLEAN "2 3\n.1X\n..2\n1 2\n34\n"
#define MAP "type octile\nheight 2\nwidth 3\nmap\n"
#define BOM "\xEF\xBB\xBF"
#define NO_BREAK "\xC2\xA0"
#define FULL_WIDTH "\xE3\x80\x80"

/* Each packet of this kind of socket is one read. */
static int open_in_pieces(struct line text, size_t first, size_t later)
{
    int ends[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_SEQPACKET | SOCK_NONBLOCK, 0, ends), 0);
    for (size_t sent = 0, piece = first; sent < text.length; sent += piece, piece = later) {
        piece = piece < text.length - sent ? piece : text.length - sent;
        assert_int_equal(write(ends[1], text.text + sent, piece), piece);
    }
    close(ends[1]);
    return ends[0];
}

/* Adds the mazes in their clean form, with ends that are not the corners, then any refusal. */
static void describe(struct buffer *out, int fd)
{
    struct reader reader = reader_on(default_problem(), fd, "in");
    struct maze maze = {0};
    struct error error;
    enum read_status status = READ_END;
    while ((status = reader_next(&reader, &maze, &error)) == READ_MAZE) {
        maze_write(out, &maze, 0);
        if (!maze_has_corner_ends(&maze))
            buffer_printf(out, "from %u to %u\n", maze.query.start, maze.query.goal);
    }
    buffer_puts(out, status == READ_FAILED ? error.text : "");
    maze_free(&maze);
    reader_close(&reader);
    close(fd);
}

/* Only the beginning of a refusal has to be given. */
static void expect_reading(struct line text, const char *expected)
{
    size_t compared = strlen(expected) + (strstr(expected, "in:") == NULL);
    for (size_t cut = 0; cut <= text.length; cut++) {
        struct buffer got = {0};
        describe(&got, cut ? open_in_pieces(text, cut, text.length) : open_in_pieces(text, 1, 1));
        if (strncmp(buffer_text(&got), expected, compared) != 0)
            fail_msg("\n%s\ncut at %zu gave\n%s\nexpected\n%s", text.text, cut, got.data, expected);
        buffer_free(&got);
    }
}

#define GIVES(literal, expected) expect_reading(TEXT(literal), expected)
#define ACCEPTED(literal) GIVES(literal, CLEAN)

TEST(line_ends)
{
    ACCEPTED(CLEAN);
    ACCEPTED("2 3\r\n.1X\r\n..2\r\n1 2\r\n34\r\n");
    ACCEPTED("2 3\r.1X\r..2\r1 2\r34\r");
    ACCEPTED("2 3\r\r\n.1X\r..2\n1 2\r\n34");
    ACCEPTED("\n\n2 3\n\n.1X\n \n..2\n\n1 2\n34\n\n\t\n");
    ACCEPTED(CLEAN "\x1A");
    ACCEPTED(CLEAN "\x1A\r\n");
    ACCEPTED("2 3\n.1X\n..2\n1 2\n34\x1A");
    GIVES("1 1\r\n\r\n\r?\r\n", "in:4:1: '?' is not a cell");
}

TEST(nothing_is_no_maze)
{
    GIVES("", "");
    GIVES(BOM " \r\n\n", "");
    GIVES("\xFF\xFE", "");
    GIVES("0\n", "");
    GIVES("0 0\n", "");
}

TEST(encodings)
{
    ACCEPTED(BOM CLEAN);
    ACCEPTED(BOM "2 3\n.1X\n..2\n" BOM "1 2\n34\n");
    ACCEPTED("\xD1\xF9\xC0\xFD\n" CLEAN); /* a title in GBK */
    /* The title is one character of two code units; the indentation is a full-width space. */
    GIVES("\xFF\xFE\x3D\xD8\x00\xDE\r\0\n\0001\0 \0002\0\r\0\n\0\0\x30.\0X\0", "1 2\n.X\n");
    GIVES("\xFE\xFF\0001\0 \0002\0\n\0.\0X\0\n", "1 2\n.X\n");
    GIVES("\xFF\xFE\061\0 \0002\0\n\0.\0\0\xD8\n\0", "in:2:1: the text is damaged");
    GIVES("\xFF\xFE\061\0 \0002\0\n\0.\0X", "in:2:1: the text is damaged");
    GIVES("1\0 \0001\0\n\0.\0", "in:1:1: zero bytes");
}

TEST(blanks_and_separators)
{
    ACCEPTED("  2   3 \n\t.1X\t\n  ..2  \n 1\t2\n 34\n");
    ACCEPTED(NO_BREAK "2" NO_BREAK "3\n" FULL_WIDTH ".1X" NO_BREAK "\n..2" FULL_WIDTH
                      "\n1 2\n34\n");
    ACCEPTED("2 3\n. 1 X\n. . 2\n1 2\n3 4\n");
    ACCEPTED("2\t3\t\n.\t1\tX\n.\t.\t2\n1\t2\t\n3\t4\t\n");
    ACCEPTED("2,3,\n.,1,X\n., ., 2\n,,\n1,2,\n3,4,\n");
    ACCEPTED("sep=;\n2;3;\n.;1;X\n.;.;2\n1;2;\n3;4;\n");
    ACCEPTED("\"2\",\"3\"\n\".\",\"1\",\"X\"\n\"..2\"\n1 2\n34\n");
    ACCEPTED("2 3\n.1x\n..2\n1 2\n34\n");
}

TEST(sizes)
{
    ACCEPTED("2x3\n.1X\n..2\n1x2\n34\n");
    ACCEPTED("2X3\n.1X\n..2\n1X2\n34\n");
    ACCEPTED("2 x 3\n.1X\n..2\n1\xC3\x97\062\n34\n");
    ACCEPTED("2, 3\n.1X\n..2\n01\xEF\xBC\x8C\062\n34\n");
}

TEST(titles_counts_and_closing)
{
    ACCEPTED("Sample Input\n2 3\n.1X\n..2\n# maze 3\nCase 1:\n1 2\n34\n");
    ACCEPTED("1) easy\n2 3\n.1X\n..2\n-----\n#\n#2\n# ...\n// 5 6\n1 2\n34\n");
    ACCEPTED("```text\n" CLEAN "```\n");
    ACCEPTED("2\n" CLEAN);
    ACCEPTED("Sample Input\n2\nCase 1:\n" CLEAN "0 0\n");
    ACCEPTED(CLEAN "# the end\n0 0\n\n\x1A");
}

TEST(titles_that_people_write)
{
    static const char *const titles[] = {
        "Test 2: a 5x6 maze.",
        "Example 1",
        "Ex. 1",
        "1. Easy",
        "2.1 Walls",
        "A. Maze",
        "5x6 maze",
        "5 x 6, no walls",
        "Case #1:",
        "Case 12",
        "Xavier's maze",
        "Max",
        "and so on...",
        "HP from 1..9",
        "(1)",
        "[2]",
        "3)",
        "B:",
        "=== 2 ===",
        "--",
        "===",
        "* * * *",
        "#########",
        "-=-=-=-",
        "2025-01-31",
        "## Maze 2",
        "## 2",
        "**Input**",
        "<h2>Input</h2>",
        "<pre>",
        "/* big */",
        "; note",
        "==> ../cases/a.in <==",
        "样例输入",
        "例1",
        "【样例 2】",
        "第二组：",
        "Пример 1",
        "https://acm.hdu.edu.cn/showproblem.php?pid=1026",
        "Ignatius and the Princess I\nTime Limit: 2000/1000 MS\nSample Input",
        "A 2x2 maze\n==========\nHDU 1026\nby Ann",
        "# 2 2\n# ..\n# .X",
        "// 1 2\n// .X"};
    for (size_t i = 0; i < COUNT_OF(titles); i++) {
        struct buffer text = {0};
        const char *title = titles[i];
        buffer_printf(&text, "%s\n1 2\n..\n%s\n1 3\n...\n%s\n1 1\n.\n", title, title, title);
        expect_reading((struct line){text.data, text.length}, "1 2\n..\n1 3\n...\n1 1\n.\n");
        buffer_free(&text);
    }
}

TEST(damaged_mazes_are_not_titles)
{
    GIVES("2 2<br>\n..<br>\n..<br>\n" CLEAN, "in:1:1: bad size: \"2 2<br>\" is not two whole");
    GIVES("\xA1\xA1\061 2\n\xA1\xA1..\n" CLEAN, "in:1:1: bad size: \"\\xa1\\xa11 2\"");
    GIVES(CLEAN " > 1 2\n > ..\n0 0\n", CLEAN "in:6:2: extra row or bad size: \"> 1 2\"");
    GIVES("Title\nsize 2 2\nrow 34\nrow 56\n" CLEAN, "in:2:1: bad size: a 2x2 maze seems to");
    GIVES("Sample Input 2 2 .. ..\n" CLEAN, "in:1:1: bad size");
    GIVES("1 3\n...\n#X#\n" CLEAN, "in:3:1: extra row");
    GIVES("1 3\n...\n###\n" CLEAN, "in:3:1: extra row");
    GIVES("1 3\n...\n# . X\n" CLEAN, "in:3:1: extra row");
    GIVES("type octile<br>\nheight 1<br>\n" MAP, "in:1:1: bad map header");
}

TEST(rows_that_look_like_sizes)
{
    GIVES("2 3\n1X2\n3x4\n", "2 3\n1X2\n3X4\n");
    GIVES("2 2\n1 2\n3 4\n1 2\n5 6\n", "2 2\n12\n34\n1 2\n56\n");
    GIVES("2 2\n..\n2 2\n..\n..\n", "in:3:1: missing row: a size line comes after 1 of the 2");
    GIVES("3 2\n.. \n1 2\n.. \n", "in:3:1: missing row");
    GIVES("1 2\n. .\n3 2\n..\n1 2\n..\n", "1 2\n..\nin:5:1: missing row");
    GIVES("2x4\n....\n2x4\n", "in:3:1: missing row");
    GIVES("2 4\n....\n2X4\n", "in:3:4: row is too short");
    GIVES("1 3\n...\n1X2\n..\n", "in:3:1: extra row");
}

TEST(wrong_rows)
{
    GIVES("2 3\n...\n..\n", "in:3:3: row is too short: 2 cells, expected 3");
    GIVES("2 3\n . . . .\n", "in:2:8: row is too long: 4 cells, expected 3");
    GIVES("2 3\n...", "in:3:1: missing row: the input ends after 1 of the 2 rows that line 1");
    GIVES("2 3\n...\n\x1A", "in:3:1: missing row");
    GIVES("2 3\n...\x1A\n...\n", "in:3:1: missing row");
    GIVES("1 3\n...\n\n ..1\n", "in:4:2: extra row");
    GIVES("1 3\n...\n123\n", "in:3:1: extra row");
    GIVES("1 3\n...\n.0.\n1 1\n.\n", "in:3:1: extra row");
    GIVES("1 3\n...\n#..\n1 1\n.\n", "in:3:1: extra row");
    GIVES("1 3\n...\nXX\n1 1\n.\n", "1 3\n...\nin:3:1: extra row");
}

TEST(wrong_cells)
{
    GIVES("1 3\n.0.\n", "in:2:2: '0' is not a cell: programs disagree");
    GIVES("1 3\n..#\n", "in:2:3: '#' is not a cell: programs disagree");
    GIVES("1 3\n" FULL_WIDTH ".\xE5\xA2\x99.\n", "in:2:3: '\xE5\xA2\x99' is not a cell");
    GIVES("1 3\n\xE2\x80\xA6\n", "in:2:1: '\xE2\x80\xA6' is not a cell: an editor has joined");
    GIVES("1 3\n.,,.,.\n", "in:2:3: empty cell");
    GIVES("1 3\n. 12\n", "in:2:3: two digits in one cell");
    GIVES("2 3\n...\n# note\n...\n", "in:3:1: '#' is not a cell");
}

/* Rows of sixteen cells and more are converted in vectors. */
TEST(every_byte_in_every_lane)
{
    for (size_t col = 0; col < 35; col++) {
        for (int byte = 0; byte < 256; byte++) {
            char text[] = "1 35\n...................................\n";
            text[5 + col] = (char)byte;
            struct buffer got = {0};
            describe(&got, open_in_pieces(TEXT(text), sizeof text, 0));
            text[5 + col] = (char)(byte == 'x' ? 'X' : byte);
            if (byte && strchr(".Xx123456789", byte))
                assert_string_equal(buffer_text(&got), text);
            else
                assert_memory_equal(buffer_text(&got), "in:", 3);
            buffer_free(&got);
        }
    }
}

TEST(wrong_sizes_and_counts)
{
    GIVES("..\n..\n", "in:1:1: bad size");
    GIVES("2\n..\n..\n", "in:1:1: bad size");
    GIVES("2 2 2\n..\n..\n", "in:1:1: bad size");
    GIVES(" -1 2\n..\n", "in:1:2: bad size");
    GIVES("2.0 2\n..\n..\n", "in:1:1: bad size");
    GIVES("2*2\n..\n..\n", "in:1:1: bad size");
    GIVES("2,,2\n..\n..\n", "in:1:1: bad size");
    GIVES("0 5\n", "in:1:1: bad size");
    GIVES("20000 20001\n", "in:1:1: size is too large");
    GIVES("4294967297 1\n.\n", "in:1:1: size is too large");
    GIVES("1 18446744073709551617\n.\n", "in:1:1: size is too large");
    GIVES("3\n" CLEAN, CLEAN "in:1:1: bad size or wrong count");
    GIVES("1\n1 1\n.\n1 1\n.\n", "1 1\n.\nin:4:1: one maze too many");
}

TEST(text_with_no_maze)
{
    GIVES("\n hello\nworld\n", "in:2:2: no maze in this text");
    GIVES("hello\n0 0\n", "in:1:1: no maze in this text");
    GIVES(CLEAN "Sample Output\n", CLEAN "in:6:1: no maze in this text");
    GIVES(CLEAN "0 0\n1 1\n.\n", CLEAN "in:7:1: text after the end of the input on line 6");
    GIVES(CLEAN "\x1A\n1 1\n.\n", CLEAN "in:7:1: text after the end");
}

TEST(maps)
{
    GIVES(MAP ".GS\n@T.\n", "2 3\n...\nXX.\n");
    GIVES(MAP ".O.\nW..\n", "2 3\n.X.\nX..\nfrom 2 to 5\n");
    GIVES(MAP ".@.\n.@.\n", "2 3\n.X.\n.X.\nfrom 0 to 3\n");
    GIVES(MAP "@@@\n@@@", "2 3\nXXX\nXXX\n");
    GIVES(BOM "type octile \r\nwidth 2\r\nheight 1\r\n\r\nmap\r\n  .. \r\n\x1A", "1 2\n..\n");
    GIVES(MAP "...\n...\n\n" MAP "..@\n...\n", "2 3\n...\n...\n2 3\n..X\n...\n");
}

TEST(maps_in_code_fences)
{
    GIVES("```text\n" MAP "...\n...\n```\n", "2 3\n...\n...\n");
    GIVES("~~~\n" MAP "...\n...\n\n~~~\n", "2 3\n...\n...\n");
    GIVES("```\n" MAP "...\n...\n```\nNext:\n````map\n" MAP "..@\n...\n````\n",
          "2 3\n...\n...\n2 3\n..X\n...\n");
    GIVES(MAP "...\n...\n~~~\n", "in:7:1: extra row");
    GIVES("```\n" MAP "...\n...\n```\n.@.\n" MAP, "2 3\n...\n...\nin:9:1: extra row");
}

TEST(wrong_maps)
{
    GIVES(MAP "...\n", "in:6:1: the map ends early");
    GIVES(MAP "...\n ..\n", "in:6:4: row is too short");
    GIVES(MAP "....\n", "in:5:4: row is too long");
    GIVES(MAP "...\n...\n...\n", "in:7:1: extra row");
    GIVES(MAP ".\xC3\xA9.\n", "in:5:2: '\xC3\xA9' is not a map cell");
    GIVES("type octile\nheight two\n", "in:2:1: bad map header");
    GIVES("type octile\nheight 1\nwidth 1\n.\n", "in:4:1: bad map header");
    GIVES("type octile\nheight 1\nheight 1\nmap\n", "in:3:1: bad size");
    GIVES("type octile\nheight 99999\nwidth 99999\n", "in:3:1: size is too large");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(line_ends),
        cmocka_unit_test(nothing_is_no_maze),
        cmocka_unit_test(encodings),
        cmocka_unit_test(blanks_and_separators),
        cmocka_unit_test(sizes),
        cmocka_unit_test(titles_counts_and_closing),
        cmocka_unit_test(titles_that_people_write),
        cmocka_unit_test(damaged_mazes_are_not_titles),
        cmocka_unit_test(rows_that_look_like_sizes),
        cmocka_unit_test(wrong_rows),
        cmocka_unit_test(wrong_cells),
        cmocka_unit_test(every_byte_in_every_lane),
        cmocka_unit_test(wrong_sizes_and_counts),
        cmocka_unit_test(text_with_no_maze),
        cmocka_unit_test(maps),
        cmocka_unit_test(maps_in_code_fences),
        cmocka_unit_test(wrong_maps),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
