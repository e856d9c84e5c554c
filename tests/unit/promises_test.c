/* Over random descriptions, whatever is generated or shrunk is legal. The judge of that is a pack's
 * input validator, which shares no code with the generator, the writer or the reader. */
#include "tests/unit/unit.h"

#include "core/core.h"
#include "gen/cases.h"
#include "maze/problem/description.h"
#include "maze/read/reader.h"
#include "maze/reduce.h"
#include "maze/write/writer.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static struct problem tested;
static const char *unread;
static jmp_buf refusal;

static int next_byte(void)
{
    return *unread ? *unread++ : EOF;
}

#undef getc
#define getc(file) next_byte()
#define die(...) longjmp(refusal, 1)
#define default_problem() (&tested)
#include "stress/pack/shipped/strict_reader.c" // NOLINT(bugprone-suspicious-include): to steer it

static bool is_accepted(struct buffer *text)
{
    static struct maze maze;
    unread = buffer_text(text);
    mazes_taken = 0;
    if (setjmp(refusal) != 0)
        return false;
    for (strict_open(stdin, false); strict_next(&maze);)
        continue;
    return true;
}

static void add_random_cells(struct buffer *text, struct prng *prng, bool has_ends)
{
    static const char *const values[] = {"[-1, 1]", "[0, 9]", "[-1000000000, 1000000000]",
                                         "[0, 0]"};
    static const char *const cells[] = {
        "{\".\": \"open\", \"#\": \"wall\", \"S\": \"open\", \"k\": \"open\", \"K\": \"open\"}",
        "{\"#\": \"wall\", \"S\": \"open\", \".\": \"open\", \"k\": \"wall\", \"K\": 3}",
        "{\"k\": \"open\", \"K\": \"open\", \"#\": \"open\", \"S\": \"open\"}"};
    static const char *const ranges[] = {"[1, 1]", "[0, 1]", "[2, null]",
                                         "[0, 3]", "[3, 5]", "[null, 0]"};
    static const char *const borders[] = {"\"#\"", "\"#S\"", "[\"k\", \"#\"]"};
    bool has_values = prng_one_in(prng, 3);
    buffer_printf(text, has_values ? ", \"values\": %s" : ", \"cells\": %s",
                  has_values ? values[prng_below(prng, 4)] : cells[prng_below(prng, 3)]);
    if (!has_values && prng_one_in(prng, 3))
        buffer_puts(text, ", \"spaced\": true");
    if (!prng_one_in(prng, 3))
        buffer_printf(text, ", \"counts\": {\"%s\": %s, \"%s\": %s}", has_values ? "0" : "S",
                      ranges[prng_below(prng, 6)], has_values ? "1" : "K",
                      ranges[prng_below(prng, 6)]);
    bool has_border = prng_one_in(prng, 3);
    if (has_border)
        buffer_printf(text, ", \"border\": %s", has_values ? "[0]" : borders[prng_below(prng, 3)]);
    if (!has_values && !has_ends && prng_one_in(prng, 5))
        buffer_puts(text, ", \"marked\": true, \"start\": \"S\", \"goal\": \"K\"");
    /* A border may leave no way between the corners. */
    if ((has_ends || !has_border) && prng_one_in(prng, 5))
        buffer_puts(text, ", \"connected\": true");
}

static bool use_random_description(struct prng *prng)
{
    static const char *const headers[] = {"[\"rows cols a\"]", "[\"cols\", \"rows\", \"a\"]",
                                          "[\"a side\"]", "[\"rows a cols\"]"};
    static const char *const footers[] = {"[\"b\"]", "[\"start_row start_col\", \"b\"]",
                                          "[\"b goal_col goal_row start_col start_row\"]"};
    static const char *const ranges[] = {"[0, 1000000000]", "[1, \"rows\"]", "[\"cols\", 12]",
                                         "[-5, 5]", "[7, 7]"};
    struct buffer text = {0};
    uint32_t least = prng_between(prng, 1, 4), footer = prng_below(prng, 3),
             framing = prng_below(prng, 4);
    buffer_printf(&text,
                  "{\"schema\": 1, \"mazes\": \"%s\", \"header\": %s, \"footer\": %s, \"sides\": "
                  "[%u, %u], \"numbers\": {\"a\": %s, \"b\": %s}",
                  framing_names[framing], headers[prng_below(prng, 4)], footers[footer], least,
                  least + prng_between(prng, 1, 16), ranges[prng_below(prng, 5)],
                  ranges[prng_below(prng, 5)]);
    if (footer > 0)
        buffer_printf(&text, ", \"counted_from\": %u", prng_below(prng, 2));
    if (framing != FRAMING_ONE && prng_one_in(prng, 2))
        buffer_puts(&text, ", \"most_mazes\": 2");
    add_random_cells(&text, prng, footer > 0);
    buffer_puts(&text, "}");
    free(tested.description);
    bool is_sound =
        parse_description("mine.json", buffer_text(&text), &tested, &(struct error){""});
    buffer_free(&text);
    return is_sound;
}

