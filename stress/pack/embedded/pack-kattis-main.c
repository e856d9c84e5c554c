
/* The output validator, by Kattis's convention: it exits 42 to accept and 43 to reject. */
#include <stddef.h>

const struct problem *default_problem(void);
int checker_kattis(const struct problem *problem, char *const *arguments, size_t count);

int main(int argc, char **argv)
{
    return checker_kattis(default_problem(), argv + 1, (size_t)argc - 1);
}
