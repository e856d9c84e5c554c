/* Leaves the start out.
 * verdict: wrong-answer
 * tiny: yes
 */
#define START_NOT_COUNTED
#include "../correct/boj2178.c"
