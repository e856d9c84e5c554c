/* The grades for a person: the table, its key, the reason for each failure, and the count. */
#ifndef STRESS_GRADE_GRADE_TABLE_H
#define STRESS_GRADE_GRADE_TABLE_H

#include "stress/grade/grade.h"

/* `width` is the terminal's, or SIZE_MAX for no limit. */
void add_grade_table(struct buffer *out, const struct gradebook *book, size_t width);

#endif
