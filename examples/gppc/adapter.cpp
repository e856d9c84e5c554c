// Makes an entry of the Grid-based Path Planning Competition a mazebench solver. Copy this file
// into the entry's folder, beside its Entry.h, and give that folder to --solver.
//
// For an entry whose routes may be longer than the best, write -DINEXACT in a file called
// compile_flags.txt in that folder.
#include "Entry.h"
#include "solver.h"

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <stdexcept>
#include <string>
#include <sys/resource.h>
#include <unistd.h>
#include <vector>

namespace
{

#ifdef INEXACT
constexpr unsigned exactness = SOLVER_INEXACT;
#else
constexpr unsigned exactness = 0;
#endif

// An entry keeps its index in files, which may be larger than a solver is usually allowed to write.
std::string make_folder()
{
    rlimit size = {};
    getrlimit(RLIMIT_FSIZE, &size);
    size.rlim_cur = size.rlim_max;
    setrlimit(RLIMIT_FSIZE, &size);
    std::string folder = std::filesystem::temp_directory_path() / "gppc-XXXXXX";
    if (!mkdtemp(folder.data()))
        throw std::runtime_error("cannot make the folder " + folder);
    return folder;
}

// Both of the competition's steps count as preparing. What the entry prints meanwhile goes to
// standard error, so that it stays out of the answers of `mazebench solve`.
const void *prepare(const solver_problem *problem, solver_scratch * /*scratch*/)
{
    // An entry may keep a reference to these, and has no way to free what it has made.
    const auto &bits = *new std::vector<bool>(
        problem->cost, problem->cost + std::size_t{problem->rows} * problem->cols);
    const int width = static_cast<int>(problem->cols), height = static_cast<int>(problem->rows);
    const std::string folder = make_folder();
    const int output = dup(STDOUT_FILENO);
    dup2(STDERR_FILENO, STDOUT_FILENO);
    PreprocessMap(bits, width, height, folder + "/index");
    const void *data = PrepareForSearch(bits, width, height, folder + "/index");
    std::fflush(stdout);
    dup2(output, STDOUT_FILENO);
    close(output);
    std::filesystem::remove_all(folder);
    return data;
}

GPPC::xyLoc location_of(const solver_problem *problem, std::uint32_t cell)
{
    GPPC::xyLoc location;
    location.x = static_cast<std::int16_t>(cell % problem->cols);
    location.y = static_cast<std::int16_t>(cell / problem->cols);
    return location;
}

int sign_of(int number)
{
    return (number > 0) - (number < 0);
}

// A path may list only its turning points.
void give_moves(const std::vector<GPPC::xyLoc> &path, const solver_problem *problem,
                solver_scratch *scratch, solver_result *result)
{
    static const std::uint8_t move_by[3][3] = {{SOLVER_UP_LEFT, SOLVER_UP, SOLVER_UP_RIGHT},
                                               {SOLVER_LEFT, 0, SOLVER_RIGHT},
                                               {SOLVER_DOWN_LEFT, SOLVER_DOWN, SOLVER_DOWN_RIGHT}};
    std::size_t most = 0;
    for (std::size_t i = 1; i < path.size(); i++)
        most += std::abs(path[i].x - path[i - 1].x) + std::abs(path[i].y - path[i - 1].y);
    auto *moves = static_cast<std::uint8_t *>(scratch->alloc(scratch, most));
    result->moves = moves;
    for (std::size_t i = 1; i < path.size(); i++)
        for (int x = path[i - 1].x, y = path[i - 1].y; x != path[i].x || y != path[i].y;) {
            const int right = sign_of(path[i].x - x), down = sign_of(path[i].y - y);
            moves[result->move_count++] = move_by[down + 1][right + 1];
            result->long_time += right && down ? problem->diagonal : problem->straight;
            x += right;
            y += down;
        }
}

// The competition never puts an end on a wall, or both on one cell.
void solve(const solver_problem *problem, solver_scratch *scratch, solver_result *result)
{
    const bool has_open_ends = problem->cost[problem->start] && problem->cost[problem->goal];
    static std::vector<GPPC::xyLoc> path; // as in the competition, its room serves every query
    path.clear();
    while (has_open_ends && problem->start != problem->goal &&
           !GetPath(const_cast<void *>(problem->prepared), location_of(problem, problem->start),
                    location_of(problem, problem->goal), path))
        continue;
    const bool is_found = has_open_ends && (problem->start == problem->goal || path.size() > 1);
    result->status = is_found ? SOLVER_FOUND : SOLVER_UNREACHABLE;
    give_moves(path, problem, scratch, result);
}

} // namespace

extern "C" const struct solver solver_gppc = {
    "gppc",
    "An entry of the Grid-based Path Planning Competition",
    SOLVER_OCTILE_ONLY | SOLVER_EQUAL_COSTS | exactness,
    nullptr,
    solve,
    prepare};
