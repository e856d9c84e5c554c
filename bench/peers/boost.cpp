// Boost.Graph's Dijkstra without a colour map, stopped at the goal. The graph is an implicit view
// of the maze that lists only open neighbours, so nothing is spent on building one.
#include "bench/peers/adapter.hpp"

#include <boost/graph/dijkstra_shortest_paths_no_color_map.hpp>
#include <boost/iterator/iterator_facade.hpp>
#include <boost/property_map/function_property_map.hpp>
#include <vector>

namespace peers
{

using Edge = std::pair<uint32_t, uint32_t>;

class OpenNeighbours
    : public boost::iterator_facade<OpenNeighbours, Edge, boost::forward_traversal_tag, Edge>
{
  public:
    OpenNeighbours() = default;

    OpenNeighbours(const solver_problem *problem, uint32_t cell) : from(cell)
    {
        uint32_t cols = problem->cols, row = cell / cols, col = cell % cols;
        const bool inside[4] = {row > 0, col > 0, row + 1 < problem->rows, col + 1 < cols};
        const uint32_t beside[4] = {cell - cols, cell - 1, cell + cols, cell + 1};
        for (int move = 0; move < 4; move++)
            if (inside[move] && problem->cost[beside[move]] != SOLVER_WALL)
                to[left++] = beside[move];
    }

    Edge dereference() const
    {
        return {from, to[left - 1]};
    }

    bool equal(const OpenNeighbours &other) const
    {
        return left == other.left;
    }

    void increment()
    {
        left--;
    }

  private:
    uint32_t from = 0, to[4] = {}, left = 0;
};

struct MazeGraph {
    using vertex_descriptor = uint32_t;
    using edge_descriptor = Edge;
    using out_edge_iterator = OpenNeighbours;
    using directed_category = boost::directed_tag;
    using edge_parallel_category = boost::disallow_parallel_edge_tag;
    using traversal_category = boost::incidence_graph_tag;
    using degree_size_type = uint32_t;
    using vertices_size_type = uint32_t;

    const solver_problem *problem;
};

uint32_t source(Edge edge, const MazeGraph &)
{
    return edge.first;
}

uint32_t target(Edge edge, const MazeGraph &)
{
    return edge.second;
}

uint32_t num_vertices(const MazeGraph &graph)
{
    return graph.problem->rows * graph.problem->cols;
}

std::pair<OpenNeighbours, OpenNeighbours> out_edges(uint32_t cell, const MazeGraph &graph)
{
    return {OpenNeighbours(graph.problem, cell), OpenNeighbours()};
}

} // namespace peers

namespace
{

// An exception is the library's own way to stop a search.
struct Arrived {
};

struct StopAt : boost::default_dijkstra_visitor {
    uint32_t goal = 0; // NOLINT(misc-non-private-member-variables-in-classes)

    void examine_vertex(uint32_t cell, const peers::MazeGraph &) const
    {
        if (cell == goal)
            throw Arrived();
    }
};

void solve(const solver_problem *problem, solver_scratch *scratch, solver_result *result)
{
    result->status = SOLVER_UNREACHABLE;
    if (!peers::ends_are_open(problem))
        return;
    peers::ScratchScope scope(scratch);
    const peers::MazeGraph graph{problem};
    std::vector<uint32_t> parent(num_vertices(graph)), distance(num_vertices(graph), UINT32_MAX);
    auto weight = boost::make_function_property_map<peers::Edge, uint32_t>(
        [problem](peers::Edge edge) -> uint32_t { return problem->cost[edge.second]; });
    StopAt visitor;
    visitor.goal = problem->goal;
    distance[problem->start] = 0;
    try {
        boost::dijkstra_shortest_paths_no_color_map_no_init(
            graph, problem->start, parent.data(), distance.data(), weight,
            boost::typed_identity_property_map<uint32_t>(), std::less<>(), std::plus<>(),
            UINT32_MAX, 0U, visitor);
    } catch (const Arrived &) {
        peers::answer(problem, scratch, result, distance[problem->goal],
                      [&](uint32_t cell) { return parent[cell]; });
    }
}

} // namespace

extern "C" const solver solver_boost = {
    "boost", "Boost.Graph: Dijkstra on an implicit grid", 0, nullptr, solve, nullptr};
