#include "maze/problem/description.h"
#include "core/core.h"
#include "maze/problem/keys.h"
#include "maze/problem/promises.h"

enum { MOST_BYTES = 1 << 16 };

static bool check_keys(const struct parser *parser)
{
    enum { REQUIRED = 3 };
    static const char *const keys[] = {"schema",
                                       "mazes",
                                       "header",
                                       "sides",
                                       "cells",
                                       "answer",
                                       "summary",
                                       "spaced",
                                       "square",
                                       "connected",
                                       "marked",
                                       "start",
                                       "goal",
                                       "start_cost",
                                       "counted_from",
                                       "unreachable",
                                       "seconds",
                                       "memory_mib",
                                       "several_starts",
                                       "stack_mib",
                                       "languages",
                                       "input_files",
                                       "answer_anywhere",
                                       "values",
                                       "numbers",
                                       "footer",
                                       "counts",
                                       "border",
                                       "most_mazes",
                                       "reference",
                                       "checker",
                                       "validator",
                                       "output_files",
                                       "rows",
                                       "cols",
                                       "most_cells",
                                       "ends_may_coincide",
                                       "draft",
                                       "samples"};
    json_t *schema = json_object_get(parser->root, "schema"), *value = NULL;
    if (json_integer_value(schema) > DESCRIPTION_SCHEMA)
        return refuse_key(parser, "schema", "this description is for a newer mazebench");
    const char *key = NULL;
    json_object_foreach (parser->root, key, value) {
        if (index_among(key, keys, COUNT_OF(keys)) < COUNT_OF(keys))
            continue;
        const char *nearest = nearest_name(key, keys, COUNT_OF(keys));
        return nearest ? refuse_key(parser, key, "unknown key; did you mean \"%s\"?", nearest)
                       : refuse_key(parser, key, "unknown key");
    }
    for (size_t i = 0; i < REQUIRED; i++)
        if (!json_object_get(parser->root, keys[i]))
            return refuse_key(parser, keys[i], "this key is missing");
    return json_integer_value(schema) == DESCRIPTION_SCHEMA ||
           refuse_key(parser, "schema", "expected the number %d", DESCRIPTION_SCHEMA);
}

static bool take_limits(const struct parser *parser, struct judge_limits *limits)
{
    enum { MOST_STACK_MIB = 1024 }; /* the JVM takes no more */
    const json_t *seconds = json_object_get(parser->root, "seconds");
    limits->seconds = json_number_value(seconds);
    if (seconds && (limits->seconds < 0.01 || limits->seconds > 3600))
        return refuse_key(parser, "seconds", "expected a number from 0.01 to 3600");
    return take_number(parser, "memory_mib", 4, 1 << 20, &limits->memory_mib) &&
           take_number(parser, "stack_mib", 1, MOST_STACK_MIB, &limits->stack_mib);
}

/* run/limits.c checks the languages' names, since it knows them. */
static bool take_languages(const struct parser *parser)
{
    json_t *languages = json_object_get(parser->root, "languages"), *value = NULL;
    struct language_limits *into = parser->problem->of_language;
    const char *name = NULL, *wanted = "expected an object such as {\"java\": {\"seconds\": 3, "
                                       "\"memory_mib\": 512, \"stack_mib\": 64}}";
    if (languages && (!json_is_object(languages) || json_object_size(languages) > MOST_LANGUAGES))
        return refuse_key(parser, "languages", "%s", wanted);
    json_object_foreach (languages, name, value) {
        int known = !!json_object_get(value, "seconds") + !!json_object_get(value, "memory_mib") +
                    !!json_object_get(value, "stack_mib");
        if (!is_plain_name(name, "._-+", sizeof into->language) || !json_is_object(value) ||
            json_object_size(value) != (size_t)known)
            return refuse_key(parser, "languages", "'%.20s': %s", name, wanted);
        memcpy(into->language, name, strlen(name));
        if (!take_limits(&(struct parser){parser->file, value, parser->problem, parser->error},
                         &into++->limits))
            return false;
    }
    return true;
}

