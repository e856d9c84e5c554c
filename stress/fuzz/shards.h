/* Saving one shard's summary, and merging them all into what a single run would have given. */
#ifndef STRESS_FUZZ_SHARDS_H
#define STRESS_FUZZ_SHARDS_H

#include "stress/fuzz/summary.h"

/* Dies if the folder holds a shard.json that is not a shard's. */
void shard_claim(const char *folder);
/* shard.json, which is written last and so marks a shard as finished. */
void shard_save(const struct summary *summary, const char *folder);
/* Dies unless the folders are exactly the shards of one run. Puts the findings and report.txt in
 * `out`. */
struct summary shards_merge(char *const *folders, size_t count, const char *out);

#endif
