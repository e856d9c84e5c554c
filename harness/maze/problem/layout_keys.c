/* The keys that say where the numbers of an input stand. */
#include "maze/problem/keys.h"

enum { LARGEST_SIDE = 20000, LARGEST_COUNT = 100000000 };
#define LARGEST_NUMBER 1000000000000000000

/* MOST_FIELDS if there is none. */
static size_t field_named(const struct problem *problem, const char *word)
{
    for (size_t field = 0; word && field < HEADER_FIELDS + problem->number_count; field++)
        if (strcmp(field_name(problem, field), word) == 0)
            return field;
    return MOST_FIELDS;
}

static bool take_bound(const struct problem *problem, const json_t *value, struct bound *bound)
{
    size_t side = field_named(problem, json_string_value(value));
    *bound = (struct bound){side == HEADER_ROWS   ? BOUND_ROWS
                            : side == HEADER_COLS ? BOUND_COLS
                                                  : BOUND_FIXED,
                            json_integer_value(value)};
    return side < 2 || is_whole_number(value, -LARGEST_NUMBER, LARGEST_NUMBER);
}

static bool take_numbers(const struct parser *parser)
{
    struct problem *problem = parser->problem;
    json_t *numbers = json_object_get(parser->root, "numbers"), *range = NULL;
    const char *name = NULL;
    if (numbers && (!json_is_object(numbers) || json_object_size(numbers) > MOST_NUMBERS))
        return refuse_key(parser, "numbers",
                          "expected up to %d ranges, such as {\"turns\": [1, 10]}", MOST_NUMBERS);
    json_object_foreach (numbers, name, range) {
        struct number *number = &problem->number[problem->number_count++];
        if (!is_plain_name(name, "_", sizeof number->name) ||
            field_named(problem, name) < HEADER_FIELDS)
            return refuse_key(
                parser, "numbers",
                "'%.30s' is not a short name of letters, digits and _, or it has a meaning already",
                name);
        memcpy(number->name, name, strlen(name));
        if (json_array_size(range) != 2 ||
            !take_bound(problem, json_array_get(range, 0), &number->least) ||
            !take_bound(problem, json_array_get(range, 1), &number->most))
            return refuse_key(parser, "numbers",
                              "'%s' needs [least, greatest]; each is a whole number up to 10^18 in "
                              "size, \"rows\" or \"cols\"",
                              name);
        if (!number->least.kind && !number->most.kind && number->least.value > number->most.value)
            return refuse_key(parser, "numbers", "the least value of '%s' is above its greatest",
                              name);
    }
    return true;
}

enum {
    SEEN_BOTH = 1 << HEADER_ROWS | 1 << HEADER_COLS,
    SEEN_SIDE = 1 << HEADER_SIDE,
    SEEN_START = 1 << HEADER_START_ROW | 1 << HEADER_START_COL,
    SEEN_GOAL = 1 << HEADER_GOAL_ROW | 1 << HEADER_GOAL_COL,
};

/* Adds to `count`, and sets a bit in `seen` for each field. */
static bool take_line(const struct parser *parser, const char *key, const char *line,
                      uint32_t *count, unsigned *seen)
{
    struct problem *problem = parser->problem;
    if (!line || !line[strspn(line, " ")])
        return refuse_key(parser, key, "each line must be text such as \"rows cols\"");
    for (int length = 0; *(line += strspn(line, " ")); line += length) {
        length = (int)strcspn(line, " ");
        AUTO char *word = xformat("%.*s", MIN(length, 39), line);
        size_t field = field_named(problem, word);
        if (field == MOST_FIELDS)
            return refuse_key(parser, key,
                              "'%s' is not rows, cols, side, start_row, start_col, goal_row, "
                              "goal_col or one of \"numbers\"",
                              word);
        if (*seen >> field & 1)
            return refuse_key(parser, key, "%s comes twice", word);
        if (field <= HEADER_SIDE &&
            (count == &problem->footer_count || *seen & (SEEN_START | SEEN_GOAL)))
            return refuse_key(parser, key,
                              "the size must come before the start, the goal and the cells");
        *seen |= 1U << field;
        problem->field[problem->field_count + problem->footer_count] = (uint8_t)field;
        ++*count;
    }
    problem->ends_line[problem->field_count + problem->footer_count - 1] = true;
    return true;
}

static bool take_lines(const struct parser *parser, const char *key, uint32_t *count,
                       unsigned *seen)
{
    const json_t *lines = json_object_get(parser->root, key);
    if (lines && !json_is_array(lines))
        return refuse_key(parser, key, "expected a list of lines, such as [\"rows cols\"]");
    for (size_t i = 0; i < json_array_size(lines); i++)
        if (!take_line(parser, key, json_string_value(json_array_get(lines, i)), count, seen))
            return false;
    return true;
}

static bool opens_with_size(const struct problem *problem)
{
    for (uint32_t i = 0; problem->field[i] > HEADER_SIDE; i++)
        if (problem->ends_line[i])
            return false;
    return true;
}

