#include "cli/flags.h"
#include "solvers/library/weights.h"

static const char *moves;
static bool cuts_corners, wants_field;
static double ratio;

static void parse_moves(const struct flag *flag, const char *text)
{
    if (strcmp(text, "4") != 0 && strcmp(text, "8") != 0)
        die("--%s '%s': expected 4 or 8", flag->name, text);
    moves = text;
}

const struct flag terrain_flags[] = {
    {"field", NULL, "Ask for the time of every cell, and not for a route to the goal", parse_switch,
     &wants_field, 0, 0},
    {"moves", "4|8",
     "The neighbours of a cell (default 4, or 8 for a scenario with fractional lengths)",
     parse_moves, NULL, 0, 0},
    {"diagonal", "RATIO",
     "What a diagonal move costs, as a multiple of the cell entered (default: the square root of "
     "2)",
     parse_real, &ratio, 1, 1000},
    {"cut-corners", NULL, "Allow a diagonal move even if a cell beside it is a wall", parse_switch,
     &cuts_corners, 0, 0},
    {0},
};

void require_terrain_problem(const struct problem *problem, const char *flag)
{
    if (!problem->takes_terrain)
        die("%s needs a plain shortest-path problem, with one start and no cell that costs "
            "nothing, and %s is not one",
            flag, problem->name);
}

void require_max_cost(const struct problem *problem, uint64_t max_cost)
{
    if (max_cost > SOLVER_MAX_COST && !problem->is_as_drawn)
        die("--max-cost: the cells of %s cannot cost more than %d; leave out --problem",
            problem->name, SOLVER_MAX_COST);
}

static struct rules eight_neighbours(void)
{
    struct weights weights = weights_for(ratio > 0 ? ratio : ROOT_OF_TWO);
    if (!weights.diagonal)
        die("--diagonal %.10g: no fraction of whole numbers up to 65,535 is close to that; give "
            "fewer digits",
            ratio);
    return (struct rules){weights.straight, weights.diagonal, cuts_corners, wants_field};
}

void set_rules_from_flags(struct problem *problem, bool takes_moves)
{
    bool has_diagonals = moves && strcmp(moves, "8") == 0;
    if (!has_diagonals && (ratio > 0 || cuts_corners))
        die("--%s is for diagonal moves: add --moves 8", ratio > 0 ? "diagonal" : "cut-corners");
    if (has_diagonals || wants_field)
        require_terrain_problem(problem, has_diagonals ? "--moves 8" : "--field");
    problem->rules =
        has_diagonals ? eight_neighbours() : (struct rules){.wants_field = wants_field};
    if (takes_moves && !moves && problem->takes_terrain)
        problem->scenario_rules = eight_neighbours();
}

void refuse_terrain_for_programs(const struct problem *problem, uint64_t max_cost)
{
    if (needs_of_rules(problem->rules) || max_cost > SOLVER_MAX_COST)
        die("%s is for solvers: a program's input has no way to express it",
            problem->rules.diagonal      ? "--moves 8"
            : problem->rules.wants_field ? "--field"
                                         : "--max-cost above 10");
}
