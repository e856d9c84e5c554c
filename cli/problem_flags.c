#include "cli/problem_flags.h"

#include "maze/problem/catalogue.h"
#include "maze/read/reader.h"

static void parse_problem(const struct flag *flag, const char *text)
{
    if (!*text)
        die("--%s needs a name or a file", flag->name);
    foreign_input_advice = NULL;
    choose_problem(text, current_problem()->is_cost_only);
}

static void parse_cost_only(const struct flag *flag, const char *text)
{
    (void)flag, (void)text;
    choose_problem(NULL, true);
}

const struct flag answer_flags[] = {
    {"cost-only", NULL, "An answer is one line: the cost alone, or -1 for unreachable",
     parse_cost_only, NULL, 0, 0},
    {"problem", "NAME|FILE",
     "Another judge's spelling (default hdu1026); see 'mazebench list problems'", parse_problem,
     NULL, 0, 0},
    {0},
};

void add_problem_flags(struct buffer *out)
{
    add_problem_argument(out);
    buffer_puts(out, current_problem()->is_cost_only ? " --cost-only" : "");
}
