/* The keys that say where the numbers of an input stand. */
#include "maze/problem/description.h"

enum { LARGEST_COUNT = 100000000 };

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
    bound->kind = side == HEADER_ROWS ? BOUND_ROWS : side == HEADER_COLS ? BOUND_COLS : BOUND_FIXED;
    bound->value = json_integer_value(value);
    return bound->kind != BOUND_FIXED || is_whole_number(value, -MAX_NUMBER, MAX_NUMBER);
}

static void take_numbers(const struct parser *parser)
{
    struct problem *problem = parser->problem;
    json_t *numbers = given(parser, "numbers"), *range = NULL;
    const char *name = NULL;
    if (numbers && (!json_is_object(numbers) || json_object_size(numbers) > MOST_NUMBERS))
        refuse_key(parser, "numbers", "expected up to %d ranges, such as {\"turns\": [1, 10]}",
                   MOST_NUMBERS);
    json_object_foreach (numbers, name, range) {
        struct number *number = &problem->number[problem->number_count++];
        if (!is_plain_name(name, "_", sizeof number->name) ||
            field_named(problem, name) < HEADER_FIELDS)
            refuse_key(
                parser, "numbers",
                "'%.30s' is not a short name of letters, digits and _, or it has a meaning already",
                name);
        memcpy(number->name, name, strlen(name));
        if (json_array_size(range) != 2 ||
            !take_bound(problem, json_array_get(range, 0), &number->least) ||
            !take_bound(problem, json_array_get(range, 1), &number->most))
            refuse_key(parser, "numbers",
                       "'%s' needs [least, greatest]; each is a whole number up to 10^18 in "
                       "size, \"rows\" or \"cols\"",
                       name);
        if (!number->least.kind && !number->most.kind && number->least.value > number->most.value)
            refuse_key(parser, "numbers", "the least value of '%s' is above its greatest", name);
    }
}

/* How many of the rows and columns of the start and the goal it has. */
static int count_end_fields(const struct problem *problem)
{
    return has_field(problem, HEADER_START_ROW) + has_field(problem, HEADER_START_COL) +
           has_field(problem, HEADER_GOAL_ROW) + has_field(problem, HEADER_GOAL_COL);
}

static void take_line(const struct parser *parser, const char *key, const char *line)
{
    struct problem *problem = parser->problem;
    uint32_t *count = strcmp(key, "header") == 0 ? &problem->field_count : &problem->footer_count;
    if (!line || !line[strspn(line, " ")])
        refuse_key(parser, key, "each line must be text such as \"rows cols\"");
    for (int length = 0; *(line += strspn(line, " ")); line += length) {
        length = (int)strcspn(line, " ");
        struct words word = words_of("%.*s", MIN(length, 39), line);
        size_t field = field_named(problem, word.text);
        if (field == MOST_FIELDS)
            refuse_key(parser, key,
                       "'%s' is not rows, cols, side, start_row, start_col, goal_row, "
                       "goal_col or one of \"numbers\"",
                       word.text);
        if (has_field(problem, field))
            refuse_key(parser, key, "%s comes twice", word.text);
        if (field <= HEADER_SIDE && (count == &problem->footer_count || count_end_fields(problem)))
            refuse_key(parser, key, "the size must come before the start, the goal and the cells");
        problem->field[problem->field_count + problem->footer_count] = (uint8_t)field;
        ++*count;
    }
    problem->ends_line[problem->field_count + problem->footer_count - 1] = true;
}

static void take_lines(const struct parser *parser, const char *key)
{
    const json_t *lines = given(parser, key);
    if (lines && !json_is_array(lines))
        refuse_key(parser, key, "expected a list of lines, such as [\"rows cols\"]");
    for (size_t i = 0; i < json_array_size(lines); i++)
        take_line(parser, key, json_string_value(json_array_get(lines, i)));
}

static bool opens_with_size(const struct problem *problem)
{
    for (uint32_t i = 0; problem->field[i] > HEADER_SIDE; i++)
        if (problem->ends_line[i])
            return false;
    return true;
}

