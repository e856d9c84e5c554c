#include "maze/read/parts.h"

const char *scenario_map_path;

enum query_field { BUCKET, MAP, WIDTH, HEIGHT, START_X, START_Y, GOAL_X, GOAL_Y, LENGTH, FIELDS };

static const char *const query_field_names[FIELDS] = {
    "bucket", "map", "width", "height", "start x", "start y", "goal x", "goal y", "length"};

struct query_line {
    struct line whole, text[FIELDS];
    size_t count;
    uint32_t number[FIELDS];
    struct published published;
    bool has_size; /* version 0 has no width and no height */
};

/* A map's name may hold spaces, so a word after it that starts with no digit is more of it. */
static struct query_line split_query(struct line whole)
{
    struct query_line query = {.whole = whole};
    for (struct line rest = trim_line(whole), word; (word = split_word(&rest)).length > 0;) {
        bool is_number = strchr("0123456789+-", *word.text) && !memchr(word.text, 'm', word.length);
        if (query.count == MAP + 1 && !is_number)
            query.text[MAP].length = (size_t)(rest.text - query.text[MAP].text);
        else if (query.count++ < FIELDS)
            query.text[query.count - 1] = word;
    }
    return query;
}

/* Programs write a length in any notation, or as -1 for no route. */
static bool read_length(struct line text, struct published *published)
{
    AUTO char *copy = xformat("%.*s", (int)text.length, text.text);
    char *point = strchr(copy, '.'), *exponent = strpbrk(copy, "eE"), *end = NULL;
    published->length = strtod(copy, &end);
    if (point)
        published->last_place = pow(10, (exponent ? strtod(exponent + 1, NULL) : 0) -
                                            (double)strspn(point + 1, "0123456789"));
    return (size_t)(end - copy) == text.length;
}

static bool read_query_number(struct query_line *query, int field)
{
    struct line text = query->text[field];
    if (field == LENGTH)
        return read_length(text, &query->published);
    FOR_EACH (at, text.text, text.length) {
        if (*at < '0' || *at > '9')
            return false;
        if (query->number[field] <= MAZE_MAX_CELLS)
            query->number[field] = query->number[field] * 10 + (uint32_t)(*at - '0');
    }
    return true;
}

static bool refuse_field(struct reader *reader, const struct query_line *query, int field,
                         const char *cause)
{
    struct line text = query->text[field];
    return refuse_line(reader, column_at(query->whole, text.text), "bad query: %s '%s' %s",
                       query_field_names[field], printable_words(text.text, text.length).text,
                       cause);
}

static bool parse_query(struct reader *reader, struct query_line *query)
{
    query->has_size = reader->scenario.has_version || query->count != FIELDS - 2;
    if (query->has_size && query->count != FIELDS)
        return refuse_line(reader, 1,
                           "bad query: %zu field%s, expected 9: bucket, map, width, height, start "
                           "x and y, goal x and y, and length",
                           query->count, query->count == 1 ? "" : "s");
    if (!query->has_size) {
        memmove(query->text + START_X, query->text + WIDTH,
                (FIELDS - START_X) * sizeof *query->text);
        query->text[WIDTH].length = query->text[HEIGHT].length = 0;
    }
    for (int field = 0; field < FIELDS; field++) {
        const char *cause = field == LENGTH ? "is not a number" : "is not a whole number from 0";
        if (field != MAP && !read_query_number(query, field))
            return refuse_field(reader, query, field, cause);
    }
    return true;
}

static bool has_suffix(struct line text, const char *suffix)
{
    size_t length = strlen(suffix);
    return text.length >= length && memcmp(text.text + text.length - length, suffix, length) == 0;
}

static bool is_version(const struct query_line *query)
{
    struct line word = query->text[0];
    return query->count == 2 && word.length == strlen("version") && has_suffix(word, "ersion");
}

static bool is_skipped(const struct query_line *query)
{
    return query->count == 0 || is_version(query) || is_comment_line(query->whole);
}

/* "version 1" alone proves nothing: it may be a title above a maze. */
bool scenario_begins_at(struct reader *reader, struct line line)
{
    struct scenario *scenario = &reader->scenario;
    struct query_line query = split_query(line);
    scenario->has_version |= scenario->load && is_version(&query);
    if (!scenario->load || is_skipped(&query))
        return false;
    bool is_sound = parse_query(reader, &query), names_map = has_suffix(query.text[MAP], ".map");
    return scenario->has_begun = ends_with(reader->lines.name, ".scen") ||
                                 (is_sound && names_map) ||
                                 (scenario->has_version && (is_sound || names_map));
}

static const char *after_folders(const char *path)
{
    const char *name = path + strlen(path);
    while (name > path && name[-1] != '/' && name[-1] != '\\')
        name--;
    return name;
}

/* Published scenarios name a map from their own folder or the one above, or by folders that need
 * not exist here. */
