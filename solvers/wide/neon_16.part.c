/* The search over tiles of terrain, for NEON and lanes of 16 bits. */
#include "../vector/vector.h"

#ifdef HAS_NEON
#define LANE_BITS 16
#define WIDE_METHOD wide_neon_16
#include "search.h"
#endif