static void check_size_fields(const struct parser *parser)
{
    struct problem *problem = parser->problem;
    bool has_rows = has_field(problem, HEADER_ROWS), has_cols = has_field(problem, HEADER_COLS);
    bool has_side = has_field(problem, HEADER_SIDE),
         is_bare = problem->field_count + problem->footer_count == 0;
    bool knows_both = problem->field_count > 0 &&
                      (has_rows || problem->rows.least == problem->rows.most) &&
                      (has_cols || problem->cols.least == problem->cols.most);
    if (!is_bare && (has_side ? has_rows || has_cols : !knows_both))
        refuse_key(
            parser, "header",
            "it needs rows and cols, or else side; only a size that cannot vary may be left out");
    if (is_bare && problem->framing != FRAMING_ONE)
        refuse_key(parser, "header", "without a size, \"mazes\" must be \"one\"");
    if (problem->framing == FRAMING_UNTIL_ZERO && !opens_with_size(problem))
        refuse_key(parser, "header", "with \"until-zero\", its first line must hold the size");
    problem->is_square =
        take_switch(parser, "square") || has_side || (is_bare && given(parser, "sides"));
    if (problem->is_square && memcmp(&problem->rows, &problem->cols, sizeof problem->rows) != 0)
        refuse_key(parser, "rows", "the grids are square, so give \"sides\"");
}

static void check_other_fields(const struct parser *parser)
{
    struct problem *problem = parser->problem;
    int ends = count_end_fields(problem);
    problem->lacks_goal =
        ends == 2 && has_field(problem, HEADER_START_ROW) && has_field(problem, HEADER_START_COL);
    if (ends % 4 != 0 && (!problem->lacks_goal || given(parser, "answer")))
        refuse_key(parser, problem->footer_count ? "footer" : "header",
                   "it needs all of start_row, start_col, goal_row and goal_col, or none; "
                   "without \"answer\", the start may stand alone");
    for (uint32_t i = 0; i < problem->number_count; i++)
        if (!has_field(problem, HEADER_FIELDS + i))
            refuse_key(parser, "numbers", "'%s' is in neither the header nor the footer",
                       problem->number[i].name);
    problem->ends = ends ? ENDS_IN_HEADER : ENDS_IN_CORNERS;
    problem->ends_may_coincide = take_switch(parser, "ends_may_coincide");
    if (problem->ends_may_coincide && ends < 4)
        refuse_key(parser, "ends_may_coincide",
                   "it needs a start and a goal in the header or the footer");
    problem->counted_from = take_number(parser, "counted_from", 0, 1);
    if (problem->counted_from && !ends)
        refuse_key(parser, "counted_from", "the header gives no start or goal");
}

static struct extent take_extent(const struct parser *parser, const char *key)
{
    struct span range;
    if (!given(parser, key))
        refuse_key(parser, key, "this key is missing");
    if (!read_range(given(parser, key), 1, MAX_SIDE, &range))
        refuse_key(parser, key, "expected the least and the greatest, such as [1, 100], up to %d",
                   MAX_SIDE);
    return (struct extent){(uint32_t)range.least, (uint32_t)range.most};
}

static void take_sizes(const struct parser *parser)
{
    struct problem *problem = parser->problem;
    bool are_apart = given(parser, "rows") || given(parser, "cols");
    if (are_apart && given(parser, "sides"))
        refuse_key(parser, "sides",
                   "\"rows\" and \"cols\" stand in place of it: give one or the other");
    problem->rows = take_extent(parser, are_apart ? "rows" : "sides");
    problem->cols = take_extent(parser, are_apart ? "cols" : "sides");
    if (problem->rows.most * problem->cols.most < 2)
        refuse_key(parser, are_apart ? "cols" : "sides", "the greatest must be at least 2");
    uint32_t least_cells = MAX(2, problem->rows.least * problem->cols.least);
    problem->most_cells = take_number(parser, "most_cells", least_cells, LARGEST_COUNT);
}

void take_layout(const struct parser *parser)
{
    struct problem *problem = parser->problem;
    problem->framing =
        (enum framing)take_choice(parser, "mazes", framing_names, COUNT_OF(framing_names));
    problem->most_mazes = take_number(parser, "most_mazes", 1, LARGEST_COUNT);
    if (runs_one_maze(problem) && problem->most_mazes > 1)
        refuse_key(parser, "most_mazes", "\"mazes\" says that an input holds one");
    take_numbers(parser);
    take_lines(parser, "header");
    take_lines(parser, "footer");
    take_sizes(parser);
    check_size_fields(parser);
    check_other_fields(parser);
}
