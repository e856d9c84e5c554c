/* What a result records about the machine and the build. It holds no path and no host name. */
#ifndef BENCH_MEASURE_MACHINE_H
#define BENCH_MEASURE_MACHINE_H

#include "core/json.h"

/* Returns the start of a result's context. */
json_t *describe_machine(void);

#endif
