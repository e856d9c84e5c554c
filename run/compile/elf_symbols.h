/* What a shared object defines and needs, read without loading it, since loading runs its code. */
#ifndef RUN_COMPILE_ELF_SYMBOLS_H
#define RUN_COMPILE_ELF_SYMBOLS_H

#include "core/files.h"

#include <stdint.h>

struct elf_symbols {
    struct names data;     /* that it exports */
    struct names imports;  /* that other libraries must define */
    uint64_t static_bytes; /* of its writable variables */
};

/* Returns false if the file is not a shared object for this kind of machine. Free the symbols
 * either way. */
bool read_elf_symbols(const struct buffer *file, struct elf_symbols *symbols);
void elf_symbols_free(struct elf_symbols *symbols);

#endif
