#include "maze/problem/description.h"
#include "maze/read/reader.h"
#include "maze/write/writer.h"
#include "stress/findings/findings.h"

static bool holds_an_image(const struct batch *batch)
{
    return ANY_OF(maze, batch->maze, batch->count, is_image(maze));
}

const char *input_name_for(const struct batch *batch)
{
    return holds_an_image(batch) ? "input.png" : "input.in";
}

const char *input_name_in(const char *folder)
{
    bool is_png = exists_in(folder, "input.png") && !exists_in(folder, "input.in");
    return is_png ? "input.png" : "input.in";
}

void add_input_file(struct buffer *out, const struct batch *batch)
{
    if (holds_an_image(batch))
        FOR_EACH (maze, batch->maze, batch->count)
            add_maze_as_image(out, maze);
    else
        batch_write(out, batch);
}

static json_t *terrain_json(const struct maze *maze)
{
    json_t *json = rules_json(maze->query.rules);
    set_json(json, "other_starts",
             JSON_LIST(start, maze->query.starts + 1, start_count(maze) - 1, json_integer(*start)));
    set_json(json, "image", json_boolean(is_image(maze)));
    set_json(json, "wide", json_boolean(maze->grid.type == CELL_WIDE_COST));
    return json;
}

/* Null if the input's file holds them. */
static json_t *ends_json(const struct maze *maze, bool has_terrain)
{
    if (maze->problem->ends != ENDS_IN_CORNERS || (maze_has_corner_ends(maze) && !has_terrain))
        return json_null();
    return make_json("[II]", (json_int_t)maze->query.start, (json_int_t)maze->query.goal);
}

void record_input(json_t *record, const struct batch *batch)
{
    bool has_terrain = holds_an_image(batch) || needs_of_batch(batch);
    set_json(record, "ends",
             JSON_LIST(maze, batch->maze, batch->count, ends_json(maze, has_terrain)));
    if (has_terrain)
        set_json(record, "terrain", JSON_LIST(maze, batch->maze, batch->count, terrain_json(maze)));
}

/* One that does not fit belongs to an input that the user has since edited. */
static bool is_cell_of(const struct maze *maze, const json_t *number)
{
    return json_is_integer(number) && json_integer_value(number) >= 0 &&
           json_integer_value(number) < maze_cells(maze);
}

static void restore_terrain(struct maze *maze, const json_t *json)
{
    const json_t *starts = json_object_get(json, "other_starts");
    maze->query.rules = rules_from_json(json);
    for (size_t i = 0; i < json_array_size(starts) && start_count(maze) < MOST_STARTS; i++)
        if (is_cell_of(maze, json_array_get(starts, i)))
            maze->query.starts[++maze->query.other_start_count] =
                (uint32_t)json_integer_value(json_array_get(starts, i));
    if (!maze->problem->is_as_drawn)
        return;
    if (json_is_true(json_object_get(json, "wide")))
        maze_convert(maze, CELL_WIDE_COST);
    else if (maze->grid.type != CELL_WIDE_COST)
        maze->grid.type = json_is_true(json_object_get(json, "image")) ? CELL_COST : CELL_SYMBOL;
}

bool load_input(const char *folder, const struct problem *problem, const json_t *record,
                struct batch *batch, struct error *error)
{
    AUTO char *path = xformat("%s/%s", folder, input_name_in(folder));
    bool loaded = read_batch(next_maze_or_image, problem, path, batch, error);
    if (loaded && batch->count == 0)
        loaded = error_set(error, "%s: holds no maze", path);
    for (size_t i = 0; loaded && i < batch->count; i++) {
        struct maze *maze = &batch->maze[i];
        const json_t *ends = json_array_get(json_object_get(record, "ends"), i);
        const json_t *terrain = json_array_get(json_object_get(record, "terrain"), i);
        if (is_cell_of(maze, json_array_get(ends, 0)) &&
            is_cell_of(maze, json_array_get(ends, 1))) {
            maze->query.start = (uint32_t)json_integer_value(json_array_get(ends, 0));
            maze->query.goal = (uint32_t)json_integer_value(json_array_get(ends, 1));
        }
        if (terrain && !problem->has_zero_costs)
            restore_terrain(maze, terrain);
    }
    return loaded;
}

void add_indented(struct buffer *out, const char *text, size_t most_lines)
{
    AUTO_NAMES lines = lines_of(text);
    for (size_t i = 0, shown = 0; i < lines.count && shown < most_lines; i++) {
        const char *line = lines.name[i] + strspn(lines.name[i], "\t");
        if (!line[strspn(line, "= \t\r")])
            continue;
        add_text_line(out, "       %.150s", line);
        shown++;
    }
}

void add_ends_in_words(struct buffer *out, const struct maze *maze)
{
    uint32_t cols = maze->grid.cols, goal = maze->query.goal;
    FOR_EACH (start, maze->query.starts, start_count(maze))
        buffer_printf(out, "%s (%u,%u)", start == maze->query.starts ? ", from" : " or",
                      *start / cols, *start % cols);
    if (!maze->query.rules.wants_field)
        buffer_printf(out, " to (%u,%u)", goal / cols, goal % cols);
}

static void add_rules(struct buffer *out, const struct maze *maze)
{
    AUTO char *rules = rules_text(maze->query.rules);
    buffer_printf(out, "\n  Its rules: %s%s.\n", rules,
                  maze->grid.type == CELL_WIDE_COST ? ", wide costs" : "");
    if (maze->query.rules.straight > 1)
        buffer_printf(out,
                      "  Times are the solver's own: a straight move takes %u times the cost.\n",
                      maze->query.rules.straight);
}

void describe_input(struct buffer *out, const struct batch *batch, const struct maze *shown)
{
    enum { MOST_INPUT_BYTES = 200 };
    AUTO_BUFFER text = {0};
    if (!is_terrain(shown) && !needs_of_batch(batch))
        batch_write(&text, batch);
    if (batch->count == 1)
        buffer_printf(out, "\n  The input is one %ux%u maze", shown->grid.rows, shown->grid.cols);
    else
        buffer_printf(out, "\n  The input is %zu mazes, and the drawing is of number %zu",
                      batch->count, (size_t)(shown - batch->maze) + 1);
    if ((!maze_has_corner_ends(shown) || is_terrain(shown)) && !shown->problem->lacks_goal)
        add_ends_in_words(out, shown);
    bool is_quoted = text.length > 0 && text.length <= MOST_INPUT_BYTES;
    buffer_puts(out, is_quoted ? ":\n" : is_terrain(shown) ? "." : ".\n");
    if (is_quoted)
        add_indented(out, buffer_text(&text), SIZE_MAX);
    if (is_terrain(shown))
        add_rules(out, shown);
}

void add_input_identity(struct buffer *out, const struct batch *batch)
{
    const struct problem *problem = batch->maze->problem;
    add_input_file(out, batch);
    buffer_puts(out, problem->description ? problem->name : "");
    buffer_puts(out, problem->is_cost_only ? "cost only" : "");
    FOR_EACH (maze, batch->maze, batch->count) {
        buffer_printf(out, "%u %u\n", maze->query.start, maze->query.goal);
        buffer_add(out, maze->query.starts + 1,
                   maze->query.other_start_count * sizeof *maze->query.starts);
        buffer_add(out, &maze->query.rules, is_terrain(maze) ? sizeof maze->query.rules : 0);
    }
}
