#include "bench/measure/measure.h"

enum { NEAR = 20 };

const char *const query_kind_names[] = {"corners", "reverse", "across", "random", "near"};
const char *const query_kind_summaries[] = {"top left to bottom right", "bottom right to top left",
                                            "top right to bottom left", "random ends",
                                            "ends within 20 rows and columns"};

static uint32_t gap(uint32_t a, uint32_t b)
{
    return a > b ? a - b : b - a;
}

static uint32_t nearest_to(const struct maze *maze, const struct region *region, struct place aim)
{
    uint32_t best = 0, least = UINT32_MAX;
    for (uint32_t i = 0; i < region->count && least > 0; i++) {
        struct place place = maze_place(maze, region->cell[i]);
        uint32_t distance = gap(place.row, aim.row) + gap(place.col, aim.col);
        best = distance < least ? region->cell[i] : best;
        least = MIN(distance, least);
    }
    return best;
}

/* The region must have two cells, so that `start` has a neighbour in it. */
static uint32_t cell_near(const struct maze *maze, const struct region *region, uint32_t start,
                          struct prng *prng)
{
    for (struct place from = maze_place(maze, start);;) {
        struct place place = {from.row - NEAR + prng_below(prng, 2 * NEAR + 1), 0};
        place.col = from.col - NEAR + prng_below(prng, 2 * NEAR + 1);
        if (maze_holds(maze, place) && !same_place(place, from) &&
            region->holds[maze_cell(maze, place)])
            return maze_cell(maze, place);
    }
}

static void move_ends(struct maze *maze, enum query_kind kind, const struct region *starts,
                      const struct region *goals, struct prng *prng)
{
    if (kind == QUERY_ACROSS) {
        maze->query.start = nearest_to(maze, starts, (struct place){0, maze->grid.cols - 1});
        maze->query.goal = nearest_to(maze, goals, (struct place){maze->grid.rows - 1, 0});
        return;
    }
    maze->query.start = starts->cell[prng_below(prng, starts->count)];
    do
        maze->query.goal = kind == QUERY_NEAR ? cell_near(maze, starts, maze->query.start, prng)
                                              : goals->cell[prng_below(prng, goals->count)];
    while (maze->query.goal == maze->query.start);
}

void add_queries(struct batch *batch, struct maze *maze, enum query_kind kind, size_t count,
                 struct prng *prng)
{
    struct region starts = {0}, goals = {0};
    if (kind > QUERY_REVERSE) {
        starts = region_round(maze, maze->query.start);
        goals = starts.holds[maze->query.goal] ? starts : region_round(maze, maze->query.goal);
    }
    /* A mark is a cell of its own, so moving it changes the cells. */
    bool changes_cells = kind != QUERY_CORNERS && maze->problem->ends != ENDS_IN_CORNERS;
    for (size_t i = 0; i < count; i++) {
        struct maze query = changes_cells ? maze_clone(maze) : maze_share(maze);
        if (kind == QUERY_REVERSE) {
            query.query.start = maze->query.goal;
            query.query.goal = maze->query.start;
        } else if (starts.count > 1 && goals.count > 0) {
            move_ends(&query, kind, &starts, &goals, prng);
        }
        if (changes_cells)
            fix_cells(&query, SCOPE_LEGAL);
        batch_add(batch, query);
    }
    if (goals.cell != starts.cell)
        region_free(&goals);
    region_free(&starts);
}
