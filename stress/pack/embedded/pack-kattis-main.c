
/* The output validator, by Kattis's convention: it exits 42 to accept and 43 to reject. */
#include <stddef.h>

int checker_kattis(char *const *arguments, size_t count);

int main(int argc, char **argv)
{
    return checker_kattis(argv + 1, (size_t)argc - 1);
}
