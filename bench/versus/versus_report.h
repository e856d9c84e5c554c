/* A paired run's result as text and as JSON. */
#ifndef BENCH_VERSUS_VERSUS_REPORT_H
#define BENCH_VERSUS_VERSUS_REPORT_H

#include "bench/versus/versus.h"
#include "core/json.h"
#include "core/out_folder.h"

struct versus_report {
    const struct versus *versus;
    const struct versus_result *result;
    const char *name[SIDES]; /* which tell the sides apart */
    double seconds;
};

/* The answer in a sentence, and then by family and size. */
void add_versus_text(struct buffer *out, const struct versus_report *report);
json_t *versus_json(const struct versus_report *report);

/* Dies unless the files can be written. */
void versus_claim(const struct out_folder *out, const struct subjects *sides);
/* Writes versus.json, the builds that mazebench made and, unless a side was wrong, versus.png and
 * versus.svg. It says what it wrote. */
void versus_save(struct out_folder *out, const struct versus_report *report);

#endif
