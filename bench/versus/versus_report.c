#include "bench/versus/versus.h"
#include "maze/problem/description.h"

/* Where two versions differ in time, and what else differs between them. */

/* Whether no earlier point has this one's name, or else its side. */
static bool is_first_point(const struct versus_result *result, size_t index, bool by_name)
{
    const struct task *own = result->point[index].task;
    for (size_t p = 0; p < index; p++)
        if (by_name ? strcmp(result->point[p].task->name, own->name) == 0
                    : result->point[p].task->side == own->side)
            return false;
    return true;
}

/* A family or a side. */
struct part {
    const struct task *task;
    double change;
};

static int by_size_of_change(const void *left, const void *right)
{
    double a = fabs(((const struct part *)left)->change),
           b = fabs(((const struct part *)right)->change);
    return (a < b) - (a > b);
}

static bool agrees_with_verdict(const struct versus_result *result, struct estimate change)
{
    return verdict_on(change, result->rules.threshold) == result->verdict;
}

static void add_parts(struct buffer *out, const struct part *part, size_t count, bool by_name)
{
    enum { MOST_NAMED = 3 };
    buffer_puts(out, count > MOST_NAMED ? ", most of all " : ": ");
    for (size_t i = 0; i < count && i < MOST_NAMED; i++) {
        buffer_puts(out, i > 0 ? ", " : "");
        if (by_name)
            buffer_puts(out, part[i].task->name);
        else
            buffer_printf(out, "side %u", part[i].task->side);
        buffer_printf(out, " (%+.1f%%)", part[i].change);
    }
}

static void add_where(struct names *lines, const struct versus_result *result, bool by_name)
{
    AUTO struct part *clear = xcalloc(result->point_count, sizeof *clear);
    size_t all = 0, count = 0;
    for (size_t p = 0; p < result->point_count; p++) {
        const struct task *task = result->point[p].task;
        struct estimate change;
        if (!is_first_point(result, p, by_name))
            continue;
        all++;
        change_at_points(result, by_name ? task->name : NULL, by_name ? 0 : task->side, &change);
        if (agrees_with_verdict(result, change))
            clear[count++] = (struct part){task, change.value};
    }
    qsort(clear, count, sizeof *clear, by_size_of_change);
    if (all > 1 && count > 0) {
        struct buffer text = {0};
        buffer_printf(&text, "It is clearly %s %s %zu of the %zu %s",
                      result->verdict == VERSUS_SLOWER ? "slower" : "faster", by_name ? "on" : "at",
                      count, all, by_name ? "families" : "sizes");
        add_parts(&text, clear, count, by_name);
        buffer_puts(&text, ".");
        names_add(lines, buffer_text(&text));
    }
}

enum figure { EXPANDED, QUEUED, STEPS, MEMORY, FIGURES };

static double figure_of(const struct versus_point *point, enum side side, enum figure figure)
{
    const struct work *work = &point->work[side];
    bool has_same_steps = strcmp(point->work[OLD].step_name, point->work[NEW].step_name) == 0;
    const double all[FIGURES] = {work->expanded, work->queued, has_same_steps ? work->steps : 0,
                                 (double)point->memory[side]};
    return all[figure];
}

/* In per cent, as a geometric mean like the change in time. NaN unless both sides have it. */
static double change_in(const struct versus_result *result, enum figure figure)
{
    double sum = 0, count = 0;
    for (size_t p = 0; p < result->point_count; p++) {
        double old = figure_of(&result->point[p], OLD, figure),
               new = figure_of(&result->point[p], NEW, figure);
        if (old > 0 && new > 0) {
            sum += log(new / old);
            count++;
        }
    }
    return count > 0 ? 100 * expm1(sum / count) : NAN;
}

static void add_figures(struct names *lines, const struct versus_result *result,
                        const struct subjects *sides)
{
    /* A process's resident memory differs a little from one run to the next. */
    const double least_change = is_solver(sides->subject) ? 0.05 : 10;
    const char *const names[FIGURES] = {"cells expanded", "queue entries",
                                        result->point[0].work[NEW].step_name, "peak memory"};
    bool has_own_memory = sides->subject[OLD].has_own_memory || sides->subject[NEW].has_own_memory;
    AUTO_BUFFER changed = {0}, same = {0};
    for (enum figure figure = 0; figure < FIGURES; figure++) {
        double change = figure == MEMORY && has_own_memory ? NAN : change_in(result, figure);
        if (fabs(change) >= least_change)
            buffer_printf(&changed, "%s%s %+.1f%%", changed.length ? ", " : "", names[figure],
                          change);
        else if (!isnan(change))
            buffer_printf(&same, "%s%s", same.length ? ", " : "", names[figure]);
    }
    if (changed.length > 0)
        names_add(lines, xformat("Also changed: %s.", buffer_text(&changed)));
    if (same.length > 0)
        names_add(lines, xformat("Unchanged: %s.", buffer_text(&same)));
    if (has_own_memory)
        names_add(lines, xstrdup("Memory is not compared, because only scratch memory is measured, "
                                 "and a side uses malloc, new or large static arrays."));
}

