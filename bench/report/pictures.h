/* A picture of each family of a result, and a line about it, for the page and the charts. */
#ifndef BENCH_REPORT_PICTURES_H
#define BENCH_REPORT_PICTURES_H

#include "bench/results/results.h"
#include "core/out_folder.h"

/* A PNG in base64; empty for a family that this release does not know. Free these. */
char *point_picture(const struct point *point);
char *point_summary(const struct point *point);

/* Writes plot/maze-N.png for each family, where gnuplot can read them. */
void write_pictures(struct out_folder *out, const struct results *results);
/* That N for a family, or 0 if it has no picture. */
size_t picture_number(const struct results *results, const char *family);

#endif
