/* The programs in a pack: input validators, the checker and a correct solution. */
#ifndef STRESS_PACK_PROGRAMS_H
#define STRESS_PACK_PROGRAMS_H

#include "maze/problem/problem.h"
#include "stress/pack/pack_files.h"

#define OWN_CHECKER_PURPOSE "The setter's checker"
#define OWN_VALIDATOR_PURPOSE "The setter's input validator"

void add_pack_programs(struct pack *pack, const struct problem *problem);

/* Builds and runs them from a copy of the pack, as a judge would. Dies if one fails. */
void rehearse_pack(const struct pack *pack, const struct problem *problem);

/* For test_group.yaml. */
const char *checker_settings(const struct problem *problem);

#endif
