/* Tries the methods for terrain in turn, the fastest first. */
#include "wide.h"

#include "../common/best_first.h"
#include "../vector/vector.h"

struct vector_method {
    const char *path;
    terrain_method *run;
};

/* For lanes of 16 bits, and then of 32; or NULL if there are none. Sixteen lanes of 16 bits fill an
 * AVX2 register, and gain nothing from AVX-512. */
static const struct vector_method *vector_methods_for(const struct terrain *terrain)
{
#if defined(HAS_AVX2)
    static const struct vector_method avx2[] = {{"avx2", wide_avx2_16}, {"avx2", wide_avx2_32}},
                                      avx512[] = {{"avx2", wide_avx2_16},
                                                  {"avx512", wide_avx512_32}};
    if (terrain->no_vectors || !vectors_work())
        return NULL;
    return !terrain->no_avx512 && avx512_works() ? avx512 : avx2;
#elif defined(HAS_NEON)
    static const struct vector_method neon[] = {{"neon", wide_neon_16}, {"neon", wide_neon_32}};
    return terrain->no_vectors ? NULL : neon;
#else
    (void)terrain;
    return NULL;
#endif
}

/* Tiles that are mostly empty would take several times the memory of a plain search. */
static bool is_large_and_thin(const struct terrain *terrain)
{
    enum { THINNEST = 8, SMALL_CELLS = 1 << 20 };
    return (terrain->rows < THINNEST || terrain->cols < THINNEST) &&
           terrain->rows * terrain->cols > SMALL_CELLS;
}

void solve_terrain_by_tiles(const struct terrain *terrain, struct solver_scratch *scratch,
                            struct solver_result *result)
{
    const struct vector_method *methods =
        is_large_and_thin(terrain) ? NULL : vector_methods_for(terrain);
    for (size_t i = 0; methods && i < 2; i++) {
        result->path = methods[i].path;
        if (methods[i].run(terrain, scratch, result))
            return;
        scratch->release(scratch);
    }
    result->path = "astar";
    search_best_first(*terrain, scratch, result, terrain->field ? BY_TIME : BY_ESTIMATE, false);
    result->step_name = NULL;
}

void solve_terrain(const struct terrain *terrain, struct solver_scratch *scratch,
                   struct solver_result *result)
{
    result->path = "corridors";
    if (wide_corridors(terrain, scratch, result))
        return;
    scratch->release(scratch);
    solve_terrain_by_tiles(terrain, scratch, result);
}
