/* The files that `versus --out` leaves. */
#include "bench/report/report.h"
#include "bench/versus/versus.h"
#include "run/run.h"

static const char *const build_files[][SIDES] = {{"builds/old", "builds/new"},
                                                 {"builds/old.so", "builds/new.so"}};

/* The machine code that mazebench built from the side's source, or NULL. */
static const char *build_of(const struct subject *subject)
{
    if (!subject->source || (!is_c_or_cpp(subject->source) && !is_rust(subject->source)))
        return NULL;
    return is_solver(subject) ? subject->library : subject->argv[0];
}

void versus_claim(const struct out_folder *out, const struct subjects *sides)
{
    out_claim(out, "versus.json");
    claim_chart(out, "versus");
    for (enum side side = OLD; side < SIDES; side++)
        if (build_of(&sides->subject[side]))
            out_claim(out, build_files[is_solver(&sides->subject[side])][side]);
}

/* An earlier run's build goes, so that nobody profiles it by mistake. */
static void save_build(struct out_folder *out, const struct subject *subject, enum side side,
                       struct buffer *written)
{
    for (size_t i = 0; i < COUNT_OF(build_files); i++)
        out_remove(out, build_files[i][side]);
    if (!build_of(subject))
        return;
    const char *name = build_files[is_solver(subject)][side];
    AUTO_BUFFER code = {0};
    or_die(read_file(build_of(subject), &code, &fatal));
    out_write(out, name, &code);
    make_executable(out->path, name);
    buffer_printf(written, ", %s", name);
}

static int by_name_and_side(const void *left, const void *right)
{
    const struct task *a = ((const struct versus_point *)left)->task,
                      *b = ((const struct versus_point *)right)->task;
    int order = strcmp(a->name, b->name);
    return order ? order : ORDER(a->side, b->side);
}

/* The variables that scripts/versus.gp describes. */
static void add_chart_data(struct buffer *out, const struct versus *versus)
{
    size_t bytes = versus->point_count * sizeof *versus->point, line = 1;
    AUTO struct versus_point *sorted = memcpy(xmalloc(bytes), versus->point, bytes);
    SORT(sorted, versus->point_count, by_name_and_side);
    set_gnuplot_text(out, "old", versus->name[OLD]);
    set_gnuplot_text(out, "new", versus->name[NEW]);
    buffer_printf(out, "threshold = %f\nlines = %zu\narray Label[lines]\nLabel[1] = 'All'\n",
                  versus->rules.threshold, versus->point_count + 1);
    AUTO_BUFFER rows = {0};
    struct estimate change = versus->change;
    buffer_printf(&rows, "1 %.4f %.4f %.4f\n", change.value, change.low, change.high);
    FOR_EACH (point, sorted, versus->point_count) {
        const struct task *task = point->task;
        char name[26];
        utf8_printable(name, sizeof name, task->name, strlen(task->name));
        bool is_square = task->rows > 0 && task->rows == task->cols;
        set_gnuplot_text(out, words_of("Label[%zu]", ++line).text,
                         is_square ? words_of("%s %u", name, task->side).text : name);
        change = change_at_points(versus, task->name, task->side);
        buffer_printf(&rows, "%zu %.4f %.4f %.4f\n", line, change.value, change.low, change.high);
    }
    buffer_printf(out, "$data << END\n%sEND\n", buffer_text(&rows));
}

void versus_save(struct out_folder *out, const struct versus *versus)
{
    json_auto_t *json = versus_json(versus);
    set_json(json, "context", describe_machine());
    out_write_json(out, "versus.json", json);
    AUTO_BUFFER written = {0}, data = {0};
    if (versus->verdict != VERSUS_WRONG)
        add_chart_data(&data, versus);
    if (!save_chart(out, "versus", &data, &fatal))
        die("gnuplot could not draw versus.png: %s", fatal.text);
    buffer_puts(&written, data.length > 0 ? ", versus.png, versus.svg" : "");
    for (enum side side = OLD; side < SIDES; side++)
        save_build(out, &versus->plan->subjects.subject[side], side, &written);
    note("Wrote in %s: versus.json%s", out->path, buffer_text(&written));
}
