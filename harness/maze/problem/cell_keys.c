/* The keys that say what a maze's cells hold, and where its ends are. */
#include "maze/problem/keys.h"

enum { LARGEST_VALUE = 2000000000 };

static bool take_symbols(const struct parser *parser)
{
    json_t *cells = json_object_get(parser->root, "cells"), *value = NULL;
    if (json_object_size(cells) == 0 || json_object_size(cells) > MOST_SYMBOLS)
        return refuse_key(parser, "cells",
                          "expected from 1 to %d symbols, such as {\".\": 1, \"#\": \"wall\"}",
                          MOST_SYMBOLS);
    const char *key = NULL;
    size_t count = 0;
    json_object_foreach (cells, key, value) {
        bool is_wall = json_is_string(value) && strcmp(json_string_value(value), "wall") == 0;
        bool is_open = json_is_string(value) && strcmp(json_string_value(value), "open") == 0;
        if (strlen(key) != 1 || key[0] <= ' ' || key[0] > '~' || strchr(",;\"", key[0]))
            return refuse_key(parser, "cells",
                              "'%.20s' is not one ASCII character other than a blank, a comma, a "
                              "semicolon or a double quote",
                              key);
        if (is_open && has_key(parser, "answer"))
            return refuse_key(parser, "cells", "'%s' is \"open\", but \"answer\" needs its cost",
                              key);
        if (!is_wall && !is_open && !is_whole_number(value, 0, SOLVER_MAX_COST))
            return refuse_key(parser, "cells",
                              "'%s' must be \"wall\", \"open\" or a cost from 0 to %d", key,
                              SOLVER_MAX_COST);
        uint8_t cost = is_open ? 1 : (uint8_t)json_integer_value(value);
        parser->problem->symbol[count] = key[0];
        parser->problem->cost[count++] = is_wall ? SOLVER_WALL : cost == 0 ? SOLVER_ZERO : cost;
    }
    return true;
}

static bool take_values(const struct parser *parser)
{
    struct problem *problem = parser->problem;
    const json_t *range = json_object_get(parser->root, "values");
    const json_t *least = json_array_get(range, 0), *most = json_array_get(range, 1);
    if (has_key(parser, "cells") || has_key(parser, "answer"))
        return refuse_key(
            parser, "values",
            has_key(parser, "cells")
                ? "it stands in place of \"cells\": give one of them"
                : "\"answer\" needs the costs in \"cells\"; leave it out, and use a reference");
    if (json_array_size(range) != 2 || !is_whole_number(most, -LARGEST_VALUE, LARGEST_VALUE) ||
        !is_whole_number(least, -LARGEST_VALUE, json_integer_value(most)))
        return refuse_key(parser, "values",
                          "expected the least and the greatest value, such as [-1, 1], up to "
                          "2,000,000,000 in size");
    if (has_key(parser, "marked") || has_key(parser, "start") || has_key(parser, "goal"))
        return refuse_key(
            parser, "values",
            "\"marked\", \"start\" and \"goal\" need symbols; \"counts\" can name a value");
    problem->has_values = true;
    problem->least_value = (int32_t)json_integer_value(least);
    problem->most_value = (int32_t)json_integer_value(most);
    problem->symbol[0] = '.';
    problem->cost[0] = 1;
    return true;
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
    if (!has_key(parser, "answer") && problem->ends == ENDS_IN_CORNERS && !is_marked &&
        !problem->is_connected) {
        problem->lacks_start = !has_key(parser, "start") && !has_key(parser, "goal");
        problem->lacks_goal = !has_key(parser, "goal");
    }
    if (problem->lacks_goal && (problem->is_connected || has_key(parser, "goal")))
        return refuse_key(parser, problem->is_connected ? "connected" : "goal",
                          "the input gives no goal");
    if (!has_key(parser, "answer") && is_marked &&
        (problem->has_several_starts || !has_key(parser, "goal")))
        return refuse_key(parser, "marked",
                          "it needs one start and one goal; \"counts\" can say how often any "
                          "symbol occurs, as in {\"A\": [1, 1]}");
    problem->ends = is_marked ? ENDS_MARKED : problem->ends;
    if (!take_end(parser, "start", &problem->start) || !take_end(parser, "goal", &problem->goal))
        return false;
    if (is_marked && problem->start == problem->goal)
        return refuse_key(parser, "goal", "it needs another mark than the start's");
    if (problem->ends_may_coincide && problem->start && problem->goal &&
        problem->start != problem->goal)
        return refuse_key(parser, "ends_may_coincide",
                          "the start and the goal hold different symbols");
    if (problem->has_several_starts && !is_marked)
        return refuse_key(parser, "several_starts", "it needs \"marked\": true");
    for (size_t i = 0; problem->symbol[i]; i++)
        if (problem->cost[i] != SOLVER_WALL && !is_mark(problem, problem->symbol[i]))
            return true;
    return refuse_key(parser, "cells", "it needs a symbol that is neither a wall nor a mark");
}

