#include "bench/report/report.h"
#include "cli/options.h"

static double threshold = DEFAULT_THRESHOLD;
static bool as_json;

static const struct flag flags[] = {
    {"threshold", "PERCENT", "The least slowdown that fails (default 10)", parse_real, &threshold,
     0, 10000},
    {"json", NULL, "Print the comparison as JSON", parse_switch, &as_json, 0, 0},
    {0},
};

static int run(const struct problem *problem, char **arguments, size_t count)
{
    (void)problem;
    if (count != 2)
        die("diff needs two result folders, as in: mazebench diff results/before results/latest");
    struct results before = results_open(arguments[0]), after = results_open(arguments[1]);
    json_auto_t *comparison = compare_runs(&before, &after, threshold, &fatal);
    if (!comparison)
        die("%s", fatal.text);
    int status = print_comparison(comparison, as_json);
    results_free(&before);
    results_free(&after);
    return status;
}

const struct command command_diff = {
    .name = "diff",
    .arguments = "OLD_DIR NEW_DIR",
    .summary = "Say what got faster or slower between two benchmark runs",
    .details = "Each time is divided by that of a fixed workload that ran beside it, so a change "
               "in the machine's own speed does not count. The exit status is 1 for a solver that "
               "fails, and for a slowdown that is both significant and larger than the threshold.",
    .example = "mazebench diff results/before results/latest",
    .flags = {flags},
    .most_arguments = 2,
    .run = run,
};
