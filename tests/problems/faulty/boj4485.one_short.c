/* Its arrays are one short.
 * verdict: sanitizer
 * tiny: no
 */
#define ONE_SHORT
#include "../correct/boj4485.c"
