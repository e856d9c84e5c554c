#include "bench/report/charts.h"

#include "core/assets.h"
#include "core/files.h"
#include "run/child.h"
#include "run/gnuplot.h"

#include <stdlib.h>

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

static void draw(struct buffer *image, struct plot plot, const char *settings)
{
    struct error error;
    plot.settings = settings;
    bool is_drawn = gnuplot_draw(&plot, image, &error);
    exit_if_interrupted();
    if (!is_drawn)
        die("gnuplot could not draw %s/%s: %s", plot.folder, plot.data, error.text);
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
            struct plot plot = {.folder = plot_folder, .data = name, .script = script};
            draw(&charts[i].png, plot, "format='png'");
            draw(&charts[i].svg, plot, "format='svg'");
            draw(&charts[i].phone_svg, plot, "format='svg'; phone=1");
        }
        buffer_free(&data);
        free(name);
    }
    free(plot_folder);
}
