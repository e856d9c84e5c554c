#include "stress/hunt/hunt_files.h"

#include "core/assets.h"
#include "core/files.h"
#include "core/hash.h"
#include "core/json.h"
#include "judge/best_route.h"
#include "run/child.h"
#include "run/gnuplot.h"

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
    text.length = 0;
    add_best_route_png(&text, worst, 800);
    write_in(out, "worst.png", &text);
    buffer_free(&text);
    buffer_free(&earlier);
    free(path);
}

static void save_record(const char *out, const struct hunt *hunt, const struct climb *climb)
{
    json_t *steps = pack_json("[]");
    for (size_t i = 0; i < climb->step_count; i++)
        append_json(steps, pack_json("[ff]", climb->step[i].seconds, climb->step[i].work));
    json_t *record = pack_json(
        "{si so so ss sf sf sb sI sf so}", "schema", 1, "solver", text_json(hunt->meter->name),
        "seed", seed_json(hunt->seed), "unit", counts_blocks(hunt) ? "blocks" : "cpu_seconds",
        "work", climb->work, "typical", climb->typical, "stops_program", climb->is_broken, "tried",
        (json_int_t)climb->tried, "seconds", climb->seconds, "climb", steps);
    write_json_in(out, "hunt.json", record);
    json_decref(record);
}

static void write_points(const char *folder, const struct climb *climb)
{
    struct buffer points = {0};
    buffer_puts(&points, "$data << END\n");
    for (size_t i = 0; i < climb->step_count; i++)
        buffer_printf(&points, "%.3f %.4f\n", climb->step[i].seconds,
                      climb->step[i].work / climb->typical);
    buffer_printf(&points, "%.3f %.4f\nEND\n", climb->seconds, climb->work / climb->typical);
    write_in(folder, "climb.data", &points);
    buffer_free(&points);
}

/* Draws in the temporary folder. */
static bool draw_chart(const struct climb *climb, struct buffer *png, struct buffer *svg)
{
    struct buffer script = {0};
    buffer_puts(&script, asset_named("climb.gp")->text);
    write_in(temp_folder(), "climb.gp", &script);
    buffer_free(&script);
    write_points(temp_folder(), climb);
    struct plot as_png = {temp_folder(), "format='png'", "climb.data", "climb.gp"}, as_svg = as_png;
    as_svg.settings = "format='svg'";
    struct error error;
    bool is_drawn = gnuplot_draw(&as_png, png, &error) && gnuplot_draw(&as_svg, svg, &error);
    if (!is_drawn)
        note("No chart of the climb: %s", error.text);
    return is_drawn;
}

/* An earlier hunt's chart is removed if there is no new one. */
static bool save_chart(const char *out, const struct climb *climb)
{
    static const char *const names[] = {"climb.png", "climb.svg"};
    struct buffer image[2] = {{0}};
    bool is_drawn = climb->work > 0 && climb->typical > 0 && !interrupted() &&
                    draw_chart(climb, &image[0], &image[1]);
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        char *path = xformat("%s/%s", out, names[i]);
        if (is_drawn)
            write_file(path, image[i].data, image[i].length);
        else
            unlink(path);
        buffer_free(&image[i]);
        free(path);
    }
    return is_drawn;
}

bool save_climb(const char *out, const struct hunt *hunt, const struct climb *climb)
{
    save_worst(out, &climb->worst);
    save_record(out, hunt, climb);
    return save_chart(out, climb);
}
