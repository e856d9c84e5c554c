/* Other problems: their mazes, their input, their answers, and costs of zero. */
#include "tests/unit/unit.h"

#include "core/core.h"
#include "gen/cases.h"
#include "judge/answer/answer_check.h"
#include "judge/oracle/oracle.h"
#include "judge/referee/referee.h"
#include "maze/problem/description.h"
#include "maze/read/reader.h"
#include "maze/reduce.h"
#include "maze/write/writer.h"
#include "run/run.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* Walls, costs of zero, marks of their own cost and moves, all at once. */
static const char everything[] =
    "{\"schema\": 1, \"mazes\": \"until-zero\", \"header\": [\"cols\", \"rows\"], \"sides\": [1, "
    "40],"
    " \"cells\": {\"_\": 0, \"#\": \"wall\", \"~\": \"wall\", \"o\": 3, \"O\": 10, \"S\": 5, "
    "\"G\": 7},"
    " \"marked\": true, \"start\": \"S\", \"goal\": \"G\", \"start_cost\": \"whole\","
    " \"answer\": \"Case {case}:\\n{moves}\\ncost {cost}\", \"unreachable\": \"Case "
    "{case}:\\nnone\"}";

static struct problem tested;

static void use_described(const char *description)
{
    struct error error;
    free(tested.description);
    if (!parse_description("mine.json", description, &tested, &error))
        fail_msg("%s", error.text);
}

static void use_shipped(const char *name)
{
    free(tested.description);
    tested = shipped_problem(name);
}

static void in_every_problem(void (*check)(struct prng *prng))
{
    struct names names = shipped_problems();
    struct prng prng = {13};
    assert_int_equal(names.count, 9);
    for (size_t i = 0; i < names.count; i++) {
        use_shipped(names.name[i]);
        check(&prng);
    }
    use_described(everything);
    check(&prng);
    names_free(&names);
}

static struct maze some_maze(struct prng *prng, enum scope scope)
{
    uint32_t unused = 0, rows = prng_between(prng, 1, 20);
    return random_maze(&tested, prng, rows, prng_between(prng, 1, 20), scope, &unused);
}

static bool read_mazes(const char *text, struct batch *batch, struct error *error)
{
    int fd = memory_file(text, strlen(text));
    struct reader reader = reader_on(&tested, fd, "in");
    struct maze maze = {0};
    enum read_status status = READ_END;
    for (; (status = reader_next(&reader, &maze, error)) == READ_MAZE; maze = (struct maze){0})
        batch_add(batch, maze);
    maze_free(&maze);
    reader_close(&reader);
    close(fd);
    return status == READ_END;
}

TEST(the_built_in_problem_has_the_rules_of_hdu1026_and_of_no_other)
{
    struct names names = shipped_problems();
    for (size_t i = 0; i < names.count; i++) {
        use_shipped(names.name[i]);
        assert_int_equal(same_rules(&tested, default_problem()),
                         strcmp(names.name[i], "hdu1026") == 0);
    }
    names_free(&names);
}

static void check_round_trip(struct prng *prng)
{
    for (int round = 0; round < 200; round++) {
        enum scope scope = round % 2 ? SCOPE_LEGAL : SCOPE_BEYOND;
        struct batch batch = {0}, again = {0};
        struct buffer text = {0}, text_again = {0};
        struct error error;
        for (int i = 0; i < 3; i++)
            batch_add(&batch, some_maze(prng, scope));
        assert_true(scope_allows(scope, &batch));
        batch_write(&text, &batch);
        if (!read_mazes(buffer_text(&text), &again, &error))
            fail_msg("%s in %s", error.text, text.data);
        batch_write(&text_again, &again);
        assert_string_equal(buffer_text(&text_again), text.data);
        for (size_t i = 0; i < batch.count; i++)
            for (uint32_t cell = 0; cell < maze_cells(&batch.maze[i]); cell++)
                assert_int_equal(cell_cost(&again.maze[i], cell), cell_cost(&batch.maze[i], cell));

        batch_free(&batch);
        batch_free(&again);
        buffer_free(&text);
        buffer_free(&text_again);
    }
}

