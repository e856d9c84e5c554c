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
#include <unistd.h>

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

/* NULL if the folder has none, or another's, or an edited one. */
static json_t *read_own_manifest(const char *folder)
{
    struct buffer text = {0};
    char *path = xformat("%s/" PACK_MANIFEST, folder);
    json_t *found =
        read_plain_file(path, &text) ? json_loadb(text.data, text.length, 0, NULL) : NULL;
    json_t *manifest = is_own_manifest(found) ? json_incref(found) : NULL;
    json_decref(found);
    buffer_free(&text);
    free(path);
    return manifest;
}

enum pack_format pack_format_in(const char *folder)
{
    json_t *manifest = read_own_manifest(folder);
    int format = PACK_FORMATS - 1;
    while (format != PACK_LEGACY &&
           strcmp(text_in(manifest, "format"), pack_format_names[format]) != 0)
        format--;
    json_decref(manifest);
    return (enum pack_format)format;
}

/* The hash that a manifest's `listed` files give for this one, or NULL. */
static const char *listed_hash(const json_t *listed, const char *name)
{
    for (size_t i = 0; i < json_array_size(listed); i++)
        if (strcmp(text_in(json_array_get(listed, i), "path"), name) == 0)
            return text_in(json_array_get(listed, i), "xxh3");
    return NULL;
}

static bool is_as_listed(const char *folder, const json_t *listed, const char *name)
{
    const char *hash = listed_hash(listed, name);
    struct buffer text = {0};
    char *path = xformat("%s/%s", folder, name);
    bool matches = hash && read_plain_file(path, &text) && strcmp(hash_of(&text).text, hash) == 0;
    buffer_free(&text);
    free(path);
    return matches;
}

static _Noreturn void refuse_folder(const char *folder, const char *name)
{
    die("%s is not empty, and does not hold this pack (%s %s): choose another folder", folder, name,
        exists_in(folder, name) ? "differs" : "is missing");
}

/* Each file must be this pack's, or be what the folder's manifest says that we wrote, or be new in
 * this pack. Files that the user has added, such as more submissions, do not make it another. */
static void require_own_files(const struct pack *pack, const char *folder, const json_t *listed)
{
    if (!listed)
        refuse_folder(folder, PACK_MANIFEST);
    for (size_t i = 0; i + 1 < pack->file_count; i++) {
        const struct pack_file *file = &pack->file[i];
        bool is_new = !listed_hash(listed, file->path) && !exists_in(folder, file->path);
        if (!is_new && !is_as_listed(folder, listed, file->path) && !holds_file(folder, file))
            refuse_folder(folder, file->path);
    }
}

static bool pack_has(const struct pack *pack, const char *name)
{
    for (size_t i = 0; i < pack->file_count; i++)
        if (strcmp(pack->file[i].path, name) == 0)
            return true;
    return false;
}

/* The files of the folder's pack that this one lacks. They must be unedited too. */
static struct names outdated_files(const struct pack *pack, const char *folder,
                                   const json_t *listed)
{
    struct names outdated = {0};
    for (size_t i = 0; i < json_array_size(listed); i++) {
        const char *name = text_in(json_array_get(listed, i), "path");
        if (pack_has(pack, name) || !exists_in(folder, name))
            continue;
        if (strstr(name, "..") || !is_as_listed(folder, listed, name))
            refuse_folder(folder, name);
        APPEND(outdated.name, outdated.count, xstrdup(name));
    }
    return outdated;
}

/* Also removes the subfolders that this leaves empty. */
static void remove_below(const char *folder, const char *name)
{
    char *path = xformat("%s/%s", folder, name);
    if (unlink(path) != 0)
        die("cannot remove %s: %s", path, strerror(errno));
    for (char *slash; (slash = strrchr(path + strlen(folder) + 1, '/'));) {
        *slash = '\0';
        rmdir(path);
    }
    free(path);
}

/* The manifest comes last, so a run that stops leaves each file either new or as listed. */
static bool bring_up_to_date(const struct pack *pack, const char *folder)
{
    json_t *manifest = read_own_manifest(folder);
    const json_t *listed = json_object_get(manifest, "files");
    require_own_files(pack, folder, listed);
    struct names outdated = outdated_files(pack, folder, listed);
    for (size_t i = 0; i < outdated.count; i++)
        remove_below(folder, outdated.name[i]);
    names_free(&outdated);
    json_decref(manifest);
    bool wrote = false;
    for (size_t i = 0; i < pack->file_count; i++) {
        if (holds_file(folder, &pack->file[i]))
            continue;
        write_below(folder, pack->file[i].path, &pack->file[i].text);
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
    /* Hidden files do not count against an empty folder, and the pack has one. */
    for (size_t i = 0; i < pack->file_count; i++)
        if (exists_in(folder, pack->file[i].path) && !holds_file(folder, &pack->file[i]))
            refuse_folder(folder, pack->file[i].path);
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
