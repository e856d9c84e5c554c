/* Files and folders. Everything here dies with the path and the cause on failure. */
#ifndef CORE_FILES_H
#define CORE_FILES_H

#include "core/buffer.h"

#include <time.h>

/* Writes under a hidden name and renames, so `path` never holds half a file. A device or a pipe
 * is written directly. It replaces whatever is there: for a name that a user may have taken, see
 * out_folder.h. */
void write_file(const char *path, const void *data, size_t length);
/* Makes the folders that `name` leads through. */
void write_in(const char *folder, const char *name, const struct buffer *text);
bool read_file(const char *path, struct buffer *into, struct error *error);
void read_file_or_die(const char *path, struct buffer *into);
struct buffer read_in(const char *folder, const char *name);
/* Returns false for a link, a folder, a device, a huge file, or nothing. */
bool read_plain_file(const char *path, struct buffer *into);
/* Whether `path` is a plain file with exactly this text. */
bool file_holds(const char *path, const struct buffer *text);
/* Adds everything that a seekable descriptor holds. */
void read_descriptor(int fd, struct buffer *into);
void write_descriptor(int fd, const void *data, size_t length, const char *what);
/* A file in memory, which nothing has to clean up. */
int memory_file(const void *data, size_t length);

/* Prints the buffer on standard output and frees it. */
void print_buffer(struct buffer *text);

bool path_exists(const char *path);
bool exists_in(const char *folder, const char *name);
/* Whether both lead to one file that exists. */
bool is_same_file(const char *path, const char *other);
/* Whether the path leads to the folder, or to something below it. Both must exist. */
bool is_inside(const char *path, const char *folder);
bool is_folder(const char *path);
void rename_or_die(const char *from, const char *to);
char *parent_of(const char *path);
/* False for an empty path. */
bool are_in_one_folder(const char *path, const char *other);
void require_writable_folder(const char *path);
/* Makes the folder and its parents, and checks that it can be written to. */
void make_folder(const char *path);
/* Whether make_folder would work, without making anything. If not, errno says why. */
bool can_make_folder(const char *path);
/* Makes FOLDER/KIND/DATE, under a name that nothing has yet. */
char *make_dated_folder(const char *folder, const char *kind, time_t when);
/* Makes a hidden folder inside `parent`, to be filled and then renamed. */
char *make_staging_folder(const char *parent);
/* The same, for a folder that must not outlast a failure: until end_staging, signals wait, and
 * dying removes it. There is one at a time, and it takes the place of any before_dying hook. */
const char *begin_staging(const char *parent);
/* Removes whatever has not been renamed away. */
void end_staging(void);
/* Never follows links, and ignores failures. */
void remove_tree(const char *path);
/* Holds the folder until the process ends. Dies if another run holds it. */
void lock_folder(const char *path);

/* Waits until no other run is updating the file, which is made if need be. Close the result. */
int lock_file(const char *path);

struct names {
    char **name;
    size_t count;
};

/* Sorted, without hidden entries. A missing folder is empty. */
struct names list_folder(const char *path);
/* Without their line ends. */
struct names lines_of(const char *text);
/* None is empty. */
struct names split_at(const char *text, const char *separators);
/* These take over `name`. */
void names_add(struct names *names, char *name);
void names_add_once(struct names *names, char *name);
bool names_hold(const struct names *names, const char *name);
void names_free(struct names *names);
#define AUTO_NAMES __attribute__((cleanup(names_free))) struct names

#endif
