#include "maze/problem/keys.h"
#include "core/core.h"

bool refuse_key(const struct parser *parser, const char *key, const char *format, ...)
{
    char cause[400];
    FORMAT_INTO(cause, format);
    return error_set(parser->error, "%s: \"%.60s\": %s", parser->file, key, cause);
}

bool take_switch(const struct parser *parser, const char *key, bool *into)
{
    const json_t *value = json_object_get(parser->root, key);
    *into |= json_is_true(value);
    return !value || json_is_boolean(value) || refuse_key(parser, key, "expected true or false");
}

bool is_whole_number(const json_t *value, int64_t least, int64_t most)
{
    return json_is_integer(value) && json_integer_value(value) >= least &&
           json_integer_value(value) <= most;
}

bool is_plain_name(const char *name, const char *marks, size_t room)
{
    size_t length = 0;
    while (name[length] && (isalnum((unsigned char)name[length]) || strchr(marks, name[length])))
        length++;
    return length > 0 && length < room && !name[length];
}

bool take_number(const struct parser *parser, const char *key, uint32_t least, uint32_t most,
                 uint32_t *into)
{
    const json_t *value = json_object_get(parser->root, key);
    if (value && !is_whole_number(value, least, most))
        return refuse_key(parser, key, "expected a whole number from %u to %u", least, most);
    *into = value ? (uint32_t)json_integer_value(value) : *into;
    return true;
}

bool take_text(const struct parser *parser, const char *key, char *into, size_t room)
{
    const json_t *value = json_object_get(parser->root, key);
    if (!value)
        return true;
    if (json_string_length(value) == 0 || json_string_length(value) >= room)
        return refuse_key(parser, key, "expected text in quotes, of 1 to %zu bytes", room - 1);
    memcpy(into, json_string_value(value), json_string_length(value));
    return true;
}

bool take_choice(const struct parser *parser, const char *key, const char *const *names,
                 size_t count, size_t *into)
{
    const json_t *value = json_object_get(parser->root, key);
    *into = value ? index_among(json_string_value(value), names, count) : *into;
    if (*into < count)
        return true;
    AUTO_BUFFER list = {0};
    for (size_t i = 0; i < count; i++)
        buffer_printf(&list, "%s\"%s\"", i == 0 ? "" : i + 1 < count ? ", " : " or ", names[i]);
    return refuse_key(parser, key, "expected %s", buffer_text(&list));
}

bool has_key(const struct parser *parser, const char *key)
{
    return json_object_get(parser->root, key) != NULL;
}
