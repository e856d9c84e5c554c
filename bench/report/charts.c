#include "bench/report/blocks.h"
#include "run/tools/tools.h"

static const char *const script_names[] = {"style.gp", "lines.gp", "bars.gp", "heatmap.gp"};
static const char *const suffixes[] = {[PNG] = "png", [SVG] = "svg", [PDF] = "pdf"};

/* A script that --scripts finds in plot/ itself is already where it is needed. */
static bool is_in_place(const struct out_folder *out, const char *scripts, const char *name)
{
    if (!scripts)
        return false;
    AUTO char *given = xformat("%s/%s", scripts, name),
              *place = xformat("%s/plot/%s", out->path, name);
    return is_same_file(given, place);
}

static void claim(struct out_folder *out, char *name)
{
    out_claim(out, name);
    free(name);
}

void claim_charts(struct out_folder *out, struct chart_options options)
{
    for (size_t i = 0; i < COUNT_OF(script_names); i++)
        if (!is_in_place(out, options.scripts, script_names[i]))
            claim(out, xformat("plot/%s", script_names[i]));
    FOR_EACH (type, chart_types, CHART_COUNT) {
        claim(out, xformat("plot/%s.data", type->name));
        for (enum chart_image image = PNG; image <= (options.wants_pdf ? PDF : SVG); image++)
            claim(out, xformat("%s.%s", type->name, suffixes[image]));
    }
}

static void write_scripts(struct out_folder *out, const char *scripts)
{
    size_t edited = 0;
    for (size_t i = 0; scripts && i < COUNT_OF(script_names); i++)
        edited += exists_in(scripts, script_names[i]);
    if (scripts && edited == 0)
        die("--scripts %s: it holds none of style.gp, lines.gp, bars.gp and heatmap.gp", scripts);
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

static void draw(struct chart *chart, struct plot plot, bool wants_pdf)
{
    static const char *const settings[IMAGES] = {"format='png'", "format='svg'", "format='pdf'",
                                                 "format='svg'; phone=1"};
    for (enum chart_image image = PNG; image < IMAGES; image++) {
        struct error error;
        plot.settings = settings[image];
        bool is_done =
            (image == PDF && !wants_pdf) || gnuplot_draw(&plot, &chart->image[image], &error);
        exit_if_interrupted();
        if (!is_done)
            die("gnuplot could not draw %s/%s: %s", plot.folder, plot.data, error.text);
    }
}

void draw_charts(struct chart charts[CHART_COUNT], const struct results *results,
                 struct out_folder *out, struct chart_options options)
{
    AUTO char *plot_folder = xformat("%s/plot", out->path);
    write_scripts(out, options.scripts);
    out_remove(out, "plot/work.gp"); /* an earlier release drew with it */
    write_pictures(out, results);
    for (int i = 0; i < CHART_COUNT; i++) {
        AUTO_BUFFER data = {0};
        AUTO char *file = xformat("plot/%s.data", chart_types[i].name);
        const char *name = strchr(file, '/') + 1;
        const char *script = add_chart_data(&data, results, (enum chart_kind)i);
        if (script) {
            buffer_printf(&data, "# To draw: gnuplot %s %s >chart.png\n", name, script);
            out_write(out, file, &data);
            draw(&charts[i], (struct plot){plot_folder, .data = name, .script = script},
                 options.wants_pdf);
        } else {
            out_remove(out, file);
        }
    }
}

void publish_charts(struct chart charts[CHART_COUNT], struct out_folder *out)
{
    for (size_t kind = 0; kind < CHART_COUNT; kind++) {
        for (enum chart_image image = PNG; image <= PDF; image++) {
            AUTO char *name = xformat("%s.%s", chart_types[kind].name, suffixes[image]);
            if (charts[kind].image[image].length > 0)
                out_write(out, name, &charts[kind].image[image]);
            else
                out_remove(out, name);
        }
        for (enum chart_image image = PNG; image < IMAGES; image++)
            buffer_free(&charts[kind].image[image]);
    }
}
