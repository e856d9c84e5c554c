#include "maze/problem/problem.h"

#include <string.h>

static void add_symbol(struct problem *problem, char symbol, uint8_t cost)
{
    bool is_mark =
        problem->ends == ENDS_MARKED && (symbol == problem->start || symbol == problem->goal);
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

void complete_problem(struct problem *problem)
{
    memset(problem->cost_of, CODE_NONE, sizeof problem->cost_of);
    memset(problem->code_of, CODE_NONE, sizeof problem->code_of);
    for (size_t i = 0; problem->symbol[i]; i++)
        add_symbol(problem, problem->symbol[i], problem->cost[i]);
    find_runs(problem);
    add_other_cases(problem);
    for (int seconds = 0; seconds <= SOLVER_MAX_COST; seconds++) {
        uint8_t cost = (uint8_t)(seconds == 0 ? SOLVER_ZERO : seconds);
        if (problem->symbol_of[cost])
            problem->open_cost[problem->open_count++] = cost;
    }
    while (problem->opening_fields < problem->field_count &&
           !problem->ends_line[problem->opening_fields++])
        continue;
    problem->has_transcript = strcmp(problem->answer, TRANSCRIPT_FIELD) == 0;
    problem->has_route = problem->has_transcript || strstr(problem->answer, MOVES_FIELD);
    problem->unit = problem->has_transcript ? " s" : "";
    if (!problem->unreachable[0])
        strcpy(problem->unreachable, "-1");
}

void answer_with_cost_only(struct problem *problem)
{
    strcpy(problem->answer, COST_FIELD);
    strcpy(problem->unreachable, "-1");
    problem->has_transcript = problem->has_route = false;
    problem->is_cost_only = true;
}
