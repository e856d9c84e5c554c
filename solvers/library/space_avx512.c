/* The search over tiles of doubles, for AVX-512. */
#include "../fast/vector/vector.h"

#ifdef HAS_AVX2
#define DOUBLES_USE_AVX512
#define TILE_METHOD search_by_avx512_tiles
#include "space_tiles.h"
#endif
