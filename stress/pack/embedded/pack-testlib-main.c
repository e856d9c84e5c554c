
/* The checker, by testlib's convention: 0 ok, 1 wrong answer, 2 wrong format, 3 its own failure. */
#include <stddef.h>

const struct problem *default_problem(void);
int checker_testlib(const struct problem *problem, char *const *arguments, size_t count);

int main(int argc, char **argv)
{
    return checker_testlib(default_problem(), argv + 1, (size_t)argc - 1);
}