static bool check_size_fields(const struct parser *parser, unsigned seen)
{
    struct problem *problem = parser->problem;
    unsigned size = seen & (SEEN_BOTH | SEEN_SIDE);
    unsigned fixed = (unsigned)(problem->rows.least == problem->rows.most) << HEADER_ROWS |
                     (unsigned)(problem->cols.least == problem->cols.most) << HEADER_COLS;
    if (seen != 0 && size != SEEN_SIDE &&
        ((size | fixed) != SEEN_BOTH || problem->field_count == 0))
        return refuse_key(
            parser, "header",
            "it needs rows and cols, or else side; only a size that cannot vary may be left out");
    if (seen == 0 && problem->framing != FRAMING_ONE)
        return refuse_key(parser, "header", "without a size, \"mazes\" must be \"one\"");
    if (problem->framing == FRAMING_UNTIL_ZERO && !opens_with_size(problem))
        return refuse_key(parser, "header",
                          "with \"until-zero\", its first line must hold the size");
    problem->is_square = size == SEEN_SIDE || (seen == 0 && has_key(parser, "sides"));
    if (!take_switch(parser, "square", &problem->is_square))
        return false;
    return !problem->is_square ||
           memcmp(&problem->rows, &problem->cols, sizeof problem->rows) == 0 ||
           refuse_key(parser, "rows", "the grids are square, so give \"sides\"");
}

static bool check_other_fields(const struct parser *parser, unsigned seen)
{
    struct problem *problem = parser->problem;
    unsigned ends = seen & (SEEN_START | SEEN_GOAL);
    if (ends != 0 && ends != (SEEN_START | SEEN_GOAL) &&
        (ends != SEEN_START || has_key(parser, "answer")))
        return refuse_key(parser, problem->footer_count ? "footer" : "header",
                          "it needs all of start_row, start_col, goal_row and goal_col, or none; "
                          "without \"answer\", the start may stand alone");
    for (uint32_t i = 0; i < problem->number_count; i++)
        if (!(seen >> (HEADER_FIELDS + i) & 1))
            return refuse_key(parser, "numbers", "'%s' is in neither the header nor the footer",
                              problem->number[i].name);
    problem->ends = ends ? ENDS_IN_HEADER : ENDS_IN_CORNERS;
    problem->lacks_goal = ends == SEEN_START;
    return take_switch(parser, "ends_may_coincide", &problem->ends_may_coincide) &&
           (!problem->ends_may_coincide || (ends & SEEN_GOAL) ||
            refuse_key(parser, "ends_may_coincide",
                       "it needs a start and a goal in the header or the footer")) &&
           take_number(parser, "counted_from", 0, 1, &problem->counted_from) &&
           (ends || problem->counted_from == 0 ||
            refuse_key(parser, "counted_from", "the header gives no start or goal"));
}

static bool take_extent(const struct parser *parser, const char *key, struct extent *into)
{
    const json_t *range = json_object_get(parser->root, key);
    const json_t *least = json_array_get(range, 0), *most = json_array_get(range, 1);
    if (json_array_size(range) != 2 || !is_whole_number(most, 1, LARGEST_SIDE) ||
        !is_whole_number(least, 1, json_integer_value(most)))
        return refuse_key(parser, key,
                          range ? "expected the least and the greatest, such as [1, 100], up to %d"
                                : "this key is missing",
                          LARGEST_SIDE);
    *into =
        (struct extent){(uint32_t)json_integer_value(least), (uint32_t)json_integer_value(most)};
    return true;
}

static bool take_sizes(const struct parser *parser)
{
    struct problem *problem = parser->problem;
    bool are_apart = has_key(parser, "rows") || has_key(parser, "cols");
    if (are_apart && has_key(parser, "sides"))
        return refuse_key(parser, "sides",
                          "\"rows\" and \"cols\" stand in place of it: give one or the other");
    return take_extent(parser, are_apart ? "rows" : "sides", &problem->rows) &&
           take_extent(parser, are_apart ? "cols" : "sides", &problem->cols) &&
           (problem->rows.most * problem->cols.most > 1 ||
            refuse_key(parser, are_apart ? "cols" : "sides", "the greatest must be at least 2")) &&
           take_number(parser, "most_cells", MAX(2, problem->rows.least * problem->cols.least),
                       LARGEST_COUNT, &problem->most_cells);
}

bool take_layout(const struct parser *parser)
{
    struct problem *problem = parser->problem;
    size_t framing = 0;
    unsigned seen = 0;
    if (!take_choice(parser, "mazes", framing_names, COUNT_OF(framing_names), &framing) ||
        !take_number(parser, "most_mazes", 1, LARGEST_COUNT, &problem->most_mazes))
        return false;
    problem->framing = (enum framing)framing;
    if (runs_one_maze(problem) && problem->most_mazes > 1)
        return refuse_key(parser, "most_mazes", "\"mazes\" says that an input holds one");
    return take_numbers(parser) && take_lines(parser, "header", &problem->field_count, &seen) &&
           take_lines(parser, "footer", &problem->footer_count, &seen) && take_sizes(parser) &&
           check_size_fields(parser, seen) && check_other_fields(parser, seen);
}