/* Returns the one that is listed already, if there is one; or NULL if the list is full. */
static struct content *list_content(struct problem *problem, int32_t code)
{
    for (struct content *known = problem->content; known < end_of_contents(problem); known++)
        if (known->code == code)
            return known;

    if (problem->content_count == MOST_SYMBOLS)
        return NULL;
    problem->content[problem->content_count] =
        (struct content){code, 0, ANY_COUNT, !problem->has_border};
    return &problem->content[problem->content_count++];
}

static void list_contents(struct problem *problem)
{
    enum { PLAIN_VALUES = 12 };
    int64_t plain = plainest_between(problem->least_value, problem->most_value);
    for (int64_t step = 0; problem->has_values && step <= 2 * (int64_t)PLAIN_VALUES; step++) {
        int64_t value = plain + (step % 2 ? (step + 1) / 2 : -step / 2);
        if (value >= problem->least_value && value <= problem->most_value)
            list_content(problem, (int32_t)value);
    }
    for (int i = 0; problem->has_values && i < 2; i++)
        list_content(problem, i ? problem->most_value : problem->least_value);
    for (size_t i = 0; !problem->has_values && problem->symbol[i]; i++)
        if (!is_mark(problem, problem->symbol[i]))
            list_content(problem, problem->symbol[i]);
    if (problem->ends != ENDS_MARKED)
        return;
    struct content *mark = &problem->content[problem->content_count];
    mark[0] = (struct content){problem->start, 1, problem->has_several_starts ? ANY_COUNT : 1,
                               !problem->has_border};
    mark[1] = (struct content){problem->goal, 1, 1, !problem->has_border};
    problem->mark_count = 2;
}

/* NULL after it has set the error. */
static struct content *find_content(const struct parser *parser, const char *key, const char *text)
{
    struct problem *problem = parser->problem;
    struct content *content = NULL;
    char *end = NULL;
    int64_t code = problem->has_values ? strtoll(text, &end, 10) : *text;
    if (problem->has_values &&
        (end == text || *end || code < problem->least_value || code > problem->most_value))
        refuse_key(parser, key, "'%.20s' is not one of the \"values\"", text);
    else if (!problem->has_values && (strlen(text) != 1 || !strchr(problem->symbol, *text)))
        refuse_key(parser, key, "'%.20s' is not one of the symbols in \"cells\"", text);
    else if (!(content = list_content(problem, (int32_t)code)))
        refuse_key(parser, key, "it names too many values");
    return content;
}

static bool take_count(const struct parser *parser, const char *name, const json_t *range)
{
    enum { LARGEST_COUNT = 400000000 };
    const json_t *least = json_array_get(range, 0), *most = json_array_get(range, 1);
    struct content *content = find_content(parser, "counts", name);
    if (!content)
        return false;
    if (json_array_size(range) != 2 ||
        !(json_is_null(least) || is_whole_number(least, 0, LARGEST_COUNT)) ||
        !(json_is_null(most) || is_whole_number(most, json_integer_value(least), LARGEST_COUNT)))
        return refuse_key(
            parser, "counts",
            "'%s' needs [least, greatest], such as [1, 1], or [1, null] for no upper bound", name);
    if (is_mark(parser->problem, content->code))
        return (json_integer_value(least) == 1 && json_integer_value(most) == 1) ||
               refuse_key(parser, "counts", "'%s' marks an end, so it occurs once", name);
    content->least = (uint32_t)json_integer_value(least);
    content->most = json_is_null(most) ? ANY_COUNT : (uint32_t)json_integer_value(most);
    return true;
}

