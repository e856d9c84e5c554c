#include "maze/problem/description.h"

#include "core/json.h"
#include "core/text.h"
#include "core/utf8.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { MOST_BYTES = 1 << 16, LARGEST_SIDE = 20000, LONGEST_ANSWER_LINE = 80 };

struct parser {
    const char *file;
    json_t *root;
    struct problem *problem;
    struct error *error;
};

PRINTF_LIKE(3)
static bool refuse_key(const struct parser *parser, const char *key, const char *format, ...)
{
    char cause[400];
    FORMAT_INTO(cause, format);
    return error_set(parser->error, "%s: \"%.60s\": %s", parser->file, key, cause);
}

static bool check_keys(const struct parser *parser)
{
    enum { REQUIRED = 6 };
    static const char *const keys[] = {"schema",    "mazes",       "header",         "sides",
                                       "cells",     "answer",      "summary",        "spaced",
                                       "square",    "connected",   "marked",         "start",
                                       "goal",      "start_cost",  "counted_from",   "unreachable",
                                       "seconds",   "memory_mib",  "several_starts", "stack_mib",
                                       "languages", "input_files", "answer_anywhere"};
    json_t *schema = json_object_get(parser->root, "schema"), *value = NULL;
    if (json_integer_value(schema) > DESCRIPTION_SCHEMA)
        return refuse_key(parser, "schema", "this description is for a newer mazebench");
    const char *key = NULL;
    json_object_foreach(parser->root, key, value)
    {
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

/* These leave `into` as it is if the key is absent. */
static bool take_switch(const struct parser *parser, const char *key, bool *into)
{
    const json_t *value = json_object_get(parser->root, key);
    *into |= json_is_true(value);
    return !value || json_is_boolean(value) || refuse_key(parser, key, "expected true or false");
}

static bool is_whole_number(const json_t *value, uint32_t least, uint32_t most)
{
    return json_is_integer(value) && json_integer_value(value) >= least &&
           json_integer_value(value) <= most;
}

static bool take_number(const struct parser *parser, const char *key, uint32_t least, uint32_t most,
                        uint32_t *into)
{
    const json_t *value = json_object_get(parser->root, key);
    if (value && !is_whole_number(value, least, most))
        return refuse_key(parser, key, "expected a whole number from %u to %u", least, most);
    *into = value ? (uint32_t)json_integer_value(value) : *into;
    return true;
}

static bool take_text(const struct parser *parser, const char *key, char *into, size_t room)
{
    const json_t *value = json_object_get(parser->root, key);
    if (!value)
        return true;
    if (json_string_length(value) == 0 || json_string_length(value) >= room)
        return refuse_key(parser, key, "expected text in quotes, of 1 to %zu bytes", room - 1);
    memcpy(into, json_string_value(value), json_string_length(value));
    return true;
}

static bool take_choice(const struct parser *parser, const char *key, const char *const *names,
                        size_t count, size_t *into)
{
    const json_t *value = json_object_get(parser->root, key);
    *into = value ? index_among(json_string_value(value), names, count) : *into;
    if (*into < count)
        return true;
    struct buffer list = {0};
    for (size_t i = 0; i < count; i++)
        buffer_printf(&list, "%s\"%s\"", i == 0 ? "" : i + 1 < count ? ", " : " or ", names[i]);
    refuse_key(parser, key, "expected %s", buffer_text(&list));
    buffer_free(&list);
    return false;
}

/* Sets a bit in `seen` for each field. */
static bool take_header_line(const struct parser *parser, const char *line, unsigned *seen)
{
    static const char *const names[HEADER_FIELDS] = {
        "rows", "cols", "side", "start_row", "start_col", "goal_row", "goal_col"};
    struct problem *problem = parser->problem;
    if (!line || !line[strspn(line, " ")])
        return refuse_key(parser, "header", "each line must be text such as \"rows cols\"");
    for (size_t length = 0; *(line += strspn(line, " ")); line += length) {
        char word[40];
        length = strcspn(line, " ");
        snprintf(word, sizeof word, "%.*s", (int)length, line);
        size_t field = index_among(word, names, HEADER_FIELDS);
        if (field == HEADER_FIELDS)
            return refuse_key(parser, "header",
                              "'%s' is not rows, cols, side, start_row, start_col, goal_row or "
                              "goal_col",
                              word);
        if (*seen >> field & 1)
            return refuse_key(parser, "header", "%s comes twice", word);
        if (field <= HEADER_SIDE && *seen >> HEADER_START_ROW)
            return refuse_key(parser, "header", "the size must come before the start and the goal");
        *seen |= 1U << field;
        problem->field[problem->field_count++] = (uint8_t)field;
    }
    problem->ends_line[problem->field_count - 1] = true;
    return true;
}

static bool take_header(const struct parser *parser)
{
    const unsigned both = 1 << HEADER_ROWS | 1 << HEADER_COLS, side = 1 << HEADER_SIDE;
    struct problem *problem = parser->problem;
    const json_t *lines = json_object_get(parser->root, "header");
    unsigned seen = 0;
    if (!json_is_array(lines))
        return refuse_key(parser, "header", "expected a list of lines, such as [\"rows cols\"]");
    for (size_t i = 0; i < json_array_size(lines); i++)
        if (!take_header_line(parser, json_string_value(json_array_get(lines, i)), &seen))
            return false;
    unsigned size = seen & (both | side), ends = seen >> HEADER_START_ROW;
    if (seen != 0 && size != both && size != side)
        return refuse_key(parser, "header", "it needs rows and cols, or else side");
    if (ends != 0 && ends != 0xF)
        return refuse_key(parser, "header",
                          "it needs all of start_row, start_col, goal_row and goal_col, or none");
    if (seen == 0 && problem->framing != FRAMING_ONE)
        return refuse_key(parser, "header", "without a size, \"mazes\" must be \"one\"");
    problem->is_square = size != both;
    problem->ends = ends ? ENDS_IN_HEADER : ENDS_IN_CORNERS;
    return take_number(parser, "counted_from", 0, 1, &problem->counted_from) &&
           (ends || problem->counted_from == 0 ||
            refuse_key(parser, "counted_from", "the header gives no start or goal"));
}

static bool take_sides(const struct parser *parser)
{
    const json_t *sides = json_object_get(parser->root, "sides");
    const json_t *least = json_array_get(sides, 0), *most = json_array_get(sides, 1);
    if (json_array_size(sides) != 2 || !is_whole_number(most, 2, LARGEST_SIDE) ||
        !is_whole_number(least, 1, (uint32_t)json_integer_value(most)))
        return refuse_key(parser, "sides",
                          "expected the least and the greatest side, such as [1, 100]; the "
                          "greatest is from 2 to %d",
                          LARGEST_SIDE);
    parser->problem->least_side = (uint32_t)json_integer_value(least);
    parser->problem->most_side = (uint32_t)json_integer_value(most);
    return true;
}

static bool take_cells(const struct parser *parser)
{
    json_t *cells = json_object_get(parser->root, "cells"), *value = NULL;
    if (json_object_size(cells) == 0 || json_object_size(cells) > MOST_SYMBOLS)
        return refuse_key(parser, "cells",
                          "expected from 1 to %d symbols, such as {\".\": 1, \"#\": \"wall\"}",
                          MOST_SYMBOLS);
    const char *key = NULL;
    size_t count = 0;
    json_object_foreach(cells, key, value)
    {
        bool is_wall = json_is_string(value) && strcmp(json_string_value(value), "wall") == 0;
        if (strlen(key) != 1 || key[0] <= ' ' || key[0] > '~' || strchr(",;\"", key[0]))
            return refuse_key(parser, "cells",
                              "'%.20s' is not one ASCII character other than a blank, a comma, a "
                              "semicolon or a double quote",
                              key);
        if (!is_wall && !is_whole_number(value, 0, SOLVER_MAX_COST))
            return refuse_key(parser, "cells", "'%s' must be \"wall\" or a cost from 0 to %d", key,
                              SOLVER_MAX_COST);
        uint8_t cost = (uint8_t)json_integer_value(value);
        parser->problem->symbol[count] = key[0];
        parser->problem->cost[count++] = is_wall ? SOLVER_WALL : cost == 0 ? SOLVER_ZERO : cost;
    }
    return true;
}

static bool has_cost(const struct problem *problem, uint8_t cost)
{
    return memchr(problem->cost, cost, strlen(problem->symbol)) != NULL;
}

static bool take_end(const struct parser *parser, const char *key, char *into)
{
    const struct problem *problem = parser->problem;
    const json_t *value = json_object_get(parser->root, key);
    if (!value)
        return problem->ends != ENDS_MARKED ||
               refuse_key(parser, key, "this key is missing, and \"marked\" needs it");
    const char *found = json_string_length(value) == 1
                            ? strchr(problem->symbol, json_string_value(value)[0])
                            : NULL;
    if (!found || problem->cost[found - problem->symbol] == SOLVER_WALL)
        return refuse_key(parser, key, "expected one of the symbols in \"cells\" that is no wall");
    if (problem->ends != ENDS_MARKED &&
        memchr(problem->cost, problem->cost[found - problem->symbol],
               (size_t)(found - problem->symbol)))
        return refuse_key(parser, key,
                          "an earlier symbol has the same cost; if '%c' marks the %s, add "
                          "\"marked\": true",
                          *found, key);
    *into = *found;
    return true;
}

static bool take_ends(const struct parser *parser)
{
    struct problem *problem = parser->problem;
    bool is_marked = false;
    if (!take_switch(parser, "marked", &is_marked))
        return false;
    if (is_marked && problem->ends == ENDS_IN_HEADER)
        return refuse_key(parser, "marked", "the header already gives the start and the goal");
    problem->ends = is_marked ? ENDS_MARKED : problem->ends;
    if (!take_end(parser, "start", &problem->start) || !take_end(parser, "goal", &problem->goal))
        return false;
    if (is_marked && problem->start == problem->goal)
        return refuse_key(parser, "goal", "it needs another mark than the start's");
    if (problem->has_several_starts && !is_marked)
        return refuse_key(parser, "several_starts", "it needs \"marked\": true");
    for (size_t i = 0; problem->symbol[i]; i++)
        if (problem->cost[i] != SOLVER_WALL &&
            (!is_marked ||
             (problem->symbol[i] != problem->start && problem->symbol[i] != problem->goal)))
            return true;
    return refuse_key(parser, "cells", "it needs a symbol that is neither a wall nor a mark");
}

static size_t count_in(const char *text, const char *part)
{
    size_t count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static bool check_template(const struct parser *parser, const char *key, const char *text)
{
    size_t fields = count_in(text, CASE_FIELD);
    if (text == parser->problem->answer)
        fields += count_in(text, COST_FIELD) + count_in(text, MOVES_FIELD);
    if (count_in(text, "{") != fields)
        return refuse_key(parser, key, "a { must open %s",
                          text == parser->problem->answer
                              ? "{cost}, {moves} or {case}; {transcript} stands alone"
                              : "{case}, the only field that this text may hold");
    for (const char *at = text; (at = strchr(at, '{')); at++)
        if (strchr(at, '}')[1] == '{' || isdigit((unsigned char)strchr(at, '}')[1]))
            return refuse_key(
                parser, key,
                "a digit or another field follows a field, so a number would have no end");
    for (size_t length = 0; *text; text += length + (text[length] == '\n')) {
        length = strcspn(text, "\n");
        if (length > LONGEST_ANSWER_LINE)
            return refuse_key(parser, key, "a line is over %d bytes", LONGEST_ANSWER_LINE);
        if (length > 0 && text[length - 1] == ' ')
            return refuse_key(parser, key, "a line ends in a blank, which output need not have");
        for (size_t i = 0; i < length; i++)
            if ((unsigned char)text[i] < ' ')
                return refuse_key(parser, key, "it holds a control character other than \\n");
        if (memmem(text, length, MOVES_FIELD, strlen(MOVES_FIELD)) && length != strlen(MOVES_FIELD))
            return refuse_key(parser, key, "{moves} needs a line of its own");
    }
    return true;
}

static bool check_answer(const struct parser *parser)
{
    const struct problem *problem = parser->problem;
    bool is_transcript = strcmp(problem->answer, TRANSCRIPT_FIELD) == 0;
    size_t costs = count_in(problem->answer, COST_FIELD),
           moves = count_in(problem->answer, MOVES_FIELD);
    if (problem->has_several_starts && (is_transcript || moves > 0))
        return refuse_key(parser, "several_starts",
                          "the answer must then be a cost, with no route");
    if (is_transcript && (problem->start_cost != START_LESS_ONE || has_cost(problem, SOLVER_ZERO) ||
                          problem->unreachable[0]))
        return refuse_key(parser, "answer",
                          "{transcript} needs \"start_cost\": \"less-one\" and no cost of 0, and "
                          "has its own words for \"unreachable\"");
    if (is_transcript)
        return true;
    if (!check_template(parser, "answer", problem->answer) ||
        !check_template(parser, "unreachable", problem->unreachable))
        return false;
    if (costs > 1 || moves > 1 || costs + moves == 0)
        return refuse_key(parser, "answer", "it needs {cost}, {moves} or both, once each");
    return !has_cost(problem, SOLVER_WALL) || problem->is_connected || problem->unreachable[0] ||
           refuse_key(
               parser, "unreachable",
               "this key is missing: say what to print when walls leave no route, or promise "
               "one with \"connected\": true");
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

static bool is_plain_name(const char *name, size_t room)
{
    size_t length = 0;
    while (name && (isalnum((unsigned char)name[length]) ||
                    (length > 0 && name[length] && strchr("._-+", name[length]))))
        length++;
    return length > 0 && length < room && !name[length];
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
    json_object_foreach(languages, name, value)
    {
        int known = !!json_object_get(value, "seconds") + !!json_object_get(value, "memory_mib") +
                    !!json_object_get(value, "stack_mib");
        if (!is_plain_name(name, sizeof into->language) || !json_is_object(value) ||
            json_object_size(value) != (size_t)known)
            return refuse_key(parser, "languages", "'%.20s': %s", name, wanted);
        memcpy(into->language, name, strlen(name));
        if (!take_limits(&(struct parser){parser->file, value, parser->problem, parser->error},
                         &into++->limits))
            return false;
    }
    return true;
}

static bool take_free_format(const struct parser *parser)
{
    struct problem *problem = parser->problem;
    const json_t *files = json_object_get(parser->root, "input_files");
    bool is_sound = !files || (json_is_array(files) && json_array_size(files) <= MOST_INPUT_FILES);
    for (size_t i = 0; is_sound && i < json_array_size(files); i++) {
        const char *name = json_string_value(json_array_get(files, i));
        if ((is_sound = is_plain_name(name, sizeof problem->input_file[i])))
            memcpy(problem->input_file[i], name, strlen(name));
    }
    if (!is_sound)
        return refuse_key(
            parser, "input_files",
            "expected a list of up to %d short file names with no folder, such as [\"input.txt\"]",
            MOST_INPUT_FILES);
    return take_switch(parser, "answer_anywhere", &problem->has_answer_anywhere) &&
           (!problem->has_answer_anywhere ||
            (problem->framing == FRAMING_ONE && strcmp(problem->answer, COST_FIELD) == 0 &&
             (problem->is_connected || !has_cost(problem, SOLVER_WALL))) ||
            refuse_key(
                parser, "answer_anywhere",
                "it needs \"mazes\": \"one\", the answer \"{cost}\", and a route in every maze"));
}

static bool take_keys(const struct parser *parser)
{
    static const char *const framings[] = {"one", "until-end", "until-zero", "counted"};
    static const char *const start_costs[] = {"none", "whole", "less-one"};
    struct problem *problem = parser->problem;
    size_t framing = 0, start_cost = START_NONE;
    if (!check_keys(parser) ||
        !take_choice(parser, "mazes", framings, COUNT_OF(framings), &framing) ||
        !take_choice(parser, "start_cost", start_costs, COUNT_OF(start_costs), &start_cost))
        return false;
    problem->framing = (enum framing)framing;
    problem->start_cost = (enum start_cost)start_cost;
    return take_text(parser, "summary", problem->summary, sizeof problem->summary) &&
           take_header(parser) && take_sides(parser) && take_cells(parser) &&
           take_switch(parser, "spaced", &problem->is_spaced) &&
           take_switch(parser, "square", &problem->is_square) &&
           take_switch(parser, "connected", &problem->is_connected) &&
           take_switch(parser, "several_starts", &problem->has_several_starts) &&
           take_ends(parser) &&
           take_text(parser, "answer", problem->answer, sizeof problem->answer) &&
           take_text(parser, "unreachable", problem->unreachable, sizeof problem->unreachable) &&
           check_answer(parser) && take_limits(parser, &problem->limits) &&
           take_languages(parser) && take_free_format(parser);
}

bool parse_description(const char *name, const char *text, struct problem *problem,
                       struct error *error)
{
    const char *base = strrchr(name, '/') ? strrchr(name, '/') + 1 : name;
    char shown[sizeof problem->name];
    utf8_printable(shown, sizeof shown, base, strlen(base) - (ends_with(base, ".json") ? 5 : 0));
    memset(problem, 0, sizeof *problem);
    memcpy(problem->name, shown, strlen(shown));
    json_error_t cause;
    json_t *root = json_loads(text, JSON_REJECT_DUPLICATES | JSON_DECODE_ANY, &cause);
    if (!root)
        return error_set(error, "%s:%d:%d: not JSON: %s", name, cause.line, cause.column,
                         cause.text);
    bool is_good = json_is_object(root)
                       ? take_keys(&(struct parser){name, root, problem, error})
                       : error_set(error, "%s: a description is one JSON object, in braces", name);
    json_decref(root);
    if (is_good) {
        complete_problem(problem);
        problem->description = xstrdup(text);
    }
    return is_good;
}

bool read_description(const char *path, struct problem *problem, struct error *error)
{
    struct buffer text = {0};
    bool is_read = read_text(path, MOST_BYTES, &text, error);
    if (is_read && text.length > MOST_BYTES)
        is_read = error_set(error, "%s: too long for a description: the limit is 64 KiB", path);
    else if (is_read && strlen(buffer_text(&text)) != text.length)
        is_read = error_set(
            error, "%s: zero bytes: this is not text, or is UTF-16 without a byte-order mark",
            path);
    is_read = is_read && parse_description(path, buffer_text(&text), problem, error);
    buffer_free(&text);
    return is_read;
}