/* Into an array of `most` texts, which have `room` bytes each. */
static bool copy_texts(const json_t *list, void *into, size_t room, size_t most)
{
    for (size_t i = 0; i < json_array_size(list) && i < most; i++) {
        const json_t *text = json_array_get(list, i);
        if (json_string_length(text) == 0 || json_string_length(text) >= room)
            return false;
        memcpy((char *)into + i * room, json_string_value(text), json_string_length(text));
    }
    return !list || (json_is_array(list) && json_array_size(list) <= most);
}

static bool take_file_names(const struct parser *parser, const char *key, file_name *into)
{
    const json_t *files = json_object_get(parser->root, key);
    bool is_sound = copy_texts(files, into, sizeof *into, MOST_FILE_NAMES);
    FOR_EACH (name, into, is_sound ? json_array_size(files) : 0)
        is_sound &= isalnum((unsigned char)**name) && is_plain_name(*name, "._-+", sizeof *name);
    return is_sound || refuse_key(parser, key,
                                  "expected a list of up to %d short file names with no folder, "
                                  "such as [\"%.*s.txt\"]",
                                  MOST_FILE_NAMES, (int)strcspn(key, "_"), key);
}

static bool take_own_files(const struct parser *parser)
{
    struct problem *problem = parser->problem;
    for (enum role who = 0; who < ROLES; who++)
        if (!take_text(parser, role_names[who], problem->role_path[who],
                       sizeof *problem->role_path))
            return false;
    return copy_texts(json_object_get(parser->root, "samples"), problem->sample_path,
                      sizeof *problem->sample_path, MOST_SAMPLES) ||
           refuse_key(parser, "samples",
                      "expected a list of up to %d paths, such as [\"sample.in\"]", MOST_SAMPLES);
}

static bool take_keys(const struct parser *parser)
{
    struct problem *problem = parser->problem;
    if (!check_keys(parser) ||
        !take_text(parser, "summary", problem->summary, sizeof problem->summary) ||
        !take_layout(parser) || !take_cells(parser) || !take_answer(parser) ||
        !take_limits(parser, &problem->limits) || !take_languages(parser) ||
        !take_file_names(parser, "input_files", problem->input_file) ||
        !take_file_names(parser, "output_files", problem->output_file) || !take_own_files(parser) ||
        !take_switch(parser, "draft", &problem->is_draft))
        return false;
    complete_problem(problem);
    uint32_t rows = problem->rows.most, cols = problem->cols.most;
    const char *why = size_refusal(problem, SCOPE_LEGAL, rows, cols);
    return find_any_size(problem, SCOPE_LEGAL, &rows, &cols) ||
           error_set(parser->error, "%s: %s, at every size that the description allows",
                     parser->file, why ? why : "\"most_cells\": too few for what a grid must hold");
}

bool parse_description(const char *name, const char *text, struct problem *problem,
                       struct error *error)
{
    const char *base = basename(name);
    memset(problem, 0, sizeof *problem);
    utf8_printable(problem->name, sizeof problem->name, base,
                   strlen(base) - (ends_with(base, ".json") ? 5 : 0));
    json_error_t cause;
    json_auto_t *root = json_loads(text, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &cause);
    if (!root)
        return error_set(error, "%s:%d:%d: not JSON: %s", name, cause.line, cause.column,
                         cause.text);
    bool is_good = json_is_object(root)
                       ? take_keys(&(struct parser){name, root, problem, error})
                       : error_set(error, "%s: a description is one JSON object, in braces", name);

    if (is_good)
        problem->description = xstrdup(text);
    return is_good;
}

bool read_description(const char *path, struct problem *problem, struct error *error)
{
    AUTO_BUFFER text = {0};
    return read_text(path, MOST_BYTES, &text, error) &&
           parse_description(path, buffer_text(&text), problem, error);
}
