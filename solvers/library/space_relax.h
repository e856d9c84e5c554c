/* A tile of doubles, and what is worked out on all its cells at once.
 *
 * Each lane owns a block of 4x4 cells, and vector (i, j) holds cell (i, j) of every block. A cell's
 * neighbours are then in other vectors, and only those round a block's edge need moving across
 * lanes. */
#ifndef SOLVERS_LIBRARY_SPACE_RELAX_H
#define SOLVERS_LIBRARY_SPACE_RELAX_H

#include "../fast/vector/vector.h"
#include "space.h"

enum {
    DOUBLES = REGISTER_BYTES / sizeof(double),
    BLOCK = 4,
    FRAMED = BLOCK + 2,
    BLOCKS_DOWN = DOUBLES > 2 ? 2 : 1,
    BLOCKS_ACROSS = DOUBLES / BLOCKS_DOWN,
    HEIGHT = BLOCK * BLOCKS_DOWN,
    WIDTH = BLOCK * BLOCKS_ACROSS,
};

typedef double doubles __attribute__((vector_size(REGISTER_BYTES)));
/* What a comparison gives: all ones in the lanes for which it holds. */
typedef int64_t double_bits __attribute__((vector_size(REGISTER_BYTES)));

VECTOR_INLINE doubles all_doubles(double value)
{
    return (doubles){0} + value;
}

VECTOR_INLINE doubles doubles_chosen(double_bits where, doubles there, doubles elsewhere)
{
    return (doubles)((where & (double_bits)there) | (~where & (double_bits)elsewhere));
}

/* A way is a move's place in a square of 3x3, row by row, whose middle stands for no move. */
enum { WAYS = 9, AT_START = 4, NO_WAY = WAYS, HAS_TWIN = 16 /* a neighbour has the same total */ };
enum layer { TOTALS, COSTS };

struct tile {
    doubles cell[2][BLOCK][BLOCK]; /* by layer */
    uint8_t way[HEIGHT * WIDTH];   /* by which each cell is entered */
    struct tile *beside[WAYS];     /* the middle one is NULL until the tile's first visit */
    struct tile *visited_before, *next_level;
    double key;        /* the least total that it has yet to take in */
    uint32_t row, col; /* counted in tiles */
};

/* The blocks, each with the cells round it. */
struct framed {
    doubles at[FRAMED][FRAMED];
};

/* The same for every tile of a search. */
struct moves {
    double weight[WAYS];
    int16_t number[WAYS + 1]; /* as the caller knows it */
    bool has_diagonals, keeps_corners, takes_mean;
};

#define EACH_WAY(way, diagonals)                                                                   \
    UNROLLED(way, WAYS)                                                                            \
    if ((way) != AT_START && ((way) % 2 || (diagonals))) // NOLINT(bugprone-macro-parentheses)
#define EACH_CELL(i, j) UNROLLED(i, BLOCK) UNROLLED(j, BLOCK)

/* Each lane takes the block so far down and right of its own, from `beyond` if that is outside. */
VECTOR_INLINE doubles from_block(int down, int right, doubles own, doubles beyond)
{
    double_bits index = {0};
    UNROLLED(lane, DOUBLES)
    {
        const int row = lane / BLOCKS_ACROSS + down, col = lane % BLOCKS_ACROSS + right;
        const bool is_outside = row < 0 || row == BLOCKS_DOWN || col < 0 || col == BLOCKS_ACROSS;
        index[lane] = (row + BLOCKS_DOWN) % BLOCKS_DOWN * BLOCKS_ACROSS +
                      (col + BLOCKS_ACROSS) % BLOCKS_ACROSS + (is_outside ? DOUBLES : 0);
    }
    /* An index counts through the lanes of `own`, and then those of `beyond`. */
#ifdef __clang__
    doubles picked = own;
    UNROLLED(i, DOUBLES) picked[i] = (index[i] < DOUBLES ? own : beyond)[index[i] % DOUBLES];
    return picked;
#else
    return __builtin_shuffle(own, beyond, index);
#endif
}

