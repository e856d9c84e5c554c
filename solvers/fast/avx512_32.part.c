/* The search over tiles of terrain, for AVX-512 and lanes of 32 bits. */
#define USES_AVX512
#include "vector/vector.h"

#ifdef HAS_AVX2
#define LANE_BITS 32
#define WIDE_METHOD wide_avx512_32
#include "wide/search.h"
#endif
