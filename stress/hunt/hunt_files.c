/* The files that a hunt leaves. docs/finding-a-bug.md lists them. */
#include "maze/write/writer.h"
#include "run/run.h"
#include "stress/hunt/hunt.h"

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
    claim_chart(out, "climb");
}

static void save_worst(struct out_folder *out, const struct maze *worst)
{
    AUTO_BUFFER text = {0};
    AUTO char *path = claim_worst(out);
    batch_write(&text, &(struct batch){(struct maze[]){*worst}, 1});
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
    json_t *steps =
        JSON_LIST(at, ascent->step, ascent->step_count, make_json("[ff]", at->seconds, at->work));
    json_auto_t *record = make_json(
        "{si so so ss sf sf sb sI sf so}", "schema", 1, "solver", text_json(hunt->meter->name),
        "seed", seed_json(hunt->seed), "unit", counts_blocks(hunt) ? "blocks" : "cpu_seconds",
        "work", ascent->work, "typical", ascent->typical, "stops_program", ascent->is_broken,
        "tried", (json_int_t)ascent->tried, "seconds", ascent->seconds, "climb", steps);
    set_json(record, "problem", text_json(hunt->problem->name));
    out_write_json(out, "hunt.json", record);
}

static void add_points(struct buffer *out, const struct ascent *ascent)
{
    buffer_puts(out, "$data << END\n");
    FOR_EACH (at, ascent->step, ascent->step_count)
        buffer_printf(out, "%.3f %.4f\n", at->seconds, at->work / ascent->typical);
    buffer_printf(out, "%.3f %.4f\nEND\n", ascent->seconds, ascent->work / ascent->typical);
}

bool save_climb(struct out_folder *out, const struct hunt *hunt, const struct ascent *ascent)
{
    save_worst(out, &ascent->worst);
    save_record(out, hunt, ascent);
    AUTO_BUFFER points = {0};
    struct error error;
    if (ascent->work > 0 && ascent->typical > 0 && !interrupted())
        add_points(&points, ascent);
    if (save_chart(out, "climb", &points, &error))
        return points.length > 0;
    note("No chart of the climb: %s", error.text);
    return false;
}
