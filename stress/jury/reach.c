#include "stress/jury/reach.h"

#include "core/terminal.h"
#include "core/text.h"
#include "gen/gen.h"
#include "judge/oracle/reference.h"
#include "judge/oracle/validator.h"
#include "maze/problem/promises.h"
#include "run/process/child.h"

#include <math.h>
#include <stdlib.h>

#define QUICK_SECONDS 0.01

static int64_t held_to(int64_t number, int64_t magnitude)
{
    return number > magnitude ? magnitude : number < -magnitude ? -magnitude : number;
}

/* Makes the numbers as large as the magnitude allows, and the values no larger. */
static void set_magnitude(struct maze *maze, int64_t magnitude)
{
    const struct problem *problem = maze->problem;
    for (uint32_t i = 0; i < problem->number_count; i++)
        maze->number[i] = magnitude;
    for (uint32_t cell = 0; maze->value && cell < maze_cells(maze); cell++) {
        int64_t value = held_to(maze->value[cell], magnitude);
        if (value >= problem->least_value && value <= problem->most_value)
            maze->value[cell] = (int32_t)value;
    }
    fix_cells(maze, SCOPE_LEGAL);
}

/* Open ground is the worst for most simple methods, and so is a number that nearly equals its
 * cells, such as the length of a route to be found. The seconds are those of the slowest maze,
 * infinite if one was too slow, and negative if none was legal. */
static struct rung time_rung(const struct problem *problem, uint32_t side, int64_t magnitude,
                             double most_seconds)
{
    enum { TRIES = 6 };
    static const char *const names[] = {"empty", "random", "empty"};
    uint32_t rows = side, cols = side;
    fix_size(problem, SCOPE_LEGAL, &rows, &cols);
    struct rung rung = {side, rows * cols, -1};
    for (size_t i = 0; i < COUNT_OF(names) && !isinf(rung.seconds); i++) {
        struct recipe recipe = recipe_for(problem, family_named(names[i]), rows, cols, side + i);
        struct maze maze = {0};
        bool is_legal_input = false;
        for (uint64_t index = 0; index < TRIES && !is_legal_input; index++) {
            generate(&maze, &recipe, index);
            int64_t nearly_all = (int64_t)rung.cells - 2;
            set_magnitude(&maze, i + 1 == COUNT_OF(names) && nearly_all > magnitude ? nearly_all
                                                                                    : magnitude);
            is_legal_input =
                maze_is_in(SCOPE_LEGAL, &maze) && is_valid_input(&(struct batch){&maze, 1});
        }
        if (is_legal_input)
            rung.seconds =
                fmax(rung.seconds, time_reference(&(struct batch){&maze, 1}, most_seconds));
        maze_free(&maze);
    }
    return rung;
}

/* The rungs lie close at first, where a search through every route stops. */
static uint32_t next_side(uint32_t side, uint32_t most)
{
    uint32_t next = side < 8 ? side + 1 : side < 64 ? side + side / 2 : 2 * side;
    return next < most ? next : most;
}

static void climb_sides(const struct problem *problem, struct reach *reach, double seconds)
{
    uint32_t most = problem->most_side;
    for (uint32_t side = problem->least_side > 2 ? problem->least_side : 2;;
         side = next_side(side, most)) {
        progress(0, "timing the reference at side %u", side);
        struct rung rung =
            time_rung(problem, side, 2 * (int64_t)side, reach->rungs > 0 ? seconds : 4 * seconds);
        if (isinf(rung.seconds))
            return;
        if (rung.seconds >= 0)
            reach->rung[reach->rungs++] = rung;
        /* Even if its time only grows with the cells, the next would be too slow. */
        if (side == most || rung.seconds * pow((double)next_side(side, most) / side, 2) > seconds)
            return;
    }
}

static int64_t greatest_magnitude(const struct problem *problem)
{
    int64_t most = problem->has_values ? (int64_t)fmax(fabs((double)problem->least_value),
                                                       fabs((double)problem->most_value))
                                       : 0;
    for (const struct number *at = problem->number; at < problem->number + problem->number_count;
         at++) {
        int64_t own = llabs(bound_at(at->most, problem->most_side, problem->most_side));
        most = own > most ? own : most;
    }
    return most;
}

/* A reference that counts up to a number is slow on a small maze too. */
static int64_t climb_magnitudes(const struct problem *problem, const struct reach *reach,
                                double seconds)
{
    enum { FACTOR = 16 };
    uint32_t side = reach->rung[reach->rungs > 2 ? 2 : 0].side;
    int64_t greatest = greatest_magnitude(problem),
            magnitude = 2 * (int64_t)reach->rung[reach->rungs - 1].side;
    if (greatest <= magnitude || !isinf(time_rung(problem, side, greatest, seconds / 2).seconds))
        return INT64_MAX;
    while (magnitude < greatest / FACTOR &&
           time_rung(problem, side, FACTOR * magnitude, seconds / 2).seconds < 2 * QUICK_SECONDS)
        magnitude *= FACTOR;
    return magnitude;
}

static void say_how_far(const struct problem *problem)
{
    const struct reach *reach = &problem->jury->reach;
    uint32_t side = reach->rung[reach->rungs - 1].side;
    if (side == problem->most_side && reach->magnitude == INT64_MAX)
        return;
    char *numbers =
        reach->magnitude < INT64_MAX
            ? xformat(", with numbers up to %s", count_words((uint64_t)reach->magnitude).text)
            : xstrdup("");
    note("The reference %s answers mazes up to %ux%u in good time%s.%s",
         problem->jury->member[JUROR_REFERENCE].name, side, side, numbers,
         has_oracle(problem) ? " mazebench's own oracle checks it there, and judges every size."
                             : "");
    free(numbers);
}

void measure_reach(const struct problem *problem, double seconds)
{
    if (!has_juror(problem, JUROR_REFERENCE) || problem->jury->reach.rungs > 0)
        return;
    struct reach reach = {.rungs = 0};
    /* Beside an oracle it is only being checked, which must not hold the run up. */
    seconds = has_oracle(problem) ? 5 * QUICK_SECONDS : seconds;
    climb_sides(problem, &reach, seconds);
    exit_if_interrupted();
    if (reach.rungs == 0)
        die("the reference %s does not answer even the smallest mazes within %.2g s: does it wait "
            "for more input, or is the least of \"sides\" too large for it?",
            problem->jury->member[JUROR_REFERENCE].name, 4 * seconds);
    reach.magnitude = climb_magnitudes(problem, &reach, seconds);
    progress_end();
    problem->jury->reach = reach;
    say_how_far(problem);
}

static uint32_t longest_side_within(const struct problem *problem, double seconds)
{
    if (!has_juror(problem, JUROR_REFERENCE) || has_oracle(problem) ||
        problem->jury->reach.rungs == 0)
        return UINT32_MAX;
    const struct reach *reach = &problem->jury->reach;
    size_t last = reach->rungs - 1;
    while (last > 0 &&
           (reach->rung[last].seconds > seconds || reach->rung[last].cells >= hopeless_cells()))
        last--;
    return reach->rung[last].side;
}

uint32_t longest_answered_side(const struct problem *problem)
{
    return longest_side_within(problem, INFINITY);
}

uint32_t longest_quick_side(const struct problem *problem)
{
    return longest_side_within(problem, 3 * QUICK_SECONDS);
}
