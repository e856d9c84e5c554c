#include "core/out_folder.h"

#include "core/files.h"
#include "core/hash.h"
#include "core/unrecorded.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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
    struct out_folder out = {.path = path};
    AUTO char *record = path_of(&out, record_name);
    out.written = read_record(record);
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
    struct buffer text = {0};
    if (access(path, R_OK) != 0 || !read_plain_file(path, &text))
        return owner;
    owner.hash = hash_of(&text);
    if (!hashes)
        owner.ownership = recognise_file(name, &text, path);
    for (size_t i = 0; i < json_array_size(hashes); i++) {
        const char *hash = json_string_value(json_array_get(hashes, i));
        if (hash && strcmp(hash, owner.hash.text) == 0)
            owner.ownership = OURS;
    }
    buffer_free(&text);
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
    if (leads_somewhere && (S_ISCHR(target.st_mode) || S_ISFIFO(target.st_mode)))
        return;
    if (is_empty && strncmp(path, "/dev/std", 8) == 0)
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
    read_file_or_die(path, &text);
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
    if (read_plain_file(path, &text)) {
        if (!out->earlier) {
            out->earlier = make_dated_folder(out->path, "earlier", time(NULL));
            note("the files of an earlier run are kept in %s", out->earlier);
        }
        write_in(out->earlier, name, &text);
    }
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
