#include "cli/flags.h"
#include "maze/problem/description.h"

static const char *name_or_path;
static bool cost_only;

const struct flag answer_flags[] = {
    {"cost-only", NULL, "An answer is one line: the cost alone, or -1 for unreachable",
     parse_switch, &cost_only, 0, 0},
    {"problem", "NAME|FILE",
     "Another judge's input and output format (default hdu1026); see 'mazebench list problems'",
     parse_text, &name_or_path, 0, 0},
    {0},
};

bool has_chosen_problem(void)
{
    return name_or_path != NULL;
}

struct problem problem_from_flags(bool takes_moves)
{
    struct problem problem = name_or_path ? load_problem(name_or_path) : *default_problem();
    if (!name_or_path)
        foreign_input_advice = "if this is another judge's input, say which with --problem";
    static struct referee referee;
    referee_open(&referee);
    problem.referee = &referee;
    if (cost_only) {
        require_answer(&problem, "--cost-only");
        answer_with_cost_only(&problem);
    }
    set_rules_from_flags(&problem, takes_moves);
    return problem;
}