/* Sentences for a run whose verdict is faster or slower, and none for any other. */
static struct names describe_differences(const struct versus_result *result,
                                         const struct subjects *sides)
{
    struct names lines = {0};
    if (result->verdict != VERSUS_FASTER && result->verdict != VERSUS_SLOWER)
        return lines;
    add_where(&lines, result, true);
    add_where(&lines, result, false);
    add_figures(&lines, result, sides);
    return lines;
}

enum { VERSUS_SCHEMA = 1 };

static const char *const verdict_names[] = {[VERSUS_UNCLEAR] = "unclear",
                                            [VERSUS_SAME] = "same",
                                            [VERSUS_FASTER] = "faster",
                                            [VERSUS_SLOWER] = "slower",
                                            [VERSUS_WRONG] = "wrong"};
static const char *const side_names[] = {[OLD] = "old", [NEW] = "new"};

static void add_faults(struct buffer *out, const struct versus_report *report)
{
    for (enum side side = OLD; side < SIDES; side++) {
        const struct fault *fault = &report->result->fault[side];
        if (fault->verdict)
            buffer_printf(out, "%s %s: %s. ", report->name[side], verdict_phrase(fault->verdict),
                          fault->message);
    }
    buffer_puts(out, "No time counts.");
}

static void add_change(struct buffer *out, const struct versus_report *report)
{
    const struct versus_result *result = report->result;
    struct estimate change = result->change;
    const char *old = report->name[OLD], *new = report->name[NEW];
    double times = 1 + change.value / 100;
    if (result->verdict == VERSUS_SAME)
        buffer_printf(out, "%s takes the same time as %s, to within %g%%", new, old,
                      result->rules.threshold);
    else if (result->verdict == VERSUS_UNCLEAR)
        buffer_printf(out, "%s may be faster or slower than %s, or the same", new, old);
    else
        buffer_printf(out, "%s takes %.1f%% %s time than %s", new, fabs(change.value),
                      change.value > 0 ? "more" : "less", old);
    if (result->verdict == VERSUS_FASTER && times < 0.8)
        buffer_printf(out, ", so it is %s times as fast", figure_words(1 / times).text);
    if (result->verdict == VERSUS_SLOWER && times > 2)
        buffer_printf(out, ", or %s times as long", figure_words(times).text);
    buffer_printf(out, " (99%% interval %+.1f%% to %+.1f%%).", change.low, change.high);
}

/* Free it. */
static char *sentence_for(const struct versus_report *report)
{
    struct buffer text = {0};
    if (report->result->verdict == VERSUS_WRONG)
        add_faults(&text, report);
    else
        add_change(&text, report);
    return buffer_text(&text);
}

static void add_change_cell(struct table *table, const struct versus_result *result,
                            const char *name, uint32_t side)
{
    struct estimate change;
    if (change_at_points(result, name, side, &change))
        table_number(table, change.value, "%s%+.1f%%", change.low > 0 || change.high < 0 ? "" : "~",
                     change.value);
    else
        table_text(table, "%s", "");
}

/* `name` is NULL for all families. */
static void add_row(struct table *table, const struct versus_result *result, const char *name)
{
    table_text(table, "%s", name ? name : "All");
    for (size_t p = 0; p < result->point_count; p++)
        if (is_first_point(result, p, false))
            add_change_cell(table, result, name, result->point[p].task->side);
    if (table->count % table->columns != table->columns - 1)
        add_change_cell(table, result, name, 0);
    struct estimate change;
    change_at_points(result, name, 0, &change);
    table_number(table, change.low, "%+.1f%% to %+.1f%%", change.low, change.high);
}

static struct table change_table(const struct versus_result *result)
{
    struct table table = table_of("Family", NULL);
    for (size_t p = 0; p < result->point_count; p++) {
        AUTO char *heading = xformat("Side %u", result->point[p].task->side);
        if (is_first_point(result, p, false))
            table_add_column(&table, heading);
    }
    if (table.columns > 2)
        table_add_column(&table, "All sides");
    table_add_column(&table, "99% interval");
    for (size_t p = 0; p < result->point_count; p++)
        if (is_first_point(result, p, true))
            add_row(&table, result, result->point[p].task->name);
    if (table.count > 2 * table.columns)
        add_row(&table, result, NULL);
    return table;
}

