/* Allocates a node for every cell it reaches and frees none: up to 320 KB a maze. All its output
 * waits in a buffer until it exits.
 * verdict: leak
 */
#include "contest.h"

#include <stdlib.h>

struct node {
    struct spot at;
    int time;
    struct node *next;
};

/* Sorted, the earliest first. */
static struct node *queue;

static void add(struct spot at, int time)
{
    struct node **link = &queue, *node = malloc(sizeof *node);
    if (!node)
        abort();
    while (*link && (*link)->time < time)
        link = &(*link)->next;
    *node = (struct node){at, time, *link};
    *link = node;
}

static void search_with_nodes(void)
{
    add((struct spot){0, 0}, 0);
    while (queue) {
        struct node *node = queue;
        queue = node->next;
        for (int way = 0; way < 4; way++) {
            struct spot to = beside(node->at, way);
            if (improves(to, node->time))
                add(to, best[to.row][to.col]);
        }
    }
}

int main(void)
{
    static char output[1 << 28];
    setvbuf(stdout, output, _IOFBF, sizeof output);
    answer_all_with(search_with_nodes, print_route);
    return 0;
}
