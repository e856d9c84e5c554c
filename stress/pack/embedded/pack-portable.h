/* What the sources below, which are C11 for POSIX, need in order to build as C++ and with MinGW. */
#ifndef _GNU_SOURCE
#define _GNU_SOURCE
#endif

#include <errno.h>
#include <fcntl.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
#define _Noreturn __attribute__((noreturn))
#define _Alignas alignas
#define restrict __restrict
#endif

#ifdef _WIN32
#include <io.h>

#define O_CLOEXEC O_NOINHERIT

/* In text mode, Windows ends a file at a Ctrl-Z, and would hide whatever follows. */
__attribute__((constructor)) static void read_files_as_bytes(void)
{
    _fmode = O_BINARY;
    _setmode(0, O_BINARY);
}

/* The alignment only serves speed. */
#define posix_memalign(block, alignment, bytes) ((*(block) = malloc(bytes)) ? 0 : ENOMEM)

/* A judge's input is a file, which is always ready. */
struct pollfd {
    int fd, events;
};
#define POLLIN 0
#define poll(files, count, milliseconds) ((void)(files), 1)

/* MinGW has no iconv, so an input file in UTF-16 is refused, as the judge's own failure. */
typedef intptr_t iconv_t;
#define iconv_open(to, from) (errno = ENOSYS, -1)
#define iconv(decoder, from, left, to, room) ((size_t)-1)
#define iconv_close(decoder) ((void)0)
#endif