TEST(random_mazes_keep_the_promises_and_read_back)
{
    in_every_problem(check_round_trip);
}

static void check_fixed_cases(struct prng *prng)
{
    (void)prng;
    uint32_t least = UINT32_MAX, most = 0, side = tested.most_side;
    side = side > 200 ? 200 : side;
    for (size_t i = 0; i < fixed_input_count; i++) {
        struct batch batch = {0};
        add_fixed_mazes(&batch, &tested, &fixed_inputs[i], side);
        assert_int_equal(batch.count, fixed_maze_count(&tested, &fixed_inputs[i]));
        assert_true(scope_allows(SCOPE_LEGAL, &batch));
        for (const struct maze *maze = batch.maze; maze < batch.maze + batch.count; maze++) {
            least = maze->grid.rows < least ? maze->grid.rows : least;
            most = maze_cells(maze) > most ? maze_cells(maze) : most;
        }
        batch_free(&batch);
    }
    assert_int_equal(least, tested.least_side);
    assert_int_equal(most, side * side);
}

TEST(the_fixed_cases_are_legal_and_reach_the_extremes)
{
    in_every_problem(check_fixed_cases);
}

/* Relaxes every cell until nothing improves. */
static uint64_t slow_time(const struct maze *maze)
{
    uint64_t time[20 * 20] = {0};
    uint32_t cells = maze_cells(maze);
    for (uint32_t cell = 0; cell < cells; cell++)
        time[cell] =
            !is_wall(maze, cell) && (cell == maze->query.start || is_further_start(maze, cell))
                ? time_at_start(maze)
                : UNREACHABLE;
    for (bool improved = true; improved;) {
        improved = false;
        for (uint32_t i = 0; i < 4 * cells; i++) {
            struct place from = place_after(maze_place(maze, i / 4), i % 4);
            uint64_t before = maze_holds(maze, from) ? time[maze_cell(maze, from)] : UNREACHABLE;
            uint32_t cost = cell_cost(maze, i / 4) == SOLVER_ZERO ? 0 : cell_cost(maze, i / 4);
            if (!is_wall(maze, i / 4) && before != UNREACHABLE && before + cost < time[i / 4]) {
                time[i / 4] = before + cost;
                improved = true;
            }
        }
    }
    return time[maze->query.goal];
}

static void check_solvers(struct prng *prng)
{
    struct scratch scratch = scratch_create(SCRATCH_CHECKED);
    for (int round = 0; round < 300; round++) {
        struct maze maze = some_maze(prng, round % 2 ? SCOPE_BEYOND : SCOPE_SOLVERS);
        uint64_t slow = slow_time(&maze);
        struct expectation *expected = expect_batch(&(struct batch){&maze, 1});
        AUTO_BUFFER costs = {0};
        struct solver_problem problem = problem_for(&maze, &costs);
        assert_int_equal(expected->time, slow);
        for (const struct solver *const *solver = all_solvers; *solver; solver++) {
            if (!suits_solver(&tested, (*solver)->flags) || !is_given((*solver)->flags, &maze))
                continue;
            struct solver_result result = solve_with(*solver, &problem, &scratch);
            struct fault fault;
            if (!judge_result(&maze, *expected, *solver, false, &result, NULL, &fault))
                fail_msg("%s on %s: %s", (*solver)->name, tested.name, fault.message);
        }
        free(expected);
        maze_free(&maze);
    }
    scratch_destroy(&scratch);
}

TEST(the_oracle_and_the_solvers_agree_with_plain_relaxation)
{
    in_every_problem(check_solvers);
}

