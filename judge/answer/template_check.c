#include "judge/answer/template_check.h"

#include "judge/answer/output_faults.h"
#include "judge/answer/rules.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

/* One of the two answers that the output may be giving, matched a line at a time. */
struct reading {
    const char *line; /* the template's next, or NULL after its last */
    bool fits;        /* so far */
    int64_t cost;
    uint64_t cost_line, moves_line; /* in the output, or 0 */
};

static bool opens_with(const char *text, const char *field)
{
    return strncmp(text, field, strlen(field)) == 0;
}

static bool wants_moves(const struct reading *reading)
{
    return reading->fits && reading->line && opens_with(reading->line, MOVES_FIELD);
}

static const char *after_item(const char *form)
{
    return *form == '{' ? strchr(form, '}') + 1 : form + 1;
}

static bool line_fits(struct reading *reading, const struct transcript *output)
{
    const char *at = output->line;
    for (const char *form = reading->line; *form && *form != '\n'; form = after_item(form)) {
        int64_t number = 0;
        if (*form != '{' ? *at++ != *form : !transcript_scan_number(&at, &number))
            return false;
        if (opens_with(form, CASE_FIELD) && number != (int64_t)output->answers)
            return false;
        if (opens_with(form, COST_FIELD)) {
            reading->cost = number;
            reading->cost_line = output->line_number;
        }
    }
    return at == output->line + output->length;
}

static void take_line(struct reading *reading, struct transcript *output, struct said said)
{
    if (!reading->fits || !reading->line)
        return;
    if (wants_moves(reading)) {
        reading->moves_line = output->line_number;
        reading->fits = strspn(buffer_text(output->whole), "ULDR") == output->whole->length;
    } else {
        reading->fits = line_fits(reading, output);
    }
    reading->fits &= !said.is_cut;
    const char *end = strchr(reading->line, '\n');
    if (reading->fits)
        reading->line = end ? end + 1 : NULL;
}

static bool refuse_line(const struct reading *wanted, const struct transcript *output,
                        struct said said, struct fault *fault)
{
    AUTO_BUFFER text = {0};
    buffer_puts(&text, "\"");
    for (const char *form = wanted->line; *form && *form != '\n'; form = after_item(form)) {
        if (opens_with(form, CASE_FIELD))
            buffer_printf(&text, "%" PRIu64, output->answers);
        else
            buffer_add(&text, *form == '{' ? "N" : form, 1);
    }
    buffer_puts(&text, "\"");
    const char *words = buffer_text(&text);
    unexpected(output, said,
               opens_with(wanted->line, MOVES_FIELD) ? "the moves, as letters L, R, U and D"
               : strcmp(words, "\"N\"") == 0         ? "a whole number"
                                                     : words,
               fault);
    return at_line(output->line_number, fault);
}

static bool is_complete(const struct reading *reading)
{
    return reading->fits && !reading->line;
}

/* The two may begin alike, or one may be the beginning of the other. So this follows the right one
 * for as long as it fits, and only then the other. */
static bool read_answer(struct transcript *output, struct reading *found, struct reading *none,
                        uint64_t best, struct buffer *moves, struct fault *fault)
{
    for (;;) {
        bool is_found_right =
            best != UNREACHABLE && found->fits &&
            !(is_complete(none) && found->cost_line && found->cost != (int64_t)best);
        struct reading wanted = is_found_right || !none->fits ? *found : *none;
        if (is_complete(&wanted))
            return true;
        output->whole = wants_moves(found) ? moves : NULL;
        struct said said = transcript_next(output);
        take_line(found, output, said);
        take_line(none, output, said);
        output->whole = NULL;
        if (!found->fits && !none->fits)
            return refuse_line(&wanted, output, said, fault);
    }
}

static void letters_to_moves(struct buffer *moves)
{
    static const char letters[] = "ULDR"; /* in the order of enum solver_move */
    for (size_t i = 0; i < moves->length; i++)
        moves->data[i] = (char)(strchr(letters, moves->data[i]) - letters);
}

static bool judge_found(const struct reading *found, const struct maze *maze, uint64_t best,
                        struct buffer *moves, struct trail *trail, struct fault *fault)
{
    uint64_t walked = 0;
    if (!found->moves_line)
        return judge_bare_time(maze, best, found->cost, "wrong cost", fault) ||
               at_line(found->cost_line, fault);
    letters_to_moves(moves);
    if (!judge_moves(maze, (const uint8_t *)moves->data, moves->length, &walked, trail, fault)) {
        if (trail)
            trail->broke = true;
        return at_line(found->moves_line, fault);
    }
    return judge_time(maze, best, found->cost_line ? found->cost : (int64_t)walked, walked,
                      fault) ||
           at_line(found->cost_line ? found->cost_line : found->moves_line, fault);
}

bool judge_template(struct transcript *output, const struct maze *maze, uint64_t best,
                    struct trail *trail, struct fault *fault)
{
    const struct problem *problem = maze->problem;
    bool has_route = best != UNREACHABLE;
    /* Where every maze has a route, "-1" is just a wrong number. */
    bool may_say_none = !has_route || (problem->has_walls && !problem->is_connected);
    struct reading found = {.line = problem->answer, .fits = true},
                   none = {.line = problem->unreachable, .fits = may_say_none};
    AUTO_BUFFER moves = {0};
    uint64_t first_line = output->line_number + 1;
    bool passed = read_answer(output, &found, &none, best, &moves, fault);
    /* Some judges print 0 for no route, which a route may cost as well. */
    bool claims_route =
        is_complete(&found) &&
        (!is_complete(&none) || (has_route && (!found.cost_line || found.cost == (int64_t)best)));
    passed = passed &&
             (judge_reachability(maze, best, claims_route, fault) || at_line(first_line, fault)) &&
             (!claims_route || judge_found(&found, maze, best, &moves, trail, fault));
    return passed;
}
