/* Reads bench.json, trusting nothing in it. Keys that it does not know are ignored. */
#include "bench/results/results.h"

#define LARGEST_FIGURE 1e18

struct loader {
    const char *path;
    struct results *results;
    struct error *error;
    const char *array; /* with `index`, the place for messages */
    size_t index;
    const json_t *item;
    struct points *points; /* that it belongs to, if it is a point or a row */
    bool failed;
};

/* Only the first fault is kept, so a run of reads needs one test at its end. */
static void refuse(struct loader *loader, const char *key, const char *cause)
{
    if (!loader->failed)
        error_set(loader->error, "%s: %s[%zu].%s: %s", loader->path, loader->array, loader->index,
                  key, cause);
    loader->failed = true;
}

static const char *text_at(struct loader *loader, const char *key)
{
    const char *text = json_string_value(json_object_get(loader->item, key));
    if (!text)
        refuse(loader, key, "expected a string");
    return text ? text : "";
}

static double number_at(struct loader *loader, const char *key, double least, double most)
{
    const json_t *value = json_object_get(loader->item, key);
    double number = json_number_value(value);
    if (json_is_number(value) && number >= least && number <= most)
        return number;
    refuse(loader, key, json_is_number(value) ? "out of range" : "expected a number");
    return least;
}

static double optional_number(struct loader *loader, const char *key)
{
    return json_object_get(loader->item, key) ? number_at(loader, key, 0, LARGEST_FIGURE) : 0;
}

static char *optional_copy(struct loader *loader, const char *key)
{
    return json_object_get(loader->item, key) ? xstrdup(text_at(loader, key)) : NULL;
}

/* The first kind stands in for one that a later release has added. */
static size_t read_kind(struct loader *loader, const char *const *names, size_t count)
{
    return index_among(text_at(loader, "kind"), names, count) % count;
}

static void read_competitor(struct loader *loader)
{
    struct results *results = loader->results;
    const char *name = text_at(loader, "name");
    if (find_competitor(results, name) < results->competitor_count)
        refuse(loader, "name", "listed twice");
    struct competitor competitor = {
        .name = xstrdup(name),
        .kind = (enum competitor_kind)read_kind(loader, competitor_kind_names, COMPETITOR_KINDS),
        .summary = optional_copy(loader, "summary"),
        .hash = optional_copy(loader, "hash"),
        .has_own_memory = is_true_in(loader->item, "own_memory"),
        .is_inexact = is_true_in(loader->item, "inexact"),
        .verdict = optional_copy(loader, "verdict"),
    };
    competitor.fault = competitor.verdict ? xstrdup(text_at(loader, "message")) : NULL;
    APPEND(results->competitor, results->competitor_count, competitor);
}

/* Only a row makes a measurement timed, so that a timed one always has a sample. */
static struct measurement untimed_measurement(const json_t *point, const struct competitor *own)
{
    const json_t *hashes = json_object_get(json_object_get(point, "hashes"), own->name);
    const char *name = text_in(json_object_get(point, "untimed"), own->name);
    enum status status = (enum status)index_among(name, status_names, STATUS_FAULTY);
    if (status != STATUS_CAPPED && status != STATUS_SKIPPED)
        status = STATUS_ABSENT;
    return (struct measurement){.status = own->verdict ? STATUS_FAULTY : status,
                                .hashes = {strtoull(text_in(hashes, "times"), NULL, 16),
                                           strtoull(text_in(hashes, "routes"), NULL, 16)}};
}