TEST(free_cells_cannot_vouch_for_each_other)
{
    use_described(everything);
    uint8_t cost[] = {5, 3, SOLVER_ZERO, SOLVER_ZERO};
    const struct maze maze = {
        .problem = &tested, .grid.rows = 1, .grid.cols = 4, .grid.byte = cost, .query.goal = 3};
    assert_true(field_is_proven(&maze, (uint64_t[]){5, 8, 8, 8}, (uint32_t[]){0, 1, 2, 3}));
    /* Each of the last two is its best neighbour's time plus nothing, and the cell before them is
     * made to agree. */
    assert_false(field_is_proven(&maze, (uint64_t[]){5, 4, 1, 1}, (uint32_t[]){0, 1, 2, 3}));
    assert_false(field_is_proven(&maze, (uint64_t[]){5, 4, 1, 1}, (uint32_t[]){3, 2, 1, 0}));
    assert_false(field_is_proven(&maze, (uint64_t[]){5, 4, 1, 1}, NULL));
}

static bool is_legal_and_costly(struct reducer *reducer, const struct batch *candidate)
{
    (void)reducer;
    assert_true(scope_allows(SCOPE_LEGAL, candidate));
    struct oracle oracle = {0};
    uint64_t time = oracle_solve(&oracle, candidate->maze);
    oracle_free(&oracle);
    return time != UNREACHABLE && time >= 3;
}

static bool never(struct reducer *reducer)
{
    (void)reducer;
    return false;
}

static void check_shrinking(struct prng *prng)
{
    for (int round = 0; round < 30; round++) {
        struct reducer reducer = {
            .still_fails = is_legal_and_costly, .is_out_of_time = never, .scope = SCOPE_LEGAL};
        batch_add(&reducer.best, some_maze(prng, SCOPE_LEGAL));
        if (is_legal_and_costly(&reducer, &reducer.best)) {
            reduce_fully(&reducer);
            assert_in_range(batch_cells(&reducer.best), 1, 20);
        }
        batch_free(&reducer.best);
    }
}

TEST(shrinking_keeps_the_promises)
{
    in_every_problem(check_shrinking);
}

/* `expected` is the clean input, or else how the error begins. */
static void gives(const char *problem, const char *text, const char *expected)
{
    struct batch batch = {0};
    struct buffer clean = {0};
    struct error error;
    use_shipped(problem);
    if (read_mazes(text, &batch, &error))
        batch_write(&clean, &batch);
    else
        buffer_printf(&clean, "%.*s", (int)strlen(expected), error.text);
    assert_string_equal(buffer_text(&clean), expected);
    buffer_free(&clean);
    batch_free(&batch);
}

TEST(input_as_people_save_it_gives_the_clean_mazes)
{
    gives("cses1193", "Input:\r\n2 3\r\n#.a \r\n\r\nB,#,.", "2 3\n#.A\nB#.\n");
    gives("boj1261", "3 2\n0 1 1\n1 1 0\n", "3 2\n011\n110\n");
    gives("boj4485", "2\n5 5 \n3 9 \n3\n123\n456\n789\n",
          "2\n5 5\n3 9\n3\n1 2 3\n4 5 6\n7 8 9\n0\n");
    gives("boj4485", "2\n0 0\n0 0\n0\n", "2\n0 0\n0 0\n0\n");
    gives("uva929", "2\n2 1\n0\n7\n\n1\n2\n1 2\n", "2\n2\n1\n0\n7\n1\n2\n1 2\n");
    gives("uva929", "0\n", "");
    gives("poj2312", "Sample Input\n2 2\nYR\nST\n0 0\n", "2 2\nYR\nST\n0 0\n");
    gives("hdu1242", "1 4\nr.ar\n", "1 4\nr.ar\n");
    gives("aoc2021-15", "```\n12\n34\n```\n", "12\n34\n");
}

