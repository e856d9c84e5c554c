// A solver as a C++ programmer writes one: the standard library, and no extern "C".
#include "solver.h"

#include <algorithm>
#include <queue>
#include <vector>

namespace
{

void solve(const solver_problem *maze, solver_scratch *scratch, solver_result *result)
{
    using Entry = std::pair<uint32_t, uint32_t>;
    std::priority_queue<Entry, std::vector<Entry>, std::greater<>> queue;
    const uint32_t cols = maze->cols, cells = maze->rows * cols,
                   steps[] = {0 - cols, UINT32_MAX, cols, 1};
    std::vector<int> entered_by(cells, -1);
    result->status = SOLVER_UNREACHABLE;
    if (maze->cost[maze->start] != SOLVER_WALL)
        queue.emplace(maze->cost[maze->start] - 1U, maze->start);
    entered_by[maze->start] = 0;
    for (; !queue.empty() && queue.top().second != maze->goal;) {
        const Entry from = queue.top();
        queue.pop();
        const bool inside[] = {from.second >= cols, from.second % cols > 0,
                               from.second + cols < cells, from.second % cols + 1 < cols};
        for (int move = 0; move < 4; move++) {
            const uint32_t next = from.second + steps[move];
            if (inside[move] && maze->cost[next] != SOLVER_WALL && entered_by[next] < 0) {
                entered_by[next] = move;
                queue.emplace(from.first + maze->cost[next], next);
            }
        }
    }
    if (queue.empty())
        return;
    auto *moves = static_cast<uint8_t *>(scratch->alloc(scratch, cells));
    for (uint32_t cell = maze->goal; cell != maze->start; cell -= steps[entered_by[cell]])
        moves[result->move_count++] = static_cast<uint8_t>(entered_by[cell]);
    std::reverse(moves, moves + result->move_count);
    result->status = SOLVER_FOUND;
    result->time = queue.top().first;
    result->moves = moves;
}

} // namespace

const solver solver_queue = {"queue", "std::priority_queue", 0, nullptr, solve, nullptr};