static void read_point(struct loader *loader)
{
    const struct results *results = loader->results;
    struct points *points = loader->points;
    struct point point = {.of = xcalloc(results->competitor_count, sizeof *point.of)};
    point.family = xstrdup(text_at(loader, "family"));
    point.side = (uint32_t)number_at(loader, "side", 1, MAZE_MAX_CELLS);
    point.cells = number_at(loader, "cells", 1, MAZE_MAX_CELLS);
    point.mazes = (uint64_t)number_at(loader, "mazes", 1, LARGEST_FIGURE);
    point.cap = optional_number(loader, "cap_seconds");
    if (points == &results->costs || json_object_get(loader->item, "max_cost"))
        point.max_cost = (uint32_t)number_at(loader, "max_cost", 1, UINT16_MAX);
    snprintf(point.input_hash, sizeof point.input_hash, "%s", text_at(loader, "input_hash"));
    point.picture = optional_copy(loader, "picture");
    point.about = optional_copy(loader, "about");
    point.ends = optional_copy(loader, "ends");
    /* In 1.0.0, only a file had a picture, and a point had no kind. */
    point.kind = point.picture ? POINT_FILE : POINT_FAMILY;
    if (json_object_get(loader->item, "kind"))
        point.kind = (enum point_kind)read_kind(loader, point_kind_names, POINT_KINDS);
    point.is_square =
        point.kind != POINT_FILE && !json_is_false(json_object_get(loader->item, "square"));
    if (point.kind != POINT_FAMILY && !point.picture)
        refuse(loader, "picture", "expected a string");
    if (point.picture && !is_base64(point.picture))
        refuse(loader, "picture", "expected base64");
    if (find_point(points, point.family, point.side) < points->count)
        refuse(loader, "side", "this family and side are listed twice");
    for (size_t i = 0; i < results->competitor_count; i++)
        point.of[i] = untimed_measurement(loader->item, &results->competitor[i]);
    APPEND(points->point, points->count, point);
}

static struct sample read_sample(struct loader *loader, bool whole_process)
{
    const double least = 1e-3;
    struct sample sample = {.whole_process = whole_process};
    if (strcmp(text_at(loader, "time_unit"), "ns") != 0)
        refuse(loader, "time_unit", "expected \"ns\"");
    sample.real = number_at(loader, "real_time", least, LARGEST_FIGURE) * 1e-9;
    sample.cpu = number_at(loader, "cpu_time", least, LARGEST_FIGURE) * 1e-9;
    sample.calibration = number_at(loader, "calibration_time", least, LARGEST_FIGURE) * 1e-9;
    if (json_object_get(loader->item, "throughput_time"))
        sample.throughput = number_at(loader, "throughput_time", least, LARGEST_FIGURE) * 1e-9;
    sample.iterations = (uint64_t)number_at(loader, "iterations", 1, LARGEST_FIGURE);
    sample.prepare = optional_number(loader, "prepare_time") * 1e-9;
    sample.prepared_bytes = optional_number(loader, "prepared_bytes");
    const json_t *parts = json_object_get(loader->item, "part_times");
    for (; sample.parts < json_array_size(parts) && sample.parts < MOST_PARTS; sample.parts++) {
        double time = json_number_value(json_array_get(parts, sample.parts));
        if (time < least || time > LARGEST_FIGURE)
            refuse(loader, "part_times", "out of range");
        sample.part[sample.parts] = time * 1e-9;
    }
    return sample;
}

static void read_row(struct loader *loader)
{
    struct points *points = loader->points;
    size_t competitor = find_competitor(loader->results, text_at(loader, "solver"));
    const char *family = text_at(loader, "family");
    size_t point =
        find_point(points, family, (uint32_t)number_at(loader, "side", 1, MAZE_MAX_CELLS));
    if (competitor == loader->results->competitor_count)
        refuse(loader, "solver", "not among the solvers");
    if (point == points->count)
        refuse(loader, "family", "this family and side are not among the points");
    if (loader->failed)
        return;
    struct measurement *measurement = &points->point[point].of[competitor];
    if (measurement->status == STATUS_FAULTY || measurement->count == MOST_ROUNDS)
        refuse(loader, "solver", "it has a fault, or too many rounds");
    bool whole_process = loader->results->whole_process || points == &loader->results->processes;
    APPEND(measurement->sample, measurement->count, read_sample(loader, whole_process));
    measurement->status = STATUS_TIMED;
    measurement->peak_memory = optional_number(loader, "peak_memory");
    measurement->route_ratio = optional_number(loader, "route_ratio");
    measurement->worst_route_ratio = optional_number(loader, "worst_route_ratio");
    measurement->work = (struct work){.expanded = optional_number(loader, "expanded"),
                                      .queued = optional_number(loader, "queued"),
                                      .steps = optional_number(loader, "steps")};
    if (json_object_get(loader->item, "step_name"))
        name_steps(&measurement->work, text_at(loader, "step_name"));
    if (json_object_get(loader->item, "path"))
        code_paths_add(&measurement->paths, text_at(loader, "path"));
}

