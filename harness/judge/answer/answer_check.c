#include "judge/answer/answer_check.h"
#include "core/utf8.h"
#include "judge/answer/rules.h"

/* `said` is the latest line, and `wanted` what should have stood there. Returns false. */
static bool unexpected(const struct transcript *output, struct said said, const char *wanted,
                       struct fault *fault)
{
    enum { SHOWN = 90 };
    char line[SHOWN + 1];
    utf8_printable(line, sizeof line, output->line, output->length);
    AUTO char *quoted = xformat("\"%s%s\"", line, strlen(line) + 4 > SHOWN ? "..." : "");
    fault->is_cut_short = said.kind == SAID_NOTHING && !output->is_endless;
    return bad_format(fault, "line %" PRIu64 ": found %s, expected %s", output->line_number,
                      output->is_endless          ? "output that does not seem to end"
                      : said.kind == SAID_NOTHING ? "the end of the output"
                      : said.kind == SAID_BLANK   ? "a blank line"
                                                  : quoted,
                      wanted);
}

/* Puts the line's number before the fault's message. */
static bool at_line(uint64_t line, struct fault *fault)
{
    return fault_reword(fault, "line %" PRIu64 ": %s", line, fault->message);
}

/* Judges an answer that the problem gives as a template: a cost, moves to replay, or both. */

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
    if (opens_with(wanted->line, MOVES_FIELD))
        words = "the moves, as letters L, R, U and D";
    return unexpected(output, said, strcmp(words, "\"N\"") == 0 ? "a whole number" : words, fault);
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

static bool judge_found(const struct reading *found, const struct maze *maze, uint64_t best,
                        struct buffer *moves, struct trail *trail, struct fault *fault)
{
    uint64_t walked = 0;
    if (!found->moves_line)
        return judge_bare_time(maze, best, found->cost, "wrong cost", fault) ||
               at_line(found->cost_line, fault);
    static const char letters[] = "ULDR"; /* in the order of enum solver_move */
    FOR_EACH (move, moves->data, moves->length)
        *move = (char)(strchr(letters, *move) - letters);
    if (!judge_moves(maze, (const uint8_t *)moves->data, moves->length, &walked, trail, fault)) {
        if (trail)
            trail->broke = true;
        return at_line(found->moves_line, fault);
    }
    int64_t claimed = found->cost_line ? found->cost : (int64_t)walked;
    return judge_time(maze, best, claimed, walked, fault) ||
           at_line(found->cost_line ? found->cost_line : found->moves_line, fault);
}

static bool judge_template(struct transcript *output, const struct maze *maze, uint64_t best,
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
    return passed &&
           (judge_reachability(maze, best, claims_route, fault) || at_line(first_line, fault)) &&
           (!claims_route || judge_found(&found, maze, best, &moves, trail, fault));
}

/* Judges a second-by-second transcript by replaying it. */

struct walk {
    const struct maze *maze;
    struct place at;
    uint64_t clock;
    uint32_t fought; /* seconds, in this cell */
    struct trail *trail;
};

static uint32_t hp_here(const struct walk *walk)
{
    return cell_cost(walk->maze, maze_cell(walk->maze, walk->at)) - 1U;
}

static bool wrong_fight(const struct walk *walk, struct fault *fault)
{
    if (hp_here(walk) == 0)
        return wrong_answer(fault, "fight", "it fights at " PLACE ", which holds no monster",
                            ROW_COL(walk->at));
    return wrong_answer(fault, "fight", PLACE " holds a monster with %u HP, fought for %u s",
                        ROW_COL(walk->at), hp_here(walk), walk->fought);
}

static void visit(struct walk *walk, struct place place)
{
    walk->at = place;
    walk->fought = 0;
    if (walk->trail)
        APPEND(walk->trail->place, walk->trail->count, place);
}

static bool take_step(struct walk *walk, struct said said, struct fault *fault)
{
    if (said.number != (int64_t)++walk->clock)
        return fault_set(fault, walk->clock == 1 ? VERDICT_BAD_FORMAT : VERDICT_WRONG_ANSWER,
                         walk->clock == 1 ? "format" : "miscount",
                         "the clock reads %" PRId64 "s, expected %" PRIu64 "s", said.number,
                         walk->clock);
    if (said.kind == SAID_FIGHT) {
        if (!same_place(said.to, walk->at))
            return wrong_answer(fault, "fight", "it fights at " PLACE ", but the hero is at " PLACE,
                                ROW_COL(said.to), ROW_COL(walk->at));
        return ++walk->fought <= hp_here(walk) || wrong_fight(walk, fault);
    }
    if (walk->fought < hp_here(walk))
        return wrong_fight(walk, fault);
    if (!same_place(said.from, walk->at))
        return wrong_answer(fault, "illegal move",
                            "it moves from " PLACE ", but the hero is at " PLACE,
                            ROW_COL(said.from), ROW_COL(walk->at));
    visit(walk, said.to);
    return judge_entry(walk->maze, said.from, said.to, fault);
}

