#include "core/out_folder.h"

#include "core/files.h"
#include "core/hash.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { RECORD_SCHEMA = 1 };
static const char record_name[] = ".mazebench-files.json";

static char *path_of(const struct out_folder *out, const char *name)
{
    return xformat("%s/%s", out->path, name);
}

static json_t *read_record(const char *path)
{
    if (!path_exists(path))
        return make_json("{}");
    struct buffer text = {0};
    json_t *record =
        read_plain_file(path, &text) ? json_loadb(text.data, text.length, 0, NULL) : NULL;
    json_t *written = json_incref(json_object_get(record, "written_by_mazebench"));
    if (!json_is_object(written))
        refuse_to_replace(path);
    if (json_integer_value(json_object_get(record, "schema")) > RECORD_SCHEMA)
        die("%s: saved by a newer mazebench", path);
    json_decref(record);
    buffer_free(&text);
    return written;
}

static void remove_file(const struct out_folder *out, const char *name)
{
    char *path = path_of(out, name);
    if (unlink(path) != 0 && errno != ENOENT)
        die("cannot remove %s: %s", path, strerror(errno));
    free(path);
}

static void save_record(const struct out_folder *out)
{
    json_t *record =
        make_json("{si sO}", "schema", RECORD_SCHEMA, "written_by_mazebench", out->written);
    if (json_object_size(out->written) > 0)
        write_json_in(out->path, record_name, record);
    else
        remove_file(out, record_name);
    json_decref(record);
}

struct out_folder out_open_existing(const char *path)
{
    lock_folder(path);
    require_writable_folder(path);
    struct out_folder out = {.path = path, .adopted = make_json("{}")};
    char *record = path_of(&out, record_name);
    out.written = read_record(record);
    free(record);
    return out;
}

struct out_folder out_open(const char *path)
{
    make_folder(path);
    return out_open_existing(path);
}

void out_close(struct out_folder *out)
{
    json_decref(out->written);
    json_decref(out->adopted);
    free(out->earlier);
    *out = (struct out_folder){0};
}

static bool is_hash(const json_t *value, struct words hash)
{
    return json_is_string(value) && strcmp(json_string_value(value), hash.text) == 0;
}

static bool is_known(const struct out_folder *out, const char *name, struct words hash)
{
    const json_t *hashes = json_object_get(out->written, name);
    for (size_t i = 0; i < json_array_size(hashes); i++)
        if (is_hash(json_array_get(hashes, i), hash))
            return true;
    return is_hash(json_object_get(out->adopted, name), hash);
}

/* Reads the file into `text`, for the caller to free either way. */
static bool read_ours(const struct out_folder *out, const char *name, struct buffer *text)
{
    char *path = path_of(out, name);
    bool is_ours = read_plain_file(path, text) && is_known(out, name, hash_of(text));
    free(path);
    return is_ours;
}

static bool holds_ours(const struct out_folder *out, const char *name)
{
    struct buffer text = {0};
    bool is_ours = read_ours(out, name, &text);
    buffer_free(&text);
    return is_ours;
}

void out_claim_subfolder(const struct out_folder *out, const char *name)
{
    char *path = path_of(out, name);
    if (path_exists(path))
        require_writable_folder(path);
    free(path);
}

void out_claim(const struct out_folder *out, const char *name)
{
    char *subfolder = parent_of(name), *path = path_of(out, name);
    out_claim_subfolder(out, subfolder);
    if (path_exists(path) && !holds_ours(out, name))
        refuse_to_replace(path);
    free(subfolder);
    free(path);
}

void out_adopt(struct out_folder *out, const char *name, recogniser *looks_ours)
{
    struct buffer text = {0};
    char *path = path_of(out, name);
    /* What cannot be read is nobody's concern until its name is claimed. */
    if (!json_object_get(out->written, name) && access(path, R_OK) == 0 &&
        read_plain_file(path, &text) && looks_ours(&text, path)) {
        out_claim_subfolder(out, "earlier");
        set_json(out->adopted, name, json_string(hash_of(&text).text));
    }
    buffer_free(&text);
    free(path);
}

static void keep_copy(struct out_folder *out, const char *name, const struct buffer *text)
{
    if (!out->earlier) {
        out->earlier = make_dated_folder(out->path, "earlier", time(NULL));
        note("the files of an earlier run are kept in %s", out->earlier);
    }
    write_below(out->earlier, name, text);
}

/* All at once, because one file may be the evidence for another. */
static void record_adopted(struct out_folder *out)
{
    if (json_object_size(out->adopted) == 0)
        return;
    for (void *at = json_object_iter(out->adopted); at;
         at = json_object_iter_next(out->adopted, at)) {
        const char *name = json_object_iter_key(at);
        struct buffer text = {0};
        if (read_ours(out, name, &text)) {
            keep_copy(out, name, &text);
            set_json(out->written, name, make_json("[s]", hash_of(&text).text));
        }
        buffer_free(&text);
    }
    json_object_clear(out->adopted);
    save_record(out);
}

/* The record goes first and lists both the old and the new text, so it is true wherever the run
 * stops. */
void out_write(struct out_folder *out, const char *name, const struct buffer *text)
{
    out_claim(out, name);
    record_adopted(out);
    struct buffer old = {0};
    json_t *hashes = make_json("[s]", hash_of(text).text);
    if (read_ours(out, name, &old))
        append_json(hashes, json_string(hash_of(&old).text));
    buffer_free(&old);
    set_json(out->written, name, hashes);
    save_record(out);
    write_below(out->path, name, text);
}

void out_write_json(struct out_folder *out, const char *name, const json_t *value)
{
    struct buffer text = {0};
    add_json(&text, value);
    out_write(out, name, &text);
    buffer_free(&text);
}

void out_remove(struct out_folder *out, const char *name)
{
    record_adopted(out);
    if (!json_object_get(out->written, name) || !holds_ours(out, name))
        return;
    remove_file(out, name);
    json_object_del(out->written, name);
    save_record(out);
}
