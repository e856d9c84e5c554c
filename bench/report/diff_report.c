#include "bench/report/diff_report.h"

#include "bench/report/conclusions.h"
#include "core/table.h"

#include <stdlib.h>
#include <string.h>

static void warn_of_machines(const struct results *before, const struct results *after)
{
    static const char *const keys[] = {"cpu",    "architecture", "num_cpus", "governor",
                                       "kernel", "compiler",     "flags",    "no_simd"};
    for (size_t i = 0; i < COUNT_OF(keys); i++) {
        const json_t *old = json_object_get(before->context, keys[i]);
        const json_t *new = json_object_get(after->context, keys[i]);
        if (!old || !new || json_equal(old, new))
            continue;
        char *was = json_dumps(old, JSON_ENCODE_ANY), *is = json_dumps(new, JSON_ENCODE_ANY);
        note("warning: the machines or builds differ: %s was %s and is now %s", keys[i],
             was ? was : "?", is ? is : "?");
        free(was);
        free(is);
    }
}

static void warn_of_inputs(const struct points *before, const struct points *after)
{
    size_t shared = 0, changed = 0;
    for (size_t p = 0; p < after->count; p++) {
        const struct point *point = &after->point[p];
        size_t i = find_point(before, point->family, point->side);
        shared += i < before->count;
        changed += i < before->count && strcmp(before->point[i].input_hash, point->input_hash) != 0;
    }
    if (changed > 0)
        note("warning: the inputs differ: other mazes were solved at %zu of %s", changed,
             plural_words(shared, "shared point").text);
    if (shared < before->count || shared < after->count)
        note("warning: the inputs differ: of %zu old and %zu new points, the runs share %zu",
             before->count, after->count, shared);
}

static void warn_of_run(const struct results *own, const struct results *other, const char *age)
{
    for (size_t i = 0; i < own->entrant_count; i++) {
        const struct entrant *entrant = &own->entrant[i];
        if (entrant->verdict)
            note("warning: %s has no time in the %s run: %s", entrant->name, age, entrant->verdict);
        else if (find_entrant(other, entrant->name) == other->entrant_count)
            note("warning: %s is only in the %s run", entrant->name, age);
    }
    if (!own->is_complete)
        note("warning: the %s run did not finish", age);
    if (noise_of(own).is_high)
        note("warning: the machine was noisy during the %s run, so a small change may be missed",
             age);
}

static double percent(double ratio)
{
    return 100 * (ratio - 1);
}

static void add_change(struct table *table, const struct change *change)
{
    static const char *const verdicts[] = {"no clear difference", "within the threshold", "SLOWER",
                                           "faster"};
    table_text(table, "%s", change->solver);
    if (change->side)
        table_text(table, "%s/%u", change->family, change->side);
    else
        table_text(table, "%s, %s", change->family ? change->family : "all",
                   plural_words(change->points, "point").text);
    if (change->is_capped) {
        table_text(table, "past the cap");
        table_text(table, "%s", "");
        table_text(table, "%s", "");
    } else {
        table_number(table, 0, "%+.1f%%", percent(change->ratio.value));
        table_number(table, 0, "%+.1f%% to %+.1f%%", percent(change->ratio.low),
                     percent(change->ratio.high));
        table_number(table, 0, "%+.1f%%", percent(change->raw_ratio));
    }
    table_text(table, "%s", verdicts[change->kind]);
}

/* A solver's changes stand together, so a name is new if it is not the one before. */
static void add_slower(struct buffer *names, struct changes changes)
{
    const char *latest = NULL;
    for (size_t i = 0; i < changes.count; i++) {
        const struct change *change = &changes.change[i];
        if (change->kind != CHANGE_SLOWER || change->solver == latest)
            continue;
        buffer_printf(names, "%s%s", names->length ? ", " : "", change->solver);
        latest = change->solver;
    }
}

/* An entrant that fails has no time to compare, and is the worst regression of all. */
static void add_faulty(struct buffer *names, const struct results *after)
{
    for (const struct entrant *at = after->entrant; at < after->entrant + after->entrant_count;
         at++)
        if (at->verdict)
            buffer_printf(names, "%s%s (%s)", names->length ? ", " : "", at->name, at->verdict);
}

/* Returns the exit status. */
static int add_verdict(struct buffer *out, const struct results *after, struct changes changes,
                       double threshold)
{
    struct buffer names = {0};
    add_slower(&names, changes);
    add_faulty(&names, after);
    int status = names.length > 0 ? EXIT_FAULT : after->is_complete ? 0 : EXIT_TROUBLE;
    if (status == 0)
        buffer_printf(out, "\nNo regression past %g%%.", threshold);
    else
        buffer_puts(out, status == EXIT_FAULT ? "\nRegression: "
                                              : "\nNot judged: the new run did not finish.");
    add_printable(out, buffer_text(&names));
    buffer_puts(out, "\n");
    buffer_free(&names);
    return status;
}

int print_diff(const struct results *before, const struct results *after, double threshold)
{
    if (before->whole_process != after->whole_process)
        die("the runs cannot be compared: one timed whole processes, and the other did not");
    warn_of_machines(before, after);
    warn_of_inputs(&before->main, &after->main);
    warn_of_run(before, after, "old");
    warn_of_run(after, before, "new");
    struct changes changes = find_changes(before, after, threshold);
    if (changes.count == 0 && !has_faulty_entrant(after))
        die("the runs cannot be compared: no solver was timed at the same point in both");
    struct table table =
        table_of("Solver", "Where", "Change", "Interval", "With drift", "Verdict", NULL);
    for (size_t i = 0; i < changes.count; i++)
        add_change(&table, &changes.change[i]);
    struct buffer text = {0};
    add_text_table(&text, table);
    int status = add_verdict(&text, after, changes, threshold);
    print_buffer(&text);
    buffer_free(&text);
    free(changes.change);
    return status;
}
