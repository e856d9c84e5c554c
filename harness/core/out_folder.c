#include "core/core.h"

#include <fnmatch.h>

/* Files that no record lists are recognised by name and content: those of release 1.0.0, which kept
 * no record, and those that travel alone. The words and numbers here are those of files that users
 * have stored. They must not follow later changes to what mazebench writes. */

enum ownership { NOT_OURS, OURS, OURS_BUT_MAY_BE_EDITED };

/* `text` was read from `path`, and `name` is what mazebench would call such a file. */
struct file {
    const char *name, *path;
    const struct buffer *text;
};

static enum ownership recognise_file(struct file file);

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
    return holds_its_hash(file.text, 0, 1);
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
    free(image.pixel);
    return again.data && same_text(&again, file.text);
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
    return read_plain_file(path, &svg) &&
           recognise_file((struct file){basename(path), path, &svg}) &&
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

static enum ownership recognise_file(struct file file)
{
    if (ANY_OF(kind, current_kinds, COUNT_OF(current_kinds), is_of_kind(file, kind)))
        return OURS;
    bool is_old = ANY_OF(kind, kinds_of_1_0_0, COUNT_OF(kinds_of_1_0_0), is_of_kind(file, kind));
    return is_old ? OURS_BUT_MAY_BE_EDITED : NOT_OURS;
}

enum { RECORD_SCHEMA = 1 };
static const char record_name[] = ".mazebench-files.json";

static char *path_of(const struct out_folder *out, const char *name)
{
    return xformat("%s/%s", out->path, name);
}

void refuse_to_replace(const char *path)
{
    die("will not replace %s, which this command did not write or which has been edited: move "
        "it away, or write somewhere else",
        path);
}

static json_t *read_record(const char *path)
{
    if (!path_exists(path))
        return make_json("{}");
    AUTO_BUFFER text = {0};
    json_auto_t *record =
        read_plain_file(path, &text) ? json_loadb(text.data, text.length, 0, NULL) : NULL;
    json_t *written = json_incref(json_object_get(record, "written_by_mazebench"));
    if (!json_is_object(written))
        refuse_to_replace(path);
    if (json_integer_value(json_object_get(record, "schema")) > RECORD_SCHEMA)
        die("%s: saved by a newer mazebench", path);
    return written;
}

static void remove_file(const struct out_folder *out, const char *name)
{
    AUTO char *path = path_of(out, name);
    if (unlink(path) != 0 && errno != ENOENT)
        die("cannot remove %s: %s", path, strerror(errno));
}

static void save_record(const struct out_folder *out)
{
    json_auto_t *record =
        make_json("{si sO}", "schema", RECORD_SCHEMA, "written_by_mazebench", out->written);
    if (json_object_size(out->written) > 0)
        write_json_in(out->path, record_name, record);
    else
        remove_file(out, record_name);
}

struct out_folder out_open_existing(const char *path)
{
    lock_folder(path);
    require_writable_folder(path);
    AUTO char *record = xformat("%s/%s", path, record_name);
    return (struct out_folder){path, .written = read_record(record)};
}

struct out_folder out_open(const char *path)
{
    make_folder(path);
    return out_open_existing(path);
}

void out_close(struct out_folder *out)
{
    json_decref(out->written);
    free(out->earlier);
    *out = (struct out_folder){0};
}

struct owner {
    enum ownership ownership;
    struct words hash;
};

/* `hashes` are those that a record lists for the file, or NULL if none lists it. */
static struct owner owner_of(const char *path, const char *name, const json_t *hashes)
{
    struct owner owner = {.ownership = NOT_OURS};
    AUTO_BUFFER text = {0};
    if (access(path, R_OK) != 0 || !read_plain_file(path, &text))
        return owner;
    owner.hash = hash_of(&text);
    if (!hashes)
        owner.ownership = recognise_file((struct file){name, path, &text});
    json_auto_t *own = json_string(owner.hash.text);
    for (size_t i = 0; i < json_array_size(hashes); i++)
        if (json_equal(json_array_get(hashes, i), own))
            owner.ownership = OURS;
    return owner;
}

