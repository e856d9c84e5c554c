#include "stress/vet/vet.h"
#include "gen/cases.h"

#define QUICK_SECONDS 0.01

/* Makes the numbers as large as the magnitude allows, and the values no larger. */
static void set_magnitude(struct maze *maze, int64_t magnitude)
{
    const struct problem *problem = maze->problem;
    for (uint32_t i = 0; i < problem->number_count; i++)
        maze->grid.number[i] = magnitude;
    for (uint32_t cell = 0; problem->has_values && cell < maze_cells(maze); cell++) {
        int64_t value = MAX(-magnitude, MIN(maze->grid.value[cell], magnitude));
        if (value >= problem->least_value && value <= problem->most_value)
            maze->grid.value[cell] = (int32_t)value;
    }
    fix_cells(maze, SCOPE_LEGAL);
}

/* Open ground is the worst for most simple methods, and so is a number that nearly equals its
 * cells, such as the length of a route to be found. The seconds are those of the slowest maze,
 * infinite if one was too slow, and negative if none was legal. */
static struct timed_size time_step(const struct problem *problem, uint32_t side, int64_t magnitude,
                                   double most_seconds)
{
    enum { TRIES = 6 };
    static const char *const names[] = {"empty", "random", "serpentine", "empty"};
    uint32_t rows = side, cols = side;
    fix_size(problem, SCOPE_LEGAL, &rows, &cols);
    struct timed_size step = {side, rows * cols, -1};
    for (size_t i = 0; i < COUNT_OF(names) && !isinf(step.seconds); i++) {
        struct recipe recipe = recipe_for(problem, family_named(names[i]), rows, cols, side + i);
        AUTO_MAZE maze = {0};
        bool is_legal_input = false;
        for (uint64_t index = 0; index < TRIES && !is_legal_input; index++) {
            generate(&maze, &recipe, index);
            int64_t nearly_all = (int64_t)step.cells - 2;
            set_magnitude(&maze, i + 1 == COUNT_OF(names) && nearly_all > magnitude ? nearly_all
                                                                                    : magnitude);
            is_legal_input =
                maze_is_in(SCOPE_LEGAL, &maze) && is_valid_input(&(struct batch){&maze, 1});
        }
        if (is_legal_input)
            step.seconds =
                fmax(step.seconds, time_reference(&(struct batch){&maze, 1}, most_seconds));
    }
    return step;
}

/* The steps lie close at first, where a search through every route stops. */
static uint32_t next_side(uint32_t side, uint32_t most)
{
    return MIN(most, side < 8 ? side + 1 : side < 64 ? side + side / 2 : 2 * side);
}

static void climb_sides(const struct problem *problem, struct reach *reach, double seconds,
                        uint32_t most, bool needs_most)
{
    for (uint32_t side = MIN(most, MAX(problem->least_side, 2));; side = next_side(side, most)) {
        progress(0, "timing the reference at side %u", side);
        struct timed_size step =
            time_step(problem, side, 2 * (int64_t)side, reach->steps > 0 ? seconds : 4 * seconds);
        if (isinf(step.seconds))
            return;
        if (step.seconds >= 0)
            reach->step[reach->steps++] = step;
        reach->is_whole = side == most;
        /* Even if its time only grows with the cells, the next would be too slow. */
        bool skips_to_most = needs_most && step.seconds > 20 * QUICK_SECONDS;
        uint32_t rows = skips_to_most ? most : next_side(side, most), cols = rows;
        fix_size(problem, SCOPE_LEGAL, &rows, &cols);
        if (side == most || step.seconds * rows * cols / step.cells > seconds)
            return;
    }
}

static int64_t greatest_magnitude(const struct problem *problem)
{
    int64_t most =
        problem->has_values ? MAX(llabs(problem->least_value), llabs(problem->most_value)) : 0;
    FOR_EACH (at, problem->number, problem->number_count)
        most = MAX(most, llabs(bound_at(at->most, problem->most_side, problem->most_side)));
    return most;
}

