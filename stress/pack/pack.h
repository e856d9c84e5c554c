/* A test set for a judge, laid out as a Kattis problem package. It is made in memory first. */
#ifndef STRESS_PACK_PACK_H
#define STRESS_PACK_PACK_H

#include "core/json.h"
#include "stress/pack/pack_files.h"
#include "stress/pack/tests.h"

extern const char *const pack_format_names[PACK_FORMATS];

#define PACK_MANIFEST "manifest.json"

/* `statement` is the user's file, or NULL. */
struct pack pack_make(const struct tests *tests, enum pack_format format, const char *statement);

/* The line of problem.yaml that identifies the problem. Free it. */
char *uuid_line(const struct problem *problem);

/* Whether some release of mazebench wrote this manifest, and its words have not been edited. */
bool is_own_manifest(const json_t *manifest);

/* That of the pack which the folder holds, or else the legacy format. */
enum pack_format pack_format_in(const char *folder);
/* The files that the folder's pack lists for this purpose, and still has. */
struct names pack_files_in(const char *folder, const char *purpose);

/* Dies if the folder holds the pack of another problem. */
void require_same_problem(const char *folder, const struct problem *problem);

/* Writes the pack to a new or empty folder, or over an unedited pack of another release or format.
 * Returns false, having written nothing, if the folder already holds this very pack; dies if it
 * holds anything else. */
bool pack_store(const struct pack *pack, const char *folder);
/* Names the inputs in the folder that are no part of the pack. */
void note_unlisted_tests(const struct pack *pack, const char *folder);

#endif
