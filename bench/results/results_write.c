/* Writes bench.json, with a line for each row so that it reads and diffs well, bench.csv and
 * medians.json. */
#include "bench/results/results.h"

static const char *const timing_names[] = {[false] = "in-process", [true] = "whole-process"};

/* Takes over `item`. */
static void add_item(struct buffer *out, json_t *item)
{
    AUTO char *text = json_text(item, JSON_COMPACT | JSON_REAL_PRECISION(10));
    buffer_printf(out, "%s\n%s", out->data[out->length - 1] == '[' ? "" : ",", text);
    json_decref(item);
}

/* These two add the key only where there is something to say. */
static void set_text(json_t *object, const char *key, const char *text)
{
    if (text)
        set_json(object, key, text_json(text));
}

static void set_figure(json_t *object, const char *key, double figure)
{
    if (figure > 0)
        set_json(object, key, json_real(figure));
}

static json_t *competitor_json(const struct competitor *own)
{
    json_t *item = make_json("{so ss so* so*}", "name", text_json(own->name), "kind",
                             competitor_kind_names[own->kind], "own_memory",
                             own->has_own_memory ? json_true() : NULL, "inexact",
                             own->is_inexact ? json_true() : NULL);
    set_text(item, "summary", own->summary);
    set_text(item, "hash", own->hash);
    set_text(item, "verdict", own->verdict);
    set_text(item, "message", own->fault);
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
    set_figure(object, "expanded", work->expanded);
    set_figure(object, "queued", work->queued);
    if (*work->step_name) {
        set_json(object, "steps", json_real(work->steps));
        set_text(object, "step_name", work->step_name);
    }
}

static json_t *row_json(const char *solver, const struct point *point,
                        const struct measurement *own, size_t round)
{
    const struct sample *sample = &own->sample[round];
    AUTO char *name = xformat("%s/%s/%u", solver, point->family, point->side);
    json_t *row = make_json(
        "{ss ss sI sI sf sf ss ss ss sI sf sI}", "name", name, "run_type", "iteration",
        "repetition_index", (json_int_t)round, "iterations", (json_int_t)sample->iterations,
        "real_time", sample->real * 1e9, "cpu_time", sample->cpu * 1e9, "time_unit", "ns", "solver",
        solver, "family", point->family, "side", (json_int_t)point->side, "calibration_time",
        sample->calibration * 1e9, "peak_memory", (json_int_t)own->peak_memory);
    set_figure(row, "throughput_time", sample->throughput * 1e9);
    set_json(row, "part_times", JSON_LIST(at, sample->part, sample->parts, json_real(*at * 1e9)));
    set_text(row, "run_name", name);
    set_json(row, "repetitions", json_integer((json_int_t)own->count));
    set_json(row, "threads", json_integer(1));
    set_work_json(row, &own->work);
    set_figure(row, "prepare_time", sample->prepare * 1e9);
    if (sample->prepare > 0)
        set_json(row, "prepared_bytes", json_integer((json_int_t)sample->prepared_bytes));
    set_figure(row, "route_ratio", own->route_ratio);
    set_figure(row, "worst_route_ratio", own->worst_route_ratio);
    set_text(row, "path", *own->paths.text ? own->paths.text : NULL);
    return row;
}

/* For tools that want one row of each name. It stays an "iteration", since some skip aggregates.
 * Bencher and its like read real_time, which a busy machine can double, so both are CPU time. */
static json_t *as_median(json_t *row, double seconds)
{
    set_figure(row, "real_time", 1e9 * seconds);
    set_figure(row, "cpu_time", 1e9 * seconds);
    json_object_del(row, "calibration_time");
    json_object_del(row, "throughput_time");
    json_object_del(row, "part_times");
    return row;
}

/* A measurement without a time gets one line, so that a spreadsheet shows why. */
static void add_csv_lines(struct buffer *out, const char *solver, const struct point *point,
                          const struct measurement *own, bool whole_process)
{
    for (size_t round = 0; round == 0 || round < own->count; round++) {
        add_csv_field(out, solver);
        buffer_puts(out, ",");
        add_csv_field(out, point->family);
        buffer_printf(out, ",%u,%.10g,%s,%s,", point->side, point->cells,
                      timing_names[whole_process], status_names[own->status]);
        if (own->count == 0) {
            buffer_puts(out, ",,,,,,,,\n");
            return;
        }
        const struct sample *sample = &own->sample[round];
        buffer_printf(out, "%zu,%" PRIu64 ",%.1f,%.1f,%.0f,%.0f,%.0f,%.0f,", round,
                      sample->iterations, sample->real * 1e9, sample->cpu * 1e9,
                      sample->calibration * 1e9, own->peak_memory, own->work.expanded,
                      own->work.queued);
        add_csv_field(out, own->paths.text);
        buffer_puts(out, "\n");
    }
}

static void add_section(struct buffer *json, struct buffer *medians, struct buffer *csv,
                        const struct results *results, enum section section)
{
    const struct points *points = section_points(results, section);
    bool whole_process = results->whole_process || section == SECTION_PROCESSES;
    buffer_printf(json, "\n],\n\"%s\": [", section_keys[section].points);
    FOR_EACH (point, points->point, points->count)
        add_item(json, point_json(results, point));
    buffer_printf(json, "\n],\n\"%s\": [", section_keys[section].rows);
    FOR_EACH (point, points->point, points->count) {
        FOR_EACH (own, point->of, results->competitor_count) {
            const char *solver = results->competitor[own - point->of].name;
            for (size_t round = 0; round < own->count; round++)
                add_item(json, row_json(solver, point, own, round));
            if (section == SECTION_MAIN && own->count > 0)
                add_item(medians, as_median(row_json(solver, point, own, 0), median_time(own)));
            add_csv_lines(csv, solver, point, own, whole_process);
        }
    }
}

void results_save(const struct results *results, const char *folder)
{
    const size_t indented = JSON_INDENT(2) | JSON_REAL_PRECISION(10);
    set_json(results->context, "schema", json_integer(RESULTS_SCHEMA));
    set_json(results->context, "complete", json_boolean(results->is_complete));
    set_text(results->context, "timing", timing_names[results->whole_process]);
    AUTO char *context = json_text(results->context, indented);
    AUTO char *baseline = results->baseline ? json_text(results->baseline, indented) : NULL;
    AUTO_BUFFER json = {0}, medians = {0}, csv = {0};
    buffer_printf(&json, "{\n\"context\": %s,\n", context);
    if (baseline)
        buffer_printf(&json, "\"baseline\": %s,\n", baseline);
    buffer_puts(&json, "\"solvers\": [");
    FOR_EACH (competitor, results->competitor, results->competitor_count)
        add_item(&json, competitor_json(competitor));
    buffer_printf(&medians, "{\n\"context\": %s,\n\"benchmarks\": [", context);
    buffer_puts(&csv, "solver,family,side,cells,timing,status,round,iterations,real_ns,cpu_ns,"
                      "calibration_ns,peak_bytes,expanded,queued,path\n");
    for (enum section section = 0; section < SECTIONS; section++)
        add_section(&json, &medians, &csv, results, section);
    buffer_puts(&json, "\n]\n}\n");
    buffer_puts(&medians, "\n]\n}\n");
    write_in(folder, "bench.json", &json);
    write_in(folder, "medians.json", &medians);
    write_in(folder, "bench.csv", &csv);
}
