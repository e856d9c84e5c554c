#include "stress/findings/saved_input.h"

#include "core/files.h"
#include "maze/problem/rules.h"
#include "maze/read/image.h"
#include "maze/write/image_writer.h"
#include "maze/write/writer.h"

#include <stdlib.h>

static bool holds_an_image(const struct batch *batch)
{
    for (size_t i = 0; i < batch->count; i++)
        if (batch->maze[i].is_image)
            return true;
    return false;
}

const char *input_name_for(const struct batch *batch)
{
    return holds_an_image(batch) ? "input.png" : "input.in";
}

const char *input_name_in(const char *folder)
{
    return exists_in(folder, "input.png") && !exists_in(folder, "input.in") ? "input.png"
                                                                            : "input.in";
}

void add_input_file(struct buffer *out, const struct batch *batch)
{
    if (!holds_an_image(batch)) {
        batch_write(out, batch);
        return;
    }
    for (size_t i = 0; i < batch->count; i++)
        add_maze_as_image(out, &batch->maze[i]);
}

static json_t *terrain_json(const struct maze *maze)
{
    json_t *json = rules_json(maze->rules), *starts = make_json("[]");
    for (uint32_t i = 1; i < start_count(maze); i++)
        append_json(starts, json_integer(maze->starts[i]));
    set_json(json, "other_starts", starts);
    set_json(json, "image", json_boolean(maze->is_image));
    set_json(json, "wide", json_boolean(maze->wide));
    return json;
}

void record_input(json_t *record, const struct batch *batch)
{
    bool has_terrain = holds_an_image(batch) || needs_of_batch(batch);
    json_t *ends = make_json("[]"), *terrain = make_json("[]");
    for (const struct maze *maze = batch->maze; maze < batch->maze + batch->count; maze++) {
        bool is_in_file =
            maze->problem->ends != ENDS_IN_CORNERS || (maze_has_corner_ends(maze) && !has_terrain);
        append_json(ends, is_in_file
                              ? json_null()
                              : make_json("[II]", (json_int_t)maze->start, (json_int_t)maze->goal));
        append_json(terrain, terrain_json(maze));
    }
    set_json(record, "ends", ends);
    if (has_terrain)
        set_json(record, "terrain", terrain);
    else
        json_decref(terrain);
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
    maze->rules = rules_from_json(json);
    for (size_t i = 0; i < json_array_size(starts) && start_count(maze) < MOST_STARTS; i++)
        if (is_cell_of(maze, json_array_get(starts, i)))
            maze->starts[++maze->other_start_count] =
                (uint32_t)json_integer_value(json_array_get(starts, i));
    if (!takes_families_as_drawn(maze->problem))
        return;
    if (json_is_true(json_object_get(json, "wide")))
        maze_widen_costs(maze);
    else if (!maze->wide)
        maze->is_image = json_is_true(json_object_get(json, "image"));
}

bool load_input(const char *folder, const struct problem *problem, const json_t *record,
                struct batch *batch, struct error *error)
{
    char *path = xformat("%s/%s", folder, input_name_in(folder));
    bool loaded = read_mazes_or_images(problem, path, batch, error);
    if (loaded && batch->count == 0)
        loaded = error_set(error, "%s: holds no maze", path);
    free(path);
    for (size_t i = 0; loaded && i < batch->count; i++) {
        struct maze *maze = &batch->maze[i];
        const json_t *ends = json_array_get(json_object_get(record, "ends"), i);
        const json_t *terrain = json_array_get(json_object_get(record, "terrain"), i);
        if (is_cell_of(maze, json_array_get(ends, 0)) &&
            is_cell_of(maze, json_array_get(ends, 1))) {
            maze->start = (uint32_t)json_integer_value(json_array_get(ends, 0));
            maze->goal = (uint32_t)json_integer_value(json_array_get(ends, 1));
        }
        if (terrain && !problem->has_zero_costs)
            restore_terrain(maze, terrain);
    }
    return loaded;
}
