/* Turns the ratio of a diagonal move to a straight one into whole weights, for the library and for
 * the harness. */
#ifndef WEIGHTS_H
#define WEIGHTS_H

#include <stdint.h>

#define ROOT_OF_TWO 1.4142135623730951

struct weights {
    uint16_t straight, diagonal; /* both 0 if there are none */
};

/* The fraction that is the ratio, or else the simplest of its continued fraction that is within two
 * parts in a million. For the square root of 2 that is 577/408. The ratio must be 1 at least. */
static inline struct weights weights_for(double ratio)
{
    const double exact = 1e-13, near = 2e-6;
    struct weights found = {0, 0};
    uint64_t above[2] = {0, 1}, below[2] = {1, 0};
    double rest = ratio;
    while (rest >= 1 && rest <= UINT16_MAX) {
        uint64_t diagonal = (uint64_t)rest * above[1] + above[0],
                 straight = (uint64_t)rest * below[1] + below[0];
        if (diagonal > UINT16_MAX)
            break;
        double error = (double)diagonal / (double)straight / ratio - 1;
        error = error < 0 ? -error : error;
        if (error <= exact || (error <= near && found.diagonal == 0))
            found = (struct weights){(uint16_t)straight, (uint16_t)diagonal};
        if (error <= exact)
            break;
        above[0] = above[1], above[1] = diagonal;
        below[0] = below[1], below[1] = straight;
        rest = 1 / (rest - (double)(uint64_t)rest);
    }
    return found;
}

#endif
