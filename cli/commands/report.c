#include "bench/report/report.h"
#include "cli/options.h"

static const char *scripts;
static struct names solver_names;

static const struct flag flags[] = {
    {"solver", "A,B", "Show only these solvers or programs; the stored result keeps them all",
     parse_solvers, &solver_names, 0, 0},
    {"scripts", "DIR", "Draw with the edited gnuplot scripts in this folder", parse_text, &scripts,
     0, 0},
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
    need_gnuplot();
    report_claim(&out, scripts);
    buffer_puts(&written, "\nWrote:\n");
    report_write(&results, &out, scripts, &written);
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
