#include "maze/read/parts.h"

const char *scenario_map_path;

enum query_field { BUCKET, MAP, WIDTH, HEIGHT, START_X, START_Y, GOAL_X, GOAL_Y, LENGTH, FIELDS };

static const char *const query_field_names[FIELDS] = {
    "bucket", "map", "width", "height", "start x", "start y", "goal x", "goal y", "length"};

struct query_line {
    struct line text[FIELDS];
    size_t column[FIELDS], count;
    uint64_t number[FIELDS];
    struct published published;
    bool has_size; /* version 0 has no width and no height */
};

/* A map's name may hold spaces, so a word after it that starts with no digit is more of it. */
static void add_word_to_query(struct query_line *query, struct line word, size_t column)
{
    bool is_number = strchr("0123456789+-", word.text[0]) && !memchr(word.text, 'm', word.length);
    if (query->count == MAP + 1 && !is_number) {
        query->text[MAP].length = (size_t)(word.text + word.length - query->text[MAP].text);
    } else if (query->count++ < FIELDS) {
        query->text[query->count - 1] = word;
        query->column[query->count - 1] = column;
    }
}

static struct query_line split_query(struct line whole)
{
    struct query_line query = {0};
    struct line line = trim_line(whole), word = {NULL, 0};
    const char *at = whole.text, *end = line.text + line.length;
    for (size_t column = 1, first = 0; at < end; column++) {
        const char *here = at;
        bool is_between = is_gap(utf8_next(&at, end));
        if (!is_between && !word.text) {
            word.text = here;
            first = column;
        }
        if (word.text && (is_between || at == end)) {
            word.length = (size_t)((is_between ? here : at) - word.text);
            add_word_to_query(&query, word, first);
            word.text = NULL;
        }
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
            query->number[field] = query->number[field] * 10 + (uint64_t)(*at - '0');
    }
    return true;
}

static void make_room_for_size(struct query_line *query)
{
    for (int field = LENGTH; field >= WIDTH; field--) {
        query->text[field] = query->text[field - 2];
        query->column[field] = query->column[field - 2];
    }
    query->text[WIDTH].length = query->text[HEIGHT].length = 0;
    query->count = FIELDS;
}

static bool refuse_field(struct lines *lines, const struct query_line *query, int field,
                         const char *cause)
{
    struct words shown = printable_words(query->text[field].text, query->text[field].length);
    return lines_fail(lines, query->column[field], "bad query: %s '%s' %s",
                      query_field_names[field], shown.text, cause);
}

static bool parse_query(const struct scenario *scenario, struct lines *lines, struct line line,
                        struct query_line *query)
{
    *query = split_query(line);
    query->has_size = scenario->has_version || query->count != FIELDS - 2;
    if (!query->has_size)
        make_room_for_size(query);
    if (query->count != FIELDS)
        return lines_fail(lines, 1,
                          "bad query: %zu field%s, expected 9: bucket, map, width, height, start x "
                          "and y, goal x and y, and length",
                          query->count, query->count == 1 ? "" : "s");
    for (int field = 0; field < FIELDS; field++)
        if (field != MAP && !read_query_number(query, field))
            return refuse_field(lines, query, field,
                                field == LENGTH ? "is not a number"
                                                : "is not a whole number from 0");
    return true;
}

static bool has_suffix(struct line text, const char *suffix)
{
    size_t length = strlen(suffix);
    return text.length >= length && memcmp(text.text + text.length - length, suffix, length) == 0;
}

static bool is_version(struct line line)
{
    struct query_line words = split_query(line);
    return words.count == 2 && words.text[0].length == strlen("version") &&
           has_suffix(words.text[0], "ersion");
}

bool scenario_skips(struct line line)
{
    return split_query(line).count == 0 || is_version(line) || is_comment_line(line);
}

