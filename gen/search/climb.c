#include "gen/cases.h"
#include "maze/reduce.h"

struct design any_design(struct climb *climb)
{
    struct design design = {.shape = climb->shape[prng_below(&climb->prng, climb->shape_count)]};
    for (size_t i = 0; i < CHOICES; i++)
        design.seed[i] = prng_next(&climb->prng);
    return design;
}

static uint32_t any_length(struct climb *climb, uint32_t least, uint32_t most)
{
    return !climb->varies_size || prng_one_in(&climb->prng, 4)
               ? most
               : prng_between(&climb->prng, MIN(least, most), most);
}

/* With no shape, or where the design breaks a promise, it is any random maze. */
static struct candidate built(struct climb *climb, struct design design)
{
    const struct problem *problem = climb->problem;
    struct candidate candidate = {.design = design};
    uint32_t rows = any_length(climb, problem->rows.least, climb->rows),
             cols = any_length(climb, problem->cols.least, climb->cols), unused = 0;
    fix_size(problem, SCOPE_LEGAL, &rows, &cols);
    if (design.shape && build_design(&candidate.maze, &design, problem, rows, cols))
        return candidate;
    maze_free(&candidate.maze);
    return (struct candidate){
        .maze = random_maze(problem, &climb->prng, rows, cols, SCOPE_LEGAL, &unused)};
}

static const struct candidate *choose_parent(struct climb *climb)
{
    struct prng *prng = &climb->prng;
    if (climb->varies_size && climb->group_count > 0 && prng_below(prng, 10) < 7) {
        const struct group *group = &climb->group[prng_below(prng, (uint32_t)climb->group_count)];
        return &group->member[prng_below(prng, (uint32_t)group->count)];
    }
    const struct candidate *chosen = NULL;
    for (uint32_t i = 0; i <= climb->rivals; i++) {
        const struct candidate *rival =
            &climb->leader[prng_below(prng, (uint32_t)climb->leader_count)].best;
        chosen = !chosen || rival->worth.measure[0] > chosen->worth.measure[0] ? rival : chosen;
    }
    return chosen;
}

struct candidate climb_next(struct climb *climb)
{
    struct prng *prng = &climb->prng;
    struct design design = any_design(climb);
    if (climb->leader_count == 0 || prng_below(prng, 100) < climb->fresh_percent)
        return built(climb,
                     climb->varies_size && !prng_one_in(prng, 3) ? (struct design){0} : design);
    const struct candidate *parent = choose_parent(climb);
    struct candidate child = {0};
    if (parent->design.shape && prng_below(prng, 100) >= climb->edit_percent) {
        uint32_t changed = prng_below(prng, CHOICES + 1);
        design.shape = changed == CHOICES ? design.shape : parent->design.shape;
        for (size_t i = 0; i < CHOICES; i++)
            design.seed[i] = i == changed ? design.seed[i] : parent->design.seed[i];
        child = built(climb, design);
    } else {
        child.maze = maze_clone(&parent->maze);
        do
            if (climb->varies_size)
                tweak_maze(&child.maze, MAX(climb->rows, climb->cols), prng);
            else
                mutate_maze(&child.maze, prng);
        while (prng_one_in(prng, 3));
    }
    child.worth = parent->worth;
    child.has_parent = true;
    return child;
}

/* A tie is accepted, so that a climb can cross a plateau. */
static void challenge_leader(struct climb *climb, const struct candidate *candidate, size_t measure)
{
    struct leader *leader = climb->leader, *end = leader + climb->leader_count;
    while (leader < end &&
           (leader->measure != measure || leader->best.worth.kind != candidate->worth.kind))
        leader++;
    if (leader == climb->leader + MOST_LEADERS ||
        (leader < end && candidate->worth.measure[measure] < leader->best.worth.measure[measure]))
        return;
    climb->leader_count += leader == end;
    maze_free(&leader->best.maze);
    *leader = (struct leader){*candidate, measure};
    leader->best.maze = maze_clone(&candidate->maze);
}

static bool is_new_feature(struct climb *climb, uint64_t of, const void *feature, size_t bytes)
{
    uint64_t bit = XXH3_64bits_withSeed(feature, bytes, of) % (8 * sizeof climb->known);
    bool is_new = !(climb->known[bit / 8] >> bit % 8 & 1);
    climb->known[bit / 8] |= (uint8_t)(1 << bit % 8);
    return is_new;
}

/* One edit that changes the kind of the answer marks a border, where mistakes are likeliest. */
static bool is_new(struct climb *climb, const struct candidate *candidate, struct worth worth)
{
    const struct maze *maze = &candidate->maze;
    const uint32_t scale = (uint32_t)__builtin_clz(maze_cells(maze)),
                   size[] = {maze->grid.rows, maze->grid.cols,
                             maze->query.start == maze->query.goal};
    bool is_new = candidate->has_parent && candidate->worth.kind != worth.kind;
    is_new |= is_new_feature(climb, worth.class, &scale, sizeof scale);
    is_new |= is_new_feature(climb, worth.kind, size, sizeof size);
    is_new |= is_new_feature(climb, worth.kind, maze->grid.number, sizeof maze->grid.number);
    return is_new &&
           is_new_feature(climb, hash_of_batch(&(struct batch){(struct maze[]){*maze}, 1}), "", 0);
}

bool climb_feedback(struct climb *climb, struct candidate candidate, struct worth worth)
{
    bool is_kept = climb->keeps_new && is_new(climb, &candidate, worth);
    candidate.worth = worth;
    for (size_t measure = 0; measure < MEASURES; measure++)
        if (measure == 0 || worth.measure[measure] > 0)
            challenge_leader(climb, &candidate, measure);
    if (!is_kept) {
        maze_free(&candidate.maze);
        return false;
    }
    size_t index = 0;
    while (index < climb->group_count && climb->group[index].class != worth.class)
        index++;
    if (index == climb->group_count)
        APPEND(climb->group, climb->group_count, (struct group){.class = worth.class});
    APPEND(climb->group[index].member, climb->group[index].count, candidate);
    return true;
}

/* The latest classes are the rarest, and come first. */
bool climb_take(struct climb *climb, struct candidate *taken)
{
    for (size_t left = climb->group_count; left > 0; left--) {
        struct group *group =
            &climb->group[climb->group_count - 1 - climb->turns++ % climb->group_count];
        if (group->count == 0)
            continue;
        struct candidate *member = &group->member[prng_below(&climb->prng, (uint32_t)group->count)];
        *taken = *member;
        *member = group->member[--group->count];
        return true;
    }
    return false;
}

void climb_free(struct climb *climb)
{
    FOR_EACH (leader, climb->leader, climb->leader_count)
        maze_free(&leader->best.maze);
    FOR_EACH (group, climb->group, climb->group_count) {
        FOR_EACH (member, group->member, group->count)
            maze_free(&member->maze);
        free(group->member);
    }
    free(climb->group);
}
