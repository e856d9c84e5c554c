/* Puts a pack on disk whole, and never over anything of the user's. */
#include "maze/problem/description.h"
#include "maze/read/reader.h"
#include "stress/pack/pack.h"

/* NULL if the folder has none, or another's, or an edited one. */
static json_t *read_own_manifest(const char *folder)
{
    AUTO_BUFFER text = {0};
    AUTO char *path = xformat("%s/" PACK_MANIFEST, folder);
    json_auto_t *found =
        read_plain_file(path, &text) ? json_loadb(text.data, text.length, 0, NULL) : NULL;
    return is_own_manifest(found) ? json_incref(found) : NULL;
}

enum pack_format pack_format_in(const char *folder)
{
    json_auto_t *manifest = read_own_manifest(folder);
    size_t format = index_among(text_in(manifest, "format"), pack_format_names, PACK_FORMATS);
    return format < PACK_FORMATS ? (enum pack_format)format : PACK_LEGACY;
}

struct names pack_files_in(const char *folder, const char *purpose)
{
    json_auto_t *manifest = read_own_manifest(folder);
    const json_t *listed = json_object_get(manifest, "files");
    struct names paths = {0};
    for (size_t i = 0; i < json_array_size(listed); i++) {
        const json_t *file = json_array_get(listed, i);
        if (strcmp(text_in(file, "purpose"), purpose) == 0 &&
            exists_in(folder, text_in(file, "path")))
            names_add(&paths, xstrdup(text_in(file, "path")));
    }
    return paths;
}

/* Two descriptions may have one name, so the pack's sample must fit the description too. */
static bool reads_sample(const char *folder, const struct problem *problem)
{
    AUTO char *path = xformat("%s/data/sample/01-sample.in", folder);
    AUTO_BATCH batch = {0};
    return !path_exists(path) ||
           read_batch(reader_next, problem, path, &batch, &(struct error){""});
}

void require_same_problem(const char *folder, const struct problem *problem)
{
    json_auto_t *manifest = read_own_manifest(folder);
    AUTO_BUFFER settings = manifest && exists_in(folder, "problem.yaml")
                               ? read_in(folder, "problem.yaml")
                               : (struct buffer){0};
    /* Release 1.0.0 wrote no uuid, and packed only HDU 1026. */
    AUTO char *uuid = uuid_line(problem);
    bool is_same = text_has(&settings, "uuid: ") ? text_has(&settings, uuid)
                                                 : same_rules(problem, default_problem());
    if (manifest && !(is_same && reads_sample(folder, problem)))
        die("%s holds the pack of another problem than %s: give the --problem that it was made "
            "with, or choose another folder",
            folder, problem->name);
}

static _Noreturn void refuse_folder(const char *folder, const char *name)
{
    die("%s is not empty, and does not hold this pack (%s %s): choose another folder", folder, name,
        exists_in(folder, name) ? "differs" : "is missing");
}

/* A pack's manifest serves as the folder's record, since a judge may refuse a hidden file. */
static struct out_folder open_pack_folder(const char *folder)
{
    json_auto_t *manifest = read_own_manifest(folder);
    AUTO_NAMES present = list_folder(folder);
    if (!manifest && present.count > 0)
        refuse_folder(folder, PACK_MANIFEST);
    struct out_folder out = {.path = folder, .written = make_json("{}")};
    const json_t *listed = json_object_get(manifest, "files");
    for (size_t i = 0; i < json_array_size(listed); i++) {
        const json_t *file = json_array_get(listed, i);
        set_json(out.written, text_in(file, "path"), make_json("[s]", text_in(file, "xxh3")));
    }
    return out;
}

/* Each file that is to change must be as the manifest lists it, or be new in this pack. Files that
 * the user has added, such as more submissions, do not make it another pack. */