static struct owner owner_in(const struct out_folder *out, const char *name)
{
    AUTO char *path = path_of(out, name);
    return owner_of(path, name, json_object_get(out->written, name));
}

bool out_holds_ours(const struct out_folder *out, const char *name)
{
    return owner_in(out, name).ownership != NOT_OURS;
}

void out_claim_subfolder(const struct out_folder *out, const char *name)
{
    AUTO char *path = path_of(out, name);
    if (path_exists(path))
        require_writable_folder(path);
}

void out_claim(const struct out_folder *out, const char *name)
{
    AUTO char *subfolder = parent_of(name), *path = path_of(out, name);
    out_claim_subfolder(out, subfolder);
    enum ownership ownership = owner_in(out, name).ownership;
    if (ownership == NOT_OURS && path_exists(path))
        refuse_to_replace(path);
    if (ownership == OURS_BUT_MAY_BE_EDITED)
        out_claim_subfolder(out, "earlier");
}

void claim_file(const char *path, const char *usual_name)
{
    struct stat target, name;
    bool exists = lstat(path, &name) == 0, leads_somewhere = stat(path, &target) == 0;
    bool is_empty = leads_somewhere && S_ISREG(target.st_mode) && target.st_size == 0;
    if ((leads_somewhere && (S_ISCHR(target.st_mode) || S_ISFIFO(target.st_mode))) ||
        (is_empty && strncmp(path, "/dev/std", 8) == 0))
        return;
    if (exists && !(is_empty && S_ISREG(name.st_mode)) &&
        owner_of(path, usual_name, NULL).ownership != OURS)
        refuse_to_replace(path);
    AUTO char *folder = parent_of(path);
    require_writable_folder(folder);
}

void keep_under_its_hash(const char *path)
{
    AUTO_BUFFER text = {0};
    or_die(read_file(path, &text, &fatal));
    const char *dot = strrchr(basename(path), '.'), *extension = dot ? dot : path + strlen(path);
    int stem = (int)(extension - path);
    AUTO char *kept = xformat("%.*s-%s%s", stem, path, hash_of(&text).text, extension);
    for (int copy = 2; path_exists(kept) && !file_holds(kept, &text); copy++) {
        free(kept);
        kept = xformat("%.*s-%s-%d%s", stem, path, hash_of(&text).text, copy, extension);
    }
    if (!path_exists(kept))
        write_file(kept, text.data, text.length);
    note("The earlier %s is kept as %s.", basename(path), kept);
}

void out_keep_copy(struct out_folder *out, const char *name)
{
    AUTO_BUFFER text = {0};
    AUTO char *path = path_of(out, name);
    if (!read_plain_file(path, &text))
        return;
    if (!out->earlier)
        note("the files of an earlier run are kept in %s",
             out->earlier = make_dated_folder(out->path, "earlier", time(NULL)));
    write_in(out->earlier, name, &text);
}

/* For a file that is about to be replaced or removed. */
static struct owner keep_if_in_doubt(struct out_folder *out, const char *name)
{
    struct owner owner = owner_in(out, name);
    if (owner.ownership == OURS_BUT_MAY_BE_EDITED)
        out_keep_copy(out, name);
    return owner;
}

/* The record goes first and lists both the old and the new text, so it is true wherever the run
 * stops. */
void out_write(struct out_folder *out, const char *name, const struct buffer *text)
{
    out_claim(out, name);
    struct owner old = keep_if_in_doubt(out, name);
    json_t *hashes = make_json("[s]", hash_of(text).text);
    if (old.ownership != NOT_OURS)
        append_json(hashes, json_string(old.hash.text));
    set_json(out->written, name, hashes);
    save_record(out);
    write_in(out->path, name, text);
}

void out_write_json(struct out_folder *out, const char *name, const json_t *value)
{
    AUTO_BUFFER text = {0};
    add_json(&text, value);
    out_write(out, name, &text);
}

void out_remove(struct out_folder *out, const char *name)
{
    if (keep_if_in_doubt(out, name).ownership == NOT_OURS)
        return;
    remove_file(out, name);
    json_object_del(out->written, name);
    save_record(out);
}
