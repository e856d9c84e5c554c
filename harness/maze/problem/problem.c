#include "maze/problem/problem.h"
#include "core/fail.h"

const char *const framing_names[] = {"one", "until-end", "until-zero", "counted"};
const char *const role_names[ROLES] = {"reference", "checker", "validator"};

const char *field_name(const struct problem *problem, size_t field)
{
    static const char *const names[HEADER_FIELDS] = {
        "rows", "cols", "side", "start_row", "start_col", "goal_row", "goal_col"};
    return field < HEADER_FIELDS ? names[field] : problem->number[field - HEADER_FIELDS].name;
}

bool is_wall_code(const struct problem *problem, int32_t code)
{
    const char *symbol = problem->has_values || code == 0 ? NULL : strchr(problem->symbol, code);
    return symbol && problem->cost[symbol - problem->symbol] == SOLVER_WALL;
}

bool suits_end(const struct problem *problem, const struct content *content, char symbol)
{
    return symbol ? content->code == symbol : !is_wall_code(problem, content->code);
}

const struct content *content_of(const struct problem *problem, int32_t code)
{
    for (uint32_t i = 0; i < problem->content_count; i++)
        if (problem->content[i].code == code)
            return &problem->content[i];
    return NULL;
}

static void add_symbol(struct problem *problem, char symbol, uint8_t cost)
{
    bool is_usual = !is_mark(problem, symbol) && !problem->symbol_of[cost];
    if (is_usual)
        problem->symbol_of[cost] = symbol;
    problem->cost_of[(uint8_t)symbol] = cost;
    problem->code_of[(uint8_t)symbol] = is_usual ? cost : (uint8_t)(CODE_SYMBOL | symbol);
    problem->has_synonyms |= !is_usual && !is_mark(problem, symbol);
    problem->has_walls |= cost == SOLVER_WALL;
    problem->has_zero_costs |= cost == SOLVER_ZERO;
}

/* The usual symbol for a cost is the first, unless that one may occur only so often. */
static void add_symbols(struct problem *problem)
{
    for (int bounded = 0; bounded < 2; bounded++) {
        for (size_t i = 0; problem->symbol[i]; i++) {
            const struct content *own =
                problem->has_values ? NULL : content_of(problem, problem->symbol[i]);
            if ((own && own->most != ANY_COUNT) == bounded)
                add_symbol(problem, problem->symbol[i], problem->cost[i]);
        }
    }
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
    FOR_EACH (run, problem->run, MOST_RUNS) {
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

static void note_what_it_takes(struct problem *problem)
{
    FOR_EACH (content, problem->content, problem->content_count)
        problem->has_counts |= content->least > 0 || content->most != ANY_COUNT;
    problem->is_plain = has_oracle(problem) && !problem->has_counts && !problem->has_border &&
                        problem->number_count == 0;
    problem->takes_maps = problem->is_plain && problem->has_walls && problem->symbol_of[1] &&
                          !problem->is_square && !problem->fixed_rows && !problem->fixed_cols;
    problem->takes_terrain =
        problem->is_plain && !problem->has_zero_costs && !problem->has_several_starts;
    problem->is_as_drawn = problem->takes_maps && problem->takes_terrain &&
                           problem->open_count == SOLVER_MAX_COST && !problem->has_synonyms &&
                           problem->ends == ENDS_IN_CORNERS && !problem->is_connected &&
                           !problem->goal && problem->start == problem->symbol_of[1];
}

/* An input closes with a zero for each number up to the size's last. A plain problem stops there,
 * and any other fills that line. */
static void count_fields(struct problem *problem)
{
    uint32_t *closing = &problem->closing_fields;
    for (uint32_t i = 0; problem->framing == FRAMING_UNTIL_ZERO && i < problem->field_count; i++)
        *closing = problem->field[i] <= HEADER_SIDE ? i + 1 : *closing;
    while (*closing > 0 && !problem->is_plain && !problem->ends_line[*closing - 1])
        ++*closing;
    while (problem->opening_fields < problem->field_count &&
           !problem->ends_line[problem->opening_fields++])
        continue;
}

void complete_problem(struct problem *problem)
{
    problem->least_side = MIN(problem->rows.least, problem->cols.least);
    problem->most_side = MAX(problem->rows.most, problem->cols.most);
    if (problem->field_count > 0 && !has_field(problem, HEADER_SIDE)) {
        problem->fixed_rows = has_field(problem, HEADER_ROWS) ? 0 : problem->rows.most;
        problem->fixed_cols = has_field(problem, HEADER_COLS) ? 0 : problem->cols.most;
    }
    memset(problem->cost_of, CODE_NONE, sizeof problem->cost_of);
    memset(problem->code_of, CODE_NONE, sizeof problem->code_of);
    add_symbols(problem);
    find_runs(problem);
    add_other_cases(problem);
    for (int seconds = 0; seconds <= SOLVER_MAX_COST; seconds++) {
        uint8_t cost = (uint8_t)(seconds == 0 ? SOLVER_ZERO : seconds);
        if (problem->symbol_of[cost])
            problem->open_cost[problem->open_count++] = cost;
    }
    note_what_it_takes(problem);
    count_fields(problem);
    problem->has_transcript = strcmp(problem->answer, TRANSCRIPT_FIELD) == 0;
    problem->has_route = problem->has_transcript || strstr(problem->answer, MOVES_FIELD);
    problem->unit = problem->has_transcript ? " s" : "";
    if (!problem->unreachable[0])
        strcpy(problem->unreachable, "-1");
}

void require_answer(const struct problem *problem, const char *flag)
{
    if (!has_oracle(problem))
        die("%s needs a description with an \"answer\", and that of %s has none", flag,
            problem->name);
}

void require_plain(const struct problem *problem, const char *flag, const char *advice)
{
    if (!problem->is_plain)
        die("%s needs a shortest-path problem with no \"counts\", \"border\" or \"numbers\"%s",
            flag, advice);
}

bool suits_solver(const struct problem *problem, unsigned flags)
{
    return has_oracle(problem) && (!problem->has_zero_costs || (flags & SOLVER_ZERO_COSTS));
}

int stated_cost(const struct problem *problem, size_t index)
{
    return has_oracle(problem) || problem->cost[index] == SOLVER_WALL ? problem->cost[index] : -1;
}

void answer_with_cost_only(struct problem *problem)
{
    strncpy(problem->answer, COST_FIELD, sizeof problem->answer);
    strncpy(problem->unreachable, "-1", sizeof problem->unreachable);
    problem->has_transcript = problem->has_route = false;
    problem->is_cost_only = true;
}