/* "version 1" alone proves nothing: it may be a title above a maze. */
bool scenario_begins_at(struct scenario *scenario, struct lines *lines, struct line line)
{
    scenario->has_version |= is_version(line);
    if (scenario_skips(line))
        return false;
    struct line file = {lines->name, strlen(lines->name)};
    struct query_line query;

    bool is_sound = parse_query(scenario, lines, line, &query);
    bool names_map = query.count > MAP && has_suffix(query.text[MAP], ".map");
    return scenario->has_begun = has_suffix(file, ".scen") || (is_sound && names_map) ||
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

static bool load_named_map(struct named_map *map, struct lines *lines, size_t column,
                           map_loader *load)
{
    if (scenario_map_path)
        return load(scenario_map_path, map, &lines->error);
    AUTO char *path = find_map(lines->name, map->name);
    struct error cause;
    error_set(&cause, "there is no %s: put it there, or give it with --map", path);
    if (access(path, F_OK) == 0 && load(path, map, &cause))
        return true;
    AUTO char *shown = printable_copy(cause.text);
    return lines_fail(lines, column, "cannot read the query's map: %s", shown);
}

static void named_map_free(struct named_map *map)
{
    free(map->name);
    maze_free(&map->maze);
    maze_free(&map->waters);
}

static struct named_map *map_for(struct scenario *scenario, const struct problem *problem,
                                 struct lines *lines, const struct query_line *query,
                                 map_loader *load)
{
    struct line name = query->text[MAP];
    struct named_map map = {.maze = {.problem = problem}};
    map.name = xformat("%.*s", scenario_map_path ? 0 : (int)name.length, name.text);
    size_t i = scenario->map_count;
    while (i > 0 && strcmp(scenario->map[i - 1].name, map.name) != 0)
        i--;
    if (i > 0 || !load_named_map(&map, lines, query->column[MAP], load)) {
        named_map_free(&map);
        return i > 0 ? &scenario->map[i - 1] : NULL;
    }
    APPEND(scenario->map, scenario->map_count, map);
    return &scenario->map[scenario->map_count - 1];
}

/* The fields from the width to the goal's y are of columns and of rows in turn. */
static bool query_fits(struct lines *lines, const struct query_line *query, const struct maze *map)
{
    for (int field = query->has_size ? WIDTH : START_X; field <= GOAL_Y; field++) {
        bool is_x = field % 2 == WIDTH % 2;
        uint32_t size = is_x ? map->grid.cols : map->grid.rows;
        if (field <= HEIGHT ? query->number[field] == size : query->number[field] < size)
            continue;
        AUTO char *cause = xformat("%s the map, which has %" PRIu32 " %s",
                                   field <= HEIGHT ? "is not that of" : "is outside", size,
                                   is_x ? "columns" : "rows");
        return refuse_field(lines, query, field, cause);
    }
    return true;
}

bool read_query(struct scenario *scenario, struct lines *lines, struct line line, map_loader *load,
                struct maze *maze)
{
    struct query_line query;
    if (!parse_query(scenario, lines, line, &query))
        return false;
    struct named_map *map = map_for(scenario, maze->problem, lines, &query, load);
    if (!map || !query_fits(lines, &query, &map->maze))
        return false;
    uint32_t start =
        (uint32_t)(query.number[START_Y] * map->maze.grid.cols + query.number[START_X]);
    maze_free(maze);
    *maze = maze_share(is_water(&map->waters, start) ? &map->waters : &map->maze);

    maze->query.published = query.published;
    maze->query.start = start;
    maze->query.goal = (uint32_t)(query.number[GOAL_Y] * maze->grid.cols + query.number[GOAL_X]);
    scenario->has_fractions |= needs_diagonals(query.published);
    return true;
}

void scenario_free(struct scenario *scenario)
{
    FOR_EACH (map, scenario->map, scenario->map_count)
        named_map_free(map);
    batch_free(&scenario->ahead);
    free(scenario->map);
}
