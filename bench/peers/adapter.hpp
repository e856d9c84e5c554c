// What the peers' adapters share. A library gets the same warm scratch memory as our solvers,
// through operator new, so that it pays for no page faults that they do not.
#ifndef BENCH_PEERS_ADAPTER_HPP
#define BENCH_PEERS_ADAPTER_HPP

extern "C" {
#include "solvers/solver.h"
}

#include <algorithm>

namespace peers
{

// While one of these lives, operator new draws on the scratch and operator delete does nothing.
class ScratchScope
{
  public:
    explicit ScratchScope(solver_scratch *scratch);
    ~ScratchScope();
    ScratchScope(const ScratchScope &) = delete;
    ScratchScope &operator=(const ScratchScope &) = delete;
};

inline bool ends_are_open(const solver_problem *problem)
{
    return problem->cost[problem->start] != SOLVER_WALL &&
           problem->cost[problem->goal] != SOLVER_WALL;
}

// Fills in a found result. `parent` gives the cell from which a cell was entered.
template <typename Parent>
void answer(const solver_problem *problem, solver_scratch *scratch, solver_result *result,
            uint32_t distance, Parent parent)
{
    result->status = SOLVER_FOUND;
    result->time = distance + problem->cost[problem->start] - 1;
    uint32_t room = std::min(result->time, problem->rows * problem->cols), first = room;
    auto *moves = static_cast<uint8_t *>(scratch->alloc(scratch, room));
    for (uint32_t at = problem->goal; at != problem->start;) {
        uint32_t from = parent(at);
        moves[--first] = at == from + problem->cols   ? SOLVER_DOWN
                         : from == at + problem->cols ? SOLVER_UP
                         : at > from                  ? SOLVER_RIGHT
                                                      : SOLVER_LEFT;
        at = from;
    }
    result->moves = moves + first;
    result->move_count = room - first;
}

} // namespace peers

#endif
