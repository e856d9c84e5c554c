/* Any bytes as a problem's description. One that is accepted must work from end to end. */
#include "maze/problem/description.h"
#include "core/core.h"
#include "gen/cases.h"
#include "judge/answer/answer_check.h"
#include "judge/referee/referee.h"
#include "maze/read/reader.h"
#include "maze/write/writer.h"
#include "tests/libfuzzer/target.h"

#include <string.h>
#include <unistd.h>

static struct problem tested;

/* The text does not say which of several starts a maze held as its own, and the answer must not
 * depend on that. */
static void check_same_query(struct maze *maze, struct maze *again)
{
    REQUIRE(again->query.goal == maze->query.goal);
    if (!has_further_starts(maze))
        REQUIRE(again->query.start == maze->query.start &&
                memcmp(again->grid.byte, maze->grid.byte, maze_cells(maze)) == 0);
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
        REQUIRE(cell_cost(again, cell) == cell_cost(maze, cell));
    AUTO struct expectation *own = expect_batch(&(struct batch){maze, 1}),
                            *other = expect_batch(&(struct batch){again, 1});
    REQUIRE(own->time == other->time);
}

static void check_read_back(struct maze *maze, const struct buffer *input)
{
    int fd = memory_file(input->data, input->length);
    struct reader reader = reader_on(&tested, fd, "in");
    struct maze again = {0};
    struct error error;
    REQUIRE(reader_next(&reader, &again, &error) == READ_MAZE);
    struct buffer text = {0};
    batch_write(&text, &(struct batch){&again, 1});
    REQUIRE(same_text(&text, input));
    if (tested.is_plain)
        check_same_query(maze, &again);
    buffer_free(&text);
    REQUIRE(reader_next(&reader, &again, &error) == READ_END);
    maze_free(&again);
    reader_close(&reader);
    close(fd);
}

static void check_own_answer(const struct batch *batch)
{
    static struct transcript output;
    struct expectation *expected = expect_batch(batch);
    struct buffer answer = {0};
    REQUIRE(add_right_output(&answer, batch));
    struct fault fault = {0};
    int fd = memory_file(answer.data, answer.length);
    transcript_open(&output, fd);
    REQUIRE(judge_answer(&output, batch->maze, expected->time, NULL, &fault) &&
            judge_end(&output, &fault));
    close(fd);
    buffer_free(&answer);
    free(expected);
}

static void check_problem(uint64_t seed)
{
    struct prng prng = {seed};
    for (uint32_t side = 1, unused = 0;
         side <= 5 && side <= tested.most_side && least_side_in(&tested, SCOPE_LEGAL) < 20;
         side++) {
        struct maze maze =
            random_maze(&tested, &prng, side, prng_between(&prng, 1, side), SCOPE_LEGAL, &unused);
        struct buffer input = {0};
        REQUIRE(maze_is_in(SCOPE_LEGAL, &maze));
        batch_write(&input, &(struct batch){&maze, 1});
        check_read_back(&maze, &input);
        if (has_oracle(&tested))
            check_own_answer(&(struct batch){&maze, 1});
        buffer_free(&input);
        maze_free(&maze);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct buffer text = {0};
    struct error error;
    buffer_add(&text, data, size);
    if (parse_description("mine.json", buffer_text(&text), &tested, &error)) {
        check_problem(size);
        free(tested.description);
    } else {
        REQUIRE(strncmp(error.text, "mine.json:", strlen("mine.json:")) == 0);
    }
    buffer_free(&text);
    return 0;
}