/* A reference that counts up to a number is slow on a small maze too. */
static int64_t climb_magnitudes(const struct problem *problem, const struct reach *reach,
                                double seconds)
{
    enum { FACTOR = 16 };
    uint32_t side = reach->step[reach->steps > 2 ? 2 : 0].side;
    int64_t greatest = greatest_magnitude(problem),
            magnitude = 2 * (int64_t)reach->step[reach->steps - 1].side;
    if (greatest <= magnitude || !isinf(time_step(problem, side, greatest, seconds / 2).seconds))
        return INT64_MAX;
    while (magnitude < greatest / FACTOR &&
           time_step(problem, side, FACTOR * magnitude, seconds / 2).seconds < 2 * QUICK_SECONDS)
        magnitude *= FACTOR;
    return magnitude;
}

static void say_how_far(const struct problem *problem)
{
    const struct reach *reach = &problem->referee->reach;
    uint32_t side = reach->step[reach->steps - 1].side;
    if (side == problem->most_side && reach->magnitude == INT64_MAX)
        return;
    struct words numbers =
        words_of(", with numbers up to %s", count_words((uint64_t)reach->magnitude).text);
    note("The reference %s is fast enough for mazes up to %ux%u%s.%s",
         name_in_role(problem, ROLE_REFERENCE), side, side,
         reach->magnitude < INT64_MAX ? numbers.text : "",
         side < longest_side_within(problem, INFINITY)
             ? " mazebench's own oracle checks it there, and judges every size."
             : "");
}

static void set_reach(const struct problem *problem, double seconds, uint32_t most_side,
                      bool needs_most)
{
    struct reach reach = {.steps = 0};
    /* Beside an oracle it is only being checked, which must not hold the run up. */
    seconds = suits_solver(problem, SOLVER_ZERO_COSTS) ? 5 * QUICK_SECONDS : seconds;
    climb_sides(problem, &reach, seconds, most_side, needs_most);
    exit_if_interrupted();
    if (reach.steps == 0)
        die("the reference %s does not answer even the smallest mazes within %.2g s: does it wait "
            "for more input, or is the least of \"sides\" too large for it?",
            name_in_role(problem, ROLE_REFERENCE), 4 * seconds);
    reach.magnitude = climb_magnitudes(problem, &reach, seconds);
    progress_end();
    problem->referee->reach = reach;
}

void measure_reach(const struct problem *problem, double seconds)
{
    if (!has_role(problem, ROLE_REFERENCE) || problem->referee->reach.steps > 0)
        return;
    set_reach(problem, seconds, problem->most_side, false);
    say_how_far(problem);
}

/* The families that the reach was timed on need not be the slowest, so this tries designs. */
static bool is_quick_on_designs(const struct problem *problem, uint32_t side, double seconds)
{
    enum { DESIGNS = 24 };
    struct prng prng = prng_stream(0, 0);
    uint32_t rows = side, cols = side;
    fix_size(problem, SCOPE_LEGAL, &rows, &cols);
    for (size_t i = 0; i < DESIGNS; i++) {
        struct design design = {.shape = &families[i % 2 ? 0 : i / 2 % family_count]};
        for (size_t choice = 0; choice < CHOICES; choice++)
            design.seed[choice] = prng_next(&prng);
        AUTO_MAZE maze = {0};
        struct batch one = {&maze, 1};
        if (build_design(&maze, &design, problem, rows, cols) && is_valid_input(&one) &&
            time_reference(&one, seconds) > seconds)
            return false;
    }
    return true;
}

/* The side that is advised leaves a wide margin, for harder mazes and a busy machine. */
static _Noreturn void advise_smaller_tests(const struct problem *problem, uint32_t too_large)
{
    const double ample_seconds = 0.2;
    const char *name = name_in_role(problem, ROLE_REFERENCE);
    uint32_t side = MIN(longest_side_within(problem, ample_seconds), too_large * 2 / 3);
    while (side > MAX(problem->least_side, 2) && !is_quick_on_designs(problem, side, ample_seconds))
        side = MAX(problem->least_side, side * 3 / 4);
    if (side < MAX(problem->least_side, 2))
        die("the reference %s is too slow even for small tests: give a faster one", name);
    die("the reference %s is too slow for tests with sides up to %u, so nothing was written. Give "
        "a faster one, or add --max-size %u, which leaves larger mazes untested",
        name, too_large, side);
}

