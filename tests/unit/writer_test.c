/* The writer against the judge, which shares no code with it, and against plain printf. */
#include "core/core.h"
#include "gen/gen.h"
#include "judge/answer/answer_check.h"
#include "judge/oracle/oracle.h"
#include "maze/write/writer.h"
#include "tests/unit/unit.h"

#include <unistd.h>

static struct maze maze;
static struct oracle oracle;

static struct route solve_drawn(const struct family *family, uint32_t rows, uint32_t cols,
                                struct prng *prng)
{
    struct recipe recipe = recipe_for(default_problem(), family, rows, cols, prng_next(prng));
    generate(&maze, &recipe, 0);
    if (prng_one_in(prng, 2)) {
        maze.query.start = prng_below(prng, maze_cells(&maze));
        maze.query.goal = prng_below(prng, maze_cells(&maze));
    }
    oracle_solve(&oracle, &maze);
    return oracle_route(&oracle, &maze);
}

static bool judge_accepts(const struct buffer *text, uint64_t best)
{
    static struct transcript output;
    int fd = memory_file(text->data, text->length);
    transcript_open(&output, fd);
    struct fault fault = {0};
    bool accepted = judge_answer(&output, &maze, best, NULL, &fault) && judge_end(&output, &fault);
    close(fd);
    return accepted;
}

static void write_plainly(struct buffer *out, struct route route)
{
    if (route.time == UNREACHABLE) {
        buffer_puts(out, "God please help our poor hero.\nFINISH\n");
        return;
    }
    buffer_printf(out, "It takes %u seconds to reach the target position, ", (unsigned)route.time);
    buffer_puts(out, "let me show you the way.\n");
    struct place at = maze_place(&maze, maze.query.start);
    for (uint32_t i = 0, clock = 0;; i++) {
        for (uint32_t hp = cell_cost(&maze, maze_cell(&maze, at)) - 1; hp > 0; hp--)
            buffer_printf(out, "%us:FIGHT AT (%u,%u)\n", ++clock, at.row, at.col);
        if (i == route.move_count)
            break;
        struct place to = place_after(at, route.moves[i]);
        buffer_printf(out, "%us:(%u,%u)->(%u,%u)\n", ++clock, at.row, at.col, to.row, to.col);
        at = to;
    }
    buffer_puts(out, "FINISH\n");
}

static void collect(struct buffer *text, void *into)
{
    buffer_add(into, text->data, text->length);
    text->length = 0;
}

static void check_round_trip(struct route route)
{
    struct buffer written = {0}, plain = {0};
    struct writer writer = {.drain = collect, .context = &written};
    write_answer(&writer, &maze, route);
    writer_flush(&writer);
    write_plainly(&plain, route);
    assert_int_equal(written.length, plain.length);
    assert_memory_equal(written.data, plain.data, plain.length);
    assert_true(judge_accepts(&written, route.time));
    buffer_free(&writer.text);
    buffer_free(&written);
    buffer_free(&plain);
}

TEST(transcripts_are_exact_and_pass_the_judge)
{
    struct prng prng = {1};
    for (size_t i = 0; i < 600; i++) {
        uint32_t rows = prng_between(&prng, 1, 40), cols = prng_between(&prng, 1, 40);
        check_round_trip(solve_drawn(&families[i % family_count], rows, cols, &prng));
    }
}

TEST(numbers_gain_and_lose_digits)
{
    struct prng prng = {2};
    for (uint32_t turn = 0; turn < 4; turn++) {
        solve_drawn(family_named("empty"), turn % 2 ? 1 : 100002, turn % 2 ? 100002 : 1, &prng);
        maze.query.start = turn < 2 ? 0 : 100001;
        maze.query.goal = 100001 - maze.query.start;
        oracle_solve(&oracle, &maze);
        check_round_trip(oracle_route(&oracle, &maze));
    }
}

TEST(the_judge_rejects_any_one_byte_changed_and_any_cut)
{
    struct prng prng = {3};
    for (size_t i = 0; i < family_count; i++) {
        struct route route = solve_drawn(&families[i], 4, 5, &prng);
        struct writer writer = {0};
        write_answer(&writer, &maze, route);
        for (size_t at = 0; at + 1 < writer.text.length; at++) {
            assert_false(judge_accepts(&(struct buffer){writer.text.data, at, 0}, route.time));
            writer.text.data[at] ^= 1;
            assert_false(judge_accepts(&writer.text, route.time));
            writer.text.data[at] ^= 1;
        }
        buffer_free(&writer.text);
    }
}

TEST(times_alone)
{
    struct writer writer = {0};
    write_solved_time(&writer, &maze, (struct route){.time = 0});
    write_solved_time(&writer, &maze, (struct route){.time = 3999999999U});
    write_solved_time(&writer, &maze, (struct route){.time = UNREACHABLE});
    assert_string_equal(buffer_text(&writer.text), "0\n3999999999\n-1\n");
    buffer_free(&writer.text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(transcripts_are_exact_and_pass_the_judge),
        cmocka_unit_test(numbers_gain_and_lose_digits),
        cmocka_unit_test(the_judge_rejects_any_one_byte_changed_and_any_cut),
        cmocka_unit_test(times_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
