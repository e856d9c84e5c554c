/* Puts a pack on disk whole, and never over anything of the user's. */
#include "stress/pack/pack.h"

#include "core/files.h"

#include <errno.h>
#include <libgen.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

static char *staging;

static void remove_staging(void)
{
    remove_tree(staging);
}

static char *parent_of(const char *path)
{
    char *copy = xstrdup(path), *parent = xstrdup(dirname(copy));
    free(copy);
    return parent;
}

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

/* Files that the user has added, such as more submissions, do not make it another pack. */
static void require_same_pack(const struct pack *pack, const char *folder)
{
    for (size_t i = 0; i < pack->file_count; i++)
        if (!holds_file(folder, &pack->file[i]))
            die("%s is not empty, and does not hold this pack (%s %s): choose another folder",
                folder, pack->file[i].path,
                exists_in(folder, pack->file[i].path) ? "differs" : "is missing");
}

static void stage(const struct pack *pack, const char *parent)
{
    staging = make_staging_folder(parent);
    before_dying(remove_staging);
    for (size_t i = 0; i < pack->file_count; i++) {
        char *path = xformat("%s/%s", staging, pack->file[i].path), *folder = parent_of(path);
        make_folder(folder);
        write_file(path, pack->file[i].text.data, pack->file[i].text.length);
        free(folder);
        free(path);
    }
}

static bool store_in_new_folder(const struct pack *pack, const char *folder)
{
    char *parent = parent_of(folder);
    make_folder(parent);
    stage(pack, parent);
    free(parent);
    if (rename(staging, folder) == 0)
        return true;
    if (errno != ENOTEMPTY && errno != EEXIST)
        die("cannot make the folder %s: %s", folder, strerror(errno));
    require_same_pack(pack, folder); /* another run got there first */
    return false;
}

/* The folder itself must stay: it may be a link, a mount, a repository or where the user stands.
 * Its top entries move in one by one, and the manifest, which marks a whole pack, comes last. */
static bool store_in_old_folder(const struct pack *pack, const char *folder)
{
    lock_folder(folder);
    struct names present = list_folder(folder);
    bool is_empty = present.count == 0;
    names_free(&present);
    if (!is_empty) {
        require_same_pack(pack, folder);
        return false;
    }
    stage(pack, folder);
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
    return true;
}

bool pack_store(const struct pack *pack, const char *folder)
{
    /* Writing takes a moment, so Ctrl-C waits for it and leaves nothing half done. */
    sigset_t all, before;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &before);
    bool wrote =
        path_exists(folder) ? store_in_old_folder(pack, folder) : store_in_new_folder(pack, folder);
    if (staging)
        remove_staging();
    before_dying(NULL);
    free(staging);
    staging = NULL;
    sigprocmask(SIG_SETMASK, &before, NULL);
    return wrote;
}
