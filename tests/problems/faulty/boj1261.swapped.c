/* Reads rows and columns the wrong way round.
 * verdict: wrong-answer
 * tiny: yes
 */
#define SWAPPED
#include "../correct/boj1261.c"
