/* Files and folders. Everything here dies with the path and the cause on failure. */
#ifndef CORE_FILES_H
#define CORE_FILES_H

#include "core/buffer.h"

/* Writes under a hidden name and renames, so `path` never holds half a file. A device or a pipe
 * is written directly. */
void write_file(const char *path, const void *data, size_t length);
void write_in(const char *folder, const char *name, const struct buffer *text);
bool read_file(const char *path, struct buffer *into, struct error *error);
/* Adds everything that a seekable descriptor holds. */
void read_descriptor(int fd, struct buffer *into);
void write_descriptor(int fd, const void *data, size_t length, const char *what);
/* A file in memory, which nothing has to clean up. */
int memory_file(const void *data, size_t length);

/* Prints the buffer on standard output and empties it. */
void print_buffer(struct buffer *text);

bool path_exists(const char *path);
bool exists_in(const char *folder, const char *name);
/* Makes the folder and its parents, and checks that it can be written to. */
void make_folder(const char *path);
/* Whether make_folder would work, without making anything. If not, errno says why. */
bool can_make_folder(const char *path);
/* Makes a hidden folder inside `parent`, to be filled and then renamed. */
char *make_staging_folder(const char *parent);
/* Never follows links, and ignores failures. */
void remove_tree(const char *path);
/* Holds the folder until the process ends. Dies if another run holds it. */
void lock_folder(const char *path);

struct names {
    char **name;
    size_t count;
};

/* Sorted, without hidden entries. A missing folder is empty. */
struct names list_folder(const char *path);
void names_free(struct names *names);

#endif
