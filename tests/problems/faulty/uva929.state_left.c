/* Keeps the queue of the maze before.
 * verdict: wrong-answer
 * tiny: yes
 */
#define STATE_LEFT
#include "../correct/uva929.c"
