#include "run/code_paths.h"

#include <stdio.h>
#include <string.h>

void code_paths_add(struct code_paths *paths, const char *more)
{
    enum { LONGEST_NAME = 23 };
    while (more && *(more += strspn(more, ", "))) {
        size_t length = strcspn(more, ","), used = strlen(paths->text);
        int kept = length < LONGEST_NAME ? (int)length : LONGEST_NAME;
        char wanted[LONGEST_NAME + 4], known[sizeof paths->text + 4];
        snprintf(wanted, sizeof wanted, ", %.*s,", kept, more);
        snprintf(known, sizeof known, ", %s,", paths->text);
        if (!strstr(known, wanted))
            snprintf(paths->text + used, sizeof paths->text - used, "%s%.*s", used ? ", " : "",
                     kept, more);
        more += length;
    }
}
