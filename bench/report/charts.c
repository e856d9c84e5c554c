#include "bench/report/charts.h"

#include "core/assets.h"
#include "core/files.h"
#include "run/build.h"
#include "run/child.h"
#include "run/process.h"

#include <stdlib.h>
#include <string.h>

static const char *const script_names[] = {"style.gp", "lines.gp", "bars.gp", "heatmap.gp"};

const char *chart_name(enum chart_kind kind)
{
    static const char *const names[] = {"runtime", "per-cell", "heatmap", "memory", "processes"};
    return names[kind];
}

static void write_scripts(const char *plot_folder, const char *scripts)
{
    size_t edited = 0;
    for (size_t i = 0; scripts && i < COUNT_OF(script_names); i++)
        edited += exists_in(scripts, script_names[i]);
    if (scripts && edited == 0)
        die("--scripts %s: it holds none of style.gp, lines.gp, bars.gp and heatmap.gp", scripts);
    for (size_t i = 0; i < COUNT_OF(script_names); i++) {
        struct buffer text = {0};
        if (scripts && exists_in(scripts, script_names[i])) {
            struct error error;
            char *path = xformat("%s/%s", scripts, script_names[i]);
            if (!read_file(path, &text, &error))
                die_with(&error);
            free(path);
        } else {
            buffer_puts(&text, asset_named(script_names[i])->text);
        }
        write_in(plot_folder, script_names[i], &text);
        buffer_free(&text);
    }
}

/* gnuplot's last line names the script, the line and the cause. */
static const char *last_line(struct buffer *errors)
{
    while (errors->length > 0 && strchr("\n ", errors->data[errors->length - 1]))
        errors->length--;
    const char *text = buffer_text(errors), *line_end = strrchr(text, '\n');
    return line_end ? line_end + 1 : *text ? text : "it printed nothing";
}

/* It runs inside the folder and draws to standard output, so no user's path ever reaches it. */
static void run_gnuplot(struct buffer *image, const char *plot_folder, const char *setting,
                        const char *data, const char *script)
{
    static char locale[] = "LC_ALL=C.UTF-8";
    char **argv = argv_of("gnuplot", "--default-settings", "-e", setting, data, script, NULL);
    struct outcome outcome = process_run(&(struct process){.argv = argv,
                                                           .folder = plot_folder,
                                                           .environment = (char *[]){locale, NULL},
                                                           .limits.wall = 120});
    exit_if_interrupted();
    read_descriptor(outcome.output, image);
    if (!outcome_is_success(&outcome) || image->length == 0)
        die("gnuplot could not draw %s/%s: %s", plot_folder, data, last_line(&outcome.errors));
    outcome_free(&outcome);
    argv_free(argv);
}

void draw_charts(struct chart charts[CHART_COUNT], const struct results *results,
                 const char *folder, const char *scripts)
{
    char *plot_folder = xformat("%s/plot", folder);
    make_folder(plot_folder);
    write_scripts(plot_folder, scripts);
    for (int i = 0; i < CHART_COUNT; i++) {
        struct buffer data = {0};
        char *name = xformat("%s.data", chart_name((enum chart_kind)i));
        const char *script = add_chart_data(&data, results, (enum chart_kind)i);
        if (script) {
            buffer_printf(&data, "# To draw: gnuplot %s %s >chart.png\n", name, script);
            write_in(plot_folder, name, &data);
            run_gnuplot(&charts[i].png, plot_folder, "format='png'", name, script);
            run_gnuplot(&charts[i].svg, plot_folder, "format='svg'", name, script);
            run_gnuplot(&charts[i].phone_svg, plot_folder, "format='svg'; phone=1", name, script);
        }
        buffer_free(&data);
        free(name);
    }
    free(plot_folder);
}