static void check_input(const struct batch *input)
{
    struct buffer text = {0}, again = {0};
    batch_write(&text, input);
    if (!is_accepted(&text))
        fail_msg("%s\n%s", tested.description, text.data);
    int fd = memory_file(text.data, text.length);
    char *path = xformat("/proc/self/fd/%d", fd);
    struct batch read;
    struct error error;
    if (!read_batch(reader_next, &tested, path, &read, &error))
        fail_msg("%s\n%s\n%s", tested.description, text.data, error.text);
    batch_write(&again, &read);
    assert_string_equal(buffer_text(&again), text.data);
    batch_free(&read);
    free(path);
    close(fd);
    buffer_free(&text);
    buffer_free(&again);
}

static void check_batch(struct batch batch)
{
    size_t each = mazes_in_an_input(&tested) > 1 ? 2 : 1;
    for (size_t i = 0; i < batch.count; i += each) {
        struct batch input = batch_slice(&batch, i, i + each <= batch.count ? each : 1);
        check_input(&input);
    }
    batch_free(&batch);
}

static void in_random_problems(int count, void (*check)(struct prng *prng))
{
    struct prng prng = {22};
    while (count > 0) {
        if (use_random_description(&prng)) {
            check(&prng);
            count--;
        }
    }
}

static struct maze any_maze(struct prng *prng)
{
    uint32_t unused = 0, rows = prng_between(prng, tested.least_side, tested.most_side);
    return random_maze(&tested, prng, rows, prng_between(prng, tested.least_side, tested.most_side),
                       SCOPE_LEGAL, &unused);
}

static void check_generated(struct prng *prng)
{
    struct batch batch = {0};
    for (size_t i = 0; i < fixed_input_count; i++)
        add_fixed_mazes(&batch, &tested, &fixed_inputs[i], UINT32_MAX);
    for (int i = 0; i < 30; i++) {
        batch_add(&batch, any_maze(prng));
        if (i % 2)
            mutate_maze(&batch.maze[batch.count - 1], prng);
    }
    check_batch(batch);
}

TEST(fixed_random_and_mutated_mazes_are_legal)
{
    in_random_problems(150, check_generated);
}

static struct prng whim;
static uint64_t candidates;

static bool fails_at_whim(struct reducer *reducer, const struct batch *candidate)
{
    (void)reducer;
    check_input(candidate);
    candidates++;
    return prng_one_in(&whim, 4);
}

static bool has_tried_enough(struct reducer *reducer)
{
    (void)reducer;
    return prng_one_in(&whim, 150);
}

static void check_shrunk(struct prng *prng)
{
    static struct reducer reducer;
    reducer = (struct reducer){.still_fails = fails_at_whim, .is_out_of_time = has_tried_enough};
    batch_add(&reducer.best, any_maze(prng));
    reduce_fully(&reducer);
    widen_maze(reducer.best.maze);
    check_batch(reducer.best);
}

TEST(every_step_of_shrinking_is_legal)
{
    in_random_problems(300, check_shrunk);
    assert_true(candidates > 5000);
}

TEST(the_validator_refuses_each_broken_promise)
{
    static const char *const inputs[] = {
        "3 3 2\n###\n#S#\n###\n2 2\n0 0 0\n", /* legal */
        "3 3 4\n###\n#S#\n###\n2 2\n0 0 0\n",
        "3 3 2\n#.#\n#S#\n###\n2 2\n0 0 0\n",
        "3 3 2\n###\n#.#\n###\n2 2\n0 0 0\n",
        "3 3 2\n###\n#S#\n###\n1 1\n0 0 0\n",
        "3 3 2\n###\n#S#\n###\n2 4\n0 0 0\n",
        "3 3 2\n###\n#S#\n###\n2 2\n0 0\n",
        "3 3 2\n###\n#S#\n###\n2 2\n",
        "0 0 0\n",
        "3 3 2\n###\n#S#\n###\n2 2\n3 3 2\n###\n#S#\n###\n2 2\n0 0 0\n"};
    free(tested.description);
    assert_true(parse_description(
        "mine.json",
        "{\"schema\": 1, \"mazes\": \"until-zero\", \"most_mazes\": 1, \"header\": [\"rows cols "
        "k\"], \"footer\": [\"start_row start_col\"], \"counted_from\": 1, "
        "\"numbers\": {\"k\": [1, \"rows\"]}, \"sides\": [3, 5], \"border\": \"#\", \"counts\": "
        "{\"S\": [1, 1]}, \"cells\": {\".\": \"open\", \"S\": \"open\", \"#\": \"wall\"}}",
        &tested, &(struct error){""}));
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        struct buffer text = {0};
        buffer_puts(&text, inputs[i]);
        assert_int_equal(is_accepted(&text), i == 0);
        buffer_free(&text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(fixed_random_and_mutated_mazes_are_legal),
        cmocka_unit_test(every_step_of_shrinking_is_legal),
        cmocka_unit_test(the_validator_refuses_each_broken_promise),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
