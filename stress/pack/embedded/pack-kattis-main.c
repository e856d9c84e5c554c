
/* The output validator, by Kattis's convention: it exits 42 to accept and 43 to reject. */
#include <stdio.h>

int checker_kattis(const char *input, const char *answer, const char *feedback_dir);

int main(int argc, char **argv)
{
    if (argc < 4) {
        fputs("usage: judge INPUT ANSWER FEEDBACK_DIR < OUTPUT\n", stderr);
        return 3;
    }
    return checker_kattis(argv[1], argv[2], argv[3]);
}
