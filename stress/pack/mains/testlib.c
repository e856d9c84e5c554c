/* The checker, by testlib's convention: 0 ok, 1 wrong answer, 2 wrong format, 3 its own failure. */
#include "judge/answer/checker.h"

int main(int argc, char **argv)
{
    return checker_testlib(default_problem(), NULL, argv + 1, (size_t)argc - 1);
}
