/* Linked into a C or C++ program built with -fsanitize-coverage=trace-pc. It counts the basic
 * blocks that run, and reports them as the program exits. */
#include <stdio.h>

#ifdef __clang__
#define NOT_COUNTED __attribute__((no_sanitize("coverage")))
#else
#define NOT_COUNTED __attribute__((no_sanitize_coverage))
#endif

static unsigned long long blocks;

#ifdef __cplusplus
extern "C"
#endif
    NOT_COUNTED void
    __sanitizer_cov_trace_pc(void) // NOLINT: the compiler chooses this name
{
    blocks++;
}

NOT_COUNTED __attribute__((destructor)) static void report_blocks(void)
{
    fprintf(stderr, "\nmazebench-blocks: %llu\n", blocks);
}
