/* The keys that say what a maze's cells hold, and where its ends are. */
#include "maze/problem/description.h"

static void take_symbols(const struct parser *parser)
{
    json_t *cells = given(parser, "cells"), *value = NULL;
    if (!cells)
        refuse_key(parser, "cells", "this key is missing");
    if (json_object_size(cells) == 0 || json_object_size(cells) > MOST_SYMBOLS)
        refuse_key(parser, "cells",
                   "expected from 1 to %d symbols, such as {\".\": 1, \"#\": \"wall\"}",
                   MOST_SYMBOLS);
    const char *key = NULL;
    size_t count = 0;
    json_object_foreach (cells, key, value) {
        const char *word = json_is_string(value) ? json_string_value(value) : "";
        bool is_wall = strcmp(word, "wall") == 0, is_open = strcmp(word, "open") == 0;
        if (strlen(key) != 1 || key[0] <= ' ' || key[0] > '~' || strchr(",;\"", key[0]))
            refuse_key(parser, "cells",
                       "'%.20s' is not one ASCII character other than a blank, a comma, a "
                       "semicolon or a double quote",
                       key);
        if (is_open && given(parser, "answer"))
            refuse_key(parser, "cells", "'%s' is \"open\", but \"answer\" needs its cost", key);
        if (!is_wall && !is_open && !is_whole_number(value, 0, SOLVER_MAX_COST))
            refuse_key(parser, "cells", "'%s' must be \"wall\", \"open\" or a cost from 0 to %d",
                       key, SOLVER_MAX_COST);
        uint8_t cost = is_open ? 1 : (uint8_t)json_integer_value(value);
        parser->problem->symbol[count] = key[0];
        parser->problem->cost[count++] = is_wall ? SOLVER_WALL : cost == 0 ? SOLVER_ZERO : cost;
    }
}

static void take_values(const struct parser *parser)
{
    struct problem *problem = parser->problem;
    struct span range;
    if (given(parser, "cells"))
        refuse_key(parser, "values", "it stands in place of \"cells\": give one of them");
    if (given(parser, "answer"))
        refuse_key(parser, "values",
                   "\"answer\" needs the costs in \"cells\"; leave it out, and use a reference");
    if (!read_range(given(parser, "values"), -MAX_VALUE, MAX_VALUE, &range))
        refuse_key(parser, "values",
                   "expected the least and the greatest value, such as [-1, 1], up to "
                   "2,000,000,000 in size");
    if (given(parser, "marked") || given(parser, "start") || given(parser, "goal"))
        refuse_key(parser, "values",
                   "\"marked\", \"start\" and \"goal\" need symbols; \"counts\" can name a value");
    problem->has_values = true;
    problem->least_value = (int32_t)range.least;
    problem->most_value = (int32_t)range.most;
    problem->symbol[0] = '.';
    problem->cost[0] = 1;
}

static bool is_symbol(const struct problem *problem, const char *text)
{
    return text && strlen(text) == 1 && strchr(problem->symbol, *text);
}

static char take_end(const struct parser *parser, const char *key)
{
    const struct problem *problem = parser->problem;
    const char *text = json_string_value(given(parser, key));
    if (!given(parser, key) && problem->ends == ENDS_MARKED)
        refuse_key(parser, key, "this key is missing, and \"marked\" needs it");
    if (!given(parser, key))
        return 0;
    if (!is_symbol(problem, text) || is_wall_code(problem, *text))
        refuse_key(parser, key, "expected one of the symbols in \"cells\" that is no wall");
    size_t index = strcspn(problem->symbol, text);
    if (problem->ends != ENDS_MARKED && memchr(problem->cost, problem->cost[index], index))
        refuse_key(parser, key,
                   "an earlier symbol has the same cost; if '%c' marks the %s, add "
                   "\"marked\": true",
                   *text, key);
    return *text;
}

static void take_ends(const struct parser *parser)
{
    struct problem *problem = parser->problem;
    bool is_marked = take_switch(parser, "marked"), has_goal = given(parser, "goal");
    if (is_marked && problem->ends == ENDS_IN_HEADER)
        refuse_key(parser, "marked", "the header already gives the start and the goal");
    bool needs_ends = given(parser, "answer") || is_marked || problem->is_connected;
    if (problem->ends == ENDS_IN_CORNERS && !needs_ends) {
        problem->lacks_start = !given(parser, "start") && !has_goal;
        problem->lacks_goal = !has_goal;
    }
    if (problem->lacks_goal && (problem->is_connected || has_goal))
        refuse_key(parser, problem->is_connected ? "connected" : "goal", "the input gives no goal");
    if (!given(parser, "answer") && is_marked && (problem->has_several_starts || !has_goal))
        refuse_key(parser, "marked",
                   "it needs one start and one goal; \"counts\" can say how often any "
                   "symbol occurs, as in {\"A\": [1, 1]}");
    problem->ends = is_marked ? ENDS_MARKED : problem->ends;
    problem->start = take_end(parser, "start");
    problem->goal = take_end(parser, "goal");
    if (is_marked && problem->start == problem->goal)
        refuse_key(parser, "goal", "it needs another mark than the start's");
    if (problem->ends_may_coincide && problem->start && problem->goal &&
        problem->start != problem->goal)
        refuse_key(parser, "ends_may_coincide", "the start and the goal hold different symbols");
    if (problem->has_several_starts && !is_marked)
        refuse_key(parser, "several_starts", "it needs \"marked\": true");
    for (size_t i = 0; problem->symbol[i]; i++)
        if (problem->cost[i] != SOLVER_WALL && !is_mark(problem, problem->symbol[i]))
            return;
    refuse_key(parser, "cells", "it needs a symbol that is neither a wall nor a mark");
}

