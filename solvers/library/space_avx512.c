/* The search over tiles of doubles, for AVX-512. */
#define USES_AVX512
#include "../fast/vector/vector.h"

#ifdef HAS_AVX2
#define TILE_METHOD search_by_avx512_tiles
#include "space_tiles.h"
#endif
