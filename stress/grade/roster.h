/* The marks that a CSV file or a folder of feedback holds already, and whose they are. Grading
 * again replaces a student's own marks and no others. docs/grade.md has the rules. */
#ifndef STRESS_GRADE_ROSTER_H
#define STRESS_GRADE_ROSTER_H

#include "core/files.h"

struct mark {
    char *student, *program; /* as in a submission; the program is empty if it is not known */
    char *home;              /* the student's file or subfolder in the class's folder */
    char *stored;            /* its row in the CSV, or the name of its page */
    bool is_judged;
};

enum { SETUP_DIGITS = 8 };

struct roster {
    const char *path;
    char setup[SETUP_DIGITS +
               1]; /* a hash of the tests and the limits; empty if they are not known */
    struct mark *mark;
    size_t count;
};

/* Takes over `stored`. */
void roster_add(struct roster *roster, const char *student, const char *program, char *stored,
                bool is_judged);
void roster_free(struct roster *roster);
#define AUTO_ROSTER __attribute__((cleanup(roster_free))) struct roster

/* The mark of a student whose work holds this path, or whose subfolder has its name; or NULL. */
const struct mark *owner_of_path(const struct roster *roster, const char *path);
/* Whether the mark is that of the student who has now handed in this file or subfolder. */
bool is_replaced_by(const struct roster *roster, const struct mark *mark, const char *student,
                    const char *home);

#endif
