/* A result folder while a run writes to it. Whenever the run stops, the folder's earlier result is
 * whole, and so are the points that were finished. */
#ifndef BENCH_RESULTS_RESULT_FOLDER_H
#define BENCH_RESULTS_RESULT_FOLDER_H

#include "bench/results/results.h"

struct store {
    const char *folder;
    bool had_result;
    char *working; /* where results go for now; NULL until the first save */
};

/* Makes and locks the folder. */
struct store store_open(const char *folder);
void store_save(struct store *store, const struct results *results);
/* Makes the last save the folder's result. Returns where the earlier one went, for the caller to
 * free, or NULL if there was none. */
char *store_finish(struct store *store);

#endif
