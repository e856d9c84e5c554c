/* The keys that say what a program must print, where the problem is a shortest path. */
#include "maze/problem/description.h"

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

static void check_template(const struct parser *parser, const char *key, const char *text)
{
    bool is_answer = text == parser->problem->answer;
    size_t answer_fields = is_answer ? count_in(text, COST_FIELD) + count_in(text, MOVES_FIELD) : 0;
    if (count_in(text, "{") != count_in(text, CASE_FIELD) + answer_fields)
        refuse_key(parser, key, "a { must open %s",
                   is_answer ? "{cost}, {moves} or {case}; {transcript} stands alone"
                             : "{case}, the only field that this text may hold");
    for (const char *at = text; (at = strchr(at, '{')); at++)
        if (strchr(at, '}')[1] == '{' || isdigit((unsigned char)strchr(at, '}')[1]))
            refuse_key(parser, key,
                       "a digit or another field follows a field, so a number would have no end");
    for (size_t length = 0; *text; text += length + (text[length] == '\n')) {
        length = strcspn(text, "\n");
        if (length > LONGEST_ANSWER_LINE)
            refuse_key(parser, key, "a line is over %d bytes", LONGEST_ANSWER_LINE);
        if (length > 0 && text[length - 1] == ' ')
            refuse_key(parser, key, "a line ends in a blank, which output need not have");
        for (size_t i = 0; i < length; i++)
            if ((unsigned char)text[i] < ' ')
                refuse_key(parser, key, "it holds a control character other than \\n");
        if (memmem(text, length, MOVES_FIELD, strlen(MOVES_FIELD)) && length != strlen(MOVES_FIELD))
            refuse_key(parser, key, "{moves} needs a line of its own");
    }
}

static void check_answer(const struct parser *parser)
{
    const struct problem *problem = parser->problem;
    const char *answer = problem->answer;
    bool is_transcript = strcmp(answer, TRANSCRIPT_FIELD) == 0;
    size_t costs = count_in(answer, COST_FIELD), moves = count_in(answer, MOVES_FIELD);
    if (problem->has_several_starts && (is_transcript || moves > 0))
        refuse_key(parser, "several_starts", "the answer must then be a cost, with no route");
    if (is_transcript && (problem->start_cost != START_LESS_ONE || has_cost(problem, SOLVER_ZERO) ||
                          problem->unreachable[0]))
        refuse_key(parser, "answer",
                   "{transcript} needs \"start_cost\": \"less-one\" and no cost of 0, and "
                   "has its own words for \"unreachable\"");
    if (is_transcript)
        return;
    check_template(parser, "answer", answer);
    check_template(parser, "unreachable", problem->unreachable);
    if (costs > 1 || moves > 1 || costs + moves == 0)
        refuse_key(parser, "answer", "it needs {cost}, {moves} or both, once each");
    if (has_cost(problem, SOLVER_WALL) && !problem->is_connected && !problem->unreachable[0])
        refuse_key(parser, "unreachable",
                   "this key is missing: say what to print when walls leave no route, or promise "
                   "one with \"connected\": true");
}

void take_answer(const struct parser *parser)
{
    static const char *const start_costs[] = {"none", "whole", "less-one"};
    static const char *const dependent[] = {"unreachable", "start_cost", "answer_anywhere"};
    struct problem *problem = parser->problem;
    FOR_EACH (key, dependent, COUNT_OF(dependent))
        if (given(parser, *key) && !given(parser, "answer"))
            refuse_key(parser, "answer", "this key is missing, and \"%s\" needs it", *key);
    problem->start_cost =
        (enum start_cost)take_choice(parser, "start_cost", start_costs, COUNT_OF(start_costs));
    take_text(parser, "answer", problem->answer, sizeof problem->answer);
    take_text(parser, "unreachable", problem->unreachable, sizeof problem->unreachable);
    if (has_oracle(problem))
        check_answer(parser);
    problem->has_answer_anywhere = take_switch(parser, "answer_anywhere");
    bool is_one_cost = runs_one_maze(problem) && strcmp(problem->answer, COST_FIELD) == 0;
    bool has_route = problem->is_connected || !has_cost(problem, SOLVER_WALL);
    if (problem->has_answer_anywhere && !(is_one_cost && has_route))
        refuse_key(parser, "answer_anywhere",
                   "it needs \"mazes\": \"one\", the answer \"{cost}\", and a route in every maze");
}
