#include "maze/reduce/lower.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

struct lowerer {
    struct maze best;
    maze_offer *offer;
    void *context;
    bool has_changed;
};

/* Takes over the candidate. */
static bool try_candidate(struct lowerer *lowerer, struct maze candidate)
{
    bool is_kept = lowerer->offer(lowerer->context, &candidate);
    maze_free(is_kept ? &lowerer->best : &candidate);
    if (is_kept)
        lowerer->best = candidate;
    lowerer->has_changed |= is_kept;
    return is_kept;
}

/* Sets one quantity of a maze, which `which` names, from the value that it has to another. */
typedef void setter(struct maze *maze, int64_t which, int64_t from, int64_t to);

/* Tries the few plainest values, and then bisects between them and the one that is known to fail.
 */
static void lower_quantity(struct lowerer *lowerer, setter *set, int64_t which, int64_t value,
                           int64_t plain)
{
    enum { TRIED_IN_TURN = 3 };
    int64_t sign = value < plain ? -1 : 1, failing = sign * (value - plain), passing = -1;
    while (passing + 1 < failing) {
        int64_t next = passing + 1 < TRIED_IN_TURN ? passing + 1
                       : failing > 64 * passing    ? 8 * passing
                                                   : passing + (failing - passing) / 2;
        struct maze candidate = maze_clone(&lowerer->best);
        set(&candidate, which, plain + sign * failing, plain + sign * next);
        *(try_candidate(lowerer, candidate) ? &failing : &passing) = next;
    }
}

static void set_number(struct maze *maze, int64_t index, int64_t from, int64_t to)
{
    (void)from;
    maze->grid.number[index] = to;
}

/* Equal values change together, so that ties stay. */
static void set_values(struct maze *maze, int64_t unused, int64_t from, int64_t to)
{
    (void)unused;
    for (uint32_t cell = 0; cell < maze_cells(maze); cell++)
        if (maze_code(maze, cell) == from)
            maze_set_code(maze, cell, (int32_t)to);
}

static void lower_numbers(struct lowerer *lowerer)
{
    const struct maze *maze = &lowerer->best;
    for (uint32_t i = 0; i < maze->problem->number_count; i++) {
        const struct number *number = &maze->problem->number[i];
        lower_quantity(lowerer, set_number, i, maze->grid.number[i],
                       plainest_between(bound_at(number->least, maze->grid.rows, maze->grid.cols),
                                        bound_at(number->most, maze->grid.rows, maze->grid.cols)));
    }
}

static int ascending(const void *left, const void *right)
{
    int32_t a = *(const int32_t *)left, b = *(const int32_t *)right;
    return (a > b) - (a < b);
}

/* In rising order. Free them. */
static int32_t *distinct_values(const struct maze *maze, size_t *count)
{
    size_t bytes = maze_cells(maze) * sizeof *maze->grid.value;
    int32_t *values = memcpy(xmalloc(bytes), maze->grid.value, bytes);
    qsort(values, maze_cells(maze), sizeof *values, ascending);
    *count = 0;
    for (uint32_t i = 0; i < maze_cells(maze); i++)
        if (i == 0 || values[i] != values[*count - 1])
            values[(*count)++] = values[i];
    return values;
}

/* Often only the order of the values matters. They become consecutive, and keep their signs. */
static void try_ranks(struct lowerer *lowerer)
{
    size_t count = 0, below = 0;
    int32_t *values = distinct_values(&lowerer->best, &count),
            plain = lowerer->best.problem->content->code;
    while (below < count && values[below] < plain)
        below++;
    struct maze ranked = maze_clone(&lowerer->best);
    for (uint32_t cell = 0; cell < maze_cells(&ranked); cell++) {
        const int32_t *found =
            bsearch(&ranked.grid.value[cell], values, count, sizeof *values, ascending);
        ranked.grid.value[cell] = plain + (int32_t)(found - (values + below));
    }
    try_candidate(lowerer, ranked);
    free(values);
}

static void lower_values(struct lowerer *lowerer)
{
    enum { MOST_LOWERED = 16 };
    try_ranks(lowerer);
    size_t count = 0;
    AUTO int32_t *values = distinct_values(&lowerer->best, &count);
    for (size_t i = 0; i < count && count <= MOST_LOWERED; i++)
        lower_quantity(lowerer, set_values, 0, values[i], lowerer->best.problem->content->code);
}

/* A validator may want a letter's two cases together, so they also go together. */
static void clear_symbols(struct lowerer *lowerer)
{
    const struct problem *problem = lowerer->best.problem;
    for (const struct content *at = problem->content + problem->content_count;
         --at > problem->content;) {
        struct maze cleared = maze_clone(&lowerer->best);
        size_t changed = 0;
        for (uint32_t cell = 0; cell < maze_cells(&cleared) && at->least == 0 && islower(at->code);
             cell++) {
            if (tolower(maze_code(&cleared, cell)) == at->code &&
                content_of(problem, maze_code(&cleared, cell))) {
                maze_set_code(&cleared, cell, problem->content->code);
                changed++;
            }
        }
        if (changed > 1)
            try_candidate(lowerer, cleared);
        else
            maze_free(&cleared);
    }
}

static void lower_wide_costs(struct lowerer *lowerer)
{
    enum { MOST_CELLS = 64 };
    for (uint32_t cell = 0;
         cell < maze_cells(&lowerer->best) && maze_cells(&lowerer->best) <= MOST_CELLS; cell++)
        if (!is_wall(&lowerer->best, cell))
            lower_quantity(lowerer, set_values, 0, maze_code(&lowerer->best, cell), COST_FREE);

    struct maze narrow = maze_clone(&lowerer->best);
    if (maze_convert(&narrow, CELL_COST))
        try_candidate(lowerer, narrow);
    else
        maze_free(&narrow);
}

static void try_rules(struct lowerer *lowerer, struct rules rules)
{
    struct maze candidate = maze_clone(&lowerer->best);
    candidate.query.rules = rules;
    try_candidate(lowerer, candidate);
}

/* What is left of the rules is what the fault needs. */
static void lower_terrain(struct lowerer *lowerer)
{
    const struct rules *now = &lowerer->best.query.rules;
    try_rules(lowerer, (struct rules){now->straight, now->diagonal, now->cuts_corners, false});
    try_rules(lowerer, (struct rules){.wants_field = now->wants_field});
    try_rules(lowerer, (struct rules){now->straight, now->diagonal, false, now->wants_field});
    if (now->diagonal > 3)
        try_rules(lowerer, (struct rules){2, 3, now->cuts_corners, now->wants_field});
    for (uint32_t i = start_count(&lowerer->best); i-- > 0 && start_count(&lowerer->best) > 1;) {
        struct maze fewer = maze_clone(&lowerer->best);
        fewer.query.starts[i] = fewer.query.starts[fewer.query.other_start_count--];
        try_candidate(lowerer, fewer);
    }
    if (lowerer->best.grid.type == CELL_WIDE_COST)
        lower_wide_costs(lowerer);
}

bool lower_contents(const struct maze *maze, maze_offer *offer, void *context)
{
    struct lowerer lowerer = {maze_clone(maze), offer, context, false};
    lower_numbers(&lowerer);
    if (is_terrain(&lowerer.best))
        lower_terrain(&lowerer);
    else if (lowerer.best.problem->has_values)
        lower_values(&lowerer);
    else
        clear_symbols(&lowerer);
    maze_free(&lowerer.best);
    return lowerer.has_changed;
}
