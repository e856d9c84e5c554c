#include "gen/drawing.h"
#include "judge/referee/referee.h"

// clang-format off
const struct search_kind search_kinds[SEARCH_KINDS] = {
    {"tiny-varied", "Tiny grids with many different answers", SEARCH_SMALL, 5, {"empty", "random", "serpentine"}},
    {"small-varied", "Small grids with many different answers", SEARCH_SMALL, 10, {"empty", "random", "serpentine", "spiral", "labyrinth", "rooms"}},
    {"large-zigzags", "One long corridor, chosen for the largest answers", SEARCH_LARGE, 21, {"serpentine", "staircase"}},
    {"large-open", "Nearly empty grids, chosen for the largest answers", SEARCH_LARGE, 21, {"empty", "empty", "blocked", "comb"}},
    {"large-scattered", "Scattered walls, chosen for the largest answers", SEARCH_LARGE, 21, {"random", "random", "rooms", "terrain"}},
    {"large-spirals", "Spirals and labyrinths, chosen for the largest answers", SEARCH_LARGE, 21, {"spiral", "spiral", "labyrinth"}},
    {"most-mazes", "As many grids as an input may hold", SEARCH_MANY, 3, {"empty", "random"}},
};
// clang-format on

/* A search ends when it has asked about so many mazes, or started so many processes. A question
 * about many mazes counts as up to 16, since then far fewer are needed. */
static const struct {
    uint32_t mazes, runs;
} budgets[] = {
    [SEARCH_SMALL] = {8000, 1200}, [SEARCH_LARGE] = {600, 250}, [SEARCH_MANY] = {200, 100}};

enum { GENERATION = 100, MOST_MAZES = 1000000 };

struct searcher {
    const struct search *search;
    struct climb climb;
    uint32_t asked, runs;
    size_t generation;  /* mazes in one question */
    struct batch spare; /* that were not new */
};

static bool is_narrowed(const struct problem *problem, uint32_t max_side)
{
    return max_side < problem->most_side;
}

/* Where the statement gives no bound, its largest maze may need all of the time limit. */
uint64_t cells_for_input(const struct problem *problem, uint32_t max_side)
{
    uint64_t stated = cells_in_an_input(problem),
             largest = MIN(largest_cells(problem), (uint64_t)max_side * max_side);
    if (stated < UINT64_MAX && !is_narrowed(problem, max_side))
        return stated;
    return MIN(stated, MAX(is_narrowed(problem, max_side) ? 300 : 1000, largest + largest / 4));
}

static struct place size_near(const struct search *search, uint32_t side)
{
    struct place size = {MIN(side, search->max_side), MIN(side, search->max_side)};
    fix_size(search->problem, SCOPE_LEGAL, &size.row, &size.col);
    return size;
}

static uint64_t copies_in_an_input(const struct search *search, uint32_t side)
{
    struct place size = size_near(search, side);
    uint64_t room =
        cells_for_input(search->problem, search->max_side) / ((uint64_t)size.row * size.col);
    return MAX(1, MIN(MIN(room, MOST_MAZES), mazes_in_an_input(search->problem)));
}

/* The edge cases already catch most faults in a problem whose rules are known. */
static uint32_t inputs_wanted(const struct search *search)
{
    bool is_small = search->kind->aim == SEARCH_SMALL;
    return has_oracle(search->problem) ? (is_small ? 16 : 2) : is_small ? 105 : 8;
}

uint64_t search_count(const struct search *search)
{
    enum { FULL_INPUTS = 20, MOST_SMALL = 2000 };
    const struct problem *problem = search->problem;
    const uint64_t inputs = inputs_wanted(search);
    if (search->kind->aim == SEARCH_MANY)
        return cells_in_an_input(problem) < UINT64_MAX && mazes_in_an_input(problem) > 1
                   ? copies_in_an_input(search, 1)
                   : 0;
    if (search->kind->aim == SEARCH_LARGE)
        return inputs * copies_in_an_input(search, UINT32_MAX);
    uint64_t in_full = MIN(inputs, FULL_INPUTS) * copies_in_an_input(search, search->kind->side);
    return MIN(MAX(inputs, in_full), has_oracle(problem) ? 128 : MOST_SMALL);
}

/* Returns false if there are none. */
static bool find_answers(struct searcher *searcher, const struct batch *input,
                         struct answer *answers)
{
    AUTO_ORACLE oracle = {0};
    AUTO_BUFFER output = {0};
    for (size_t i = 0; i < input->count && has_oracle(input->maze->problem); i++) {
        choose_nearest_start(&input->maze[i]);
        answers[i] = answer_of_route(best_route(&oracle, &input->maze[i]));
    }
    if (has_oracle(input->maze->problem))
        return true;
    searcher->runs += (uint32_t)MIN(input->count, 16);
    bool is_answered = add_right_output(&output, input);
    if (!is_answered && searcher->search->too_slow)
        searcher->search->too_slow(input);
    if (is_answered && read_answers(&output, input->count, answers))
        return true;
    searcher->generation = 1;
    return false;
}