static void read_array(struct loader *loader, const json_t *root, const char *key, size_t most,
                       void (*read_item)(struct loader *))
{
    const json_t *array = json_object_get(root, key);
    if (!loader->failed && (!json_is_array(array) || json_array_size(array) > most)) {
        error_set(loader->error, "%s: %s: %s", loader->path, key,
                  json_is_array(array) ? "too many entries" : "expected an array");
        loader->failed = true;
    }
    loader->array = key;
    json_array_foreach (array, loader->index, loader->item)
        if (!loader->failed)
            read_item(loader);
}

/* Under method 1, round r of large mazes solved only maze r modulo their number. Each sample is
 * scaled to the mean of all the mazes, which become its parts. */
static void undo_rotation(struct measurement *own, size_t mazes)
{
    double time[MOST_ROUNDS], of_maze[MOST_ROUNDS], mean = 0;
    mazes = MIN(mazes, own->count);
    for (size_t maze = 0; maze < mazes; maze++) {
        struct series series = {time, 0};
        for (size_t round = maze; round < own->count; round += mazes)
            time[series.count++] = own->sample[round].cpu;
        of_maze[maze] = median(series);
        mean += of_maze[maze] / (double)mazes;
    }
    for (size_t round = 0; round < own->count; round++) {
        struct sample *sample = &own->sample[round];
        sample->cpu *= mean / of_maze[round % mazes];
        sample->real *= mean / of_maze[round % mazes];
        sample->parts = MIN(mazes, MOST_PARTS);
        memcpy(sample->part, of_maze, sample->parts * sizeof *of_maze);
    }
}

static void migrate_method_1(struct points *points, size_t competitors)
{
    FOR_EACH (at, points->point, points->count) {
        bool has_drawn_ends = has_ends(at, "random") || has_ends(at, "near");
        bool was_rotated = at->kind != POINT_FILE && at->cells >= 0x1p18 && !has_drawn_ends;
        FOR_EACH (own, at->of, competitors)
            if (was_rotated && own->count > 0 && !own->sample->whole_process)
                undo_rotation(own, at->mazes);
    }
}

static bool read_root(const char *path, const json_t *root, struct results *results,
                      struct error *error)
{
    results->context = json_incref(json_object_get(root, "context"));
    json_int_t schema = json_integer_value(json_object_get(results->context, "schema"));
    if (schema < 1)
        return error_set(error, "%s: not a mazebench result: it has no context.schema", path);
    if (schema > RESULTS_SCHEMA)
        return error_set(error, "%s: schema %lld needs a newer mazebench; this one reads %d", path,
                         (long long)schema, RESULTS_SCHEMA);
    results->baseline = json_incref(json_object_get(root, "baseline"));
    results->is_complete = is_true_in(results->context, "complete");
    results->whole_process = strcmp(text_in(results->context, "timing"), "whole-process") == 0;
    struct loader loader = {.path = path, .results = results, .error = error};
    read_array(&loader, root, "solvers", MOST_COMPETITORS, read_competitor);
    for (enum section section = 0; section < SECTIONS; section++) {
        const struct section_keys *keys = &section_keys[section];
        loader.points = section_points(results, section);
        if (section > SECTION_PROCESSES && !json_object_get(root, keys->points))
            continue; /* an earlier release did not have it */
        read_array(&loader, root, keys->points, MOST_POINTS, read_point);
        read_array(&loader, root, keys->rows, SIZE_MAX, read_row);
        if (!loader.failed && number_in(results->context, "method") < METHOD)
            migrate_method_1(loader.points, results->competitor_count);
    }
    return !loader.failed;
}

bool results_load(const char *path, struct results *results, struct error *error)
{
    *results = (struct results){0};
    json_auto_t *root = read_json(path, error);
    bool loaded = root && read_root(path, root, results, error);
    if (!loaded)
        results_free(results);
    return loaded;
}

struct results results_open(const char *path)
{
    struct stat status;
    bool is_file = stat(path, &status) == 0 && S_ISREG(status.st_mode);
    AUTO char *file = is_file ? xstrdup(path) : xformat("%s/bench.json", path);
    struct results results;
    or_die(results_load(file, &results, &fatal));
    return results;
}
