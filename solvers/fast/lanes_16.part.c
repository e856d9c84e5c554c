/* The search over tiles of terrain, for AVX2 or NEON and lanes of 16 bits. */
#include "vector/vector.h"

#ifdef HAS_VECTORS
#define LANE_BITS 16
#define WIDE_METHOD wide_lanes_16
#include "wide/search.h"
#endif
