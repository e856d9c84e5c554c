/* Two threads with a context each solve queries on one maze at once, and get what one thread got.
 */
#include <mazebench/mazebench.h>
#include <pthread.h>
#include <stdio.h>

enum { SIDE = 200, CELLS = SIDE * SIDE, QUERIES = 500 };

static uint8_t cost[CELLS];

static void *hash_answers(void *hashes)
{
    struct mazebench *context = mazebench_new();
    for (uint32_t i = 0; i < QUERIES; i++) {
        struct solver_problem problem = {.rows = SIDE,
                                         .cols = SIDE,
                                         .cost = cost,
                                         .start = i * 7919 % CELLS,
                                         .goal = i * 104729 % CELLS};
        struct solver_result result;
        uint64_t hash = mazebench_solve(context, &problem, &result) == 0 ? result.time + 1 : 0;
        for (uint32_t move = 0; move < result.move_count; move++)
            hash = hash * 5 + result.moves[move];
        ((uint64_t *)hashes)[i] = hash;
    }
    mazebench_free(context);
    return NULL;
}

int main(void)
{
    static uint64_t hashes[3][QUERIES];
    pthread_t thread[2];
    for (uint32_t cell = 0; cell < CELLS; cell++)
        cost[cell] = (uint8_t)((cell * 2654435761U >> 16) % 11);
    hash_answers(hashes[2]);
    for (int i = 0; i < 2; i++)
        if (pthread_create(&thread[i], NULL, hash_answers, hashes[i]) != 0)
            return 2;
    int agreed = 0;
    for (int i = 0; i < 2; i++)
        pthread_join(thread[i], NULL);
    for (int i = 0; i < QUERIES; i++)
        agreed += hashes[2][i] != 0 && hashes[0][i] == hashes[2][i] && hashes[1][i] == hashes[2][i];
    printf("%d agree\n", agreed);
}
