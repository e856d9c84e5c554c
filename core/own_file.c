#include "core/own_file.h"

#include "core/files.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

bool read_plain_file(const char *path, struct buffer *into)
{
    enum { MOST_BYTES = 256 << 20 };
    struct stat status;
    struct error error;
    if (lstat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size > MOST_BYTES)
        return false;
    if (!read_file(path, into, &error))
        die_with(&error);
    return true;
}

bool file_holds(const char *path, const struct buffer *text)
{
    struct buffer found = {0};
    bool is_same = read_plain_file(path, &found) && found.length == text->length &&
                   (found.length == 0 || memcmp(found.data, text->data, found.length) == 0);
    buffer_free(&found);
    return is_same;
}

bool file_is_recognised(const char *path, recogniser *is_ours)
{
    struct buffer text = {0};
    bool is_recognised = read_plain_file(path, &text) && is_ours(&text, path);
    buffer_free(&text);
    return is_recognised;
}

void require_free_or_ours(const char *folder, const char *name, recogniser *is_ours)
{
    char *path = xformat("%s/%s", folder, name);
    if (path_exists(path) && !file_is_recognised(path, is_ours))
        refuse_to_replace(path);
    free(path);
}

void refuse_to_replace(const char *path)
{
    die("will not replace %s, which mazebench did not write or which has been edited: move it "
        "away, or write somewhere else",
        path);
}

bool text_begins(const struct buffer *text, const char *start)
{
    return text->length >= strlen(start) && memcmp(text->data, start, strlen(start)) == 0;
}

bool text_has(const struct buffer *text, const char *part)
{
    return text->length > 0 && memmem(text->data, text->length, part, strlen(part));
}
