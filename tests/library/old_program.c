/* A program as it was built against release 1.1.0, with junk after its structs and in their
 * padding. Build it with that release's solver.h. */
#include "solver.h"

#include <stdio.h>
#include <string.h>

struct mazebench *mazebench_new(void);
int mazebench_solve(struct mazebench *context, const struct solver_problem *problem,
                    struct solver_result *result);

int main(void)
{
    static const uint8_t cost[] = {1, 9, 1, 1, 0, 1, 1, 1, 1};
    struct {
        struct solver_problem problem;
        unsigned char after_problem[100];
        struct solver_result result;
        unsigned char after_result[100];
    } all;
    memset(&all, 0xA5, sizeof all);
    all.problem.rows = all.problem.cols = 3;
    all.problem.cost = cost;
    all.problem.start = 0;
    all.problem.goal = 8;
    all.problem.time_only = all.problem.no_vectors = all.problem.has_zero_costs = false;
    int error = mazebench_solve(mazebench_new(), &all.problem, &all.result);
    size_t untouched = 0;
    while (untouched < sizeof all.after_result && all.after_result[untouched] == 0xA5)
        untouched++;
    printf("%d: %u s, %u moves, %zu bytes untouched\n", error, all.result.time,
           all.result.move_count, untouched);
    return 0;
}
