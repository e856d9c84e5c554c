/* Where two versions differ in time, and what else differs between them. */
#ifndef BENCH_VERSUS_DIFFERENCES_H
#define BENCH_VERSUS_DIFFERENCES_H

#include "bench/versus/versus.h"

/* Sentences for a run whose verdict is faster or slower, and none for any other. */
struct names describe_differences(const struct versus_result *result, const struct subjects *sides);

/* Whether no earlier point has this one's name, or else its side. */
bool is_first_point(const struct versus_result *result, size_t index, bool by_name);

#endif
