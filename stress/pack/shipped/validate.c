/* The input validator: it exits 42 if standard input is legal, and 43 otherwise. */
#include "stress/pack/shipped/strict_reader.h"

int main(void)
{
    enum { VALID = 42, INVALID = 43 };
    static struct maze maze;
    die_as(INVALID, "");
    for (strict_open(stdin, false); strict_next(&maze);)
        continue;
    return VALID;
}
