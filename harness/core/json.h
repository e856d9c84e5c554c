/* Jansson, with failures that cannot pass unnoticed. */
#ifndef CORE_JSON_H
#define CORE_JSON_H

#include "core/buffer.h"

#include <jansson.h>

/* json_pack that dies on failure. Pass a user's text through text_json, with "o". */
json_t *make_json(const char *format, ...);
/* Any bytes: what is not valid UTF-8 is written as \xNN. */
json_t *text_json(const char *text);
/* Seeds and hashes are strings, because JSON readers lose the low bits of large numbers. */
json_t *seed_json(uint64_t seed);
/* These take over `value`. */
void append_json(json_t *array, json_t *value);
void set_json(json_t *object, const char *key, json_t *value);

/* "" and 0 where the key is missing or of another type. */
const char *text_in(const json_t *object, const char *key);
double number_in(const json_t *object, const char *key);

/* json_dumps that dies on failure. Free it. */
char *json_text(const json_t *value, size_t flags);
void add_json(struct buffer *out, const json_t *value);
void write_json_in(const char *folder, const char *name, const json_t *value);
/* Returns NULL with "PATH:LINE:COLUMN: cause" in the error. */
json_t *read_json(const char *path, struct error *error);

#endif
