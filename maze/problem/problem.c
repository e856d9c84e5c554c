#include "maze/problem/problem.h"

#include <stdio.h>
#include <string.h>

/* The same as problems/hdu1026.json. A pack's judge needs it without a JSON library. The strings
 * are copied in because g++ 9 refuses a designated one. */
static const struct statement *hdu1026(void)
{
    static struct statement is = {
        .framing = FRAMING_UNTIL_END,
        .field_count = 2,
        .field = {HEADER_ROWS, HEADER_COLS},
        .ends_line = {false, true},
        .least_side = 2,
        .most_side = 100,
        .cost = {1, SOLVER_WALL, 2, 3, 4, 5, 6, 7, 8, 9, 10},
        .start = '.',
        .start_cost = START_LESS_ONE,
        .seconds = 1,
    };
    snprintf(is.name, sizeof is.name, "hdu1026");
    snprintf(is.summary, sizeof is.summary,
             "HDU 1026, Ignatius and the Princess I: walls, monsters and a transcript");
    snprintf(is.symbol, sizeof is.symbol, ".X123456789");
    snprintf(is.answer, sizeof is.answer, TRANSCRIPT_FIELD);
    return &is;
}

static struct problem problem_in_force;

static void add_symbol(struct problem *problem, char symbol, uint8_t cost)
{
    const struct statement *is = &problem->is;
    bool is_mark = is->ends == ENDS_MARKED && (symbol == is->start || symbol == is->goal);
    bool is_usual = !is_mark && !problem->symbol_of[cost];
    if (is_usual)
        problem->symbol_of[cost] = symbol;
    problem->cost_of[(uint8_t)symbol] = cost;
    problem->code_of[(uint8_t)symbol] = is_usual ? cost : (uint8_t)(CODE_SYMBOL | symbol);
    problem->has_synonyms |= !is_usual && !is_mark;
    problem->has_walls |= cost == SOLVER_WALL;
    problem->has_zero_costs |= cost == SOLVER_ZERO;
}

static void add_other_cases(struct problem *problem)
{
    for (int upper = 'A', lower = 'a'; upper <= 'Z'; upper++, lower++) {
        if (problem->code_of[upper] == CODE_NONE)
            problem->code_of[upper] = problem->code_of[lower];
        else if (problem->code_of[lower] == CODE_NONE)
            problem->code_of[lower] = problem->code_of[upper];
    }
}

static void find_runs(struct problem *problem)
{
    const uint8_t *code = problem->code_of;
    int first = 0;
    for (struct symbol_run *run = problem->run; run < problem->run + MOST_RUNS; run++) {
        while (first < 128 && code[first] >= CODE_SYMBOL)
            first++;
        int length = first < 128;
        while (first + length < 128 && code[first + length] == code[first] + length)
            length++;
        memset(run->shift, 128 - first, sizeof run->shift);
        memset(run->end, 128 + length, sizeof run->end);
        memset(run->to_cost, length > 0 ? 128 + code[first] + 1 : 0, sizeof run->to_cost);
        first += length;
    }
}

static void derive_tables(struct problem *problem)
{
    const struct statement *is = &problem->is;
    memset(problem->cost_of, CODE_NONE, sizeof problem->cost_of);
    memset(problem->code_of, CODE_NONE, sizeof problem->code_of);
    for (size_t i = 0; is->symbol[i]; i++)
        add_symbol(problem, is->symbol[i], is->cost[i]);
    find_runs(problem);
    add_other_cases(problem);
    for (int seconds = 0; seconds <= SOLVER_MAX_COST; seconds++) {
        uint8_t cost = (uint8_t)(seconds == 0 ? SOLVER_ZERO : seconds);
        if (problem->symbol_of[cost])
            problem->open_cost[problem->open_count++] = cost;
    }
    while (problem->opening_fields < is->field_count && !is->ends_line[problem->opening_fields++])
        continue;
    problem->has_transcript = strcmp(is->answer, TRANSCRIPT_FIELD) == 0;
    problem->has_route = problem->has_transcript || strstr(is->answer, MOVES_FIELD);
}

void use_problem(const struct statement *statement, bool cost_only)
{
    struct problem *problem = &problem_in_force;
    statement = statement ? statement : hdu1026();
    memset(problem, 0, sizeof *problem);
    memcpy(&problem->is, statement, sizeof *statement);
    // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison,cert-exp42-c,cert-flp37-c): zeroed first
    problem->is_default = memcmp(statement, hdu1026(), sizeof *statement) == 0;
    problem->is_cost_only = cost_only;
    if (cost_only)
        memcpy(problem->is.answer, COST_FIELD, sizeof COST_FIELD);
    if (cost_only || !problem->is.unreachable[0])
        memcpy(problem->is.unreachable, "-1", sizeof "-1");
    derive_tables(problem);
}

const struct problem *current_problem(void)
{
    if (problem_in_force.open_count == 0)
        use_problem(NULL, false);
    return &problem_in_force;
}
