#include "core/core.h"

#include <dirent.h>
#include <ftw.h>
#include <libgen.h>
#include <signal.h>
#include <sys/file.h>
#include <sys/mman.h>

static bool write_all(int fd, const char *data, size_t length)
{
    for (ssize_t written = 0; length > 0; data += written, length -= (size_t)written)
        if ((written = TEMP_FAILURE_RETRY(write(fd, data, length))) < 0)
            return false;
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

void write_file(const char *path, const void *data, size_t length)
{
    struct stat status;
    bool is_device =
        stat(path, &status) == 0 && (!S_ISREG(status.st_mode) || strncmp(path, "/dev/std", 8) == 0);
    AUTO char *folder = parent_of(path), *hidden = xformat("%s/.writing-XXXXXX", folder);
    int fd = is_device ? open(path, O_WRONLY | O_CLOEXEC) : mkostemp(hidden, O_CLOEXEC);
    if (fd >= 0 && (is_device || fchmod(fd, masked(0666)) == 0) && write_all(fd, data, length) &&
        close(fd) == 0 && (is_device || rename(hidden, path) == 0))
        return;
    int cause = errno;
    if (fd >= 0 && !is_device)
        unlink(hidden);
    die("cannot write %s: %s", path, strerror(cause));
}

void write_in(const char *folder, const char *name, const struct buffer *text)
{
    AUTO char *path = xformat("%s/%s", folder, name), *parent = parent_of(path);
    if (strchr(name, '/'))
        make_folder(parent);
    write_file(path, text->data, text->length);
}

static bool read_rest(int fd, struct buffer *into)
{
    enum { PIECE = 1 << 16 };
    ssize_t got = 0;
    while ((got = TEMP_FAILURE_RETRY(read(fd, buffer_room(into, PIECE), PIECE))) > 0)
        into->length += (size_t)got;
    return got == 0;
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

struct buffer read_in(const char *folder, const char *name)
{
    struct buffer text = {0};
    AUTO char *path = xformat("%s/%s", folder, name);
    or_die(read_file(path, &text, &fatal));
    return text;
}

bool read_plain_file(const char *path, struct buffer *into)
{
    enum { MOST_BYTES = 256 << 20 };
    struct stat status;
    if (lstat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size > MOST_BYTES)
        return false;
    or_die(read_file(path, into, &fatal));
    return true;
}

bool file_holds(const char *path, const struct buffer *text)
{
    AUTO_BUFFER found = {0};
    return read_plain_file(path, &found) && same_text(&found, text);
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
    AUTO_BUFFER taken = *text;
    *text = (struct buffer){0};
    write_descriptor(STDOUT_FILENO, taken.data, taken.length, "standard output");
}

bool path_exists(const char *path)
{
    struct stat status;
    return lstat(path, &status) == 0;
}

bool exists_in(const char *folder, const char *name)
{
    AUTO char *path = xformat("%s/%s", folder, name);
    return path_exists(path);
}

bool is_same_file(const char *path, const char *other)
{
    struct stat a, b;
    return stat(path, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev &&
           a.st_ino == b.st_ino;
}

bool is_inside(const char *path, const char *folder)
{
    AUTO char *inner = realpath(path, NULL), *outer = realpath(folder, NULL);
    size_t length = outer && outer[1] ? strlen(outer) : 0;
    return inner && outer && strncmp(inner, outer, length) == 0 && strchr("/", inner[length]);
}

bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

void rename_or_die(const char *from, const char *to)
{
    if (rename(from, to) != 0)
        die("cannot move %s to %s: %s", from, to, strerror(errno));
}

void make_executable(const char *folder, const char *name)
{
    AUTO char *path = xformat("%s/%s", folder, name);
    struct stat status;
    if (stat(path, &status) != 0 || chmod(path, status.st_mode | (status.st_mode & 0444) >> 2) != 0)
        die("cannot make %s executable: %s", path, strerror(errno));
}

char *parent_of(const char *path)
{
    AUTO char *copy = xstrdup(path);
    return xstrdup(dirname(copy));
}

bool are_in_one_folder(const char *path, const char *other)
{
    AUTO char *first = parent_of(path), *second = parent_of(other);
    return *path && *other && is_same_file(first, second);
}

void require_writable_folder(const char *path)
{
    AUTO char *inside = xformat("%s/.", path);
    int cause = access(inside, W_OK | X_OK) == 0 ? 0 : errno;
    if (cause == ENOENT && path_exists(path))
        die("cannot write in the folder %s: it is a link that leads nowhere", path);
    if (cause)
        die("cannot write in the folder %s: %s", path, strerror(cause));
}

void make_folder(const char *path)
{
    int parent_cause = 0; /* why a parent is missing says more than that it is */
    AUTO char *part = xstrdup(path);
    for (char *slash = part; *slash && (slash = strchr(slash + 1, '/'));) {
        *slash = '\0';
        if (mkdir(part, 0777) != 0 && errno != EEXIST && !parent_cause)
            parent_cause = errno;
        *slash = '/';
    }
    if (mkdir(path, 0777) != 0 && errno != EEXIST)
        die("cannot make the folder %s: %s", path,
            strerror(errno == ENOENT && parent_cause ? parent_cause : errno));
    require_writable_folder(path);
}

bool can_make_folder(const char *path)
{
    AUTO char *nearest = xformat("%s%s/.", path[0] == '/' ? "" : "./", path);
    int cause = 0;
    /* A link that leads nowhere exists, and no folder can be made in its place. */
    while ((cause = access(nearest, W_OK | X_OK) == 0 ? 0 : errno) == ENOENT &&
           !path_exists(nearest) && strchr(nearest + 1, '/'))
        *strrchr(nearest, '/') = '\0';
    errno = cause;
    return cause == 0;
}

char *make_dated_folder(const char *folder, const char *kind, time_t when)
{
    char date[32] = "undated";
    struct tm parts;
    if (gmtime_r(&when, &parts))
        strftime(date, sizeof date, "%Y-%m-%d-%H%M%S", &parts);
    AUTO char *stem = xformat("%s/%s/%s", folder, kind, date);
    char *path = FREE_NAME(name, stem, "%s-%d", path_exists(name));
    make_folder(path);
    return path;
}

char *make_staging_folder(const char *parent)
{
    char *path = xformat("%s/.writing-XXXXXX", parent);
    if (mkdtemp(path) && chmod(path, masked(0777)) == 0)
        return path;
    int cause = errno;
    rmdir(path);
    die("cannot write in the folder %s: %s", parent, strerror(cause));
}

static char *staging;
static sigset_t blocked_before_staging;

const char *begin_staging(const char *parent)
{
    sigset_t all;
    sigfillset(&all);
    sigprocmask(SIG_BLOCK, &all, &blocked_before_staging);
    staging = make_staging_folder(parent);
    before_dying(end_staging);
    return staging;
}

void end_staging(void)
{
    before_dying(NULL);
    remove_tree(staging);
    free(staging);
    staging = NULL;
    sigprocmask(SIG_SETMASK, &blocked_before_staging, NULL);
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

int lock_file(const char *path)
{
    for (struct stat held, named;;) {
        int fd = open(path, O_RDONLY | O_CREAT | O_NONBLOCK | O_CLOEXEC, 0666);
        if (fd < 0)
            die("cannot write %s: %s", path, strerror(errno));
        /* The run that had the lock may have put another file in this one's place. */
        if (flock(fd, LOCK_EX) != 0 || fstat(fd, &held) != 0 ||
            (stat(path, &named) == 0 && held.st_ino == named.st_ino))
            return fd;
        close(fd);
    }
}

static int is_visible(const struct dirent *entry)
{
    return entry->d_name[0] != '.';
}

struct names list_folder(const char *path)
{
    AUTO struct dirent **entries = NULL;
    struct names names = {0};
    int count = scandir(path, &entries, is_visible, alphasort);
    if (count < 0 && errno != ENOENT)
        die("cannot list the folder %s: %s", path, strerror(errno));
    for (int i = 0; i < count; i++) {
        names_add(&names, xstrdup(entries[i]->d_name));
        free(entries[i]);
    }
    return names;
}

struct names lines_of(const char *text)
{
    struct names lines = {0};
    for (int length = 0; *text; text += length + (text[length] == '\n')) {
        length = (int)strcspn(text, "\n");
        names_add(&lines, xformat("%.*s", length, text));
    }
    return lines;
}

struct names split_at(const char *text, const char *separators)
{
    struct names words = {0};
    for (int length = 0; *(text += strspn(text, separators)); text += length) {
        length = (int)strcspn(text, separators);
        names_add(&words, xformat("%.*s", length, text));
    }
    return words;
}

void names_add(struct names *names, char *name)
{
    APPEND(names->name, names->count, name);
}

void names_add_once(struct names *names, char *name)
{
    if (names_hold(names, name))
        free(name);
    else
        names_add(names, name);
}

void names_add_all(struct names *names, const struct names *copied)
{
    FOR_EACH (name, copied->name, copied->count)
        names_add(names, xstrdup(*name));
}

bool names_hold(const struct names *names, const char *name)
{
    return index_among(name, (const char *const *)names->name, names->count) < names->count;
}

void names_free(struct names *names)
{
    for (size_t i = 0; i < names->count; i++)
        free(names->name[i]);
    free((void *)names->name);
    *names = (struct names){0};
}
