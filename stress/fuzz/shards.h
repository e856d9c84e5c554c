/* A shard's folder before the run. summary.h has the saving and the merging. */
#ifndef STRESS_FUZZ_SHARDS_H
#define STRESS_FUZZ_SHARDS_H

/* Dies if the folder holds a shard.json that is not a shard's. */
void shard_claim(const char *folder);

#endif
