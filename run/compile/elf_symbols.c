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
                        struct elf_symbols *symbols)
{
    ElfW(Sym) symbol;
    for (uint64_t i = 0; i < table->sh_size / sizeof symbol &&
                         read_item(file, table->sh_offset, i, &symbol, sizeof symbol);
         i++) {
        if (strings > file->length || symbol.st_name >= file->length - strings)
            continue;
        const char *name = file->data + strings + symbol.st_name;
        int length = (int)strnlen(name, file->length - strings - symbol.st_name);
        if (symbol.st_shndx == SHN_UNDEF)
            names_add(&symbols->imports, xformat("%.*s", length, name));
        else if (ELF64_ST_TYPE(symbol.st_info) == STT_OBJECT)
            names_add(&symbols->data, xformat("%.*s", length, name));
    }
}

bool read_elf_symbols(const struct buffer *file, struct elf_symbols *symbols)
{
    *symbols = (struct elf_symbols){0};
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
            add_symbols(file, &table, strings.sh_offset, symbols);
        symbols->static_bytes += table.sh_flags & SHF_WRITE ? table.sh_size : 0;
    }
    return true;
}

void elf_symbols_free(struct elf_symbols *symbols)
{
    names_free(&symbols->data);
    names_free(&symbols->imports);
}
