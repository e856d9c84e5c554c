/* Linked into a C or C++ program built with -finstrument-functions. It names each function on
 * standard error as it is first entered, at once, since the program may crash or be stopped. */
#include <stdint.h>
#include <stdio.h>

#ifdef __cplusplus
extern "C" {
#endif

void __cyg_profile_func_enter(void *function, void *caller) // NOLINT: the compiler's name
{
    static void *seen[1 << 16];
    (void)caller;
    if (seen[(uintptr_t)function % (1 << 16)] != function)
        dprintf(2, "entered %016llx\n", (unsigned long long)(uintptr_t)function);
    seen[(uintptr_t)function % (1 << 16)] = function;
}

#ifdef __cplusplus
}
#endif