static void add_method(struct buffer *out, const struct versus_report *report)
{
    const struct versus_result *result = report->result;
    buffer_printf(out, "\nBoth were verified, then timed in %s (%.1f s in all).\n",
                  plural_words(result->blocks, "block").text, report->seconds);
    if (result->rules.allowance > 0)
        buffer_printf(out,
                      "The intervals are %.1f%% wider, because a built-in solver or an executable "
                      "cannot be rebuilt. To detect a smaller difference, give both as sources.\n",
                      result->rules.allowance);
    else if (result->verdict == VERSUS_UNCLEAR)
        buffer_puts(out, "A longer --time narrows the interval.\n");
}

void add_versus_text(struct buffer *out, const struct versus_report *report)
{
    AUTO char *sentence = sentence_for(report);
    buffer_printf(out, "%s: ", verdict_names[report->result->verdict]);
    add_printable(out, sentence);
    buffer_puts(out, "\n");
    if (report->result->verdict == VERSUS_WRONG)
        return;
    AUTO_NAMES lines = describe_differences(report->result, &report->versus->plan->subjects);
    for (size_t i = 0; i < lines.count; i++) {
        add_printable(out, lines.name[i]);
        buffer_puts(out, "\n");
    }
    buffer_puts(out, "\nChange in CPU time; ~ is no clear difference:\n");
    add_text_table(out, change_table(report->result));
    add_method(out, report);
}

static void set_change(json_t *object, const struct estimate *change)
{
    set_json(object, "change", change ? json_real(change->value) : json_null());
    set_json(object, "interval",
             change ? make_json("[ff]", change->low, change->high) : json_null());
}

static json_t *side_json(const struct versus_report *report, enum side side)
{
    const struct subject *subject = &report->versus->plan->subjects.subject[side];
    const struct fault *fault = &report->result->fault[side];
    json_t *json = make_json("{so ss? sb}", "name", text_json(report->name[side]), "hash",
                             subject->hash, "layouts", report->result->has_layouts[side]);
    if (subject->has_own_memory)
        set_json(json, "own_memory", json_true());
    if (fault->verdict) {
        set_json(json, "verdict", text_json(verdict_name(fault->verdict)));
        set_json(json, "message", text_json(fault->message));
    }
    return json;
}

static json_t *points_json(const struct versus_result *result)
{
    json_t *points = make_json("[]");
    for (size_t p = 0; p < result->point_count && result->verdict != VERSUS_WRONG; p++) {
        const struct versus_point *point = &result->point[p];
        struct estimate change =
            change_over((struct series){point->change, result->blocks}, result->rules.allowance);
        json_t *json =
            make_json("{so sI sI sf sf}", "family", text_json(point->task->name), "side",
                      (json_int_t)point->task->side, "mazes", (json_int_t)point->batch.count,
                      "old_ns", 1e9 * point->seconds[OLD], "new_ns", 1e9 * point->seconds[NEW]);
        set_change(json, &change);
        for (enum side side = OLD; side < SIDES; side++) {
            json_t *own = make_json("{sI}", "peak_memory", (json_int_t)point->memory[side]);
            set_work_json(own, &point->work[side]);
            set_json(json, side_names[side], own);
        }
        append_json(points, json);
    }
    return points;
}

json_t *versus_json(const struct versus_report *report)
{
    const struct versus_result *result = report->result;
    AUTO char *sentence = sentence_for(report);
    json_t *json =
        make_json("{si ss}", "schema", VERSUS_SCHEMA, "verdict", verdict_names[result->verdict]);
    set_change(json, result->verdict == VERSUS_WRONG ? NULL : &result->change);
    set_json(json, "message", text_json(sentence));
    set_json(json, "problem", text_json(report->versus->plan->problem->name));
    set_json(json, "rules", rules_json(report->versus->plan->problem->rules));
    set_json(json, "threshold", json_real(result->rules.threshold));
    set_json(json, "allowance", json_real(result->rules.allowance));
    set_json(json, "blocks", json_integer((json_int_t)result->blocks));
    set_json(json, "seconds", json_real(round(report->seconds * 1000) / 1000));
    set_json(json, "seed", seed_json(report->versus->plan->seed));
    for (enum side side = OLD; side < SIDES; side++)
        set_json(json, side_names[side], side_json(report, side));
    set_json(json, "points", points_json(result));
    return json;
}
