#include "core/files.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/file.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

static bool write_all(int fd, const char *data, size_t length)
{
    while (length > 0) {
        ssize_t written = write(fd, data, length);
        if (written < 0 && errno != EINTR)
            return false;
        data += written > 0 ? written : 0;
        length -= written > 0 ? (size_t)written : 0;
    }
    return true;
}

void write_descriptor(int fd, const void *data, size_t length, const char *what)
{
    if (!write_all(fd, data, length))
        die("cannot write %s: %s", what, strerror(errno));
}

static mode_t masked(mode_t mode)
{
    mode_t mask = umask(0);
    umask(mask);
    return mode & ~mask;
}

static void write_device(const char *path, const void *data, size_t length)
{
    int fd = open(path, O_WRONLY | O_CLOEXEC);
    if (fd < 0 || !write_all(fd, data, length) || close(fd) != 0)
        die("cannot write %s: %s", path, strerror(errno));
}

void write_file(const char *path, const void *data, size_t length)
{
    struct stat status;
    if (stat(path, &status) == 0 &&
        (!S_ISREG(status.st_mode) || strncmp(path, "/dev/std", 8) == 0)) {
        write_device(path, data, length);
        return;
    }
    const char *slash = strrchr(path, '/');
    char *hidden = xformat("%.*s.writing-XXXXXX", slash ? (int)(slash - path) + 1 : 0, path);
    int fd = mkostemp(hidden, O_CLOEXEC);
    if (fd < 0 || fchmod(fd, masked(0666)) != 0 || !write_all(fd, data, length) || close(fd) != 0 ||
        rename(hidden, path) != 0) {
        int cause = errno;
        if (fd >= 0)
            unlink(hidden);
        die("cannot write %s: %s", path, strerror(cause));
    }
    free(hidden);
}

void write_in(const char *folder, const char *name, const struct buffer *text)
{
    char *path = xformat("%s/%s", folder, name);
    write_file(path, text->data, text->length);
    free(path);
}

static bool read_rest(int fd, struct buffer *into)
{
    enum { PIECE = 1 << 16 };
    for (;;) {
        ssize_t got = read(fd, buffer_room(into, PIECE), PIECE);
        if (got == 0 || (got < 0 && errno != EINTR))
            return got == 0;
        into->length += got > 0 ? (size_t)got : 0;
    }
}

bool read_file(const char *path, struct buffer *into, struct error *error)
{
    int fd = open(path, O_RDONLY | O_CLOEXEC);
    bool done = fd >= 0 && read_rest(fd, into);
    if (!done)
        error_set(error, "%s: cannot read: %s", path, strerror(errno));
    if (fd >= 0)
        close(fd);
    return done;
}

void read_descriptor(int fd, struct buffer *into)
{
    if (lseek(fd, 0, SEEK_SET) != 0 || !read_rest(fd, into))
        die("cannot read a temporary file: %s", strerror(errno));
}

int memory_file(const void *data, size_t length)
{
    int fd = memfd_create("mazebench", MFD_CLOEXEC);
    if (fd < 0 || !write_all(fd, data, length) || lseek(fd, 0, SEEK_SET) != 0)
        die("cannot make a temporary file in memory: %s", strerror(errno));
    return fd;
}

void print_buffer(struct buffer *text)
{
    if (fflush(stdout) != 0)
        die("cannot write standard output: %s", strerror(errno));
    size_t length = text->length;
    text->length = 0;
    write_descriptor(STDOUT_FILENO, text->data, length, "standard output");
}

bool path_exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

bool exists_in(const char *folder, const char *name)
{
    char *path = xformat("%s/%s", folder, name);
    bool exists = path_exists(path);
    free(path);
    return exists;
}

void make_folder(const char *path)
{
    char *part = xstrdup(path);
    for (char *slash = part; *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        mkdir(part, 0777); /* any failure that matters shows below */
        *slash = '/';
    }
    free(part);
    if (mkdir(path, 0777) != 0 && errno != EEXIST)
        die("cannot make the folder %s: %s", path, strerror(errno));
    char *inside = xformat("%s/.", path);
    if (access(inside, W_OK | X_OK) != 0)
        die("cannot write in the folder %s: %s", path, strerror(errno));
    free(inside);
}

bool can_make_folder(const char *path)
{
    char *nearest = xformat("%s%s/.", path[0] == '/' ? "" : "./", path);
    int cause = 0;
    while ((cause = access(nearest, W_OK | X_OK) == 0 ? 0 : errno) == ENOENT &&
           strchr(nearest + 1, '/'))
        *strrchr(nearest, '/') = '\0';
    free(nearest);
    errno = cause;
    return cause == 0;
}

char *make_staging_folder(const char *parent)
{
    char *path = xformat("%s/.writing-XXXXXX", parent);
    if (!mkdtemp(path) || chmod(path, masked(0777)) != 0)
        die("cannot write in the folder %s: %s", parent, strerror(errno));
    return path;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status, (void)kind, (void)walk;
    remove(path);
    return 0;
}

void remove_tree(const char *path)
{
    nftw(path, remove_entry, 16, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

void lock_folder(const char *path)
{
    int fd = open(path, O_RDONLY | O_DIRECTORY | O_CLOEXEC);
    if (fd < 0)
        die("cannot open the folder %s: %s", path, strerror(errno));
    /* Some network file systems have no locks. Writing by rename still keeps files whole. */
    if (flock(fd, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK)
        die("another run is writing to %s: wait for it, or choose another folder", path);
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

struct names list_folder(const char *path)
{
    struct dirent **entries = NULL;
    struct names names = {0};
    int count = scandir(path, &entries, is_visible, alphasort);
    if (count < 0 && errno != ENOENT)
        die("cannot list the folder %s: %s", path, strerror(errno));
    for (int i = 0; i < count; i++) {
        APPEND(names.name, names.count, xstrdup(entries[i]->d_name));
        free(entries[i]);
    }
    free((void *)entries);
    return names;
}

void names_free(struct names *names)
{
    for (size_t i = 0; i < names->count; i++)
        free(names->name[i]);
    free((void *)names->name);
    *names = (struct names){0};
}