/* A short answer's length says little. Where the answer is only a word, what can still be pushed to
 * an extreme is the input: its numbers, and then how much of it is open ground. */
static struct worth worth_of(const struct maze *maze, const struct answer *answer)
{
    double numbers = 0;
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
        numbers += maze_code(maze, cell) == maze->problem->content->code;
    numbers /= maze_cells(maze) + 1;
    for (uint32_t i = 0; i < maze->problem->number_count; i++)
        numbers += fabs((double)maze->grid.number[i]);
    double length = answer->length > 20 ? answer->length : 0;
    return (struct worth){answer->kind, answer->class, {answer->largest, length, numbers}};
}

/* Takes over the candidates. */
static void try_candidates(struct searcher *searcher, struct candidate *candidates, size_t count)
{
    const struct search *search = searcher->search;
    struct maze mazes[GENERATION];
    struct answer answers[GENERATION];
    struct batch input = {mazes, count};
    for (size_t i = 0; i < count; i++)
        mazes[i] = candidates[i].maze;
    bool are_all_valid = count > 1 && is_valid_input(&input);
    searcher->runs +=
        has_role(search->problem, ROLE_VALIDATOR) && !are_all_valid ? (uint32_t)(count + 1) / 2 : 0;
    searcher->asked += (uint32_t)count;
    input.count = 0;
    for (size_t i = 0; i < count; i++) {
        if ((search->too_slow || is_in_reach(&mazes[i])) &&
            (are_all_valid || is_valid_input(&(struct batch){&mazes[i], 1}))) {
            candidates[input.count] = candidates[i];
            mazes[input.count++] = mazes[i];
        } else {
            maze_free(&mazes[i]);
        }
    }
    bool is_answered = input.count > 0 && (are_all_valid || is_valid_input(&input)) &&
                       find_answers(searcher, &input, answers);
    searcher->generation = input.count > 1 && !is_answered ? 1 : searcher->generation;
    for (size_t i = 0; i < input.count; i++) {
        AUTO_MAZE maze = mazes[i];
        if (!is_answered)
            continue;
        candidates[i].maze = maze_clone(&maze);
        if (!climb_feedback(&searcher->climb, candidates[i], worth_of(&maze, &answers[i])) &&
            searcher->spare.count < search_count(search))
            batch_add(&searcher->spare, maze_clone(&maze));
    }
}

/* A problem may be so exacting that only changes to its samples are legal. */
static void try_samples(struct searcher *searcher)
{
    const struct referee *referee = searcher->search->problem->referee;
    for (size_t i = 0; referee && i < MOST_SAMPLES; i++)
        FOR_EACH (maze, referee->sample[i].maze, MIN(referee->sample[i].count, GENERATION))
            if (maze_cells(maze) <= 4 * searcher->climb.rows * searcher->climb.cols)
                try_candidates(searcher, &(struct candidate){.maze = maze_clone(maze)}, 1);
}

static bool is_late(const struct search *search)
{
    return interrupted() || (search->deadline > 0 && wall_now() > search->deadline);
}

static void climb_on(struct searcher *searcher)
{
    const struct search *search = searcher->search;
    struct climb *climb = &searcher->climb;
    uint32_t usual_fresh = climb->fresh_percent;
    for (double done = 0; done < 1 && !is_late(search);) {
        struct candidate candidates[GENERATION];
        climb->fresh_percent = done < 0.1 ? 100 : usual_fresh;
        for (size_t i = 0; i < searcher->generation; i++)
            candidates[i] = climb_next(climb);
        try_candidates(searcher, candidates, searcher->generation);
        done = fmax((double)searcher->asked / budgets[search->kind->aim].mazes,
                    (double)searcher->runs / budgets[search->kind->aim].runs);
    }
}

/* The leaders, and then what was new, in a random order. */
static void take_varied(struct batch *batch, struct searcher *searcher, uint64_t wanted)
{
    struct climb *climb = &searcher->climb;
    for (size_t i = 0; i < climb->leader_count && batch->count < wanted / 4; i++)
        batch_add(batch, maze_clone(&climb->leader[i].best.maze));
    for (struct candidate taken; batch->count < wanted && climb_take(climb, &taken);)
        batch_add(batch, taken.maze);
    for (size_t i = 0; i < searcher->spare.count && batch->count < wanted; i++)
        batch_add(batch, maze_clone(&searcher->spare.maze[i]));
    for (size_t i = 1; i < batch->count; i++) {
        struct maze *other = &batch->maze[prng_below(&climb->prng, (uint32_t)i + 1)],
                    moved = *other;
        *other = batch->maze[i];
        batch->maze[i] = moved;
    }
}

