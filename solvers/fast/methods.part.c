/* Tries the methods for terrain in turn, the fastest first. */
#include "methods.h"

#include "../common/best_first.h"
#include "choice.h"

#ifdef HAS_VECTORS
/* In a large and thin maze, tiles would take several times the memory of a plain search. */
static bool suits_tiles(const struct terrain *terrain)
{
    enum { THINNEST_WIDE = 8 };
    return may_use_vectors(terrain) &&
           ((terrain->rows >= THINNEST_WIDE && terrain->cols >= THINNEST_WIDE) ||
            terrain->rows * terrain->cols <= SMALL_CELLS);
}

static bool suits_byte_tiles(const struct terrain *terrain)
{
    return !terrain->diagonal && !terrain->field && terrain->start_count == 1 &&
           may_use_vectors(terrain) && fills_its_tiles(terrain->rows, terrain->cols) &&
           terrain_cost(terrain, terrain->goal_row, terrain->goal_col) - 1 < SOLVER_MAX_COST;
}

/* Sixteen lanes of 16 bits fill an AVX2 register, so only those of 32 gain from AVX-512. */
static bool by_32_bit_tiles(const struct terrain *terrain, struct solver_scratch *scratch,
                            struct solver_result *result)
{
#ifdef HAS_AVX2
    if (!terrain->no_avx512 && avx512_works()) {
        result->path = "avx512";
        return wide_avx512_32(terrain, scratch, result);
    }
#endif
    return wide_lanes_32(terrain, scratch, result);
}
#endif

static bool by_astar(const struct terrain *terrain, struct solver_scratch *scratch,
                     struct solver_result *result)
{
    search_best_first(*terrain, scratch, result, terrain->field ? BY_TIME : BY_ESTIMATE, false);
    result->step_name = NULL;
    return true;
}

static const struct method {
    const char *path;
    terrain_method *run;
    bool (*suits)(const struct terrain *terrain); /* NULL if it is always tried */
} methods[] = {
    {"jps", jump_points_if_quicker, NULL},
    {"corridors", corridors, NULL},
#ifdef HAS_VECTORS
    {VECTOR_NAME, byte_tiles, suits_byte_tiles},
    {VECTOR_NAME, wide_lanes_16, suits_tiles},
    {VECTOR_NAME, by_32_bit_tiles, suits_tiles},
#endif
    {"astar", by_astar, NULL}, /* never declines */
};

void solve_terrain(const struct terrain *terrain, enum first_method first,
                   struct solver_scratch *scratch, struct solver_result *result)
{
    for (const struct method *method = &methods[first];; method++) {
        result->path = method->path;
        if ((!method->suits || method->suits(terrain)) && method->run(terrain, scratch, result))
            return;
        scratch->release(scratch);
    }
}
