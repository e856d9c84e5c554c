/* The names that Canvas and Moodle give to what they export. */
#ifndef STRESS_GRADE_EXPORTS_H
#define STRESS_GRADE_EXPORTS_H

#include "core/files.h"

/* All NULL for an entry that is named in neither way. */
struct exported {
    char *student, *id;
    char *file;     /* the name that the student gave it; empty for a folder of Moodle's */
    char *numbered; /* the name with the "-1" that Canvas may have added, or NULL */
};

/* One for each of a folder's entries. */
struct exported *read_export_names(const struct names *entries);
void exported_free(struct exported *exported, size_t count);

#endif
