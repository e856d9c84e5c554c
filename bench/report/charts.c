#include "bench/report/blocks.h"
#include "run/run.h"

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

void claim_charts(struct out_folder *out, struct chart_options options)
{
    FOR_EACH (script, script_names, COUNT_OF(script_names))
        if (!is_in_place(out, options.scripts, *script))
            out_claim(out, words_of("plot/%s", *script).text);
    FOR_EACH (type, chart_types, CHART_COUNT) {
        out_claim(out, words_of("plot/%s.data", type->name).text);
        for (enum chart_image image = PNG; image <= (options.wants_pdf ? PDF : SVG); image++)
            out_claim(out, words_of("%s.%s", type->name, suffixes[image]).text);
    }
}

static void write_scripts(struct out_folder *out, const char *scripts)
{
    if (scripts && !ANY_OF(name, script_names, COUNT_OF(script_names), exists_in(scripts, *name)))
        die("--scripts %s: it holds none of style.gp, lines.gp, bars.gp and heatmap.gp", scripts);
    FOR_EACH (name, script_names, COUNT_OF(script_names)) {
        bool is_edited = scripts && exists_in(scripts, *name);
        AUTO_BUFFER text = is_edited ? read_in(scripts, *name) : asset_text(*name);
        if (!is_in_place(out, scripts, *name))
            out_write(out, words_of("plot/%s", *name).text, &text);
    }
}

static void draw(struct buffer chart[IMAGES], struct plot plot, bool wants_pdf)
{
    static const char *const settings[IMAGES] = {"format='png'", "format='svg'", "format='pdf'",
                                                 "format='svg'; phone=1"};
    for (enum chart_image image = PNG; image < IMAGES; image++) {
        struct error error;
        plot.settings = settings[image];
        bool is_done = (image == PDF && !wants_pdf) || gnuplot_draw(&plot, &chart[image], &error);
        exit_if_interrupted();
        if (!is_done)
            die("gnuplot could not draw %s/%s: %s", plot.folder, plot.data, error.text);
    }
}

void draw_charts(struct report *report, struct out_folder *out, struct chart_options options)
{
    AUTO char *plot_folder = xformat("%s/plot", out->path);
    write_scripts(out, options.scripts);
    out_remove(out, "plot/work.gp"); /* an earlier release drew with it */
    write_pictures(out, report->largest);
    for (enum chart_kind i = 0; i < CHART_COUNT; i++) {
        AUTO_BUFFER data = {0};
        AUTO char *file = xformat("plot/%s.data", chart_types[i].name);
        const char *name = strchr(file, '/') + 1;
        const char *script = add_chart_data(&data, report, i);
        if (script) {
            buffer_printf(&data, "# To draw: gnuplot %s %s >chart.png\n", name, script);
            out_write(out, file, &data);
            draw(report->chart[i], (struct plot){plot_folder, .data = name, .script = script},
                 options.wants_pdf);
        } else {
            out_remove(out, file);
        }
    }
}

void publish_charts(struct report *report, struct out_folder *out)
{
    for (size_t kind = 0; kind < CHART_COUNT; kind++) {
        for (enum chart_image image = PNG; image <= PDF; image++) {
            struct words name = words_of("%s.%s", chart_types[kind].name, suffixes[image]);
            if (report->chart[kind][image].length > 0)
                out_write(out, name.text, &report->chart[kind][image]);
            else
                out_remove(out, name.text);
        }
        FOR_EACH (image, report->chart[kind], IMAGES)
            buffer_free(image);
    }
}
