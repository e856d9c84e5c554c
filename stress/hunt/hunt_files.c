/* The files that a hunt leaves. docs/finding-a-bug.md lists them. */
#include "judge/oracle/best_route.h"
#include "maze/write/writer.h"
#include "run/tools/tools.h"
#include "stress/hunt/hunt.h"

static const char *const chart_names[] = {"climb.png", "climb.svg"};

/* Any plain file may be replaced as worst.in, since a copy of it is kept. Returns its path. */
static char *claim_worst(const struct out_folder *out)
{
    struct stat status;
    char *path = xformat("%s/worst.in", out->path);
    if (lstat(path, &status) == 0 && !S_ISREG(status.st_mode))
        refuse_to_replace(path);
    return path;
}

void claim_climb(struct out_folder *out)
{
    free(claim_worst(out));
    out_claim(out, "worst.png");
    out_claim(out, "hunt.json");
    for (size_t i = 0; i < COUNT_OF(chart_names); i++)
        out_claim(out, chart_names[i]);
}

static void save_worst(struct out_folder *out, const struct maze *worst)
{
    AUTO_BUFFER text = {0};
    AUTO char *path = claim_worst(out);
    struct maze same = *worst;
    batch_write(&text, &(struct batch){&same, 1});
    if (path_exists(path) && !file_holds(path, &text))
        keep_under_its_hash(path);
    write_file(path, text.data, text.length);
    text.length = 0;
    add_best_route_png(&text, worst, 800);
    out_write(out, "worst.png", &text);
}

static void save_record(struct out_folder *out, const struct hunt *hunt,
                        const struct ascent *ascent)
{
    json_t *steps = make_json("[]");
    for (size_t i = 0; i < ascent->step_count; i++)
        append_json(steps, make_json("[ff]", ascent->step[i].seconds, ascent->step[i].work));
    json_auto_t *record = make_json(
        "{si so so ss sf sf sb sI sf so}", "schema", 1, "solver", text_json(hunt->meter->name),
        "seed", seed_json(hunt->seed), "unit", counts_blocks(hunt) ? "blocks" : "cpu_seconds",
        "work", ascent->work, "typical", ascent->typical, "stops_program", ascent->is_broken,
        "tried", (json_int_t)ascent->tried, "seconds", ascent->seconds, "climb", steps);
    set_json(record, "problem", text_json(hunt->problem->name));
    out_write_json(out, "hunt.json", record);
}

static bool draw_chart(const struct ascent *ascent, struct buffer image[CHART_FORMATS])
{
    AUTO_BUFFER points = {0};
    buffer_puts(&points, "$data << END\n");
    for (size_t i = 0; i < ascent->step_count; i++)
        buffer_printf(&points, "%.3f %.4f\n", ascent->step[i].seconds,
                      ascent->step[i].work / ascent->typical);
    buffer_printf(&points, "%.3f %.4f\nEND\n", ascent->seconds, ascent->work / ascent->typical);
    struct error error;
    bool is_drawn = draw_both_formats("climb.gp", &points, image, &error);
    if (!is_drawn)
        note("No chart of the climb: %s", error.text);
    return is_drawn;
}

/* An earlier hunt's chart is removed if there is no new one. */
static bool save_chart(struct out_folder *out, const struct ascent *ascent)
{
    struct buffer image[CHART_FORMATS] = {{0}};
    bool is_drawn =
        ascent->work > 0 && ascent->typical > 0 && !interrupted() && draw_chart(ascent, image);
    for (size_t i = 0; i < COUNT_OF(chart_names); i++) {
        if (is_drawn)
            out_write(out, chart_names[i], &image[i]);
        else
            out_remove(out, chart_names[i]);
        buffer_free(&image[i]);
    }
    return is_drawn;
}

bool save_climb(struct out_folder *out, const struct hunt *hunt, const struct ascent *ascent)
{
    save_worst(out, &ascent->worst);
    save_record(out, hunt, ascent);
    return save_chart(out, ascent);
}
