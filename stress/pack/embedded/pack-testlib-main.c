
/* The checker, by testlib's convention: 0 ok, 1 wrong answer, 2 wrong format, 3 its own failure. */
#include <stddef.h>

int checker_testlib(char *const *arguments, size_t count);

int main(int argc, char **argv)
{
    return checker_testlib(argv + 1, (size_t)argc - 1);
}
