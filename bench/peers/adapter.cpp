#include "bench/peers/adapter.hpp"

#include <cstdlib>
#include <new>

namespace
{
solver_scratch *lender = nullptr;
}

peers::ScratchScope::ScratchScope(solver_scratch *scratch)
{
    lender = scratch;
}

peers::ScratchScope::~ScratchScope()
{
    lender = nullptr;
}

void *operator new(std::size_t bytes)
{
    void *block = lender ? lender->alloc(lender, bytes) : std::malloc(bytes ? bytes : 1);
    if (!block)
        throw std::bad_alloc();
    return block;
}

void operator delete(void *block) noexcept
{
    if (!lender)
        std::free(block);
}

void operator delete(void *block, std::size_t) noexcept
{
    operator delete(block);
}
