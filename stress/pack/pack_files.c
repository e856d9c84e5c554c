#include "stress/pack/pack.h"

struct pack_file *pack_add(struct pack *pack, char *path, struct buffer text, const char *purpose)
{
    APPEND(pack->file, pack->file_count, (struct pack_file){.text = text, .purpose = purpose});
    pack->file[pack->file_count - 1].path = path;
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
    or_die(read_file(source, &text, &fatal));
    return pack_add(pack, path, text, purpose);
}

void pack_write(const struct pack *pack, const char *folder)
{
    for (size_t i = 0; i < pack->file_count; i++) {
        write_in(folder, pack->file[i].path, &pack->file[i].text);
        if (pack->file[i].is_executable)
            make_executable(folder, pack->file[i].path);
    }
}

void pack_free(struct pack *pack)
{
    FOR_EACH (file, pack->file, pack->file_count)
        FREE_ALL(file->path, file->command, file->text.data);
    FREE_ALL(pack->file, pack->solution);
}
