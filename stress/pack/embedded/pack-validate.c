/* The input validator: it exits 42 if standard input is exactly what the statement promises, and
 * 43 otherwise. It forgives nothing, because contestants' programs do not. */
#include <stdio.h>
#include <stdlib.h>

enum { VALID = 42, INVALID = 43, LEAST_SIDE = 2, MOST_SIDE = 100 };

static int current = '\n';
static long line, column;

static void advance(void)
{
    line += current == '\n';
    column = current == '\n' ? 1 : column + 1;
    current = getchar();
}

static void require(int holds, const char *expected)
{
    if (holds)
        return;
    fprintf(stderr, "line %ld, column %ld: expected %s\n", line, column, expected);
    exit(INVALID);
}

static void take(int wanted, const char *expected)
{
    require(current == wanted, expected);
    advance();
}

static int take_side(void)
{
    const char *expected = "a side from 2 to 100, with no sign or leading zero";
    int side = 0;
    require(current != '0', expected);
    for (; current >= '0' && current <= '9'; advance()) {
        side = side * 10 + current - '0';
        require(side <= MOST_SIDE, expected);
    }
    require(side >= LEAST_SIDE, expected);
    return side;
}

static void take_maze(void)
{
    int rows = take_side();
    take(' ', "one space");
    int cols = take_side();
    take('\n', "the end of the line (LF)");
    require(current == '.', "'.' on the start");
    for (int row = 1; row <= rows; row++) {
        for (int col = 1; col <= cols; col++, advance()) {
            require(current == '.' || current == 'X' || (current >= '1' && current <= '9'),
                    "a cell: '.', 'X' or 1 to 9");
            require(current != 'X' || row < rows || col < cols, "no wall on the goal");
        }
        take('\n', "the end of the row (LF)");
    }
}

int main(void)
{
    advance();
    do
        take_maze();
    while (current != EOF);
    require(!ferror(stdin), "input that can be read");
    return VALID;
}
