/* Plain BFS, though empty rooms cost nothing.
 * verdict: wrong-answer
 * tiny: yes
 */
#define PLAIN_BFS
#include "../correct/boj1261.c"
