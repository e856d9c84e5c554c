/* Fills in an HTML template from JSON. It knows this much of Mustache:
 *
 *   {{key}}              the text, escaped
 *   {{&key}}             the text as it is: markup, or base64
 *   {{#key}}...{{/key}}  once for each item of an array; once for an object, for true, or for text
 *                        that is not empty. Inside, keys are the item's or the object's, and {{.}}
 *                        is the item itself
 *   {{>name}}            the embedded file of that name, filled in likewise */
#ifndef BENCH_REPORT_TEMPLATE_H
#define BENCH_REPORT_TEMPLATE_H

#include "core/json.h"

void add_template(struct buffer *out, const char *asset_name, const json_t *values);

#endif