/* Returns the one that is listed already, if there is one; or NULL if the list is full. */
static struct content *list_content(struct problem *problem, int32_t code)
{
    for (struct content *known = problem->content; known < end_of_contents(problem); known++)
        if (known->code == code)
            return known;
    if (problem->content_count == MOST_SYMBOLS)
        return NULL;
    struct content *added = &problem->content[problem->content_count++];
    *added = (struct content){code, 0, ANY_COUNT, !problem->has_border};
    return added;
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
}

static struct content *find_content(const struct parser *parser, const char *key, const char *text)
{
    struct problem *problem = parser->problem;
    char *end = NULL;
    int64_t code = problem->has_values ? strtoll(text, &end, 10) : *text;
    bool is_in_range = code >= problem->least_value && code <= problem->most_value;
    if (problem->has_values && (end == text || *end || !is_in_range))
        refuse_key(parser, key, "'%.20s' is not one of the \"values\"", text);
    if (!problem->has_values && !is_symbol(problem, text))
        refuse_key(parser, key, "'%.20s' is not one of the symbols in \"cells\"", text);
    struct content *content = list_content(problem, (int32_t)code);
    if (!content)
        refuse_key(parser, key, "it names too many values");
    return content;
}

static void take_count(const struct parser *parser, const char *name, const json_t *range)
{
    enum { LARGEST_COUNT = 400000000 };
    const json_t *least = json_array_get(range, 0), *most = json_array_get(range, 1);
    struct content *content = find_content(parser, "counts", name);
    if (json_array_size(range) != 2 ||
        !(json_is_null(least) || is_whole_number(least, 0, LARGEST_COUNT)) ||
        !(json_is_null(most) || is_whole_number(most, json_integer_value(least), LARGEST_COUNT)))
        refuse_key(parser, "counts",
                   "'%s' needs [least, greatest], such as [1, 1], or [1, null] for no upper bound",
                   name);
    if (!is_mark(parser->problem, content->code)) {
        content->least = (uint32_t)json_integer_value(least);
        content->most = json_is_null(most) ? ANY_COUNT : (uint32_t)json_integer_value(most);
    } else if (json_integer_value(least) != 1 || json_integer_value(most) != 1) {
        refuse_key(parser, "counts", "'%s' marks an end, so it occurs once", name);
    }
}

/* Symbols may be given as one text or as a list, and values as a list. */
static void take_border(const struct parser *parser)
{
    const json_t *border = given(parser, "border");
    const char *symbols = parser->problem->has_values ? NULL : json_string_value(border);
    size_t count = symbols ? strlen(symbols) : json_array_size(border);
    if (border && count == 0)
        refuse_key(parser, "border",
                   parser->problem->has_values
                       ? "expected a list of values, such as [0]"
                       : "expected the symbols that it may hold, such as \"#\"");
    for (size_t i = 0; i < count; i++) {
        const json_t *item = json_array_get(border, i);
        struct words code = json_is_integer(item) ? words_of("%lld", json_integer_value(item))
                                                  : words_of("%c", symbols ? symbols[i] : 0);
        const char *text = json_is_string(item) ? json_string_value(item) : code.text;
        find_content(parser, "border", text)->suits_border = true;
    }
}

/* Lower is plainer: unbounded before bounded, open before a wall, and then the cheaper. */
static int rank_as_ground(const struct problem *problem, const struct content *content)
{
    const char *symbol = problem->symbol;
    int cost = problem->has_values ? 1 : problem->cost[strchr(symbol, content->code) - symbol];
    return (content->most != ANY_COUNT) * 100 + (cost == SOLVER_WALL ? 50 : cost % SOLVER_ZERO);
}

static void put_ground_first(struct problem *problem)
{
    const struct content *best = problem->content;
    FOR_EACH (at, problem->content, problem->content_count)
        best = rank_as_ground(problem, at) < rank_as_ground(problem, best) ? at : best;
    struct content ground = *best;
    memmove(problem->content + 1, problem->content,
            (size_t)(best - problem->content) * sizeof ground);
    problem->content[0] = ground;
}

/* An end that is no mark stands on an ordinary cell, which the other promises must allow. */
static void check_end_cell(const struct parser *parser, const char *key, char symbol)
{
    const struct problem *problem = parser->problem;
    bool is_corner = problem->ends == ENDS_IN_CORNERS;
    FOR_EACH (at, problem->content, problem->content_count)
        if (suits_end(problem, at, symbol) && at->most > 0 && (at->suits_border || !is_corner))
            return;
    refuse_key(parser, problem->has_border && is_corner ? "border" : "counts",
               "it leaves nothing for the %s%s to stand on", key,
               is_corner ? " in the corner" : "");
}

void take_cells(const struct parser *parser)
{
    struct problem *problem = parser->problem;
    if (given(parser, "values"))
        take_values(parser);
    else
        take_symbols(parser);
    problem->is_spaced = take_switch(parser, "spaced");
    problem->is_connected = take_switch(parser, "connected");
    problem->has_several_starts = take_switch(parser, "several_starts");
    take_ends(parser);
    problem->has_border = given(parser, "border");
    list_contents(problem);
    json_t *counts = given(parser, "counts"), *range = NULL;
    const char *name = NULL;
    if (counts && !json_is_object(counts))
        refuse_key(parser, "counts", "expected an object such as {\"S\": [1, 1]}");
    json_object_foreach (counts, name, range)
        take_count(parser, name, range);
    take_border(parser);
    put_ground_first(problem);
    if (problem->ends != ENDS_MARKED && !problem->lacks_start)
        check_end_cell(parser, "start", problem->start);
    if (problem->ends != ENDS_MARKED && !problem->lacks_goal)
        check_end_cell(parser, "goal", problem->goal);
}
