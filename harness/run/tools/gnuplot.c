#include "run/process/process.h"
#include "run/tools/tools.h"

bool gnuplot_draw(const struct plot *plot, struct buffer *image, struct error *error)
{
    AUTO_OUTCOME outcome = process_run(&(struct process){
        ARGV("gnuplot", "--default-settings", "-e", plot->settings, plot->data, plot->script),
        plot->folder, .environment = ARGV("LC_ALL=C.UTF-8"), .limits.wall = 120});
    if (outcome.ended.how == ENDED_UNSTARTED)
        return error_set(error, "gnuplot is not installed");
    if (!outcome_is_success(&outcome) || outcome.output_bytes == 0)
        return error_set(error, "%s", last_error_line(&outcome));
    read_descriptor(outcome.output, image);
    return true;
}

bool draw_both_formats(const char *script, const struct buffer *data,
                       struct buffer image[CHART_FORMATS], struct error *error)
{
    write_in(temp_folder(), "chart.data", data);
    write_asset_in(temp_folder(), "style.gp", "style.gp");
    write_asset_in(temp_folder(), script, script);
    struct plot png = {temp_folder(), "format='png'", "chart.data", script}, svg = png;
    svg.settings = "format='svg'";
    return gnuplot_draw(&png, &image[0], error) && gnuplot_draw(&svg, &image[1], error);
}
