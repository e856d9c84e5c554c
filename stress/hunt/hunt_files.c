#include "stress/hunt/hunt_files.h"

#include "core/assets.h"
#include "core/files.h"
#include "core/hash.h"
#include "maze/draw_png.h"
#include "run/child.h"
#include "run/process.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static void save_worst(const char *out, const struct maze *worst)
{
    struct buffer text = {0}, earlier = {0};
    struct error error;
    char *path = xformat("%s/worst.in", out);
    maze_write(&text, worst);
    if (path_exists(path) && !read_file(path, &earlier, &error))
        die_with(&error);
    if (earlier.length > 0 && strcmp(hash_of(&earlier).text, hash_of(&text).text) != 0) {
        char *name = xformat("worst-%s.in", hash_of(&earlier).text);
        write_in(out, name, &earlier);
        note("The earlier worst.in is kept as %s/%s.", out, name);
        free(name);
    }
    write_file(path, text.data, text.length);
    struct oracle oracle = {0};
    oracle_solve(&oracle, worst);
    text.length = 0;
    add_maze_png(&text, worst, oracle_route(&oracle, worst), 800);
    write_in(out, "worst.png", &text);
    oracle_free(&oracle);
    buffer_free(&text);
    buffer_free(&earlier);
    free(path);
}

static void save_record(const char *out, const struct hunt *hunt, const struct climb *climb)
{
    json_t *steps = pack_json("[]");
    for (size_t i = 0; i < climb->step_count; i++)
        append_json(steps, pack_json("[ff]", climb->step[i].seconds, climb->step[i].work));
    json_t *record =
        pack_json("{si so so ss sf sf sb sI sf so}", "schema", 1, "solver",
                  text_json(hunt->meter->name), "seed", seed_json(hunt->seed), "unit",
                  hunt->meter->counts_blocks ? "blocks" : "cpu_seconds", "work", climb->work,
                  "typical", climb->typical, "stops_program", climb->is_broken, "tried",
                  (json_int_t)climb->tried, "seconds", climb->seconds, "climb", steps);
    write_json_in(out, "hunt.json", record);
    json_decref(record);
}

static void write_points(const char *folder, const struct climb *climb)
{
    struct buffer points = {0};
    for (size_t i = 0; i < climb->step_count; i++)
        buffer_printf(&points, "%.3f %.4f\n", climb->step[i].seconds,
                      climb->step[i].work / climb->typical);
    buffer_printf(&points, "%.3f %.4f\n", climb->seconds, climb->work / climb->typical);
    write_in(folder, "climb.dat", &points);
    buffer_free(&points);
}

/* Draws in the temporary folder. An earlier hunt's chart is removed if there is no new one. */
static bool save_chart(const char *out, const struct climb *climb)
{
    static const char *const charts[] = {"climb.png", "climb.svg"};
    static char gnuplot[] = "gnuplot", no_settings[] = "-d";
    bool is_drawn = climb->work > 0 && climb->typical > 0 && !interrupted();
    if (is_drawn) {
        struct buffer script = {0};
        buffer_puts(&script, asset_named("climb.gp")->text);
        write_points(temp_folder(), climb);
        struct outcome outcome =
            process_run(&(struct process){.argv = (char *[]){gnuplot, no_settings, NULL},
                                          .folder = temp_folder(),
                                          .input = &script,
                                          .limits.wall = 60});
        is_drawn = outcome_is_success(&outcome);
        if (!is_drawn)
            note("No chart of the climb: %s", outcome.ended.how == ENDED_UNSTARTED
                                                  ? "gnuplot is not installed"
                                                  : buffer_text(&outcome.errors));
        outcome_free(&outcome);
        buffer_free(&script);
    }
    for (size_t i = 0; i < COUNT_OF(charts); i++) {
        char *drawn = xformat("%s/%s", temp_folder(), charts[i]),
             *kept = xformat("%s/%s", out, charts[i]);
        struct buffer chart = {0};
        struct error error;
        if (is_drawn && !read_file(drawn, &chart, &error))
            die_with(&error);
        if (is_drawn)
            write_file(kept, chart.data, chart.length);
        else
            unlink(kept);
        buffer_free(&chart);
        free(drawn);
        free(kept);
    }
    return is_drawn;
}

bool save_climb(const char *out, const struct hunt *hunt, const struct climb *climb)
{
    save_worst(out, &climb->worst);
    save_record(out, hunt, climb);
    return save_chart(out, climb);
}
