// A small entry in the competition's form: A* with one landmark. It stores every cell's distance
// from the landmark in a file. The difference between two of those is a lower bound on the distance
// between their cells.
#include "Entry.h"

#include <algorithm>
#include <cmath>
#include <fstream>
#include <iostream>
#include <queue>
#include <tuple>

namespace
{

constexpr double far = 1e18;

struct map {
    std::vector<bool> open;
    int width, height;
    std::vector<double> from_landmark, distance = {};
    std::vector<int> before = {};

    bool is_open(int x, int y) const
    {
        return x >= 0 && y >= 0 && x < width && y < height && open[y * width + x];
    }

    double least_between(int a, int b) const
    {
        const int across = std::abs(a % width - b % width), down = std::abs(a / width - b / width);
        return std::max(std::max(across, down) + (M_SQRT2 - 1) * std::min(across, down),
                        std::abs(from_landmark[a] - from_landmark[b]));
    }

    // With a goal of -1 it finds every distance.
    void search(int start, int goal)
    {
        using entry = std::tuple<double, double, int>; // the estimate, the distance and the cell
        std::priority_queue<entry, std::vector<entry>, std::greater<>> queue;
        distance.assign(open.size(), far);
        before.resize(open.size());
        for (queue.emplace(0, distance[start] = 0, start); !queue.empty();) {
            const auto [estimate, so_far, cell] = queue.top();
            queue.pop();
            if (cell == goal)
                return;
            for (int i = 0; i < 9 && so_far == distance[cell]; i++) {
                const int x = cell % width, y = cell / width, right = i % 3 - 1, down = i / 3 - 1,
                          next = cell + down * width + right;
                const double offer = so_far + (right && down ? M_SQRT2 : 1);
                if (!is_open(x + right, y + down) || !is_open(x + right, y) ||
                    !is_open(x, y + down) || offer >= distance[next] - 1e-9)
                    continue;
                before[next] = cell;
                distance[next] = offer;
                queue.emplace(offer + (goal < 0 ? 0 : least_between(next, goal)), offer, next);
            }
        }
    }
};

std::streamsize bytes_of(const std::vector<double> &numbers)
{
    return static_cast<std::streamsize>(numbers.size() * sizeof(double));
}

} // namespace

void PreprocessMap(const std::vector<bool> &bits, int width, int height,
                   const std::string &filename)
{
    map grid = {bits, width, height, {}};
    const auto landmark = std::find(bits.begin(), bits.end() - 1, true) - bits.begin();
    std::cout << "Measuring from cell " << landmark << std::endl;
    grid.search(static_cast<int>(landmark), -1);
    std::ofstream(filename).write(reinterpret_cast<char *>(grid.distance.data()),
                                  bytes_of(grid.distance));
}

void *PrepareForSearch(const std::vector<bool> &bits, int width, int height,
                       const std::string &filename)
{
    auto *grid = new map{bits, width, height, std::vector<double>(bits.size())};
    std::ifstream(filename).read(reinterpret_cast<char *>(grid->from_landmark.data()),
                                 bytes_of(grid->from_landmark));
    return grid;
}

// The first call gives only the start, as an entry may that delivers its path in parts. The second
// adds the turning points.
bool GetPath(void *data, GPPC::xyLoc start, GPPC::xyLoc goal, std::vector<GPPC::xyLoc> &path)
{
    if (path.empty()) {
        path.push_back(start);
        return false;
    }
    map &grid = *static_cast<map *>(data);
    const int first = start.y * grid.width + start.x, last = goal.y * grid.width + goal.x;
    grid.search(first, last);
    std::pair<int, int> heading;
    for (int cell = last; grid.distance[last] < far && cell != first; cell = grid.before[cell]) {
        const int x = cell % grid.width, y = cell / grid.width, from = grid.before[cell];
        const std::pair<int, int> step = {x - from % grid.width, y - from / grid.width};
        if (step != heading)
            path.push_back({static_cast<std::int16_t>(x), static_cast<std::int16_t>(y)});
        heading = step;
    }
    std::reverse(path.begin() + 1, path.end());
    return true;
}

std::string GetName()
{
    return "A* with one landmark";
}
