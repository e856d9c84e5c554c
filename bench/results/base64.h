/* Base64, which carries pictures inside JSON and HTML. */
#ifndef BENCH_RESULTS_BASE64_H
#define BENCH_RESULTS_BASE64_H

#include "core/buffer.h"

void add_base64(struct buffer *out, const struct buffer *bytes);
bool is_base64(const char *text);

#endif
