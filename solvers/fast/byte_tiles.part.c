/* The search in tiles/, for one start and a goal, four neighbours and costs up to 10. It declines
 * when it meets a higher cost. */
#include "methods.h"

#ifdef HAS_VECTORS
#include "tiles/route.h"

VECTOR_CODE bool byte_tiles(const struct terrain *terrain, struct solver_scratch *scratch,
                            struct solver_result *result)
{
    struct search search;
    if (!search_begin(&search, terrain, scratch) || !search_run(&search))
        return false;
    result->expanded = search.visits * SIDE * SIDE;
    result->queued = search.queued;
    if (give_time(terrain, search.best == UINT32_MAX ? SOLVER_NEVER : search.best - HEAD_START,
                  result))
        walk_back(&search, result);
    return true;
}
#endif
