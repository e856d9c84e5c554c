/* Plain BFS, though guards cost more.
 * verdict: wrong-answer
 * tiny: yes
 */
#define PLAIN_BFS
#include "../correct/hdu1242.c"
