/* Sixteen whole numbers, seen as four rows of four, in as many registers as that takes.
 *
 * Define LANE_BITS as 16 or 32 first, and with 32, LANES_USE_AVX512 if that is wanted. An
 * instruction set's header gives the few operations that the compiler's own vector operators lack.
 * Code that uses lanes is marked LANES_CODE. */
#ifndef SOLVERS_FAST_VECTOR_LANES_H
#define SOLVERS_FAST_VECTOR_LANES_H

#include "../../solver.h"
#include "vector.h"

#include <string.h>

/* x86 cannot stop a 32-bit subtraction at 0. So such a lane holds 31 bits, lanes_minus may go below
 * 0, and lanes_max compares with signs. */
#if LANE_BITS == 16
typedef uint16_t lane;
#define LANE_MAX 0xFFFF
#else
typedef uint32_t lane;
#define LANE_MAX 0x7FFFFFFF
#endif

#if defined(HAS_NEON)
#define PART_BYTES 16
#define LANES_CODE
#elif defined(LANES_USE_AVX512)
#define PART_BYTES 64
#define LANES_CODE __attribute__((target("avx512bw,avx512vl,avx512dq")))
#else
#define PART_BYTES 32
#define LANES_CODE VECTOR_CODE
#endif

#define LANES_INLINE LANES_CODE static inline __attribute__((always_inline))

enum { LANES = 16, PARTS = LANES * sizeof(lane) / PART_BYTES };

typedef lane part __attribute__((vector_size(PART_BYTES)));
typedef struct {
    part of[PARTS];
} lanes;

#define PART_OPERATION(name, parameters, expression)                                               \
    LANES_INLINE part name parameters                                                              \
    {                                                                                              \
        return (part)(expression);                                                                 \
    }

#ifdef HAS_NEON
#include "lanes_neon.h"
#else
#include "lanes_x86.h"
#endif

#define BY_PARTS(name, expression)                                                                 \
    LANES_INLINE lanes name(lanes first, lanes second)                                             \
    {                                                                                              \
        UNROLLED(i, PARTS)                                                                         \
        {                                                                                          \
            part a = first.of[i], b = second.of[i];                                                \
            first.of[i] = (expression);                                                            \
        }                                                                                          \
        return first;                                                                              \
    }

BY_PARTS(lanes_and, (a & b))
BY_PARTS(lanes_or, (a | b))
BY_PARTS(lanes_xor, (a ^ b))
BY_PARTS(lanes_without, (a & ~b))
BY_PARTS(lanes_equal, (part)(a == b)) /* all ones in the lanes that are */
BY_PARTS(lanes_times, (a * b))
BY_PARTS(lanes_minus_wrapping, (a - b))
BY_PARTS(lanes_max, part_max(a, b))
BY_PARTS(lanes_minus, part_minus(a, b)) /* 0 or less where b is greater */
BY_PARTS(lanes_plus, part_plus(a, b))   /* stops at LANE_MAX */

LANES_INLINE lanes lanes_all(lane value)
{
    lanes all;
    UNROLLED(i, PARTS) all.of[i] = (part){0} + value;
    return all;
}

LANES_INLINE lanes lanes_load(const lane values[LANES])
{
    lanes all;
    UNROLLED(i, PARTS) memcpy(&all.of[i], values + i * (LANES / PARTS), PART_BYTES);
    return all;
}

LANES_INLINE bool lanes_any(lanes all)
{
    UNROLLED(i, PARTS - 1) all.of[0] |= all.of[i + 1];
    return part_any(all.of[0]);
}

/* No lane may be below 0. */
LANES_INLINE lane lanes_greatest(lanes all)
{
    UNROLLED(i, PARTS - 1) all.of[0] = part_max(all.of[0], all.of[i + 1]);
    return part_greatest(all.of[0]);
}

/* Every number makes a straight move among the four rows of four, and zeros come in. */
LANES_INLINE lanes lanes_moved(lanes all, int move)
{
    const part none = {0};
    lanes moved;
    UNROLLED(i, PARTS)
    {
        part own = all.of[i];
        moved.of[i] = move == SOLVER_LEFT    ? part_left(own)
                      : move == SOLVER_RIGHT ? part_right(own)
                      : move == SOLVER_UP
                          ? part_up(own, i + 1 < PARTS ? all.of[(i + 1) % PARTS] : none)
                          : part_down(i > 0 ? all.of[(i + PARTS - 1) % PARTS] : none, own);
    }
    return moved;
}

#endif
