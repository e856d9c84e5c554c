#include "stress/grade/exports.h"

#include <regex.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_GROUPS = 6 };

/* Returns the texts of the pattern's groups, from 0 for the whole, or none if it does not match. */
static struct names match(const char *pattern, const char *text)
{
    regex_t regex;
    regmatch_t group[MOST_GROUPS];
    struct names texts = {0};
    if (regcomp(&regex, pattern, REG_EXTENDED) != 0)
        die("out of memory: could not compile a pattern");
    bool matches = regexec(&regex, text, MOST_GROUPS, group, 0) == 0;
    for (size_t i = 0; matches && i < MOST_GROUPS; i++)
        names_add(&texts, group[i].rm_so < 0 ? xstrdup("")
                                             : xformat("%.*s", group[i].rm_eo - group[i].rm_so,
                                                       text + group[i].rm_so));
    regfree(&regex);
    return texts;
}

/* Full Name_ID_assignsubmission_file_FILE. Typed text has "onlinetext" in place of "file". */
static struct exported as_moodle(const char *name)
{
    AUTO_NAMES part = match("^(.+)_([0-9]+)_assignsubmission_(file|onlinetext)(_(.*))?$", name);
    struct exported exported = {0};
    if (part.count > 0)
        exported = (struct exported){xstrdup(part.name[1]), xstrdup(part.name[2]),
                                     xstrdup(part.name[5]), NULL};
    return exported;
}

/* No two of Canvas's files have one number, so cs_101_2026_ann.c and cs_101_2026_bob.c are not its.
 */
static bool has_own_number(const struct names *entries, const char *name, const char *file)
{
    size_t alike = 0;
    for (size_t i = 0; i < entries->count; i++)
        alike += strncmp(entries->name[i], name, strlen(name) - strlen(file)) == 0;
    return alike == 1;
}

/* lastfirst[_LATE]_USERID_FILEID_FILE */
static struct exported as_canvas(const struct names *entries, const char *name)
{
    AUTO_NAMES part = match("^([^_]+)(_LATE|_late)?_([0-9]{3,})_([0-9]{3,})_(.+)$", name);
    struct exported exported = {0};
    if (part.count > 0 && has_own_number(entries, name, part.name[5]))
        exported = (struct exported){xstrdup(part.name[1]), xstrdup(part.name[3]),
                                     xstrdup(part.name[5]), NULL};
    names_free(&part);
    part = match("^(.+)-[0-9]+(\\.[^.]+)$", exported.file ? exported.file : "");
    if (part.count > 0) {
        exported.numbered = exported.file;
        exported.file = xformat("%s%s", part.name[1], part.name[2]);
    }
    return exported;
}

/* If two of a student's files would have one name, the numbers were the student's own. */
static void keep_needed_numbers(struct exported *all, size_t count)
{
    AUTO bool *clashes = xcalloc(count, sizeof *clashes);
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; all[i].numbered && j < count; j++)
            clashes[i] |= j != i && all[j].id && strcmp(all[i].id, all[j].id) == 0 &&
                          strcmp(all[i].file, all[j].file) == 0;
    for (size_t i = 0; i < count; i++) {
        if (!clashes[i])
            continue;
        free(all[i].file);
        all[i].file = all[i].numbered;
        all[i].numbered = NULL;
    }
}

struct exported *read_export_names(const struct names *entries)
{
    struct exported *all = xcalloc(entries->count, sizeof *all);
    for (size_t i = 0; i < entries->count; i++) {
        all[i] = as_moodle(entries->name[i]);
        if (!all[i].student)
            all[i] = as_canvas(entries, entries->name[i]);
    }
    keep_needed_numbers(all, entries->count);
    return all;
}

void exported_free(struct exported *exported, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        free(exported[i].student);
        free(exported[i].id);
        free(exported[i].file);
        free(exported[i].numbered);
    }
    free(exported);
}
