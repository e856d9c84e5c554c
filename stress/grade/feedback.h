/* A short page for each student: the verdict, and the smallest input that fails. */
#ifndef STRESS_GRADE_FEEDBACK_H
#define STRESS_GRADE_FEEDBACK_H

#include "core/out_folder.h"
#include "stress/grade/grade.h"

/* The pages that the folder holds. */
struct roster read_feedback(const struct out_folder *out);
/* Dies unless the pages can be written, so that nobody waits for that news. */
void claim_feedback(const struct out_folder *out, const struct submissions *submissions);
/* Each student's earlier pages go, and those of other students stay. */
void save_feedback(struct out_folder *out, const struct roster *earlier,
                   const struct gradebook *book);

#endif
