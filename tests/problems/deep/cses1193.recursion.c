/* Prints the route by recursion, which needs more than 8 MiB of stack. */
#define RECURSION
#include "../correct/cses1193.c"
