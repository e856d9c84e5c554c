/* Making mazes of a family. */
#ifndef GEN_GEN_H
#define GEN_GEN_H

#include "maze/problem/promises.h"

/* shapes.c and gen.c: Seeded maze families. A recipe and an index give the same maze on every
 * machine and in every release: integer arithmetic only, and tests pin the hashes. */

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
 * to `max_cost`. Unless `same` is 0, they all cost that instead. */
void spread_costs(struct maze *maze, uint32_t max_cost, uint32_t same, struct prng *prng);

/* Makes maze `index` of a recipe. It runs from corner to corner, and keeps the statement's promises
 * on cells and routes. The size is the caller's to check. */
void generate(struct maze *maze, const struct recipe *recipe, uint64_t index);

/* The same, but returns false, and does not die, if no draw has the reachable goal that was asked
 * for. */
bool try_to_generate(struct maze *maze, const struct recipe *recipe, uint64_t index);

/* Adds the arguments of the `gen` command that prints the first `count` mazes. */
void add_recipe_arguments(struct buffer *out, const struct recipe *recipe, uint64_t count);

/* adapt.c: The families are drawn with walls and costs from 1 to 10. These steps make mazes of any
 * problem out of them, and leave those of HDU 1026 as they are. */

/* A free cell gets the cheapest cost, and monsters are spread over the others. Where the problem
 * has no walls, the highest cost takes their place. */
uint8_t adapted_cost(const struct problem *problem, uint8_t drawn);
/* Does that to every cell, and chooses among symbols of one cost. Unless `max_cost` is 0, no cell
 * is left costlier than that. */
void adapt_cells(struct maze *maze, uint32_t max_cost, struct prng *prng);

/* The problem's highest cost up to `most`, or else its cheapest. */
uint8_t highest_cost_up_to(const struct problem *problem, uint32_t most);

/* If the problem promises a route, opens walls at random until there is one. */
void keep_connected(struct maze *maze, struct prng *prng);

/* The ways to place the ends, where a problem lets them go anywhere. */
enum placing {
    PLACE_REVERSED, /* from the bottom right to the top left */
    PLACE_ADJACENT,
    PLACE_ON_BORDERS,
    PLACE_ANYWHERE,
    PLACE_ACROSS, /* from the top right to the bottom left */
    PLACE_GOAL_WALLED_IN,
    PLACE_START_WALLED_IN,
    PLACINGS,
};

/* The maze must have two cells. It keeps the statement's promises on ends and routes. */
void place_ends(struct maze *maze, enum placing placing, struct prng *prng);

#endif