TEST(bad_input_gets_its_place_and_cause)
{
    gives("cses1193", "2 2\nA.\n A B\n", "in:3:2: a second 'A': line 2 already marks the start");
    gives("cses1193", "\n1 2\nA.\n", "in:2:1: this maze has no 'B' to mark its goal");
    gives("cses1193", "1 3\nAXB\n", "in:2:2: 'X' is not a cell: a cell is '.', '#', 'A' or 'B'");
    gives("cses1193", "1 2\nAB\n##\n", "in:3:1: extra row");
    gives("poj2312", "1 4\nYEET\nBEER\n1 2\nYT\n", "in:3:1: extra row");
    gives("poj2312", "YEET\n1 2\nYT\n", "in:1:1: bad size");
    gives("boj1261", "2 3\n000\n000\n", "in:2:3: row is too long: 3 cells, expected 2");
    gives("boj4485", "2\n1 2\n3 4\n5 6\n0\n", "in:4:1: extra row");
    gives("boj4485", "2\n1 12\n3 4\n", "in:2:3: two digits in one cell");
    gives("uva929", "2\n1\n1\n5\n", "in:1:1: bad size or wrong count");
    gives("uva929", "1\n2\n", "in:2:1: bad header: expected columns");
    gives("aoc2021-15", "12\n34\n56\n", "in:3:1: extra row: the maze is square");
    gives("aoc2021-15", "123\n456\n", "in:3:1: missing row");
    gives("aoc2021-15", "3\n123\n456\n789\n", "in:1:1: a lone cell or number");
    gives("aoc2021-15", "12\n34\n567\n", "in:3:1: extra row");
    gives("uva929", "1\n1\n3\n1 2\n", "in:4:4: row is too short");
    gives("boj4485", "3\n1 2 3\n4 5 6\n0\n", "in:4:1: missing row: the input ends");
    gives("aoc2021-15", "10\n11\n", "in:1:2: '0' is not a cell: a cell is a digit from 1 to 9");
}

/* For the problem in `tested`. `expected` is "ok", or how the message begins. */
static void judged(const char *input, const char *output, const char *expected)
{
    static struct transcript transcript;
    struct batch batch = {0};
    struct error error;
    struct fault fault = {0};
    assert_true(read_mazes(input, &batch, &error));
    struct expectation *best = expect_batch(&batch);
    int fd = memory_file(output, strlen(output));
    transcript_open(&transcript, fd);
    bool passed = true;
    for (size_t i = 0; passed && i < batch.count; i++)
        passed = judge_answer(&transcript, &batch.maze[i], best[i].time, NULL, &fault);
    passed = passed && judge_end(&transcript, &fault);
    fault.message[strlen(expected)] = '\0';
    assert_string_equal(passed ? "ok" : fault.message, expected);
    close(fd);
    free(best);
    batch_free(&batch);
}

TEST(moves_are_replayed)
{
    const char *maze = "2 3\nA.#\n.B.\n";
    use_shipped("cses1193");
    judged(maze, "YES\n2\nRD\n", "ok");
    judged(maze, "YES\r\n2 \r\nDR ", "ok");
    judged(maze, "NO\n", "line 1: it says that the goal cannot be reached, but a route takes 2");
    judged(maze, "YES\n2\nRR\n", "line 3: the move (0,1)->(0,2) walks into a wall");
    judged(maze, "YES\n2\nR\n", "line 3: the route ends at (0,1)");
    judged(maze, "YES\n3\nRD\n", "line 2: it says 3, but its route takes 2");
    judged(maze, "YES\n4\nRDRL\n", "line 2: its route takes 4, but the best takes 2");
    judged(maze, "YES\n2\nrd\n", "line 3: found \"rd\", expected the moves");
    judged(maze, "Yes\n", "line 1: found \"Yes\", expected \"YES\"");
    judged(maze, "YES\n2\nRD\nRD\n", "line 4: found \"RD\", expected the end");
    judged("1 3\nA#B\n", "YES\n2\nRR\n", "line 1: it gives a route, but");
    judged("1 3\nA#B\n", "NO", "ok");
}

