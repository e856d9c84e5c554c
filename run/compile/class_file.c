/* The format is in chapter 4 of the Java Virtual Machine Specification. */
#include "run/compile/class_file.h"

#include "core/text.h"

#include <stdlib.h>
#include <string.h>

struct class_reader {
    struct buffer bytes;
    size_t at;
    size_t *text_at; /* for each constant that is a text, where its length stands; else 0 */
    uint32_t constants;
};

/* Past the end, all is zero. */
static uint32_t take(struct class_reader *reader, size_t bytes)
{
    uint32_t number = 0;
    for (; bytes > 0; bytes--, reader->at++)
        number = number << 8 |
                 (reader->at < reader->bytes.length ? (uint8_t)reader->bytes.data[reader->at] : 0U);
    return number;
}

static void read_constants(struct class_reader *reader)
{
    enum { TEXT = 1, LONG = 5, DOUBLE = 6 };
    static const uint8_t size_of_tag[] = {0, 0, 0, 4, 4, 8, 8, 2, 2, 4, 4,
                                          4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    reader->constants = take(reader, 2);
    reader->text_at = xcalloc(reader->constants, sizeof *reader->text_at);
    for (uint32_t i = 1; i < reader->constants; i++) {
        uint32_t tag = take(reader, 1);
        reader->text_at[i] = tag == TEXT ? reader->at : 0;
        size_t size = tag == TEXT ? take(reader, 2) : size_of_tag[tag % sizeof size_of_tag];
        reader->at += size;
        i += tag == LONG || tag == DOUBLE; /* they take two places */
    }
}

static bool constant_is(const struct class_reader *reader, uint32_t index, const char *text)
{
    struct class_reader there = *reader;
    there.at = index < reader->constants ? reader->text_at[index] : 0;
    return there.at > 0 && take(&there, 2) == strlen(text) &&
           there.at + strlen(text) <= there.bytes.length &&
           memcmp(there.bytes.data + there.at, text, strlen(text)) == 0;
}

/* Reads the fields or the methods, and returns whether one is a main that this version can start.
 */
static bool read_members(struct class_reader *reader, uint32_t version)
{
    enum { PUBLIC_STATIC = 0x9, JAVA_25 = 69 };
    bool has_main = false;
    for (uint32_t members = take(reader, 2); members > 0; members--) {
        uint32_t access = take(reader, 2), name = take(reader, 2), type = take(reader, 2);
        bool is_classic = (access & PUBLIC_STATIC) == PUBLIC_STATIC &&
                          constant_is(reader, type, "([Ljava/lang/String;)V");
        has_main |= constant_is(reader, name, "main") && (is_classic || version >= JAVA_25);
        for (uint32_t attributes = take(reader, 2); attributes > 0; attributes--) {
            take(reader, 2);
            uint32_t length = take(reader, 4);
            reader->at += length;
        }
    }
    return has_main;
}

static bool is_runnable(struct buffer bytes, const char *source)
{
    struct class_reader reader = {bytes, .at = 6};
    uint32_t version = take(&reader, 2);
    read_constants(&reader);
    reader.at += 6; /* its access, itself and its base */
    uint32_t interfaces = take(&reader, 2);
    reader.at += 2 * (size_t)interfaces;
    read_members(&reader, version);
    bool has_main = read_members(&reader, version), names_a_source = false, names_this = false;
    for (uint32_t i = 1; i < reader.constants; i++) {
        names_a_source |= constant_is(&reader, i, "SourceFile");
        names_this |= constant_is(&reader, i, source);
    }
    free(reader.text_at);
    return has_main && (names_this || !names_a_source);
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as the packages
static void add_runnable(struct names *classes, const char *folder, const char *package,
                         const char *source)
{
    struct names entries = list_folder(folder);
    for (size_t i = 0; i < entries.count; i++) {
        const char *name = entries.name[i];
        if (ends_with(name, ".class")) {
            struct buffer bytes = read_in(folder, name);
            if (is_runnable(bytes, source))
                names_add(classes, xformat("%s%.*s", package, (int)strcspn(name, "."), name));
            buffer_free(&bytes);
        } else if (!strchr(name, '.') && (*package || strcmp(name, "mazebench") != 0)) {
            char *inner = xformat("%s/%s", folder, name), *longer = xformat("%s%s.", package, name);
            add_runnable(classes, inner, longer, source);
            free(inner);
            free(longer);
        }
    }
    names_free(&entries);
}

struct names runnable_classes(const char *folder, const char *source)
{
    struct names classes = {0};
    add_runnable(&classes, folder, "", source);
    return classes;
}
