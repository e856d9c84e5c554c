// LEMON's Dijkstra in its fastest form for this problem: the implicit GridGraph, a BucketHeap,
// and a stop at the goal.
#include "bench/peers/adapter.hpp"

#include <lemon/bucket_heap.h>
#include <lemon/dijkstra.h>
#include <lemon/grid_graph.h>

namespace
{

using Grid = lemon::GridGraph;

struct EntryCost {
    using Key = Grid::Arc;
    using Value = int;
    const Grid &grid;    // NOLINT(misc-non-private-member-variables-in-classes)
    const uint8_t *cost; // NOLINT(misc-non-private-member-variables-in-classes)

    Value operator[](const Key &arc) const
    {
        return cost[Grid::id(grid.target(arc))];
    }
};

using States = Grid::NodeMap<int>;
using Heap = lemon::BucketHeap<States>;
using Search = lemon::Dijkstra<Grid, EntryCost>::SetHeap<Heap, States>::Create;

void solve(const solver_problem *problem, solver_scratch *scratch, solver_result *result)
{
    result->status = SOLVER_UNREACHABLE;
    if (!peers::ends_are_open(problem))
        return;
    peers::ScratchScope scope(scratch);
    Grid grid(static_cast<int>(problem->cols), static_cast<int>(problem->rows));
    auto node = [](uint32_t cell) { return Grid::nodeFromId(static_cast<int>(cell)); };
    EntryCost lengths{grid, problem->cost};
    States states(grid);
    Heap heap(states);
    Search search(grid, lengths);
    search.heap(heap, states).init();
    // A wall marked as already settled is never entered, and costs less than a filter adaptor.
    for (uint32_t cell = 0; cell < problem->rows * problem->cols; cell++)
        states[node(cell)] = problem->cost[cell] == SOLVER_WALL ? Heap::POST_HEAP : Heap::PRE_HEAP;
    search.addSource(node(problem->start));
    search.start(node(problem->goal));
    if (!search.processed(node(problem->goal)))
        return;
    auto parent = [&](uint32_t cell) { return Grid::id(search.predNode(node(cell))); };
    peers::answer(problem, scratch, result, search.dist(node(problem->goal)), parent);
}

} // namespace

extern "C" const solver solver_lemon = {
    "lemon", "LEMON: Dijkstra on GridGraph with BucketHeap", 0, nullptr, solve, nullptr};
