/* Plain BFS on weights.
 * verdict: wrong-answer
 * tiny: yes
 */
#define PLAIN_BFS
#include "../correct/aoc2021-15.c"
