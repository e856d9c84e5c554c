// The type in which the competition gives a cell.
#ifndef GPPC_H
#define GPPC_H

#include <cstdint>

namespace GPPC
{
struct xyLoc {
    std::int16_t x, y;
};
} // namespace GPPC

#endif
