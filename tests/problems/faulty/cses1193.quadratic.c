/* Puts each letter in front of the route so far.
 * verdict: timeout
 * tiny: no
 */
#define QUADRATIC
#include "../correct/cses1193.c"
