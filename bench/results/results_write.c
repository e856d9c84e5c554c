/* Writes bench.json, with a line for each row so that it reads and diffs well, bench.csv and
 * medians.json. */
#include "bench/results/results.h"

/* Takes over `item`. */
static void add_item(struct buffer *out, json_t *item)
{
    AUTO char *text = json_text(item, JSON_COMPACT | JSON_REAL_PRECISION(10));
    buffer_puts(out, out->data[out->length - 1] == '[' ? "\n" : ",\n");
    buffer_puts(out, text);
    json_decref(item);
}

static json_t *competitor_json(const struct competitor *competitor)
{
    json_t *item = make_json("{so ss}", "name", text_json(competitor->name), "kind",
                             competitor_kind_names[competitor->kind]);
    if (competitor->summary)
        set_json(item, "summary", text_json(competitor->summary));
    if (competitor->hash)
        set_json(item, "hash", text_json(competitor->hash));
    if (competitor->has_own_memory)
        set_json(item, "own_memory", json_true());
    if (competitor->is_inexact)
        set_json(item, "inexact", json_true());
    if (competitor->verdict) {
        set_json(item, "verdict", text_json(competitor->verdict));
        set_json(item, "message", text_json(competitor->fault));
    }
    return item;
}

static json_t *point_json(const struct results *results, const struct point *point)
{
    json_t *untimed = make_json("{}"), *hashes = make_json("{}");
    for (size_t i = 0; i < results->competitor_count; i++) {
        const struct measurement *own = &point->of[i];
        const char *name = results->competitor[i].name;
        if (own->status != STATUS_TIMED)
            set_json(untimed, name, text_json(status_names[own->status]));
        else if (own->hashes.times)
            set_json(hashes, name,
                     make_json("{ss ss}", "times", hash_words(own->hashes.times).text, "routes",
                               hash_words(own->hashes.routes).text));
    }
    return make_json("{so sI sf sI sf ss so so ss sb ss* ss* ss* so*}", "family",
                     text_json(point->family), "side", (json_int_t)point->side, "cells",
                     point->cells, "mazes", (json_int_t)point->mazes, "cap_seconds", point->cap,
                     "input_hash", point->input_hash, "untimed", untimed, "hashes", hashes, "kind",
                     point_kind_names[point->kind], "square", point->is_square, "about",
                     point->about, "ends", point->ends, "picture", point->picture, "max_cost",
                     point->max_cost ? json_integer(point->max_cost) : NULL);
}

void set_work_json(json_t *object, const struct work *work)
{
    if (work->expanded > 0)
        set_json(object, "expanded", json_real(work->expanded));
    if (work->queued > 0)
        set_json(object, "queued", json_real(work->queued));
    if (*work->step_name) {
        set_json(object, "steps", json_real(work->steps));
        set_json(object, "step_name", text_json(work->step_name));
    }
}

static json_t *row_json(const char *solver, const struct point *point,
                        const struct measurement *measurement, size_t round)
{
    const struct sample *sample = &measurement->sample[round];
    AUTO char *name = xformat("%s/%s/%u", solver, point->family, point->side);
    json_t *row = make_json(
        "{ss ss sI sI sf sf ss ss ss sI sf sI}", "name", name, "run_type", "iteration",
        "repetition_index", (json_int_t)round, "iterations", (json_int_t)sample->iterations,
        "real_time", sample->real * 1e9, "cpu_time", sample->cpu * 1e9, "time_unit", "ns", "solver",
        solver, "family", point->family, "side", (json_int_t)point->side, "calibration_time",
        sample->calibration * 1e9, "peak_memory", (json_int_t)measurement->peak_memory);
    if (sample->throughput > 0)
        set_json(row, "throughput_time", json_real(sample->throughput * 1e9));
    json_t *parts = make_json("[]");
    for (size_t i = 0; i < sample->parts; i++)
        append_json(parts, json_real(sample->part[i] * 1e9));
    set_json(row, "part_times", parts);
    set_json(row, "run_name", json_string(name));
    set_json(row, "repetitions", json_integer((json_int_t)measurement->count));
    set_json(row, "threads", json_integer(1));
    set_work_json(row, &measurement->work);
    if (sample->prepare > 0) {
        set_json(row, "prepare_time", json_real(sample->prepare * 1e9));
        set_json(row, "prepared_bytes", json_integer((json_int_t)sample->prepared_bytes));
    }
    if (measurement->route_ratio > 0) {
        set_json(row, "route_ratio", json_real(measurement->route_ratio));
        set_json(row, "worst_route_ratio", json_real(measurement->worst_route_ratio));
    }
    if (*measurement->paths.text)
        set_json(row, "path", text_json(measurement->paths.text));
    return row;
}

