#include "core/core.h"

json_t *make_json(const char *format, ...)
{
    json_error_t problem;
    va_list args;
    va_start(args, format);
    json_t *value = json_vpack_ex(&problem, 0, format, args);
    va_end(args);
    if (!value)
        die("cannot build JSON: %s", problem.text);
    return value;
}

json_t *text_json(const char *text)
{
    AUTO char *safe = is_utf8(text) ? NULL : printable_copy(text);
    return make_json("s", safe ? safe : text);
}

json_t *seed_json(uint64_t seed)
{
    return make_json("o", json_sprintf("%" PRIu64, seed));
}

void append_json(json_t *array, json_t *value)
{
    if (json_array_append_new(array, value) != 0)
        die("cannot build JSON: out of memory");
}

void set_json(json_t *object, const char *key, json_t *value)
{
    if (json_object_set_new(object, key, value) != 0)
        die("cannot build JSON: no value for %s", key);
}

const char *text_in(const json_t *object, const char *key)
{
    const char *text = json_string_value(json_object_get(object, key));
    return text ? text : "";
}

double number_in(const json_t *object, const char *key)
{
    return json_number_value(json_object_get(object, key));
}

char *json_text(const json_t *value, size_t flags)
{
    char *text = json_dumps(value, flags);
    if (!text)
        die("cannot write JSON: out of memory");
    return text;
}

void add_json(struct buffer *out, const json_t *value)
{
    AUTO char *text = json_text(value, JSON_INDENT(2) | JSON_REAL_PRECISION(10));
    buffer_printf(out, "%s\n", text);
}

void write_json_in(const char *folder, const char *name, const json_t *value)
{
    AUTO_BUFFER text = {0};
    add_json(&text, value);
    write_in(folder, name, &text);
}

json_t *read_json(const char *path, struct error *error)
{
    AUTO_BUFFER text = {0};
    json_error_t problem;
    if (!read_file(path, &text, error))
        return NULL;
    json_t *value = json_loadb(buffer_text(&text), text.length, 0, &problem);
    if (!value)
        error_set(error, "%s:%d:%d: damaged or cut short: %s", path, problem.line, problem.column,
                  problem.text);
    return value;
}
