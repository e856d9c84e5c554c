/* The grades for a spreadsheet and for a script. docs/grade.md lists the columns and the keys. */
#ifndef STRESS_GRADE_GRADE_FILES_H
#define STRESS_GRADE_GRADE_FILES_H

#include "stress/grade/grade.h"

void add_grade_csv(struct buffer *out, const struct gradebook *book);

void add_grade_json(struct buffer *out, const struct gradebook *book, const struct names *left_out);

#endif
