/* The keys that say what a program must print, where the problem is a shortest path. */
#include "maze/problem/keys.h"

enum { LONGEST_ANSWER_LINE = 80 };

static bool has_cost(const struct problem *problem, uint8_t cost)
{
    return memchr(problem->cost, cost, strlen(problem->symbol)) != NULL;
}

static size_t count_in(const char *text, const char *part)
{
    size_t count = 0;
    for (; (text = strstr(text, part)); text++)
        count++;
    return count;
}

static bool check_template(const struct parser *parser, const char *key, const char *text)
{
    size_t fields = count_in(text, CASE_FIELD);
    if (text == parser->problem->answer)
        fields += count_in(text, COST_FIELD) + count_in(text, MOVES_FIELD);
    if (count_in(text, "{") != fields)
        return refuse_key(parser, key, "a { must open %s",
                          text == parser->problem->answer
                              ? "{cost}, {moves} or {case}; {transcript} stands alone"
                              : "{case}, the only field that this text may hold");
    for (const char *at = text; (at = strchr(at, '{')); at++)
        if (strchr(at, '}')[1] == '{' || isdigit((unsigned char)strchr(at, '}')[1]))
            return refuse_key(
                parser, key,
                "a digit or another field follows a field, so a number would have no end");
    for (size_t length = 0; *text; text += length + (text[length] == '\n')) {
        length = strcspn(text, "\n");
        if (length > LONGEST_ANSWER_LINE)
            return refuse_key(parser, key, "a line is over %d bytes", LONGEST_ANSWER_LINE);
        if (length > 0 && text[length - 1] == ' ')
            return refuse_key(parser, key, "a line ends in a blank, which output need not have");
        for (size_t i = 0; i < length; i++)
            if ((unsigned char)text[i] < ' ')
                return refuse_key(parser, key, "it holds a control character other than \\n");
        if (memmem(text, length, MOVES_FIELD, strlen(MOVES_FIELD)) && length != strlen(MOVES_FIELD))
            return refuse_key(parser, key, "{moves} needs a line of its own");
    }
    return true;
}

static bool check_answer(const struct parser *parser)
{
    const struct problem *problem = parser->problem;
    bool is_transcript = strcmp(problem->answer, TRANSCRIPT_FIELD) == 0;
    size_t costs = count_in(problem->answer, COST_FIELD),
           moves = count_in(problem->answer, MOVES_FIELD);
    if (problem->has_several_starts && (is_transcript || moves > 0))
        return refuse_key(parser, "several_starts",
                          "the answer must then be a cost, with no route");
    if (is_transcript && (problem->start_cost != START_LESS_ONE || has_cost(problem, SOLVER_ZERO) ||
                          problem->unreachable[0]))
        return refuse_key(parser, "answer",
                          "{transcript} needs \"start_cost\": \"less-one\" and no cost of 0, and "
                          "has its own words for \"unreachable\"");
    if (is_transcript)
        return true;
    if (!check_template(parser, "answer", problem->answer) ||
        !check_template(parser, "unreachable", problem->unreachable))
        return false;
    if (costs > 1 || moves > 1 || costs + moves == 0)
        return refuse_key(parser, "answer", "it needs {cost}, {moves} or both, once each");
    return !has_cost(problem, SOLVER_WALL) || problem->is_connected || problem->unreachable[0] ||
           refuse_key(
               parser, "unreachable",
               "this key is missing: say what to print when walls leave no route, or promise "
               "one with \"connected\": true");
}

bool take_answer(const struct parser *parser)
{
    static const char *const start_costs[] = {"none", "whole", "less-one"};
    static const char *const dependent[] = {"unreachable", "start_cost", "answer_anywhere"};
    struct problem *problem = parser->problem;
    size_t start_cost = START_NONE;
    FOR_EACH (key, dependent, COUNT_OF(dependent))
        if (has_key(parser, *key) && !has_key(parser, "answer"))
            return refuse_key(parser, "answer", "this key is missing, and \"%s\" needs it", *key);
    if (!take_choice(parser, "start_cost", start_costs, COUNT_OF(start_costs), &start_cost))
        return false;
    problem->start_cost = (enum start_cost)start_cost;
    if (!take_text(parser, "answer", problem->answer, sizeof problem->answer) ||
        !take_text(parser, "unreachable", problem->unreachable, sizeof problem->unreachable) ||
        (has_oracle(problem) && !check_answer(parser)) ||
        !take_switch(parser, "answer_anywhere", &problem->has_answer_anywhere))
        return false;
    bool is_one_cost = runs_one_maze(problem) && strcmp(problem->answer, COST_FIELD) == 0 &&
                       (problem->is_connected || !has_cost(problem, SOLVER_WALL));
    return !problem->has_answer_anywhere || is_one_cost ||
           refuse_key(
               parser, "answer_anywhere",
               "it needs \"mazes\": \"one\", the answer \"{cost}\", and a route in every maze");
}
