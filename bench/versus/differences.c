#include "bench/versus/differences.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

bool is_first_point(const struct versus_result *result, size_t index, bool by_name)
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

struct names describe_differences(const struct versus_result *result, const struct subjects *sides)
{
    struct names lines = {0};
    if (result->verdict != VERSUS_FASTER && result->verdict != VERSUS_SLOWER)
        return lines;
    add_where(&lines, result, true);
    add_where(&lines, result, false);
    add_figures(&lines, result, sides);
    return lines;
}
