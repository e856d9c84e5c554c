#include "maze/problem/problem.h"

#include <string.h>

const char *const framing_names[] = {"one", "until-end", "until-zero", "counted"};
const char *const juror_names[JURORS] = {"reference", "checker", "validator"};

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

const struct content *content_of(const struct problem *problem, int32_t code)
{
    for (uint32_t i = 0; i < problem->content_count; i++)
        if (problem->content[i].code == code)
            return &problem->content[i];
    return NULL;
}

/* How many cells the contents and the ends need at least, and can fill at most. */
struct room {
    uint64_t needed, needed_inside, walls_needed;
    uint64_t fillable, fillable_border;
    bool has_open_border;
};

static struct room room_for_contents(const struct problem *problem)
{
    struct room room = {0, 0, 0, 0, 0, false};
    for (const struct content *at = problem->content;
         at < problem->content + problem->content_count; at++) {
        bool is_wall = is_wall_code(problem, at->code);
        room.needed += at->least;
        room.needed_inside += at->suits_border ? 0 : at->least;
        room.walls_needed += is_wall ? at->least : 0;
        room.fillable += at->most;
        room.fillable_border += at->suits_border ? at->most : 0;
        room.has_open_border |= at->suits_border && !is_wall && at->most == ANY_COUNT;
    }
    for (int end = 0; end < 2 && problem->ends == ENDS_MARKED; end++) {
        room.needed++;
        room.fillable++;
        room.needed_inside += !problem->mark_suits_border[end];
    }
    return room;
}

const char *lack_of_room(const struct problem *problem, uint32_t rows, uint32_t cols)
{
    for (const struct number *at = problem->number; at < problem->number + problem->number_count;
         at++)
        if (bound_at(at->least, rows, cols) > bound_at(at->most, rows, cols))
            return "\"numbers\": a least value is above its greatest";
    if (!problem->has_counts && !problem->has_border)
        return NULL;
    struct room room = room_for_contents(problem);
    uint64_t cells = (uint64_t)rows * cols,
             inside = rows > 2 && cols > 2 ? (uint64_t)(rows - 2) * (cols - 2) : 0;
    uint64_t ends =
        problem->ends == ENDS_MARKED ? 0 : (uint64_t)(!problem->lacks_start + !problem->lacks_goal);
    if (room.needed > cells || room.walls_needed + ends > cells)
        return "\"counts\": the least counts need more cells than there are";
    if (room.fillable < cells)
        return "\"counts\": the greatest counts do not fill the grid";
    if (room.fillable_border < cells - inside)
        return "\"border\": the counts of its symbols are too small to fill it";
    if (room.needed_inside > inside || (!room.has_open_border && ends > inside))
        return "\"border\": too few cells lie inside it for what must be there";
    return NULL;
}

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

static bool is_bounded(const struct problem *problem, char symbol)
{
    const struct content *content = problem->has_values ? NULL : content_of(problem, symbol);
    return content && content->most != ANY_COUNT;
}

/* The usual symbol for a cost is the first, unless that one may occur only so often. */
static void add_symbols(struct problem *problem)
{
    for (int bounded = 0; bounded < 2; bounded++)
        for (size_t i = 0; problem->symbol[i]; i++)
            if (is_bounded(problem, problem->symbol[i]) == (bounded == 1))
                add_symbol(problem, problem->symbol[i], problem->cost[i]);
}

static void note_promises(struct problem *problem)
{
    for (uint32_t i = 0; i < problem->content_count; i++)
        problem->has_counts |=
            problem->content[i].least > 0 || problem->content[i].most != ANY_COUNT;
    problem->is_plain = has_oracle(problem) && !problem->has_counts && !problem->has_border &&
                        problem->number_count == 0;
}

void complete_problem(struct problem *problem)
{
    note_promises(problem);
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
    while (problem->opening_fields < problem->field_count &&
           !problem->ends_line[problem->opening_fields++])
        continue;
    problem->has_transcript = strcmp(problem->answer, TRANSCRIPT_FIELD) == 0;
    problem->has_route = problem->has_transcript || strstr(problem->answer, MOVES_FIELD);
    problem->unit = problem->has_transcript ? " s" : "";
    if (!problem->unreachable[0])
        strcpy(problem->unreachable, "-1");
}

bool takes_families_as_drawn(const struct problem *problem)
{
    return problem->is_plain && problem->has_walls && problem->open_count == SOLVER_MAX_COST &&
           !problem->has_zero_costs && !problem->has_synonyms && problem->ends == ENDS_IN_CORNERS &&
           !problem->is_square && !problem->is_connected && !problem->goal &&
           problem->start == problem->symbol_of[1];
}

void answer_with_cost_only(struct problem *problem)
{
    strcpy(problem->answer, COST_FIELD);
    strcpy(problem->unreachable, "-1");
    problem->has_transcript = problem->has_route = false;
    problem->is_cost_only = true;
}
