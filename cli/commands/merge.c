#include "cli/options.h"
#include "stress/fuzz/fuzz.h"

static const char *out = "findings";
static bool as_json;

static const struct flag flags[] = {
    {"out", "DIR", "Where the findings and report.txt go (default findings)", parse_text, &out, 0,
     0},
    {"json", NULL, "Print the result as fuzz --json does", parse_switch, &as_json, 0, 0},
    {0},
};

static int run(const struct problem *problem, char **arguments, size_t count)
{
    (void)problem;
    if (count == 0)
        die("merge needs the --out folder of each shard");
    struct summary summary = shards_merge(arguments, count, out);
    int status = print_summary(&summary, as_json);
    findings_free(&summary.findings);
    return status;
}

const struct command command_merge = {
    .name = "merge",
    .arguments = "SHARD_DIR...",
    .summary = "Join the shards of a fuzzing run into one report",
    .details = "Every shard must be there, once. A fault that several shards found is reported "
               "once. The exit status is 1 if there are findings.",
    .example = "mazebench merge --out findings shard-1 shard-2",
    .flags = {flags},
    .most_arguments = SIZE_MAX,
    .run = run,
};
