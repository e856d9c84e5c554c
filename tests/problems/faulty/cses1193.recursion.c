/* Prints the route by recursion.
 * verdict: crash
 * tiny: no
 */
#define RECURSION
#include "../correct/cses1193.c"
