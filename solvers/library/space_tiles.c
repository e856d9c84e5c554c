/* The search over tiles of doubles, for AVX2 or NEON. */
#include "../fast/vector/vector.h"

#ifdef HAS_VECTORS
#define TILE_METHOD search_by_tiles
#include "space_tiles.h"
#endif