/* Fills in the frames, from the blocks beside them in this tile or the next. */
VECTOR_INLINE void fill_frames(struct framed *all, const struct tile *tile, enum layer layer)
{
    UNROLLED(side, 2)
    {
        const int step = 2 * side - 1, edge = side * (FRAMED - 1), opposite = side ? 0 : BLOCK - 1;
        UNROLLED(i, BLOCK)
        {
            all->at[i + 1][edge] =
                from_block(0, step, all->at[i + 1][opposite + 1],
                           tile->beside[AT_START + step]->cell[layer][i][opposite]);
            all->at[edge][i + 1] =
                from_block(step, 0, all->at[opposite + 1][i + 1],
                           tile->beside[AT_START + 3 * step]->cell[layer][opposite][i]);
        }
    }
    UNROLLED(corner, 4)
    {
        const int down = corner / 2 * 2 - 1, right = corner % 2 * 2 - 1,
                  row = down > 0 ? 0 : BLOCK - 1, col = right > 0 ? 0 : BLOCK - 1,
                  edge = corner % 2 * (FRAMED - 1);
        struct tile *const *next = &tile->beside[AT_START + 3 * down];
        all->at[corner / 2 * (FRAMED - 1)][edge] =
            from_block(down, 0, all->at[row + 1][edge],
                       from_block(0, right, next[0]->cell[layer][row][col],
                                  next[right]->cell[layer][row][col]));
    }
}

VECTOR_INLINE void load_framed(struct framed *all, const struct tile *tile, enum layer layer)
{
    EACH_CELL(i, j) all->at[i + 1][j + 1] = tile->cell[layer][i][j];
    fill_frames(all, tile, layer);
}

/* Where a way into a place of the frame comes from. */
#define BEFORE(all, i, j, way) (all)->at[(i) + 1 - (way) / 3][(j) + 1 - (way) % 3]

VECTOR_INLINE doubles step_into(const struct moves *moves, const struct framed *cost, int i, int j,
                                int way)
{
    const doubles own = cost->at[i][j], wall = all_doubles(INFINITY);
    const doubles step =
        moves->weight[way] * (moves->takes_mean ? BEFORE(cost, i, j, way) + own : own);
    if (way % 2 || !moves->keeps_corners)
        return step;
    return doubles_chosen((cost->at[i + 1 - way / 3][j] == wall) |
                              (cost->at[i][j + 1 - way % 3] == wall),
                          wall, step);
}

struct steps {
    doubles into[BLOCK][BLOCK][WAYS];
};

/* Relaxes the ways that lead down or right, or else the others. Returns whether a total fell. */
VECTOR_INLINE bool sweep(struct framed *total, const struct tile *tile, const struct steps *steps,
                         bool diagonals, bool is_forward)
{
    double_bits changed = {0};
    EACH_CELL(a, b)
    {
        const int i = is_forward ? a : BLOCK - 1 - a, j = is_forward ? b : BLOCK - 1 - b;
        doubles best = total->at[i + 1][j + 1];
        /* The cell that was relaxed last comes last, so that the others need not wait for it. */
        UNROLLED(k, 4)
        {
            const int way = is_forward ? WAYS - 1 - k : k;
            if (way % 2 || diagonals)
                best =
                    LEAST_DOUBLES(best, BEFORE(total, i + 1, j + 1, way) + steps->into[i][j][way]);
        }
        changed |= (double_bits)best ^ (double_bits)total->at[i + 1][j + 1];
        total->at[i + 1][j + 1] = best;
    }
    fill_frames(total, tile, TOTALS);
    return ANY_BIT(changed);
}

