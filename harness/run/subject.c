#include "run/subject.h"

void add_subject_arguments(struct buffer *out, const struct subject *subject)
{
    if (subject->kind->flag)
        buffer_printf(out, "%s ", subject->kind->flag);
    else if (subject->name[0] == '-')
        buffer_puts(out, "./");
    add_shell_word(out, subject->name);
}

struct subject another_build(const struct subject *plain, enum build build)
{
    return (struct subject){.kind = plain->kind,
                            .name = xstrdup(plain->name),
                            .source = xstrdup(plain->source),
                            .toolchain = plain->toolchain,
                            .build = build,
                            .solver_flags = plain->solver_flags,
                            .prepares = plain->prepares,
                            .is_folder = plain->is_folder,
                            .language = plain->language,
                            .written = plain->written ? xstrdup(plain->written) : NULL,
                            .old_flags = plain->old_flags,
                            .standard = plain->standard,
                            .companions = plain->companions,
                            .limits = plain->limits};
}

void subjects_add(struct subjects *subjects, struct subject subject)
{
    APPEND(subjects->subject, subjects->count, subject);
}

static void free_build(struct subject *subject)
{
    FREE_ALL(subject->name, subject->summary, subject->source, subject->hash, subject->written,
             subject->traced_name, subject->warnings, subject->build_error, subject->library,
             subject->symbol);
    argv_free(subject->sampled_argv);
    argv_free(subject->argv);
}

void subject_free(struct subject *subject)
{
    if (subject->sanitized)
        free_build(subject->sanitized);
    free(subject->sanitized);
    free_build(subject);
}

void subjects_free(struct subjects *subjects)
{
    for (size_t i = 0; i < subjects->count; i++)
        subject_free(&subjects->subject[i]);
    free(subjects->subject);
    *subjects = (struct subjects){0};
}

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
