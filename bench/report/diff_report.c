#include "bench/report/blocks.h"
#include "maze/problem/description.h"

enum { DIFF_SCHEMA = 1 };

#define UNLIKE "the runs cannot be compared: "

static const struct {
    const char *name, *words;
} kinds[] = {[CHANGE_UNCLEAR] = {"unclear", "no clear difference"},
             [CHANGE_SMALL] = {"small", "within the threshold"},
             [CHANGE_SLOWER] = {"slower", "SLOWER"},
             [CHANGE_FASTER] = {"faster", "faster"}};

PRINTF_LIKE(2) static void warn(json_t *warnings, const char *format, ...)
{
    AUTO char *text = FORMATTED(format);
    append_json(warnings, text_json(text));
}

static void warn_of_machines(json_t *warnings, const struct results *before,
                             const struct results *after)
{
    static const char *const keys[] = {"cpu",    "architecture", "num_cpus", "governor",
                                       "kernel", "compiler",     "flags",    "no_simd"};
    FOR_EACH (key, keys, COUNT_OF(keys)) {
        const json_t *old = json_object_get(before->context, *key);
        const json_t *new = json_object_get(after->context, *key);
        if (!old || !new || json_equal(old, new))
            continue;
        AUTO char *was = json_text(old, JSON_ENCODE_ANY), *is = json_text(new, JSON_ENCODE_ANY);
        warn(warnings, "the machines or builds differ: %s was %s and is now %s", *key, was, is);
    }
}

static void warn_of_inputs(json_t *warnings, const struct points *before,
                           const struct points *after)
{
    size_t shared = 0, changed = 0, other_costs = 0;
    FOR_EACH (point, after->point, after->count) {
        size_t i = find_point(before, point->family, point->side);
        if (i == before->count)
            continue;
        shared++;
        if (before->point[i].max_cost != point->max_cost)
            other_costs++;
        else
            changed += strcmp(before->point[i].input_hash, point->input_hash) != 0;
    }
    if (other_costs > 0)
        warn(warnings, "left out %s, whose cells have other costs than in the old run",
             plural_words(other_costs, "point").text);
    if (changed > 0)
        warn(warnings, "the inputs differ: other mazes were solved at %zu of %s", changed,
             plural_words(shared, "shared point").text);
    if (shared < before->count || shared < after->count)
        warn(warnings, "the inputs differ: of %zu old and %zu new points, the runs share %zu",
             before->count, after->count, shared);
}

/* Returns the name of one of the user's files or programs that only `own` has, or NULL. */
static const char *warn_of_run(json_t *warnings, const struct results *own,
                               const struct results *other, const char *age)
{
    const char *unmatched = NULL;
    FOR_EACH (at, own->competitor, own->competitor_count) {
        bool is_alone = find_counterpart(other, own, at) == other->competitor_count;
        if (at->verdict)
            warn(warnings, "%s has no time in the %s run: %s", at->name, age, at->verdict);
        else if (is_alone)
            warn(warnings, "%s is only in the %s run", at->name, age);
        if (is_alone && !unmatched && at->kind != COMPETITOR_BUILT_IN)
            unmatched = at->name;
    }
    if (!own->is_complete)
        warn(warnings, "the %s run did not finish", age);
    struct noise noise = noise_of(own);
    if (noise.is_unsteady || noise.is_busy)
        warn(warnings, "the machine was noisy during the %s run, so a small change may be missed",
             age);
    return unmatched;
}

static double percent(double ratio)
{
    return 100 * (ratio - 1);
}

static json_t *change_json(const struct change *change)
{
    json_t *item =
        make_json("{ss ss? so sI ss sb}", "solver", change->solver, "family", change->family,
                  "side", change->side ? json_integer(change->side) : json_null(), "points",
                  (json_int_t)change->points, "verdict", kinds[change->kind].name, "capped",
                  change->is_capped);
    if (!change->is_capped) {
        set_json(item, "change", json_real(percent(change->ratio.value)));
        set_json(item, "interval",
                 make_json("[ff]", percent(change->ratio.low), percent(change->ratio.high)));
        set_json(item, "with_drift", json_real(percent(change->raw_ratio)));
    }
    return item;
}

/* A competitor that fails has no time to compare, and is the worst regression of all. */
static json_t *regressed_json(struct buffer *sentence, const struct results *after,
                              struct changes changes)
{
    json_t *names = make_json("[]");
    FOR_EACH (own, after->competitor, after->competitor_count) {
        if (!own->verdict && !ANY_OF(at, changes.change, changes.count,
                                     at->kind == CHANGE_SLOWER && at->solver == own->name))
            continue;
        buffer_printf(sentence, "%s%s", sentence->length ? ", " : "Regression: ", own->name);
        if (own->verdict)
            buffer_printf(sentence, " (%s)", own->verdict);
        append_json(names, text_json(own->name));
    }
    return names;
}

bool is_comparable(const struct results *before, bool whole_process, const char *problem,
                   struct rules rules, struct error *error)
{
    if (before->whole_process != whole_process)
        return error_set(error, UNLIKE "only one of them times whole processes");
    if (strcmp(problem_name(before), problem) != 0)
        return error_set(error, UNLIKE "the old one is of %s, and the new one of %s",
                         problem_name(before), problem);
    AUTO char *old = rules_text(rules_of(before)), *new = rules_text(rules);
    return equal_rules(rules_of(before), rules) ||
           error_set(error, UNLIKE "the old one has %s; the new one has %s", old, new);
}