/* Judges the steps and the FINISH after them. */
static bool follow_steps(struct transcript *output, struct walk *walk, int64_t claimed,
                         struct fault *fault)
{
    visit(walk, maze_place(walk->maze, walk->maze->query.start));
    struct said said = transcript_next(output);
    for (; said.kind == SAID_MOVE || said.kind == SAID_FIGHT; said = transcript_next(output)) {
        if (!take_step(walk, said, fault))
            return at_line(output->line_number, fault);
        if (walk->clock > output->most_steps && !output->is_file) {
            wrong_answer(fault, "endless route",
                         "the route goes round in circles: it has not ended after %" PRIu64 " s",
                         output->most_steps);
            return at_line(output->line_number, fault);
        }
    }
    if (said.kind != SAID_FINISH || (walk->clock == 0 && claimed > 0)) {
        char wanted[120];
        snprintf(wanted, sizeof wanted,
                 walk->fought < hp_here(walk) ? "\"%" PRIu64 "s:FIGHT AT " PLACE "\""
                                              : "a move \"%" PRIu64 "s:" PLACE "->(ROW,COLUMN)\"",
                 walk->clock + 1, ROW_COL(walk->at));
        return unexpected(output, said, (int64_t)walk->clock >= claimed ? "\"FINISH\"" : wanted,
                          fault);
    }
    return (judge_arrival(walk->maze, walk->at, fault) &&
            (walk->fought == hp_here(walk) || wrong_fight(walk, fault))) ||
           at_line(output->line_number, fault);
}

static bool judge_transcript(struct transcript *output, const struct maze *maze, uint64_t best,
                             struct trail *trail, struct fault *fault)
{
    const char *no_route = "\"God please help our poor hero.\"";
    const char *a_route =
        "\"It takes N seconds to reach the target position, let me show you the way.\"";
    struct said opening = transcript_next(output);
    uint64_t opening_line = output->line_number;
    if (opening.kind != SAID_TIME && opening.kind != SAID_UNREACHABLE)
        return unexpected(output, opening, best == UNREACHABLE ? no_route : a_route, fault);
    if (!judge_reachability(maze, best, opening.kind == SAID_TIME, fault))
        return at_line(opening_line, fault);
    if (opening.kind == SAID_UNREACHABLE) {
        struct said closing = transcript_next(output);
        return closing.kind == SAID_FINISH || unexpected(output, closing, "\"FINISH\"", fault);
    }
    struct walk walk = {.maze = maze, .trail = trail};
    if (follow_steps(output, &walk, opening.number, fault))
        return judge_time(maze, best, opening.number, walk.clock, fault) ||
               at_line(opening_line, fault);
    if (trail)
        trail->broke = true;
    return false;
}

/* As in "Day 15" and "Part 1". */
static bool is_label_number(const char *line, const char *at)
{
    at -= at > line && at[-1] == ' ';
    return (at - line >= 4 && strncasecmp(at - 4, "part", 4) == 0) ||
           (at - line >= 3 && strncasecmp(at - 3, "day", 3) == 0);
}

/* Takes the rest of the output, which passes if any number in it is the answer. */
static bool judge_any_number(struct transcript *output, const struct maze *maze, uint64_t best,
                             struct fault *fault)
{
    double first = -1;
    bool is_there = false;
    struct said said = transcript_next_filled(output);
    for (; said.kind != SAID_NOTHING && output->line_number < output->most_steps;
         said = transcript_next(output)) {
        for (char *at = output->line, *end = NULL; at < output->line + output->length; at = end) {
            end = at + 1;
            double number = isdigit((unsigned char)*at) ? strtod(at, &end) : -1;
            if (number < 0 || is_label_number(output->line, at))
                continue;
            first = first < 0 ? number : first;
            is_there |= number == (double)best;
        }
    }
    if (is_there || first < 0)
        return is_there || unexpected(output, said, "a number", fault);
    return wrong_answer(fault, "wrong cost",
                        "it says %.15g, but the best route takes %" PRIu64 "%s", first, best,
                        maze->problem->unit);
}

bool judge_answer(struct transcript *output, const struct maze *maze, uint64_t best,
                  struct trail *trail, struct fault *fault)
{
    output->answers++;
    /* Far more than a route takes that fights in every cell, so that one which only wanders is
     * still followed to its end. */
    output->most_steps = (uint64_t)SOLVER_MAX_COST * maze_cells(maze) + 1000000;
    if (maze->problem->has_answer_anywhere)
        return judge_any_number(output, maze, best, fault);
    if (maze->problem->has_transcript)
        return judge_transcript(output, maze, best, trail, fault);
    return judge_template(output, maze, best, trail, fault);
}

bool judge_end(struct transcript *output, struct fault *fault)
{
    struct said said = transcript_next_filled(output);
    return said.kind == SAID_NOTHING || unexpected(output, said, "the end of the output", fault);
}
