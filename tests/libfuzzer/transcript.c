/* Any bytes as a program's answers to three small mazes. */
#include "core/core.h"
#include "judge/answer/answer_check.h"
#include "tests/libfuzzer/target.h"

#include <ctype.h>
#include <unistd.h>

static uint8_t two_routes[] = {1, 2, 1, 1, 0, 1, 2, 1, 3}, cut_off[] = {1, 0, 0, 1}, lone[] = {1};

static const struct {
    struct maze maze;
    uint64_t best;
} cases[] = {
    {{.grid.rows = 3, .grid.cols = 3, .grid.byte = two_routes, .query.goal = 8}, 7},
    {{.grid.rows = 2, .grid.cols = 2, .grid.byte = cut_off, .query.goal = 3}, UNREACHABLE},
    {{.grid.rows = 1, .grid.cols = 1, .grid.byte = lone}, 0},
};

/* Whatever the judge accepts must be a walk from start to goal that takes the best time. */
static void check_accepted(const struct maze *maze, uint64_t best, const struct trail *trail)
{
    REQUIRE((trail->count == 0) == (best == UNREACHABLE));
    uint64_t time = UINT64_MAX;
    uint32_t cell = maze->query.start;
    for (size_t i = 0; i < trail->count; i++) {
        struct place from = maze_place(maze, cell), to = trail->place[i];
        REQUIRE(maze_holds(maze, to));
        REQUIRE(abs((int)from.row - (int)to.row) + abs((int)from.col - (int)to.col) == (i > 0));
        cell = maze_cell(maze, to);
        REQUIRE(!is_wall(maze, cell));
        time += cell_cost(maze, cell);
    }
    REQUIRE(time == best && (best == UNREACHABLE || cell == maze->query.goal));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct transcript output;
    int fd = memory_file(data, size);
    transcript_open(&output, fd);
    struct fault fault = {0};
    bool passed = true;
    for (size_t i = 0; passed && i < COUNT_OF(cases); i++) {
        struct trail trail = {0};
        struct maze maze = cases[i].maze;
        maze.problem = default_problem();
        passed = judge_answer(&output, &maze, cases[i].best, &trail, &fault);
        if (passed)
            check_accepted(&maze, cases[i].best, &trail);
        free(trail.place);
    }
    passed = passed && judge_end(&output, &fault);
    REQUIRE(passed == (fault.verdict == VERDICT_OK) && passed == !fault.message[0]);
    for (const char *at = fault.message; *at; at++)
        REQUIRE(!iscntrl((unsigned char)*at));
    close(fd);
    return 0;
}
