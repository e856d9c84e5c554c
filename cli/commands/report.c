#include "bench/report/report.h"
#include "cli/options.h"

static struct chart_options options;
static struct names solver_names, family_names;

static const struct flag flags[] = {
    {"solver", "A,B", "Show only these solvers or programs; the stored result keeps them all",
     parse_solvers, &solver_names, 0, 0},
    {"family", "A,B", "Show only these families or input files", parse_list, &family_names, 0, 0},
    {"pdf", NULL, "Also write each chart as a PDF with no title", parse_switch, &options.wants_pdf,
     0, 0},
    {"scripts", "DIR", "Draw with the edited gnuplot scripts in this folder", parse_text,
     &options.scripts, 0, 0},
    {0},
};

static int run(const struct problem *problem, char **arguments, size_t count)
{
    (void)problem;
    if (count != 1)
        die("report needs a result folder, as in: mazebench report results/latest");
    const char *folder = arguments[0];
    struct out_folder out = out_open_existing(folder);
    struct results results = results_open(folder);
    struct buffer written = {0};
    if (solver_names.count > 0)
        results_keep_only(&results, &solver_names);
    if (family_names.count > 0)
        results_keep_families(&results, &family_names);
    need_gnuplot();
    report_claim(&out, options);
    buffer_puts(&written, "\n");
    report_write(&results, &out, options, &written);
    out_close(&out);
    print_results(&results);
    print_buffer(&written);
    results_free(&results);
    return 0;
}

const struct command command_report = {
    .name = "report",
    .arguments = "DIR",
    .summary = "Draw the charts and report.html from a benchmark's result folder",
    .details = "It reads DIR/bench.json, and writes the charts as PNG and SVG, report.html and "
               "report.md beside it. DIR/plot gets the gnuplot scripts and their data.",
    .example = "mazebench report results/latest",
    .flags = {flags},
    .most_arguments = 1,
    .run = run,
};
