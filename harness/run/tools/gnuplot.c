#include "run/run.h"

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

static const char *const formats[] = {"png", "svg"};

void claim_chart(const struct out_folder *out, const char *name)
{
    FOR_EACH (format, formats, COUNT_OF(formats))
        out_claim(out, words_of("%s.%s", name, *format).text);
}

bool save_chart(struct out_folder *out, const char *name, const struct buffer *data,
                struct error *error)
{
    struct words script = words_of("%s.gp", name);
    bool is_well = true;
    write_in(temp_folder(), "chart.data", data);
    write_asset_in(temp_folder(), "style.gp", "style.gp");
    write_asset_in(temp_folder(), script.text, script.text);
    FOR_EACH (format, formats, COUNT_OF(formats)) {
        struct words file = words_of("%s.%s", name, *format),
                     setting = words_of("format='%s'", *format);
        struct plot plot = {temp_folder(), setting.text, "chart.data", script.text};
        AUTO_BUFFER image = {0};
        if (data->length > 0 && (is_well = is_well && gnuplot_draw(&plot, &image, error)))
            out_write(out, file.text, &image);
        else
            out_remove(out, file.text);
    }
    return is_well;
}
