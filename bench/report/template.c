#include "bench/report/template.h"

#include "core/assets.h"
#include "core/text.h"

#include <stdlib.h>
#include <string.h>

// NOLINTBEGIN(misc-no-recursion): as deep as the template's own nesting

static void fill(struct buffer *out, const char *text, const char *end, const json_t *values);

static void fill_section(struct buffer *out, const char *text, const char *end, const json_t *value,
                         const json_t *outer)
{
    for (size_t i = 0; i < json_array_size(value); i++)
        fill(out, text, end, json_array_get(value, i));
    if (json_is_object(value))
        fill(out, text, end, value);
    else if (json_is_true(value) || json_string_length(value) > 0)
        fill(out, text, end, outer);
}

/* `after` is the text after the tag. Returns where to go on. */
static const char *fill_tag(struct buffer *out, const char *tag, const char *after,
                            const json_t *values)
{
    const char *key = tag + strspn(tag, "&#>");
    const json_t *value = strcmp(key, ".") == 0 ? values : json_object_get(values, key);
    if (*tag == '>') {
        add_template(out, key, values);
    } else if (*tag == '#') {
        AUTO char *closing = xformat("{{/%s}}", key);
        const char *end = strstr(after, closing);
        if (!end)
            die("a template lacks %s", closing);
        fill_section(out, after + (*after == '\n'), end, value, values);
        after = end + strlen(closing);
        after += *after == '\n'; /* a section's tags leave no empty lines */
    } else if (json_is_string(value) && *tag == '&') {
        buffer_puts(out, json_string_value(value));
    } else if (json_is_string(value)) {
        add_html(out, json_string_value(value));
    } else {
        die("a template has no text for {{%s}}", tag);
    }
    return after;
}

static void fill(struct buffer *out, const char *text, const char *end, const json_t *values)
{
    for (const char *open = NULL;
         text < end && (open = memmem(text, (size_t)(end - text), "{{", 2));) {
        int length = (int)strcspn(open + 2, "}");
        AUTO char *tag = xformat("%.*s", length, open + 2);
        buffer_add(out, text, (size_t)(open - text));
        text = fill_tag(out, tag, open + length + 4, values);
    }
    buffer_add(out, text, (size_t)(end - text));
}

void add_template(struct buffer *out, const char *asset_name, const json_t *values)
{
    const struct asset *asset = asset_named(asset_name);
    fill(out, asset->text, asset->text + asset->length, values);
}

// NOLINTEND(misc-no-recursion)