/* Gives the least total by which the tile improves a cell of each tile round it. */
VECTOR_INLINE void find_offers(const struct moves *moves, const struct framed *total,
                               const struct framed *cost, double offer[WAYS])
{
    doubles least[WAYS];
    UNROLLED(way, WAYS) offer[way] = INFINITY, least[way] = all_doubles(INFINITY);
    UNROLLED(i, FRAMED) UNROLLED(j, FRAMED)
    {
        const int side = (i + BLOCK - 1) / BLOCK * 3 + (j + BLOCK - 1) / BLOCK;
        doubles best = all_doubles(INFINITY);
        EACH_WAY(way, moves->has_diagonals)
        if (side != AT_START && (unsigned)(i - way / 3) < BLOCK && (unsigned)(j - way % 3) < BLOCK)
            best =
                LEAST_DOUBLES(best, BEFORE(total, i, j, way) + step_into(moves, cost, i, j, way));
        if (side != AT_START)
            least[side] = LEAST_DOUBLES(
                least[side], doubles_chosen(best < total->at[i][j], best, all_doubles(INFINITY)));
    }
    EACH_WAY(side, moves->has_diagonals) UNROLLED(lane, DOUBLES)
    {
        const int row = lane / BLOCKS_ACROSS + side / 3 - 1,
                  col = lane % BLOCKS_ACROSS + side % 3 - 1;
        const int way =
            AT_START + 3 * ((row == BLOCKS_DOWN) - (row < 0)) + (col == BLOCKS_ACROSS) - (col < 0);
        if (way != AT_START)
            offer[way] = least[side][lane] < offer[way] ? least[side][lane] : offer[way];
    }
}

/* Takes in what the tiles round it offer, until nothing improves. */
VECTOR_INLINE void relax_tile(const struct moves *moves, struct tile *tile, double offer[WAYS])
{
    struct framed total, cost;
    struct steps steps;
    load_framed(&cost, tile, COSTS);
    load_framed(&total, tile, TOTALS);
    EACH_CELL(i, j)
    EACH_WAY(way, moves->has_diagonals)
    steps.into[i][j][way] = step_into(moves, &cost, i + 1, j + 1, way);
    for (bool back_changed = true;;) {
        const bool forward_changed = sweep(&total, tile, &steps, moves->has_diagonals, true);
        if (!forward_changed && !back_changed)
            break;
        back_changed = sweep(&total, tile, &steps, moves->has_diagonals, false);
        if (!forward_changed && !back_changed)
            break;
    }
    EACH_CELL(i, j) tile->cell[TOTALS][i][j] = total.at[i + 1][j + 1];
    find_offers(moves, &total, &cost, offer);
}

/* Gives each cell a way in from a cheaper one, which can make no loop. Returns whether some cell
 * that has been reached has none, as its last move cost nothing or was lost in rounding. */
VECTOR_INLINE bool find_ways(const struct moves *moves, struct tile *tile)
{
    struct framed total, cost;
    double_bits lacks_way = {0};
    load_framed(&cost, tile, COSTS);
    load_framed(&total, tile, TOTALS);
    EACH_CELL(i, j)
    {
        const doubles own = total.at[i + 1][j + 1];
        const double_bits is_reached = own < all_doubles(INFINITY);
        double_bits chosen = (double_bits){0} + NO_WAY, has_twin = {0};
        EACH_WAY(way, moves->has_diagonals)
        {
            const doubles before = BEFORE(&total, i + 1, j + 1, way),
                          step = step_into(moves, &cost, i + 1, j + 1, way);
            const double_bits is_twin = before == own,
                              leads_here = (before + step == own) & ~is_twin;
            chosen = (chosen & ~leads_here) | (way & leads_here);
            has_twin |= is_twin;
        }
        lacks_way |= is_reached & has_twin & (chosen == NO_WAY);
        chosen = (is_reached & (chosen | (has_twin & HAS_TWIN))) | (~is_reached & NO_WAY);
        UNROLLED(lane, DOUBLES) tile->way[(i * BLOCK + j) * DOUBLES + lane] = (uint8_t)chosen[lane];
    }
    return ANY_BIT(lacks_way);
}

#endif
