/* AddressSanitizer does not watch the C library's gets, so a sanitized build gets this one. A
 * report leaves out frames in a file with "sanitizer" in its name, and so names the caller. */
#include <stdio.h>

#ifdef __cplusplus
extern "C"
#endif
    __attribute__((weak)) char *
    gets(char *line)
{
    char *end = line;
    int byte = getchar();
    if (byte == EOF)
        return NULL;
    for (; byte != EOF && byte != '\n'; byte = getchar())
        *end++ = (char)byte;
    *end = '\0';
    return line;
}