json_t *compare_runs(const struct results *before, const struct results *after, double threshold,
                     struct error *error)
{
    if (!is_comparable(before, after->whole_process, problem_name(after), rules_of(after), error))
        return NULL;
    struct changes changes = find_changes(before, after, threshold);
    if (changes.count == 0 && !has_faulty_competitor(after)) {
        error_set(error, UNLIKE "no solver was timed at the same point in both");
        return NULL;
    }
    AUTO_BUFFER sentence = {0};
    json_t *items = JSON_LIST(change, changes.change, changes.count, change_json(change));
    json_t *regressed = regressed_json(&sentence, after, changes), *warnings = make_json("[]");
    warn_of_machines(warnings, before, after);
    if (differ_in_method(before, after))
        warn(warnings, "one run is from before release 2.0.0, which measures otherwise: astar and "
                       "the points whose mazes differ are left out");
    warn_of_inputs(warnings, &before->main, &after->main);
    const char *gone = warn_of_run(warnings, before, after, "old");
    const char *added = warn_of_run(warnings, after, before, "new");
    const char *verdict = sentence.length > 0   ? "regression"
                          : !after->is_complete ? "unfinished"
                          : gone && added       ? "unmatched"
                                                : "ok";
    if (strcmp(verdict, "unfinished") == 0)
        buffer_puts(&sentence, "Not judged: the new run did not finish.");
    else if (strcmp(verdict, "unmatched") == 0)
        buffer_printf(&sentence,
                      "Not judged: the old run timed %s, and the new one has %s in its place. Use "
                      "the same name in both.",
                      gone, added);
    else if (sentence.length == 0)
        buffer_printf(&sentence, "No regression past %g%%.", threshold);
    free(changes.change);
    return make_json("{si sf ss so so so so so}", "schema", DIFF_SCHEMA, "threshold", threshold,
                     "verdict", verdict, "message", text_json(buffer_text(&sentence)), "regressed",
                     regressed, "changes", items, "warnings", warnings, "old_date",
                     text_json(text_in(before->context, "date")));
}

static void add_row(struct table *table, const json_t *change)
{
    const char *family = text_in(change, "family");
    const json_t *interval = json_object_get(change, "interval");
    uint64_t points = (uint64_t)json_integer_value(json_object_get(change, "points"));
    double value = number_in(change, "change"), raw = number_in(change, "with_drift");
    double low = json_number_value(json_array_get(interval, 0));
    double high = json_number_value(json_array_get(interval, 1));
    table_text(table, "%s", text_in(change, "solver"));
    if (number_in(change, "side") > 0)
        table_text(table, "%s/%.0f", family, number_in(change, "side"));
    else
        table_text(table, "%s, %s", *family ? family : "all", plural_words(points, "point").text);
    if (interval) {
        table_number(table, value, "%+.1f%%", value);
        table_number(table, low, "%+.1f%% to %+.1f%%", low, high);
        table_number(table, raw, "%+.1f%%", raw);
    } else {
        table_text(table, "past the cap");
        table_skip_to(table, table->columns - 1);
    }
    FOR_EACH (kind, kinds, COUNT_OF(kinds))
        if (strcmp(kind->name, text_in(change, "verdict")) == 0)
            table_text(table, "%s", kind->words);
    table_end_row(table);
}

static struct table comparison_table(const json_t *comparison)
{
    const json_t *changes = json_object_get(comparison, "changes");
    struct table table =
        table_of("Solver", "Where", "Change", "Interval", "With drift", "Verdict", NULL);
    for (size_t i = 0; i < json_array_size(changes); i++)
        add_row(&table, json_array_get(changes, i));
    return table;
}

int print_comparison(const json_t *comparison, bool as_json)
{
    const json_t *warnings = json_object_get(comparison, "warnings");
    for (size_t i = 0; i < json_array_size(warnings); i++)
        note("warning: %s", json_string_value(json_array_get(warnings, i)));
    struct buffer text = {0};
    if (as_json) {
        add_json(&text, comparison);
    } else {
        add_text_table(&text, comparison_table(comparison));
        buffer_puts(&text, "\n");
        add_text_line(&text, "%s", text_in(comparison, "message"));
    }
    print_buffer(&text);
    const char *verdict = text_in(comparison, "verdict");
    return strcmp(verdict, "ok") == 0           ? 0
           : strcmp(verdict, "regression") == 0 ? EXIT_FAULT
                                                : EXIT_TROUBLE;
}

void add_baseline(struct report *report, const json_t *baseline)
{
    const char *sentence = text_in(baseline, "message"), *date = text_in(baseline, "old_date");
    const json_t *warnings = json_object_get(baseline, "warnings");
    add_paragraph(report, strcmp(text_in(baseline, "verdict"), "ok") == 0 ? GOOD_NEWS : BAD_NEWS,
                  "Against the baseline%s%s. %s", *date ? " of " : "", date,
                  *sentence ? sentence : "The stored comparison holds no verdict.");
    for (size_t i = 0; i < json_array_size(warnings); i++)
        if (json_is_string(json_array_get(warnings, i)))
            add_paragraph(report, WARNING, "%s", json_string_value(json_array_get(warnings, i)));
    add_table(report, NULL, comparison_table(baseline));
}
