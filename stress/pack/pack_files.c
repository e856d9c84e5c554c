#include "stress/pack/pack.h"

struct pack_file *pack_add(struct pack *pack, char *path, struct buffer text, const char *purpose)
{
    struct pack_file file = {.text = text, .purpose = purpose};
    file.path = path;
    APPEND(pack->file, pack->file_count, file);
    return &pack->file[pack->file_count - 1];
}

struct pack_file *pack_add_words(struct pack *pack, char *path, const char *words,
                                 const char *purpose)
{
    struct buffer text = {0};
    buffer_puts(&text, words);
    return pack_add(pack, path, text, purpose);
}

struct pack_file *pack_add_copy(struct pack *pack, char *path, const char *source,
                                const char *purpose)
{
    struct buffer text = {0};
    read_file_or_die(source, &text);
    return pack_add(pack, path, text, purpose);
}

/* Whoever may read it may run it. */
static void make_executable(const char *folder, const char *name)
{
    AUTO char *path = xformat("%s/%s", folder, name);
    struct stat status;
    if (stat(path, &status) != 0 || chmod(path, status.st_mode | (status.st_mode & 0444) >> 2) != 0)
        die("cannot make %s executable: %s", name, strerror(errno));
}

void pack_write(const struct pack *pack, const char *folder)
{
    for (size_t i = 0; i < pack->file_count; i++) {
        write_in(folder, pack->file[i].path, &pack->file[i].text);
        if (pack->file[i].is_executable)
            make_executable(folder, pack->file[i].path);
    }
}

uint64_t pack_bytes(const struct pack *pack)
{
    uint64_t bytes = 0;
    for (size_t i = 0; i < pack->file_count; i++)
        bytes += pack->file[i].text.length;
    return bytes;
}

void pack_free(struct pack *pack)
{
    for (size_t i = 0; i < pack->file_count; i++) {
        free(pack->file[i].path);
        free(pack->file[i].command);
        buffer_free(&pack->file[i].text);
    }
    free(pack->file);
    free(pack->solution);
    *pack = (struct pack){0};
}
