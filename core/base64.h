/* Base64, which carries pictures inside JSON and HTML. */
#ifndef CORE_BASE64_H
#define CORE_BASE64_H

#include "core/buffer.h"

void add_base64(struct buffer *out, const struct buffer *bytes);
bool is_base64(const char *text);

#endif
