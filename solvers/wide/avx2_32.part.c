/* The search over tiles of terrain, for AVX2 and lanes of 32 bits. */
#include "../vector/vector.h"

#ifdef HAS_AVX2
#define LANE_BITS 32
#define WIDE_METHOD wide_avx2_32
#include "search.h"
#endif
