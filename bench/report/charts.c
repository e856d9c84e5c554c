#include "bench/report/charts.h"

#include "bench/report/pictures.h"
#include "core/assets.h"
#include "core/files.h"
#include "run/process/child.h"
#include "run/tools/gnuplot.h"

#include <string.h>

static const char *const script_names[] = {"style.gp", "lines.gp", "bars.gp", "heatmap.gp",
                                           "work.gp"};

/* A script that --scripts finds in plot/ itself is already where it is needed. */
static bool is_in_place(const struct out_folder *out, const char *scripts, const char *name)
{
    if (!scripts)
        return false;
    AUTO char *given = xformat("%s/%s", scripts, name),
              *place = xformat("%s/plot/%s", out->path, name);
    return is_same_file(given, place);
}

static void claim(struct out_folder *out, const char *name, const char *suffix)
{
    AUTO char *file = xformat("plot/%s%s", name, suffix);
    out_claim(out, file);
}

void claim_plot_folder(struct out_folder *out, const char *scripts)
{
    for (size_t i = 0; i < COUNT_OF(script_names); i++)
        if (!is_in_place(out, scripts, script_names[i]))
            claim(out, script_names[i], "");
    for (int kind = 0; kind < CHART_COUNT; kind++)
        claim(out, chart_types[kind].name, ".data");
}

static void write_scripts(struct out_folder *out, const char *scripts)
{
    size_t edited = 0;
    for (size_t i = 0; scripts && i < COUNT_OF(script_names); i++)
        edited += exists_in(scripts, script_names[i]);
    if (scripts && edited == 0)
        die("--scripts %s: it holds none of style.gp, lines.gp, bars.gp, heatmap.gp and work.gp",
            scripts);
    for (size_t i = 0; i < COUNT_OF(script_names); i++) {
        AUTO_BUFFER text = {0};
        if (scripts && exists_in(scripts, script_names[i]))
            text = read_in(scripts, script_names[i]);
        else
            buffer_puts(&text, asset_named(script_names[i])->text);
        AUTO char *file = xformat("plot/%s", script_names[i]);
        if (!is_in_place(out, scripts, script_names[i]))
            out_write(out, file, &text);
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
                 struct out_folder *out, const char *scripts)
{
    AUTO char *plot_folder = xformat("%s/plot", out->path);
    write_scripts(out, scripts);
    write_pictures(out, results);
    for (int i = 0; i < CHART_COUNT; i++) {
        AUTO_BUFFER data = {0};
        AUTO char *file = xformat("plot/%s.data", chart_types[i].name);
        const char *name = strchr(file, '/') + 1;
        const char *script = add_chart_data(&data, results, (enum chart_kind)i);
        if (script) {
            buffer_printf(&data, "# To draw: gnuplot %s %s >chart.png\n", name, script);
            out_write(out, file, &data);
            struct plot plot = {.folder = plot_folder, .data = name, .script = script};
            draw(&charts[i].png, plot, "format='png'");
            draw(&charts[i].svg, plot, "format='svg'");
            draw(&charts[i].phone_svg, plot, "format='svg'; phone=1");
        } else {
            out_remove(out, file);
        }
    }
}
