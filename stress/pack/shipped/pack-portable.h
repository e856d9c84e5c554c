/* What the sources below, which are C11 for POSIX, need in order to build as C++ and with MinGW. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif

#include <errno.h>
#include <fcntl.h>
#include <locale.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

#ifdef __cplusplus
#define _Noreturn __attribute__((noreturn))
#define _Alignas alignas
#define restrict __restrict
#endif

#ifdef _WIN32
#include <io.h>

/* In text mode, Windows ends a file at a Ctrl-Z, and would hide whatever follows. */
__attribute__((constructor)) static void read_files_as_bytes(void)
{
    _fmode = O_BINARY;
    _setmode(0, O_BINARY);
}

/* The alignment only serves speed. */
#define posix_memalign(block, alignment, bytes) ((*(block) = malloc(bytes)) ? 0 : ENOMEM)

/* Its C library knows no UTF-8, so messages show each byte past ASCII as a number. */
#define locale_t int
#define newlocale(mask, name, base) 0
#define uselocale(locale) (locale)
#define mbrtowc(code, text, length, state) ((void)(state), (size_t)-1)

#endif
