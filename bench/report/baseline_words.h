/* What a report says of the comparison with an earlier run. A stored one may be any JSON. */
#ifndef BENCH_REPORT_BASELINE_WORDS_H
#define BENCH_REPORT_BASELINE_WORDS_H

#include "core/files.h"
#include "core/json.h"

/* Free it. */
char *baseline_verdict(const json_t *baseline);
struct names baseline_warnings(const json_t *baseline);

#endif
