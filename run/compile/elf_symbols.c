#include "run/compile/elf_symbols.h"

#include <link.h>
#include <string.h>

/* Copies item `index` of a table at `offset`, if the file holds it. */
static bool read_item(const struct buffer *file, uint64_t offset, uint64_t index, void *item,
                      size_t size)
{
    if (offset > file->length || index >= (file->length - offset) / size)
        return false;
    memcpy(item, file->data + offset + index * size, size);
    return true;
}

static void add_symbols(const struct buffer *file, const ElfW(Shdr) * table, uint64_t strings,
                        const char *prefix, struct names *names)
{
    ElfW(Sym) symbol;
    for (uint64_t i = 0; i < table->sh_size / sizeof symbol &&
                         read_item(file, table->sh_offset, i, &symbol, sizeof symbol);
         i++) {
        if (symbol.st_shndx == SHN_UNDEF || ELF64_ST_TYPE(symbol.st_info) != STT_OBJECT ||
            strings > file->length || symbol.st_name >= file->length - strings)
            continue;
        const char *name = file->data + strings + symbol.st_name;
        size_t length = strnlen(name, file->length - strings - symbol.st_name);
        if (length > strlen(prefix) && memcmp(name, prefix, strlen(prefix)) == 0)
            names_add(names, xformat("%.*s", (int)length, name));
    }
}

bool exported_data(const struct buffer *file, const char *prefix, struct names *names)
{
    ElfW(Ehdr) header;
    ElfW(Shdr) table, strings;
    if (!read_item(file, 0, 0, &header, sizeof header) ||
        memcmp(header.e_ident, ELFMAG, SELFMAG) != 0 || header.e_type != ET_DYN ||
        header.e_shentsize != sizeof table)
        return false;
    for (uint64_t i = 0; i < header.e_shnum; i++) {
        if (!read_item(file, header.e_shoff, i, &table, sizeof table))
            return false;
        if (table.sh_type == SHT_DYNSYM &&
            read_item(file, header.e_shoff, table.sh_link, &strings, sizeof strings))
            add_symbols(file, &table, strings.sh_offset, prefix, names);
    }
    return true;
}
