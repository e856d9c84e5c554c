#include "bench/versus/versus.h"
#include "maze/problem/description.h"

enum { VERSUS_SCHEMA = 1 };

static const char *const verdict_names[] = {"unclear", "same", "faster", "slower", "wrong"};
static const char *const side_names[] = {[OLD] = "old", [NEW] = "new"};

/* Whether no earlier point has this one's name, or else its side. */
static bool is_first_point(const struct versus *versus, size_t index, bool by_name)
{
    const struct task *own = versus->point[index].task;
    return !ANY_OF(at, versus->point, index,
                   by_name ? strcmp(at->task->name, own->name) == 0 : at->task->side == own->side);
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
    return ORDER(b, a);
}

static void add_where(struct buffer *out, const struct versus *versus, bool by_name)
{
    enum { MOST_NAMED = 3 };
    AUTO struct part *clear = xcalloc(versus->point_count, sizeof *clear);
    size_t all = 0, count = 0;
    for (size_t p = 0; p < versus->point_count; p++) {
        const struct task *task = versus->point[p].task;
        if (!is_first_point(versus, p, by_name))
            continue;
        all++;
        struct estimate change = by_name ? change_at_points(versus, task->name, 0)
                                         : change_at_points(versus, NULL, task->side);
        if (verdict_on(change, versus->rules.threshold) == versus->verdict)
            clear[count++] = (struct part){task, change.value};
    }
    SORT(clear, count, by_size_of_change);
    AUTO_BUFFER named = {0};
    FOR_EACH (part, clear, MIN(count, MOST_NAMED))
        buffer_printf(&named, "%s%s (%+.1f%%)", named.length ? ", " : "",
                      by_name ? part->task->name : words_of("side %u", part->task->side).text,
                      part->change);
    if (all > 1 && count > 0)
        add_text_line(out, "It is clearly %s %s %zu of the %zu %s%s %s.",
                      verdict_names[versus->verdict], by_name ? "on" : "at", count, all,
                      by_name ? "families" : "sizes", count > MOST_NAMED ? ", most of all" : ":",
                      buffer_text(&named));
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
static double change_in(const struct versus *versus, enum figure figure)
{
    double sum = 0, count = 0;
    FOR_EACH (point, versus->point, versus->point_count) {
        double old = figure_of(point, OLD, figure), new = figure_of(point, NEW, figure);
        if (old > 0 && new > 0) {
            sum += log(new / old);
            count++;
        }
    }
    return count > 0 ? 100 * expm1(sum / count) : NAN;
}

static void add_figures(struct buffer *out, const struct versus *versus)
{
    const struct subject *side = versus->plan->subjects.subject;
    /* A process's resident memory differs a little from one run to the next. */
    const double least_change = is_solver(side) ? 0.05 : 10;
    const char *const names[FIGURES] = {"cells expanded", "queue entries",
                                        versus->point[0].work[NEW].step_name, "peak memory"};
    bool has_own_memory = side[OLD].has_own_memory || side[NEW].has_own_memory;
    AUTO_BUFFER changed = {0}, same = {0};
    for (enum figure figure = 0; figure < FIGURES; figure++) {
        double change = figure == MEMORY && has_own_memory ? NAN : change_in(versus, figure);
        if (fabs(change) >= least_change)
            buffer_printf(&changed, "%s%s %+.1f%%", changed.length ? ", " : "", names[figure],
                          change);
        else if (!isnan(change))
            buffer_printf(&same, "%s%s", same.length ? ", " : "", names[figure]);
    }
    if (changed.length > 0)
        add_text_line(out, "Also changed: %s.", buffer_text(&changed));
    if (same.length > 0)
        add_text_line(out, "Unchanged: %s.", buffer_text(&same));
    if (has_own_memory)
        add_text_line(out, "Memory is not compared, because only scratch memory is measured, "
                           "and a side uses malloc, new or large static arrays.");
}

static void add_change(struct buffer *out, const struct versus *versus)
{
    struct estimate change = versus->change;
    const char *old = versus->name[OLD], *new = versus->name[NEW];
    double times = 1 + change.value / 100;
    if (versus->verdict == VERSUS_SAME)
        buffer_printf(out, "%s takes the same time as %s, to within %g%%", new, old,
                      versus->rules.threshold);
    else if (versus->verdict == VERSUS_UNCLEAR)
        buffer_printf(out, "%s may be faster or slower than %s, or the same", new, old);
    else
        buffer_printf(out, "%s takes %.1f%% %s time than %s", new, fabs(change.value),
                      change.value > 0 ? "more" : "less", old);
    if (versus->verdict == VERSUS_FASTER && times < 0.8)
        buffer_printf(out, ", so it is %s times as fast", figure_words(1 / times).text);
    if (versus->verdict == VERSUS_SLOWER && times > 2)
        buffer_printf(out, ", or %s times as long", figure_words(times).text);
    buffer_printf(out, " (99%% interval %+.1f%% to %+.1f%%).", change.low, change.high);
}

/* Free it. */
static char *sentence_for(const struct versus *versus)
{
    struct buffer text = {0};
    for (enum side side = OLD; side < SIDES; side++) {
        const struct fault *fault = &versus->fault[side];
        if (fault->verdict)
            buffer_printf(&text, "%s %s: %s. ", versus->name[side], verdict_phrase(fault->verdict),
                          fault->message);
    }
    if (versus->verdict == VERSUS_WRONG)
        buffer_puts(&text, "No time counts.");
    else
        add_change(&text, versus);
    return buffer_text(&text);
}

static void add_change_cell(struct table *table, const struct versus *versus, const char *name,
                            uint32_t side)
{
    struct estimate change = change_at_points(versus, name, side);
    if (!isnan(change.value))
        table_number(table, change.value, "%s%+.1f%%", change.low > 0 || change.high < 0 ? "" : "~",
                     change.value);
    else
        table_text(table, "%s", "");
}

/* `name` is NULL for all families. */
static void add_row(struct table *table, const struct versus *versus, const char *name)
{
    table_text(table, "%s", name ? name : "All");
    for (size_t p = 0; p < versus->point_count; p++)
        if (is_first_point(versus, p, false))
            add_change_cell(table, versus, name, versus->point[p].task->side);
    if (table->count % table->columns != table->columns - 1)
        add_change_cell(table, versus, name, 0);
    struct estimate change = change_at_points(versus, name, 0);
    table_number(table, change.low, "%+.1f%% to %+.1f%%", change.low, change.high);
}

static struct table change_table(const struct versus *versus)
{
    struct table table = table_of("Family", NULL);
    for (size_t p = 0; p < versus->point_count; p++)
        if (is_first_point(versus, p, false))
            table_add_column(&table, words_of("Side %u", versus->point[p].task->side).text);
    if (table.columns > 2)
        table_add_column(&table, "All sides");
    table_add_column(&table, "99% interval");
    for (size_t p = 0; p < versus->point_count; p++)
        if (is_first_point(versus, p, true))
            add_row(&table, versus, versus->point[p].task->name);
    if (table.count > 2 * table.columns)
        add_row(&table, versus, NULL);
    return table;
}

static void add_versus_text(struct buffer *out, const struct versus *versus)
{
    AUTO char *sentence = sentence_for(versus);
    add_text_line(out, "%s: %s", verdict_names[versus->verdict], sentence);
    if (versus->verdict == VERSUS_WRONG)
        return;
    if (versus->verdict == VERSUS_FASTER || versus->verdict == VERSUS_SLOWER) {
        add_where(out, versus, true);
        add_where(out, versus, false);
        add_figures(out, versus);
    }
    buffer_puts(out, "\nChange in CPU time; ~ is no clear difference:\n");
    add_text_table(out, change_table(versus));
    buffer_printf(out, "\nBoth were verified, then timed in %s (%.1f s in all).\n",
                  plural_words(versus->blocks, "block").text, versus->seconds);
    if (versus->rules.allowance > 0)
        buffer_printf(out,
                      "The intervals are %.1f%% wider, because a built-in solver or an executable "
                      "cannot be rebuilt. To detect a smaller difference, give both as sources.\n",
                      versus->rules.allowance);
    else if (versus->verdict == VERSUS_UNCLEAR)
        buffer_puts(out, "A longer --time narrows the interval.\n");
}

static void set_change(json_t *object, const struct estimate *change)
{
    set_json(object, "change", change ? json_real(change->value) : json_null());
    set_json(object, "interval",
             change ? make_json("[ff]", change->low, change->high) : json_null());
}

static json_t *side_json(const struct versus *versus, enum side side)
{
    const struct subject *subject = &versus->plan->subjects.subject[side];
    const struct fault *fault = &versus->fault[side];
    json_t *json = make_json("{so ss? sb so*}", "name", text_json(versus->name[side]), "hash",
                             subject->hash, "layouts", versus->has_layouts[side], "own_memory",
                             subject->has_own_memory ? json_true() : NULL);
    if (fault->verdict) {
        set_json(json, "verdict", text_json(verdict_name(fault->verdict)));
        set_json(json, "message", text_json(fault->message));
    }
    return json;
}

static json_t *points_json(const struct versus *versus)
{
    json_t *points = make_json("[]");
    for (size_t p = 0; p < versus->point_count && versus->verdict != VERSUS_WRONG; p++) {
        const struct versus_point *point = &versus->point[p];
        struct estimate change = change_at_points(versus, point->task->name, point->task->side);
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

json_t *versus_json(const struct versus *versus)
{
    AUTO char *sentence = sentence_for(versus);
    json_t *json =
        make_json("{si ss}", "schema", VERSUS_SCHEMA, "verdict", verdict_names[versus->verdict]);
    set_change(json, versus->verdict == VERSUS_WRONG ? NULL : &versus->change);
    set_json(json, "message", text_json(sentence));
    set_json(json, "problem", text_json(versus->plan->problem->name));
    set_json(json, "rules", rules_json(versus->plan->problem->rules));
    set_json(json, "threshold", json_real(versus->rules.threshold));
    set_json(json, "allowance", json_real(versus->rules.allowance));
    set_json(json, "blocks", json_integer((json_int_t)versus->blocks));
    set_json(json, "seconds", json_real(round(versus->seconds * 1000) / 1000));
    set_json(json, "seed", seed_json(versus->plan->seed));
    for (enum side side = OLD; side < SIDES; side++)
        set_json(json, side_names[side], side_json(versus, side));
    set_json(json, "points", points_json(versus));
    return json;
}

void print_versus(const struct versus *versus, bool as_json)
{
    struct buffer text = {0};
    json_auto_t *json = as_json ? versus_json(versus) : NULL;
    if (json)
        add_json(&text, json);
    else
        add_versus_text(&text, versus);
    print_buffer(&text);
}
