#include "maze/problem/description.h"

void refuse_key(const struct parser *parser, const char *key, const char *format, ...)
{
    char cause[400];
    FORMAT_INTO(cause, format);
    error_set(parser->error, "%s: \"%.60s\": %s", parser->file, key, cause);
    longjmp(*parser->refused, 1);
}

json_t *given(const struct parser *parser, const char *key)
{
    return json_object_get(parser->root, key);
}

bool is_whole_number(const json_t *value, int64_t least, int64_t most)
{
    int64_t number = json_integer_value(value);
    return json_is_integer(value) && number >= least && number <= most;
}

bool read_range(const json_t *range, int64_t least, int64_t most, struct span *into)
{
    const json_t *first = json_array_get(range, 0), *second = json_array_get(range, 1);
    *into = (struct span){json_integer_value(first), json_integer_value(second)};
    return json_array_size(range) == 2 && is_whole_number(first, least, into->most) &&
           is_whole_number(second, least, most);
}

bool is_plain_name(const char *name, const char *marks, size_t room)
{
    size_t length = 0;
    while (name[length] && (isalnum((unsigned char)name[length]) || strchr(marks, name[length])))
        length++;
    return length > 0 && length < room && !name[length];
}

bool take_switch(const struct parser *parser, const char *key)
{
    const json_t *value = given(parser, key);
    if (value && !json_is_boolean(value))
        refuse_key(parser, key, "expected true or false");
    return json_is_true(value);
}

uint32_t take_number(const struct parser *parser, const char *key, uint32_t least, uint32_t most)
{
    const json_t *value = given(parser, key);
    if (value && !is_whole_number(value, least, most))
        refuse_key(parser, key, "expected a whole number from %u to %u", least, most);
    return (uint32_t)json_integer_value(value);
}

size_t take_choice(const struct parser *parser, const char *key, const char *const *names,
                   size_t count)
{
    const json_t *value = given(parser, key);
    size_t choice = value ? index_among(json_string_value(value), names, count) : 0;
    if (choice < count)
        return choice;
    struct words list = words_of("\"%s\"", names[0]);
    for (size_t i = 1; i + 1 < count; i++)
        list = words_of("%s, \"%s\"", list.text, names[i]);
    refuse_key(parser, key, "expected %s or \"%s\"", list.text, names[count - 1]);
}

void take_text(const struct parser *parser, const char *key, char *into, size_t room)
{
    const json_t *value = given(parser, key);
    if (value && (json_string_length(value) == 0 || json_string_length(value) >= room))
        refuse_key(parser, key, "expected text in quotes, of 1 to %zu bytes", room - 1);
    snprintf(into, room, "%s", value ? json_string_value(value) : "");
}
