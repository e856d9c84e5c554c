/* The search over tiles of terrain, for NEON and lanes of 32 bits. */
#include "../vector/vector.h"

#ifdef HAS_NEON
#define LANE_BITS 32
#define WIDE_METHOD wide_neon_32
#include "search.h"
#endif
