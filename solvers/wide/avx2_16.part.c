/* The search over tiles of terrain, for AVX2 and lanes of 16 bits. */
#include "../vector/vector.h"

#ifdef HAS_AVX2
#define LANE_BITS 16
#define WIDE_METHOD wide_avx2_16
#include "search.h"
#endif
