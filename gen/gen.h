/* Seeded maze families. A recipe and an index give the same maze on every machine and in every
 * release: integer arithmetic only, and tests pin the hashes. */
#ifndef GEN_GEN_H
#define GEN_GEN_H

#include "core/prng.h"
#include "maze/maze.h"

/* Shares are in millionths. */
enum { SHARE_ALL = 1000000, PERCENT = SHARE_ALL / 100, SHARE_DEFAULT = -1 };

struct family {
    const char *name, *summary;
    /* Lays walls and fixed monsters over a maze of free cells; NULL for none. */
    void (*draw)(struct maze *maze, struct prng *prng);
    int32_t walls, monsters; /* default shares, scattered over the cells that are still free */
    bool has_even_costs;     /* a free cell is as likely as each monster, whatever the costliest */
    bool one_monster;        /* all its monsters have the same HP */
    bool is_smooth;          /* its costs are those of draw_hills */
    bool is_unreachable;
    bool varies_widely; /* one maze may take several times as long as another, however large */
};

extern const struct family families[];
extern const size_t family_count;

/* Dies, naming the nearest family, if there is none of this name. */
const struct family *family_named(const char *name);

struct recipe {
    const struct problem *problem;
    const struct family *family;
    uint32_t rows, cols;
    uint64_t seed;
    int32_t walls, monsters; /* or SHARE_DEFAULT */
    uint32_t hp;             /* of every scattered monster; 0 for random */
    uint32_t max_cost; /* no cell costs more; 0 for SOLVER_MAX_COST. Above that, it is an image */
    bool transpose;    /* drawn on its side, so that corridors run down and not across */
    bool reachable;    /* draw again until the goal can be reached */
};

struct recipe recipe_for(const struct problem *problem, const struct family *family, uint32_t rows,
                         uint32_t cols, uint64_t seed);

uint32_t max_cost_of(const struct recipe *recipe);

/* Makes it an image, in which each of the monsters' costs is spread over its ninth of those from 2
 * to `max_cost`. */
void spread_costs(struct maze *maze, uint32_t max_cost, struct prng *prng);

/* Makes maze `index` of a recipe. It runs from corner to corner, and keeps the statement's promises
 * on cells and routes. The size is the caller's to check. */
void generate(struct maze *maze, const struct recipe *recipe, uint64_t index);

/* The same, but returns false, and does not die, if no draw has the reachable goal that was asked
 * for. */
bool try_to_generate(struct maze *maze, const struct recipe *recipe, uint64_t index);

/* Adds the arguments of the `gen` command that prints the first `count` mazes. */
void add_recipe_arguments(struct buffer *out, const struct recipe *recipe, uint64_t count);

#endif
