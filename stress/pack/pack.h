/* A problem package for a judge. */
#ifndef STRESS_PACK_PACK_H
#define STRESS_PACK_PACK_H

#include "stress/pack/tests.h"

/* pack_files.c: The files of a pack, held in memory. */

enum pack_format { PACK_LEGACY, PACK_2025_09, PACK_2023_07_DRAFT, PACK_FORMATS };

struct pack_file {
    char *path; /* inside the pack */
    struct buffer text;
    const char *purpose;
    char *command; /* that prints the file, or NULL */
    bool is_executable;
};

struct pack {
    enum pack_format format;
    bool is_full_size;
    struct pack_file *file; /* the manifest is the last */
    size_t file_count;
    char *solution; /* the name of the reference's copy, or NULL */
};

/* Takes over `path` and `text`. The result lasts until another file is added. */
struct pack_file *pack_add(struct pack *pack, char *path, struct buffer text, const char *purpose);
/* The same with a copy of `words`. */
struct pack_file *pack_add_words(struct pack *pack, char *path, const char *words,
                                 const char *purpose);
/* The same with a copy of the file at `source`. */
struct pack_file *pack_add_copy(struct pack *pack, char *path, const char *source,
                                const char *purpose);
/* Into a folder of our own. */
void pack_write(const struct pack *pack, const char *folder);
void pack_free(struct pack *pack);

/* pack.c: A test set for a judge, laid out in memory as a Kattis problem package. */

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

/* programs.c: The programs in a pack: input validators, the checker and a correct solution. */

#define OWN_CHECKER_PURPOSE "The setter's checker"
#define OWN_VALIDATOR_PURPOSE "The setter's input validator"

void add_pack_programs(struct pack *pack, const struct problem *problem);

/* Builds and runs them from a copy of the pack, as a judge would. Dies if one fails. */
void rehearse_pack(const struct pack *pack, const struct problem *problem);

/* For test_group.yaml. */
const char *checker_settings(const struct problem *problem);

/* statement.c: A pack's statement: the user's, that of HDU 1026, or an outline of the input. */

#define OWN_STATEMENT_PURPOSE "The setter's statement"

const char *problem_title(const struct problem *problem);
/* Dies unless the file can be read, and its extension is that of a statement. */
void require_statement(const char *path);
/* `path` may be NULL. The pack must hold its tests already. */
void add_statement(struct pack *pack, const struct problem *problem, const char *path);

#endif
