/* Puts a pack on disk whole, and never over anything of the user's. */
#include "stress/pack/pack.h"

#include "core/files.h"
#include "core/hash.h"
#include "core/own_file.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static bool holds_file(const char *folder, const struct pack_file *file)
{
    char *path = xformat("%s/%s", folder, file->path);
    struct buffer found = {0};
    struct error error;
    struct stat status;
    bool is_same = stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
                   (size_t)status.st_size == file->text.length;
    if (is_same && !read_file(path, &found, &error))
        die_with(&error);
    is_same = is_same && found.length == file->text.length &&
              memcmp(found.data, file->text.data, found.length) == 0;
    buffer_free(&found);
    free(path);
    return is_same;
}

static const struct pack_file *manifest_of(const struct pack *pack)
{
    return &pack->file[pack->file_count - 1];
}

/* Takes out what differs between releases. */
static json_t *outline_of(const json_t *manifest)
{
    json_t *outline = json_deep_copy(manifest), *files = json_object_get(outline, "files");
    json_object_del(outline, "version");
    for (size_t i = 0; i < json_array_size(files); i++) {
        json_object_del(json_array_get(files, i), "bytes");
        json_object_del(json_array_get(files, i), "xxh3");
    }
    return outline;
}

/* The folder's manifest, if it lists this pack's files in this pack's words. Otherwise it is
 * another's or has been edited, and the result is NULL. */
static json_t *read_own_manifest(const struct pack *pack, const char *folder)
{
    const struct pack_file *file = manifest_of(pack);
    struct buffer text = {0};
    char *path = xformat("%s/%s", folder, file->path);
    json_t *found =
        read_plain_file(path, &text) ? json_loadb(text.data, text.length, 0, NULL) : NULL;
    json_t *ours = json_loadb(file->text.data, file->text.length, 0, NULL);
    json_t *found_outline = outline_of(found), *our_outline = outline_of(ours);
    json_t *manifest = json_equal(found_outline, our_outline) ? json_incref(found) : NULL;
    json_decref(found_outline);
    json_decref(our_outline);
    json_decref(found);
    json_decref(ours);
    buffer_free(&text);
    free(path);
    return manifest;
}

static bool is_as_listed(const char *folder, const char *name, const json_t *entry)
{
    const char *hash = json_string_value(json_object_get(entry, "xxh3"));
    struct buffer text = {0};
    char *path = xformat("%s/%s", folder, name);
    bool matches = hash && read_plain_file(path, &text) && strcmp(hash_of(&text).text, hash) == 0;
    buffer_free(&text);
    free(path);
    return matches;
}

/* Each file must be this pack's, or be what the folder's manifest says that we wrote. Files that
 * the user has added, such as more submissions, do not make it another pack. */
static void require_own_pack(const struct pack *pack, const char *folder)
{
    json_t *manifest = read_own_manifest(pack, folder);
    const json_t *listed = json_object_get(manifest, "files");
    for (size_t i = 0; i < pack->file_count; i++) {
        const struct pack_file *file = &pack->file[i];
        bool is_ours = file == manifest_of(pack)
                           ? manifest != NULL
                           : is_as_listed(folder, file->path, json_array_get(listed, i));
        if (!is_ours && !holds_file(folder, file))
            die("%s is not empty, and does not hold this pack (%s %s): choose another folder",
                folder, file->path, exists_in(folder, file->path) ? "differs" : "is missing");
    }
    json_decref(manifest);
}

/* The manifest comes last, so a run that stops leaves each file either new or as listed. */
static bool bring_up_to_date(const struct pack *pack, const char *folder)
{
    require_own_pack(pack, folder);
    bool wrote = false;
    for (size_t i = 0; i < pack->file_count; i++) {
        if (holds_file(folder, &pack->file[i]))
            continue;
        write_in(folder, pack->file[i].path, &pack->file[i].text);
        wrote = true;
    }
    return wrote;
}

static const char *stage(const struct pack *pack, const char *parent)
{
    const char *staging = begin_staging(parent);
    for (size_t i = 0; i < pack->file_count; i++)
        write_below(staging, pack->file[i].path, &pack->file[i].text);
    return staging;
}

static bool store_in_new_folder(const struct pack *pack, const char *folder)
{
    char *parent = parent_of(folder);
    make_folder(parent);
    const char *staging = stage(pack, parent);
    free(parent);
    bool is_first = rename(staging, folder) == 0; /* another run may have got there */
    if (!is_first && errno != ENOTEMPTY && errno != EEXIST)
        die("cannot make the folder %s: %s", folder, strerror(errno));
    end_staging();
    return is_first || bring_up_to_date(pack, folder);
}

/* The folder itself must stay: it may be a link, a mount, a repository or where the user stands.
 * Its top entries move in one by one, and the manifest, which marks a whole pack, comes last. */
static void store_in_empty_folder(const struct pack *pack, const char *folder)
{
    const char *staging = stage(pack, folder);
    for (size_t i = 0; i < pack->file_count; i++) {
        const char *path = pack->file[i].path;
        int top = (int)strcspn(path, "/");
        char *from = xformat("%s/%.*s", staging, top, path);
        char *to = xformat("%s/%.*s", folder, top, path);
        if (path_exists(from) && rename(from, to) != 0)
            die("cannot write %s: %s", to, strerror(errno));
        free(from);
        free(to);
    }
    end_staging();
}

bool pack_store(const struct pack *pack, const char *folder)
{
    if (!path_exists(folder))
        return store_in_new_folder(pack, folder);
    lock_folder(folder);
    struct names present = list_folder(folder);
    bool is_empty = present.count == 0;
    names_free(&present);
    if (!is_empty)
        return bring_up_to_date(pack, folder);
    store_in_empty_folder(pack, folder);
    return true;
}