static char *find_map(const char *scenario_path, const char *name)
{
    int folder = (int)(after_folders(scenario_path) - scenario_path);
    for (int above = 0; above < 2; above++) {
        char *path = xformat("%.*s%s%s", name[0] == '/' ? 0 : folder, scenario_path,
                             above ? "../" : "", name);
        if ((!above || after_folders(name) != name) && access(path, F_OK) == 0)
            return path;
        free(path);
    }
    return xformat("%.*s%s", folder, scenario_path, after_folders(name));
}

static bool load_named_map(struct reader *reader, struct named_map *map,
                           const struct query_line *query)
{
    if (scenario_map_path)
        return reader->scenario.load(scenario_map_path, map, &reader->lines.error);
    AUTO char *path = find_map(reader->lines.name, map->name);
    struct error cause;
    error_set(&cause, "there is no %s: put it there, or give it with --map", path);
    if (access(path, F_OK) == 0 && reader->scenario.load(path, map, &cause))
        return true;
    AUTO char *shown = printable_copy(cause.text);
    size_t column = column_at(query->whole, query->text[MAP].text);
    return refuse_line(reader, column, "cannot read the query's map: %s", shown);
}

static struct named_map *map_for(struct reader *reader, const struct query_line *query)
{
    struct scenario *scenario = &reader->scenario;
    struct line text = query->text[MAP];
    AUTO char *name = xformat("%.*s", scenario_map_path ? 0 : (int)text.length, text.text);
    for (size_t i = scenario->map_count; i-- > 0;)
        if (strcmp(scenario->map[i].name, name) == 0)
            return &scenario->map[i];
    APPEND(scenario->map, scenario->map_count,
           (struct named_map){xstrdup(name), .maze.problem = reader->problem});
    struct named_map *map = &scenario->map[scenario->map_count - 1];
    return load_named_map(reader, map, query) ? map : NULL;
}

/* The fields from the width to the goal's y are of columns and of rows in turn. */
static bool query_fits(struct reader *reader, const struct query_line *query,
                       const struct grid *map)
{
    for (int field = query->has_size ? WIDTH : START_X; field <= GOAL_Y; field++) {
        bool is_x = field % 2 == WIDTH % 2, is_size = field <= HEIGHT;
        uint32_t size = is_x ? map->cols : map->rows;
        if (is_size ? query->number[field] == size : query->number[field] < size)
            continue;
        AUTO char *cause =
            xformat("%s the map, which has %u %s", is_size ? "is not that of" : "is outside", size,
                    is_x ? "columns" : "rows");
        return refuse_field(reader, query, field, cause);
    }
    return true;
}

static bool add_query(struct reader *reader, struct query_line *query)
{
    struct named_map *map = parse_query(reader, query) ? map_for(reader, query) : NULL;
    if (!map || !query_fits(reader, query, &map->maze.grid))
        return false;
    uint32_t start = query->number[START_Y] * map->maze.grid.cols + query->number[START_X];
    struct maze maze = maze_share(is_water(&map->waters, start) ? &map->waters : &map->maze);
    maze.query.published = query->published;
    maze.query.start = start;
    maze.query.goal = query->number[GOAL_Y] * maze.grid.cols + query->number[GOAL_X];
    reader->scenario.has_fractions |= needs_diagonals(query->published);
    batch_add(&reader->scenario.ahead, maze);
    return true;
}

/* One fractional length anywhere decides the moves of all the queries, so this may read many. */
static bool read_ahead(struct reader *reader)
{
    const struct scenario *scenario = &reader->scenario;
    while (scenario->taken == scenario->ahead.count ||
           (reader->problem->scenario_rules.diagonal && !scenario->has_fractions)) {
        struct line line;
        enum line_status status = lines_next(&reader->lines, LONGEST_TEXT, &line);
        if (status == LINE_TOO_LONG)
            return refuse_line(reader, 1, "line is too long for a query");
        if (status != LINE_READ)
            return status == LINE_END;
        struct query_line query = split_query(line);
        if (!(is_skipped(&query) ? lines_pass_over(&reader->lines) : add_query(reader, &query)))
            return false;
    }
    return true;
}

enum read_status read_next_query(struct reader *reader, struct maze *maze)
{
    struct scenario *scenario = &reader->scenario;
    scenario->has_failed = scenario->has_failed || !read_ahead(reader);
    if (scenario->taken == scenario->ahead.count)
        return scenario->has_failed ? READ_FAILED : READ_END;
    maze_free(maze);
    *maze = scenario->ahead.maze[scenario->taken];
    scenario->ahead.maze[scenario->taken++] = (struct maze){0};
    if (scenario->taken == scenario->ahead.count)
        scenario->taken = scenario->ahead.count = 0;
    if (reader->problem->scenario_rules.diagonal && scenario->has_fractions)
        maze->query.rules = reader->problem->scenario_rules;
    return READ_MAZE;
}

void scenario_free(struct scenario *scenario)
{
    FOR_EACH (map, scenario->map, scenario->map_count) {
        free(map->name);
        maze_free(&map->maze);
        maze_free(&map->waters);
    }
    batch_free(&scenario->ahead);
    free(scenario->map);
}
