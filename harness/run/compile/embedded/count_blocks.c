/* Linked into a C or C++ program built with -fsanitize-coverage=trace-pc. It counts the basic
 * blocks that run, and reports them as the program exits. */
#include <stdio.h>

static unsigned long long blocks;

#ifdef __cplusplus
extern "C"
#endif
    void
    __sanitizer_cov_trace_pc(void) // NOLINT: the compiler chooses this name
{
    blocks++;
}

__attribute__((destructor)) static void report_blocks(void)
{
    fprintf(stderr, "\nmazebench-blocks: %llu\n", blocks);
}