/* Symbols may be given as one text or as a list, and values as a list. */
static bool take_border(const struct parser *parser)
{
    const json_t *border = json_object_get(parser->root, "border");
    const char *symbols = parser->problem->has_values ? NULL : json_string_value(border);
    size_t count = symbols ? strlen(symbols) : json_array_size(border);
    if (border && count == 0)
        return refuse_key(parser, "border",
                          parser->problem->has_values
                              ? "expected a list of values, such as [0]"
                              : "expected the symbols that it may hold, such as \"#\"");
    for (size_t i = 0; i < count; i++) {
        const json_t *item = json_array_get(border, i);
        char text[32] = {(char)(symbols ? symbols[i] : 0)};
        if (json_is_integer(item))
            snprintf(text, sizeof text, "%" JSON_INTEGER_FORMAT, json_integer_value(item));
        struct content *content =
            find_content(parser, "border", json_is_string(item) ? json_string_value(item) : text);
        if (!content)
            return false;
        content->suits_border = true;
    }
    return true;
}

/* Lower is plainer: unbounded before bounded, open before a wall, and then the cheaper. */
static int rank_as_ground(const struct problem *problem, const struct content *content)
{
    int cost = problem->has_values
                   ? 1
                   : problem->cost[strchr(problem->symbol, content->code) - problem->symbol];
    return (content->most != ANY_COUNT) * 100 + (cost == SOLVER_WALL ? 50 : cost % SOLVER_ZERO);
}

static void put_ground_first(struct problem *problem)
{
    size_t best = 0;
    for (size_t i = 1; i < problem->content_count; i++)
        if (rank_as_ground(problem, &problem->content[i]) <
            rank_as_ground(problem, &problem->content[best]))
            best = i;
    struct content ground = problem->content[best];
    memmove(problem->content + 1, problem->content, best * sizeof ground);
    problem->content[0] = ground;
}

/* An end that is no mark stands on an ordinary cell, which the other promises must allow. */
static bool check_end_cell(const struct parser *parser, const char *key, char symbol,
                           bool is_lacking)
{
    const struct problem *problem = parser->problem;
    bool is_possible = is_lacking || problem->ends == ENDS_MARKED;
    FOR_EACH (at, problem->content, problem->content_count)
        is_possible |= (symbol ? at->code == symbol : !is_wall_code(problem, at->code)) &&
                       at->most > 0 && (at->suits_border || problem->ends != ENDS_IN_CORNERS);
    return is_possible ||
           refuse_key(parser,
                      problem->has_border && problem->ends == ENDS_IN_CORNERS ? "border" : "counts",
                      "it leaves nothing for the %s%s to stand on", key,
                      problem->ends == ENDS_IN_CORNERS ? " in the corner" : "");
}

bool take_cells(const struct parser *parser)
{
    struct problem *problem = parser->problem;
    if (!has_key(parser, "cells") && !has_key(parser, "values"))
        return refuse_key(parser, "cells", "this key is missing");
    if (!(has_key(parser, "values") ? take_values(parser) : take_symbols(parser)) ||
        !take_switch(parser, "spaced", &problem->is_spaced) ||
        !take_switch(parser, "connected", &problem->is_connected) ||
        !take_switch(parser, "several_starts", &problem->has_several_starts) || !take_ends(parser))
        return false;
    problem->has_border = has_key(parser, "border");
    list_contents(problem);
    json_t *counts = json_object_get(parser->root, "counts"), *range = NULL;
    const char *name = NULL;
    if (counts && !json_is_object(counts))
        return refuse_key(parser, "counts", "expected an object such as {\"S\": [1, 1]}");
    json_object_foreach (counts, name, range)
        if (!take_count(parser, name, range))
            return false;
    if (!take_border(parser))
        return false;
    put_ground_first(problem);
    return check_end_cell(parser, "start", problem->start, problem->lacks_start) &&
           check_end_cell(parser, "goal", problem->goal, problem->lacks_goal);
}