static struct pack changed_files(const struct pack *pack, const struct out_folder *out)
{
    struct pack changed = {0};
    for (size_t i = 0; i < pack->file_count; i++) {
        const char *name = pack->file[i].path;
        AUTO char *path = xformat("%s/%s", out->path, name);
        if (file_holds(path, &pack->file[i].text))
            continue;
        bool is_new = !json_object_get(out->written, name) && !exists_in(out->path, name);
        if (!is_new && strcmp(name, PACK_MANIFEST) != 0 && !out_holds_ours(out, name))
            refuse_folder(out->path, name);
        APPEND(changed.file, changed.file_count, pack->file[i]);
    }
    return changed;
}

static bool pack_has(const struct pack *pack, const char *name)
{
    return ANY_OF(file, pack->file, pack->file_count, strcmp(file->path, name) == 0);
}

/* The files of the folder's pack that this one lacks. They must be unedited too. */
static struct names outdated_files(const struct pack *pack, const struct out_folder *out)
{
    struct names outdated = {0};
    const char *name = NULL;
    json_t *hashes = NULL;
    json_object_foreach (out->written, name, hashes) {
        if (pack_has(pack, name) || !exists_in(out->path, name))
            continue;
        if (strstr(name, "..") || !out_holds_ours(out, name))
            refuse_folder(out->path, name);
        names_add(&outdated, xstrdup(name));
    }
    return outdated;
}

/* Also removes the subfolders that this leaves empty. */
static void remove_below(const char *folder, const char *name)
{
    AUTO char *path = xformat("%s/%s", folder, name);
    if (unlink(path) != 0)
        die("cannot remove %s: %s", path, strerror(errno));
    for (char *slash; (slash = strrchr(path + strlen(folder) + 1, '/'));) {
        *slash = '\0';
        rmdir(path);
    }
}

static void move_in(const char *staging, const char *folder, const char *name)
{
    AUTO char *from = xformat("%s/%s", staging, name), *to = xformat("%s/%s", folder, name);
    AUTO char *parent = parent_of(to);
    make_folder(parent);
    rename_or_die(from, to);
}

/* The folder itself must stay: it may be a link, a mount, a repository or where the user stands.
 * Every file is written before any moves in, so a full disk leaves the folder as it was. */
static bool bring_up_to_date(const struct pack *pack, const char *folder)
{
    struct out_folder out = open_pack_folder(folder);
    struct pack changed = changed_files(pack, &out);
    AUTO_NAMES outdated = outdated_files(pack, &out);
    if (changed.file_count > 0) {
        const char *staging = begin_staging(folder);
        pack_write(&changed, staging);
        for (size_t i = 0; i < outdated.count; i++)
            remove_below(folder, outdated.name[i]);
        for (size_t i = 0; i < changed.file_count; i++)
            move_in(staging, folder, changed.file[i].path);
        end_staging();
    }
    free(changed.file);
    out_close(&out);
    return changed.file_count > 0;
}

bool pack_store(const struct pack *pack, const char *folder)
{
    if (path_exists(folder)) {
        lock_folder(folder);
        return bring_up_to_date(pack, folder);
    }
    AUTO char *parent = parent_of(folder);
    make_folder(parent);
    const char *staging = begin_staging(parent);
    pack_write(pack, staging);
    bool is_first = rename(staging, folder) == 0; /* another run may have got there */
    if (!is_first && errno != ENOTEMPTY && errno != EEXIST)
        die("cannot make the folder %s: %s", folder, strerror(errno));
    end_staging();
    return is_first || bring_up_to_date(pack, folder);
}

void note_unlisted_tests(const struct pack *pack, const char *folder)
{
    for (int i = 0; i < 2; i++) {
        const char *group = i ? "data/secret" : "data/sample";
        AUTO char *path = xformat("%s/%s", folder, group);
        AUTO_NAMES files = list_folder(path);
        for (size_t j = 0; j < files.count; j++) {
            AUTO char *name = xformat("%s/%s", group, files.name[j]);
            if (ends_with(name, ".in") && !pack_has(pack, name))
                note("warning: %s/%s is not validated, answered or tried on the programs. Move it "
                     "to a folder of your own, and give that as --tests.",
                     folder, name);
        }
    }
}
