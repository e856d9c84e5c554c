/* A short page for each student: the verdict, and the smallest input that fails. */
#ifndef STRESS_GRADE_FEEDBACK_H
#define STRESS_GRADE_FEEDBACK_H

#include "core/out_folder.h"
#include "stress/grade/grade.h"

/* Dies unless the pages can be written, so that nobody waits for that news. */
struct out_folder claim_feedback(const char *folder, const struct submissions *submissions);
/* Closes the folder. */
void save_feedback(struct out_folder out, const struct gradebook *book);

#endif
