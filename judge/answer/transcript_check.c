#include "judge/answer/transcript_check.h"

#include "judge/answer/output_faults.h"
#include "judge/answer/rules.h"

#include <inttypes.h>
#include <stdio.h>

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
        return fault_set(fault, VERDICT_WRONG_ANSWER, "fight",
                         "it fights at " PLACE ", which holds no monster", ROW_COL(walk->at));
    return fault_set(fault, VERDICT_WRONG_ANSWER, "fight",
                     PLACE " holds a monster with %u HP, fought for %u s", ROW_COL(walk->at),
                     hp_here(walk), walk->fought);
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
            return fault_set(fault, VERDICT_WRONG_ANSWER, "fight",
                             "it fights at " PLACE ", but the hero is at " PLACE, ROW_COL(said.to),
                             ROW_COL(walk->at));
        return ++walk->fought <= hp_here(walk) || wrong_fight(walk, fault);
    }
    if (walk->fought < hp_here(walk))
        return wrong_fight(walk, fault);
    if (!same_place(said.from, walk->at))
        return fault_set(fault, VERDICT_WRONG_ANSWER, "illegal move",
                         "it moves from " PLACE ", but the hero is at " PLACE, ROW_COL(said.from),
                         ROW_COL(walk->at));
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
            return false;
        if (walk->clock > output->most_steps && !output->is_file)
            return fault_set(fault, VERDICT_WRONG_ANSWER, "endless route",
                             "the route goes round in circles: it has not ended after %" PRIu64
                             " s",
                             output->most_steps);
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
    return judge_arrival(walk->maze, walk->at, fault) &&
           (walk->fought == hp_here(walk) || wrong_fight(walk, fault));
}

bool judge_transcript(struct transcript *output, const struct maze *maze, uint64_t best,
                      struct trail *trail, struct fault *fault)
{
    struct said opening = transcript_next(output);
    uint64_t opening_line = output->line_number;
    if (opening.kind != SAID_TIME && opening.kind != SAID_UNREACHABLE) {
        unexpected(output, opening,
                   best == UNREACHABLE
                       ? "\"God please help our poor hero.\""
                       : "\"It takes N seconds to reach the target position, let me "
                         "show you the way.\"",
                   fault);
        return at_line(opening_line, fault);
    }
    if (!judge_reachability(maze, best, opening.kind == SAID_TIME, fault))
        return at_line(opening_line, fault);
    if (opening.kind == SAID_UNREACHABLE) {
        struct said closing = transcript_next(output);
        return closing.kind == SAID_FINISH || unexpected(output, closing, "\"FINISH\"", fault) ||
               at_line(output->line_number, fault);
    }
    struct walk walk = {.maze = maze, .trail = trail};
    if (!follow_steps(output, &walk, opening.number, fault)) {
        if (trail)
            trail->broke = true;
        return at_line(output->line_number, fault);
    }
    return judge_time(maze, best, opening.number, walk.clock, fault) ||
           at_line(opening_line, fault);
}
