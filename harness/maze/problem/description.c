#include "maze/problem/description.h"
#include "maze/problem/promises.h"

enum { MOST_BYTES = 1 << 16 };

static const char known_keys[] =
    "schema mazes header sides cells answer summary spaced square connected marked start goal "
    "start_cost counted_from unreachable seconds memory_mib several_starts stack_mib languages "
    "input_files answer_anywhere values numbers footer counts border most_mazes reference checker "
    "validator output_files rows cols most_cells ends_may_coincide draft samples";

static void check_keys(const struct parser *parser, const struct names *known)
{
    static const char *const required[] = {"schema", "mazes", "header"};
    json_t *schema = given(parser, "schema"), *value = NULL;
    if (json_integer_value(schema) > DESCRIPTION_SCHEMA)
        refuse_key(parser, "schema", "this description is for a newer mazebench");
    const char *key = NULL;
    json_object_foreach (parser->root, key, value) {
        if (names_hold(known, key))
            continue;
        const char *nearest = nearest_name(key, (const char *const *)known->name, known->count);
        refuse_key(parser, key, nearest ? "unknown key; did you mean \"%s\"?" : "unknown key",
                   nearest);
    }
    FOR_EACH (name, required, COUNT_OF(required))
        if (!given(parser, *name))
            refuse_key(parser, *name, "this key is missing");
    if (json_integer_value(schema) != DESCRIPTION_SCHEMA)
        refuse_key(parser, "schema", "expected the number %d", DESCRIPTION_SCHEMA);
}

static void take_limits(const struct parser *parser, struct judge_limits *limits)
{
    enum { MOST_STACK_MIB = 1024 }; /* the JVM takes no more */
    limits->seconds = json_number_value(given(parser, "seconds"));
    if (given(parser, "seconds") && (limits->seconds < 0.01 || limits->seconds > 3600))
        refuse_key(parser, "seconds", "expected a number from 0.01 to 3600");
    limits->memory_mib = take_number(parser, "memory_mib", 4, 1 << 20);
    limits->stack_mib = take_number(parser, "stack_mib", 1, MOST_STACK_MIB);
}

/* run/limits.c checks the languages' names, since it knows them. */
static void take_languages(const struct parser *parser)
{
    json_t *languages = given(parser, "languages");
    struct parser own = *parser;
    struct language_limits *into = parser->problem->of_language;
    const char *name = NULL, *wanted = "expected an object such as {\"java\": {\"seconds\": 3, "
                                       "\"memory_mib\": 512, \"stack_mib\": 64}}";
    if (languages && (!json_is_object(languages) || json_object_size(languages) > MOST_LANGUAGES))
        refuse_key(parser, "languages", "%s", wanted);
    json_object_foreach (languages, name, own.root) {
        int known =
            !!given(&own, "seconds") + !!given(&own, "memory_mib") + !!given(&own, "stack_mib");
        if (!is_plain_name(name, "._-+", sizeof into->language) || !json_is_object(own.root) ||
            json_object_size(own.root) != (size_t)known)
            refuse_key(parser, "languages", "'%.20s': %s", name, wanted);
        memcpy(into->language, name, strlen(name));
        take_limits(&own, &into++->limits);
    }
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

static void take_file_names(const struct parser *parser, const char *key, file_name *into)
{
    const json_t *files = given(parser, key);
    bool is_sound = copy_texts(files, into, sizeof *into, MOST_FILE_NAMES);
    FOR_EACH (name, into, is_sound ? json_array_size(files) : 0)
        is_sound &= isalnum((unsigned char)**name) && is_plain_name(*name, "._-+", sizeof *name);
    if (!is_sound)
        refuse_key(parser, key,
                   "expected a list of up to %d short file names with no folder, "
                   "such as [\"%.*s.txt\"]",
                   MOST_FILE_NAMES, (int)strcspn(key, "_"), key);
}

static void take_files(const struct parser *parser)
{
    struct problem *problem = parser->problem;
    take_file_names(parser, "input_files", problem->input_file);
    take_file_names(parser, "output_files", problem->output_file);
    for (enum role who = 0; who < ROLES; who++)
        take_text(parser, role_names[who], problem->role_path[who], sizeof *problem->role_path);
    const json_t *samples = given(parser, "samples");
    if (!copy_texts(samples, problem->sample_path, sizeof *problem->sample_path, MOST_SAMPLES))
        refuse_key(parser, "samples", "expected a list of up to %d paths, such as [\"sample.in\"]",
                   MOST_SAMPLES);
}

static bool take_keys(const struct parser *parser, const struct names *known)
{
    struct problem *problem = parser->problem;
    if (setjmp(*parser->refused))
        return false;
    check_keys(parser, known);
    take_text(parser, "summary", problem->summary, sizeof problem->summary);
    take_layout(parser);
    take_cells(parser);
    take_answer(parser);
    take_limits(parser, &problem->limits);
    take_languages(parser);
    take_files(parser);
    problem->is_draft = take_switch(parser, "draft");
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
    if (!json_is_object(root))
        return error_set(error, "%s: a description is one JSON object, in braces", name);
    AUTO_NAMES known = split_at(known_keys, " ");
    jmp_buf refused;
    if (!take_keys(&(struct parser){name, root, problem, error, &refused}, &known))
        return false;
    problem->description = xstrdup(text);
    return true;
}

bool read_description(const char *path, struct problem *problem, struct error *error)
{
    AUTO_BUFFER text = {0};
    return read_text(path, MOST_BYTES, &text, error) &&
           parse_description(path, buffer_text(&text), problem, error);
}
