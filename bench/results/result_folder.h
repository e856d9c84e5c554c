/* A result folder while a run writes to it. Whenever the run stops, the folder's earlier result is
 * whole, and so are the points that were finished. */
#ifndef BENCH_RESULTS_RESULT_FOLDER_H
#define BENCH_RESULTS_RESULT_FOLDER_H

#include "bench/results/results.h"
#include "core/out_folder.h"

struct store {
    struct out_folder out;
    bool had_result;
    bool had_unfinished; /* then that folder may be the user's, and stays even if empty */
    char *working;       /* where results go for now; NULL until the first save */
};

/* Makes and locks the folder. Dies if a result could not be saved there without harm. */
struct store store_open(const char *folder);
void store_save(struct store *store, const struct results *results);
/* Makes the last save the folder's result. Returns where the earlier one went, or NULL if there
 * was none. */
const char *store_finish(struct store *store);
void store_close(struct store *store);

#endif
