/* Marks a cell when it leaves the queue, which then overflows.
 * verdict: sanitizer
 * tiny: no
 */
#define MARK_ON_POP
#include "../correct/boj2178.c"
