/* The words and numbers here are those of files that users have stored. They must not follow later
 * changes to what mazebench writes. */
#include "core/unrecorded.h"

#include "core/files.h"
#include "core/hash.h"
#include "core/json.h"
#include "core/png.h"

#include <fnmatch.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

struct file {
    const char *name, *path;
    const struct buffer *text;
};

/* For a result that a tool has laid out anew. */
static bool parses_as_result(struct file file)
{
    json_auto_t *root = json_loadb(file.text->data, file.text->length, 0, NULL);
    return json_is_integer(json_object_get(json_object_get(root, "context"), "schema")) &&
           json_is_array(json_object_get(root, "solvers")) &&
           json_is_array(json_object_get(root, "points"));
}

static bool ends_in_its_hash(struct file file)
{
    enum { DIGITS = 16 };
    if (file.text->length <= DIGITS)
        return false;
    struct buffer before = {.data = file.text->data, .length = file.text->length - DIGITS - 1};
    return memcmp(before.data + before.length, hash_of(&before).text, DIGITS) == 0;
}

/* An editor that saves the picture encodes it in its own way, so an edited one does not pass. */
static bool is_maze_picture(struct file file)
{
    static const struct colour goal = {204, 60, 160};
    struct image image = decode_png(file.text, 4096);
    AUTO_BUFFER again = {0};
    for (size_t i = 0; i < (size_t)image.width * image.height && !again.data; i++)
        if (memcmp(&image.pixel[i], &goal, sizeof goal) == 0)
            add_png(&again, image);
    bool is_same = again.data && same_text(&again, file.text);
    free(image.pixel);
    return is_same;
}

static bool is_generated_terrain(struct file file)
{
    return is_own_grey_png(file.text);
}

static bool has_size_of(const struct buffer *png, const char *svg, double scale)
{
    enum { ROUNDING = 3 };
    static const char mark[] = "viewBox=\"0 0 ";
    const char *box = strstr(svg, mark);
    if (!box)
        return false;
    char *rest = NULL;
    double width = scale * strtod(box + strlen(mark), &rest), height = scale * strtod(rest, NULL);
    struct image image = decode_png(png, 1 << 14);
    free(image.pixel);
    return fabs(image.width - width) < ROUNDING && fabs(image.height - height) < ROUNDING;
}

/* A chart's PNG shows no words, so the SVG beside it is the evidence. A caller that replaces both
 * must therefore begin with the PNG. */
static bool matches_our_svg(struct file file)
{
    if (!ends_with(file.path, ".png"))
        return false;
    AUTO_BUFFER svg = {0};
    AUTO char *path = xformat("%.*ssvg", (int)(strlen(file.path) - strlen("png")), file.path);
    double scale = strcmp(file.name, "climb.png") == 0 ? 1 : 1.5;
    return read_plain_file(path, &svg) && recognise_file(strrchr(path, '/') + 1, &svg, path) &&
           has_size_of(file.text, buffer_text(&svg), scale);
}

#define BEFORE_COMMAND ", by:\n\n    "

/* Ours is made for pasting into a user's own page, but has no heading and ends with the command. */
static bool is_whole_markdown(struct file file)
{
    const struct buffer *text = file.text;
    const char *end = text->data + text->length;
    const char *command = memmem(text->data, text->length, BEFORE_COMMAND, strlen(BEFORE_COMMAND));
    command += strlen(BEFORE_COMMAND);
    return !text_begins(text, "#") && memchr(command, '\n', (size_t)(end - command)) == end - 1;
}

static bool is_fuzz_summary(struct file file)
{
    return (text_begins(file.text, "No faults in ") || text_has(file.text, "\n  Replay: ")) &&
           (text_has(file.text, ").\nCovered: ") || text_has(file.text, " in 0 mazes ("));
}

/* A file is of a kind if it meets all that the kind gives. */
struct kind {
    const char *name_pattern, *start, *phrase[3];
    bool (*test)(struct file file);
};

/* The start of a result is enough, so that one that was cut short is still ours. */
static const struct kind current_kinds[] = {
    {"bench.json", "{\n\"context\": {\n  \"json_schema_version\"",
     .phrase = {"\n  \"executable\": \"mazebench\",\n"}},
    {"bench.json", .test = parses_as_result},
    {"medians.json", "{\n\"context\": {\n  \"",
     .phrase = {"\n  \"timing\": \"", "\n\"benchmarks\": ["}},
    {"bench.csv", .start = "solver,family,side,cells,timing,status,round,iterations,real_ns,"},
    {"shard.json", "{\n  \"schema\": ", .phrase = {"\n  \"shards\": ", "\n  \"stopped_at\": "}},
    {"grades.csv", .test = ends_in_its_hash},
    {"maze.png", .test = is_maze_picture},
    {"terrain.png", .test = is_generated_terrain},
};

#define GNUPLOT "<desc>Produced by GNUPLOT"

static const struct kind kinds_of_1_0_0[] = {
    {"report.md", .phrase = {"\nMeasured on ", BEFORE_COMMAND}, is_whole_markdown},
    {"report.html", .phrase = {"<title>mazebench: ", "<summary>The summary as Markdown, to paste"}},
    {"runtime.svg", .phrase = {GNUPLOT, "Time ", "; lower is better"}},
    {"per-cell.svg", .phrase = {GNUPLOT, "Time ", "; lower is better"}},
    {"heatmap.svg", .phrase = {GNUPLOT, "Times as long as the fastest", "lower is better"}},
    {"memory.svg", .phrase = {GNUPLOT, "Peak memory", "; lower is better"}},
    {"processes.svg", .phrase = {GNUPLOT, "as a whole process", "lower is better"}},
    {"climb.svg", .phrase = {GNUPLOT, "Work on the worst maze so far"}},
    {"plot/*.data", .phrase = {"\nsolvers = ", "\n# To draw: gnuplot "}},
    {"plot/style.gp", .phrase = {"label_of(panel, solver)", "heading_font"}},
    {"plot/lines.gp", .phrase = {"load 'style.gp'", "panel_width"}},
    {"plot/bars.gp", .phrase = {"load 'style.gp'", "name_width"}},
    {"plot/heatmap.gp", .phrase = {"load 'style.gp'", "panel_width"}},
    {"hunt.json", "{\n  \"schema\": 1,\n  \"solver\": ", .phrase = {"\n  \"stops_program\": "}},
    {"report.txt", .phrase = {" s, seed "}, is_fuzz_summary},
    {"worst.png", .test = is_maze_picture},
    {"*.png", .test = matches_our_svg},
};

static bool is_of_kind(struct file file, const struct kind *kind)
{
    bool matches = fnmatch(kind->name_pattern, file.name, 0) == 0 &&
                   (!kind->start || text_begins(file.text, kind->start));
    for (size_t i = 0; i < COUNT_OF(kind->phrase) && kind->phrase[i]; i++)
        matches = matches && text_has(file.text, kind->phrase[i]);
    return matches && (!kind->test || kind->test(file));
}

enum ownership recognise_file(const char *name, const struct buffer *text, const char *path)
{
    struct file file = {name, path, text};
    for (size_t i = 0; i < COUNT_OF(current_kinds); i++)
        if (is_of_kind(file, &current_kinds[i]))
            return OURS;
    for (size_t i = 0; i < COUNT_OF(kinds_of_1_0_0); i++)
        if (is_of_kind(file, &kinds_of_1_0_0[i]))
            return OURS_BUT_MAY_BE_EDITED;
    return NOT_OURS;
}
