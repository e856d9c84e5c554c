/* mazebench_solve, which takes the structs of solver.h. */
#include "context.h"

#include "../fast/choice.h"

extern const struct solver solver_auto;

static bool has_valid_costs(const struct solver_problem *problem)
{
    uint8_t zero = problem->has_zero_costs ? SOLVER_ZERO : SOLVER_WALL, is_bad = 0;
    for (size_t cell = 0, cells = (size_t)problem->rows * problem->cols; cell < cells; cell++)
        is_bad |= (problem->cost[cell] > SOLVER_MAX_COST) & (problem->cost[cell] != zero);
    return !is_bad;
}

/* tiles checks the costs that it loads. The others read every cell, and trust it. */
static bool is_valid(const struct solver_problem *problem)
{
    uint64_t cells = (uint64_t)problem->rows * problem->cols;
    return problem->cost && cells <= MOST_CELLS && problem->start < cells &&
           problem->goal < cells &&
           (choose_solver(problem) == CHOICE_TILES || has_valid_costs(problem));
}

struct call {
    struct solver_problem problem;
    struct solver_result result;
};

static void solve(struct mazebench *context, void *job)
{
    struct call *call = job;
    solver_auto.solve(&call->problem, &context->scratch, &call->result);
}

/* A program that was built against release 1.1.0 passes structs that end at has_zero_costs and at
 * path, with junk after them. So nothing beyond those fields is read or written. */
int mazebench_solve(struct mazebench *context, const struct solver_problem *problem,
                    struct solver_result *result)
{
    const size_t result_bytes = offsetof(struct solver_result, steps);
    struct call call = {0};
    if (result)
        memset(result, 0, result_bytes);
    if (!context || !problem || !result)
        return EINVAL;
    memcpy(&call.problem, problem, offsetof(struct solver_problem, counts_steps));
    int status = is_valid(&call.problem) ? with_scratch(context, solve, &call) : EINVAL;
    if (status != 0 || !call.result.status)
        return status ? status : EINVAL;
    memcpy(result, &call.result, result_bytes);
    return 0;
}
