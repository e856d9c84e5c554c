/* Drives through rivers.
 * verdict: wrong-answer
 * tiny: yes
 */
#define RIVER_FORGOTTEN
#include "../correct/poj2312.c"
