/* The output validator, by Kattis's convention: it exits 42 to accept and 43 to reject. */
#include "judge/answer/checker.h"

int main(int argc, char **argv)
{
    return checker_kattis(default_problem(), NULL, argv + 1, (size_t)argc - 1);
}
