/* The search over tiles of terrain, for AVX2 or NEON and lanes of 32 bits. */
#include "vector/vector.h"

#ifdef HAS_VECTORS
#define LANE_BITS 32
#define WIDE_METHOD wide_lanes_32
#include "wide/search.h"
#endif