TEST(numbers_are_judged_in_their_sentences)
{
    const char *caves = "2\n5 1\n9 2\n2\n0 0\n0 0\n0\n";
    use_shipped("boj4485");
    judged(caves, "Problem 1: 8\nProblem 2: 0", "ok");
    judged(caves, "Problem 1: 3\n", "line 1: it says 3, but the best route takes 8");
    judged(caves, "Problem 1: 8\nProblem 1: 0\n",
           "line 2: found \"Problem 1: 0\", expected \"Problem 2: N\"");
    judged(caves, "Problem 1: 8\n", "line 2: found the end of the output");
    use_shipped("poj2312");
    judged("1 3\nYRT\n1 3\nYBT\n", "-1\n3\n", "ok");
    judged("1 3\nYBT\n", "-1\n", "line 1: it says that the goal cannot be reached");
    judged("1 3\nYBT\n", "3.0\n", "line 1: found \"3.0\", expected a whole number");
    use_shipped("hdu1242");
    judged("1 6\nr..axr\n1 5\nr.#ar\n", "3\n1\n", "ok");
    use_shipped("hdu1026");
    answer_with_cost_only(&tested);
    judged("2 2\n.X\n.3\n2 2\n.X\nX.\n", "5\n-1\n", "ok");
    use_described(everything);
    judged("3 1\nS_G\n3 1\nS~G\n", "Case 1:\nRLRR\ncost 17\n",
           "line 3: its route takes 17, but the best takes 12");
    judged("3 1\nS_G\n3 1\nS~G\n", "Case 1:\nRR\ncost 12\nCase 2:\nnone\n", "ok");
}

TEST(one_answer_may_be_the_beginning_of_the_other)
{
    use_described(
        "{\"schema\": 1, \"mazes\": \"until-end\", \"header\": [\"rows cols\"], \"sides\": [1, 9], "
        "\"cells\": {\".\": 1, \"#\": \"wall\", \"A\": 1, \"B\": 0}, \"marked\": true, \"start\": "
        "\"A\", \"goal\": \"B\", \"answer\": \"{cost}\\n{moves}\", \"unreachable\": \"0\"}");
    judged("1 2\nAB\n1 3\nA#B\n1 3\nA.B\n", "0\nR\n0\n1\nRR\n", "ok");
    judged("1 3\nA.B\n", "0\n", "line 1: it says that the goal cannot be reached");
}

TEST(a_row_of_the_problems_symbols_is_never_markup)
{
    static const char *const rows[] = {"```", "~~~", "###", "---", "///", "<b>"};
    struct error error;
    use_described("{\"schema\": 1, \"mazes\": \"one\", \"header\": [], \"sides\": "
                  "[2, 9], \"cells\": {\"`\": 1, \"~\": 2, \"#\": 3, \"-\": 4, "
                  "\"/\": 5, \"<\": 6, \"b\": 7, \">\": 8}, \"answer\": \"{cost}\"}");
    for (size_t i = 0; i < COUNT_OF(rows); i++) {
        char text[20];
        struct batch batch = {0};
        snprintf(text, sizeof text, "%s\n%s\n%s\n", rows[i], rows[i], rows[i]);
        assert_true(read_mazes(text, &batch, &error));
        assert_int_equal(batch.count, 1);
        batch_free(&batch);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_built_in_problem_has_the_rules_of_hdu1026_and_of_no_other),
        cmocka_unit_test(random_mazes_keep_the_promises_and_read_back),
        cmocka_unit_test(the_fixed_cases_are_legal_and_reach_the_extremes),
        cmocka_unit_test(the_oracle_and_the_solvers_agree_with_plain_relaxation),
        cmocka_unit_test(free_cells_cannot_vouch_for_each_other),
        cmocka_unit_test(shrinking_keeps_the_promises),
        cmocka_unit_test(input_as_people_save_it_gives_the_clean_mazes),
        cmocka_unit_test(bad_input_gets_its_place_and_cause),
        cmocka_unit_test(moves_are_replayed),
        cmocka_unit_test(numbers_are_judged_in_their_sentences),
        cmocka_unit_test(one_answer_may_be_the_beginning_of_the_other),
        cmocka_unit_test(a_row_of_the_problems_symbols_is_never_markup),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
