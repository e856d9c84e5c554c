/* Leaves the start out.
 * verdict: wrong-answer
 * tiny: yes
 */
#define START_NOT_COUNTED
#include "../correct/boj4485.c"