void die_of_slow_reference(const struct batch *input)
{
    uint32_t longest = 0;
    exit_if_interrupted();
    FOR_EACH (maze, input->maze, input->count)
        longest = MAX(longest, MAX(maze->grid.rows, maze->grid.cols));
    advise_smaller_tests(input->maze->problem, longest);
}

void require_quick_reference(const struct problem *problem, uint32_t side)
{
    const double most_seconds = 2;
    if (!has_role(problem, ROLE_REFERENCE))
        return;
    set_reach(problem, most_seconds, side, true);
    const struct reach *reach = &problem->referee->reach;
    if (has_oracle(problem))
        return;
    if (reach->magnitude < INT64_MAX)
        die("the reference %s is too slow for numbers above %s, so nothing was written. Give a "
            "faster one, or lower the description's bounds",
            name_in_role(problem, ROLE_REFERENCE), count_words((uint64_t)reach->magnitude).text);
    if (!reach->is_whole)
        advise_smaller_tests(problem, side);
}

static bool is_refused_again(struct reducer *reducer, const struct batch *input)
{
    (void)reducer;
    return !is_valid_input(input);
}

static _Noreturn void die_of_refusals(const struct batch *refused, size_t tries)
{
    const char *name = name_in_role(refused->maze->problem, ROLE_VALIDATOR);
    const struct batch *smallest =
        smallest_input(&(struct batch){refused->maze, 1}, is_refused_again);
    show_input(smallest, xformat("The validator %s refuses this input:", name));
    die("the validator %s refuses %zu of %zu mazes that the description allows. As for this "
        "one: %s. Fix it, or state more of the promises in the description",
        name, refused->count, tries, why_invalid(smallest));
}

enum { FEW_MAZES = 3, MANY_MAZES = 60 };

/* Returns small mazes that the validator accepts, from the smallest up. */
static struct batch find_valid_mazes(const struct problem *problem, size_t wanted)
{
    enum { MOST_TRIES = 150, TRIES_A_SIDE = 15 };
    struct batch valid = {0}, refused = {0};
    struct prng prng = prng_stream(0, 0);
    begin_repeated_runs();
    for (uint32_t tries = 0, unused = 0; valid.count < wanted && tries < MOST_TRIES; tries++) {
        uint32_t side = problem->least_side + 1 + tries / TRIES_A_SIDE;
        side = MIN(side, problem->most_side);
        uint32_t cols = tries % 3 == 2 && side > problem->least_side ? side - 1 : side;
        struct maze maze = random_maze(problem, &prng, side, cols, SCOPE_LEGAL, &unused);
        batch_add(is_valid_input(&(struct batch){&maze, 1}) ? &valid : &refused, maze);
    }
    end_repeated_runs();
    if (valid.count < FEW_MAZES)
        die_of_refusals(&refused, MOST_TRIES);
    batch_free(&refused);
    return valid;
}

/* Returns whether the right output was empty for all that were answered. */
static bool try_referee(const struct problem *problem, size_t mazes)
{
    AUTO_BATCH valid = find_valid_mazes(problem, mazes);
    size_t answered = 0, bytes = 0;
    for (size_t i = 0; i < valid.count; i++) {
        struct batch one = batch_slice(&valid, i, 1);
        AUTO_BUFFER answer = {0};
        if (add_right_output(&answer, &one)) {
            require_checker_to_accept(&one, &answer);
            answered++;
            bytes += answer.length;
        }
    }
    struct batch together = {valid.maze, input_length(&valid)};
    if (is_valid_input(&together))
        confirm_answer(&together);
    return answered > 0 && bytes == 0;
}

void vet_referee(const struct problem *problem)
{
    bool was_hurried = referee_hurry(problem, true);
    if (has_any_role(problem) && try_referee(problem, FEW_MAZES) &&
        try_referee(problem, MANY_MAZES))
        die("the reference %s prints nothing, so any program that prints nothing would pass: it "
            "must print its answers on standard output, or in a file that \"output_files\" names",
            name_in_role(problem, ROLE_REFERENCE));
    referee_hurry(problem, was_hurried);
    for (size_t i = 0; i < MOST_SAMPLES && problem->sample_path[i][0]; i++)
        if (problem->referee->sample[i].count == 0)
            problem->referee->sample[i] = read_given_input(problem, problem->sample_path[i]);
}
