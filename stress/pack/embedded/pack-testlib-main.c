
/* The checker, by testlib's convention: 0 ok, 1 wrong answer, 2 wrong format, 3 its own failure. */
#include <stdio.h>

int checker_testlib(const char *input, const char *output, const char *answer, const char *report);

int main(int argc, char **argv)
{
    if (argc < 3 || argc > 5) {
        fputs("FAIL usage: checker INPUT OUTPUT [ANSWER [REPORT]]\n", stderr);
        return 3;
    }
    return checker_testlib(argv[1], argv[2], argc > 3 ? argv[3] : NULL, argc > 4 ? argv[4] : NULL);
}