static void add_points_json(struct buffer *out, const struct results *results, enum section section)
{
    const struct points *points = section_points(results, section);
    buffer_printf(out, ",\n\"%s\": [", section_keys[section].points);
    for (size_t p = 0; p < points->count; p++)
        add_item(out, point_json(results, &points->point[p]));
    buffer_printf(out, "\n],\n\"%s\": [", section_keys[section].rows);
    for (size_t p = 0; p < points->count; p++) {
        const struct point *point = &points->point[p];
        for (size_t i = 0; i < results->competitor_count; i++)
            for (size_t round = 0; round < point->of[i].count; round++)
                add_item(out, row_json(results->competitor[i].name, point, &point->of[i], round));
    }
    buffer_puts(out, "\n]");
}

static const char *timing_name(bool whole_process)
{
    return whole_process ? "whole-process" : "in-process";
}

static void add_results_json(struct buffer *out, const struct results *results)
{
    set_json(results->context, "schema", json_integer(RESULTS_SCHEMA));
    set_json(results->context, "complete", json_boolean(results->is_complete));
    set_json(results->context, "timing", json_string(timing_name(results->whole_process)));
    buffer_puts(out, "{\n\"context\": ");
    add_json(out, results->context);
    out->length--; /* its line end */
    if (results->baseline) {
        buffer_puts(out, ",\n\"baseline\": ");
        add_json(out, results->baseline);
        out->length--;
    }
    buffer_puts(out, ",\n\"solvers\": [");
    for (size_t i = 0; i < results->competitor_count; i++)
        add_item(out, competitor_json(&results->competitor[i]));
    buffer_puts(out, "\n]");
    for (enum section section = 0; section < SECTIONS; section++)
        add_points_json(out, results, section);
    buffer_puts(out, "\n}\n");
}

/* Bencher and its like read real_time, which a busy machine can double. So both times are CPU time.
 */
static json_t *median_json(const char *solver, const struct point *point,
                           const struct measurement *measurement)
{
    json_t *row = row_json(solver, point, measurement, 0);
    set_json(row, "real_time", json_real(1e9 * median_time(measurement)));
    set_json(row, "cpu_time", json_real(1e9 * median_time(measurement)));
    json_object_del(row, "calibration_time");
    json_object_del(row, "throughput_time");
    json_object_del(row, "part_times");
    return row;
}

/* For tools that want one row of each name. It stays an "iteration", since some skip aggregates. */
static void add_medians_json(struct buffer *out, const struct results *results)
{
    buffer_puts(out, "{\n\"context\": ");
    add_json(out, results->context);
    out->length--;
    buffer_puts(out, ",\n\"benchmarks\": [");
    for (size_t p = 0; p < results->main.count; p++) {
        const struct point *point = &results->main.point[p];
        for (size_t i = 0; i < results->competitor_count; i++)
            if (point->of[i].count > 0)
                add_item(out, median_json(results->competitor[i].name, point, &point->of[i]));
    }
    buffer_puts(out, "\n]\n}\n");
}

/* A measurement without a time gets one line, so that a spreadsheet shows why. */
static void add_csv_lines(struct buffer *out, const char *solver, const struct point *point,
                          const struct measurement *measurement, bool whole_process)
{
    for (size_t round = 0; round == 0 || round < measurement->count; round++) {
        add_csv_field(out, solver);
        buffer_puts(out, ",");
        add_csv_field(out, point->family);
        buffer_printf(out, ",%u,%.10g,%s,%s,", point->side, point->cells,
                      timing_name(whole_process), status_names[measurement->status]);
        if (measurement->count == 0) {
            buffer_puts(out, ",,,,,,,,\n");
            return;
        }
        const struct sample *sample = &measurement->sample[round];
        buffer_printf(out, "%zu,%" PRIu64 ",%.1f,%.1f,%.0f,%.0f,%.0f,%.0f,", round,
                      sample->iterations, sample->real * 1e9, sample->cpu * 1e9,
                      sample->calibration * 1e9, measurement->peak_memory,
                      measurement->work.expanded, measurement->work.queued);
        add_csv_field(out, measurement->paths.text);
        buffer_puts(out, "\n");
    }
}

static void add_points_csv(struct buffer *out, const struct results *results,
                           const struct points *points, bool whole_process)
{
    for (size_t p = 0; p < points->count; p++)
        for (size_t i = 0; i < results->competitor_count; i++)
            add_csv_lines(out, results->competitor[i].name, &points->point[p],
                          &points->point[p].of[i], whole_process);
}

void results_save(const struct results *results, const char *folder)
{
    AUTO_BUFFER text = {0};
    add_results_json(&text, results);
    write_in(folder, "bench.json", &text);
    text.length = 0;
    add_medians_json(&text, results);
    write_in(folder, "medians.json", &text);
    text.length = 0;
    buffer_puts(&text, "solver,family,side,cells,timing,status,round,iterations,real_ns,cpu_ns,"
                       "calibration_ns,peak_bytes,expanded,queued,path\n");
    for (enum section section = 0; section < SECTIONS; section++)
        add_points_csv(&text, results, section_points(results, section),
                       results->whole_process || section == SECTION_PROCESSES);
    write_in(folder, "bench.csv", &text);
}