/* The leaders with the largest answers come first, and then designs whose answers were new. */
static struct design take_design(struct climb *climb)
{
    struct leader *best = NULL;
    FOR_EACH (at, climb->leader, climb->leader_count)
        if (at->best.design.shape && (!best || at->best.worth.measure[at->measure] >
                                                   best->best.worth.measure[best->measure]))
            best = at;
    struct candidate other = {0};
    while (!best && !other.design.shape && climb_take(climb, &other))
        maze_free(&other.maze);
    struct design design = best                 ? best->best.design
                           : other.design.shape ? other.design
                                                : any_design(climb);
    FOR_EACH (at, climb->leader, climb->leader_count)
        if (memcmp(&at->best.design, &design, sizeof design) == 0)
            at->best.design.shape = NULL;
    return design;
}

/* Each fills an input. Beyond a slow reference's reach only limits are judged, so a design is then
 * built within its reach too. */
static void take_large(struct batch *batch, struct searcher *searcher)
{
    const struct search *search = searcher->search;
    uint32_t reach = search->too_slow ? UINT32_MAX : longest_side_within(search->problem, INFINITY);
    bool is_beyond = reach < MIN(search->max_side, search->problem->most_side);
    struct design design = {0};
    for (uint32_t i = 0, tries = 0; i < inputs_wanted(search) && tries < 40 && !is_late(search);
         tries++) {
        struct place size = size_near(search, is_beyond && i % 2 == 0 ? reach : UINT32_MAX);
        design = is_beyond && i % 2 == 1 && tries == i ? design : take_design(&searcher->climb);
        AUTO_MAZE maze = {0};
        if (!build_design(&maze, &design, search->problem, size.row, size.col) ||
            !is_valid_input(&(struct batch){&maze, 1}))
            continue;
        for (uint64_t copy = 0; copy < copies_in_an_input(search, UINT32_MAX); copy++)
            batch_add(batch, maze_share(&maze));
        i++;
    }
}

/* Varied mazes, as large as leaves room for that many, again and again. */
static void take_many(struct batch *batch, struct searcher *searcher, uint64_t wanted)
{
    AUTO_BATCH varied = {0};
    take_varied(&varied, searcher, MIN(wanted, 100));
    for (size_t i = 0; i < wanted && varied.count > 0; i++)
        batch_add(batch, maze_share(&varied.maze[i % varied.count]));
    size_t valid =
        batch->count ? valid_length(&(struct batch){batch->maze, input_length(batch)}) : 0;
    while (batch->count > valid)
        maze_free(&batch->maze[--batch->count]);
}

static uint32_t side_to_ask_about(const struct search *search)
{
    const double next_to_no_seconds = 0.02;
    uint32_t side = search->kind->side;
    /* A user who has lowered the size has a slow reference, which cannot answer thousands. */
    if (is_narrowed(search->problem, search->max_side))
        side = MIN(side, MAX(7, search->max_side / 3));
    while (search->kind->aim == SEARCH_MANY && side > 1 &&
           copies_in_an_input(search, side) < search_count(search))
        side--;
    return search->too_slow ? side
                            : MIN(side, longest_side_within(search->problem, next_to_no_seconds));
}

struct batch run_search(const struct search *search)
{
    static const struct family staircase = {"staircase", .draw = draw_staircase};
    const struct search_kind *kind = search->kind;
    struct batch batch = {0};
    if (search_count(search) == 0)
        return batch;
    struct place size = size_near(search, side_to_ask_about(search));
    bool is_large = kind->aim == SEARCH_LARGE;
    uint64_t room = cells_in_an_input(search->problem) / ((uint64_t)size.row * size.col);
    struct searcher searcher = {
        search,
        {search->problem, prng_stream(search->seed, (uint64_t)(kind - search_kinds)), size.row,
         size.col, .varies_size = !is_large, .keeps_new = true, .fresh_percent = is_large ? 40 : 15,
         .edit_percent = is_large ? 0 : 100},
        .generation = MAX(1, MIN(MIN((uint64_t)GENERATION / (is_large ? 3U : 1U), room),
                                 mazes_in_an_input(search->problem)))};
    for (size_t i = 0; i < COUNT_OF(kind->shapes) && kind->shapes[i]; i++)
        searcher.climb.shape[searcher.climb.shape_count++] =
            strcmp(kind->shapes[i], staircase.name) == 0 ? &staircase
                                                         : family_named(kind->shapes[i]);
    begin_repeated_runs();
    if (kind->aim == SEARCH_SMALL)
        try_samples(&searcher);
    climb_on(&searcher);
    if (is_large)
        take_large(&batch, &searcher);
    else
        (kind->aim == SEARCH_MANY ? take_many : take_varied)(&batch, &searcher,
                                                             search_count(search));
    end_repeated_runs();
    climb_free(&searcher.climb);
    batch_free(&searcher.spare);
    return batch;
}
