/* The files that `versus --out` leaves. */
#ifndef BENCH_VERSUS_VERSUS_FILES_H
#define BENCH_VERSUS_VERSUS_FILES_H

#include "bench/versus/versus_report.h"
#include "core/out_folder.h"

/* Dies unless the files can be written. */
void versus_claim(const struct out_folder *out);
/* Writes versus.json and, unless a side was wrong, versus.png and versus.svg. */
void versus_save(struct out_folder *out, const struct versus_report *report);

#endif
