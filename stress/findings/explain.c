#include "stress/findings/explain.h"

#include "core/text.h"
#include "judge/oracle/best_route.h"
#include "judge/oracle/oracle.h"
#include "judge/oracle/right_output.h"
#include "judge/trial/excused_exit.h"
#include "maze/draw/draw_text.h"
#include "maze/problem/rules.h"
#include "maze/write/writer.h"
#include "stress/findings/answers.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_ROWS = 16, MOST_COLS = 17, MOST_INPUT_BYTES = 200, MOST_ERROR_LINES = 6 };

static void add_indented(struct buffer *out, const char *text, size_t most_lines)
{
    for (size_t lines = 0; *text && lines < most_lines;) {
        size_t length = strcspn(text, "\n");
        char *line = xformat("%.*s", length < 150 ? (int)length : 150, text);
        if (line[strspn(line, "= \t\r")]) {
            buffer_puts(out, "       ");
            add_printable(out, line + strspn(line, "\t"));
            buffer_puts(out, "\n");
            lines++;
        }
        free(line);
        text += length + (text[length] == '\n');
    }
}

static void add_ends(struct buffer *out, const struct maze *maze)
{
    for (uint32_t i = 0; i < start_count(maze); i++)
        buffer_printf(out, "%s (%u,%u)", i == 0 ? ", from" : " or", maze->starts[i] / maze->cols,
                      maze->starts[i] % maze->cols);
    if (!maze->rules.wants_field)
        buffer_printf(out, " to (%u,%u)", maze->goal / maze->cols, maze->goal % maze->cols);
}

static void add_rules(struct buffer *out, const struct maze *maze)
{
    char *rules = rules_text(maze->rules);
    buffer_printf(out, "\n  Its rules: %s%s.\n", rules, maze->wide ? ", wide costs" : "");
    if (maze->rules.straight > 1)
        buffer_printf(out,
                      "  Times are the solver's own: a straight move takes %u times the cost.\n",
                      maze->rules.straight);
    free(rules);
}

static void add_input(struct buffer *out, const struct batch *batch, const struct maze *shown)
{
    struct buffer text = {0};
    if (!is_terrain(shown) && !needs_of_batch(batch))
        batch_write(&text, batch);
    if (batch->count == 1)
        buffer_printf(out, "\n  The input is one %ux%u maze", shown->rows, shown->cols);
    else
        buffer_printf(out, "\n  The input is %zu mazes, and the drawing is of number %zu",
                      batch->count, (size_t)(shown - batch->maze) + 1);
    if ((!maze_has_corner_ends(shown) || is_terrain(shown)) && !shown->problem->lacks_goal)
        add_ends(out, shown);
    bool is_quoted = text.length > 0 && text.length <= MOST_INPUT_BYTES;
    buffer_puts(out, is_quoted ? ":\n" : is_terrain(shown) ? "." : ".\n");
    if (is_quoted)
        add_indented(out, buffer_text(&text), SIZE_MAX);
    if (is_terrain(shown))
        add_rules(out, shown);
    buffer_free(&text);
}

static void add_routes(struct buffer *out, const struct maze *maze, const struct trail *theirs,
                       bool colour)
{
    struct oracle oracle = {0};
    uint64_t time = oracle_solve(&oracle, maze);
    struct trail best = trail_of(maze, oracle_route(&oracle, maze));
    char title[48] = "there is no route";
    if (maze->rules.wants_field)
        strcpy(title, "its cells");
    else if (time != UNREACHABLE)
        snprintf(title, sizeof title, "a best route, %" PRIu64 "%s", time, unit_of(maze));
    size_t mark = theirs->count > 0 ? first_wrong_step(maze, theirs) : NO_STEP;
    const struct panel panels[2] = {{"its route", theirs, mark}, {title, &best, NO_STEP}};
    struct place centre = mark != NO_STEP ? theirs->place[mark] : maze_place(maze, maze->start);
    bool has_both = theirs->count > 0;
    uint32_t panel_width = has_both ? 2 * MOST_COLS : 4 * MOST_COLS;
    struct window window = window_round(maze, centre, MOST_ROWS, panel_width / cell_width(maze));
    buffer_puts(out, "\n");
    draw_panels(out, maze, window, panels + !has_both, has_both ? 2 : 1, colour);
    if (mark != NO_STEP)
        buffer_printf(out, "  ! marks the first wrong step, at (%d,%d).\n", (int)centre.row,
                      (int)centre.col);
    if (window.rows < maze->rows || window.cols < maze->cols)
        buffer_printf(
            out, "  Only rows %u-%u and columns %u-%u are drawn; 'mazebench show' draws all.\n",
            window.corner.row, window.corner.row + window.rows - 1, window.corner.col,
            window.corner.col + window.cols - 1);
    free(best.place);
    oracle_free(&oracle);
}

/* Where mazebench does not know the rules, it has no route to draw. */
static void add_grid_and_answers(struct buffer *out, const struct batch *batch,
                                 const struct maze *maze, const struct fault *fault,
                                 const struct evidence *evidence, bool colour)
{
    struct window window = window_round(maze, (struct place){0, 0}, MOST_ROWS,
                                        maze->value ? MOST_COLS / 2 : 2 * MOST_COLS);
    bool is_whole = window.rows == maze->rows && window.cols == maze->cols;
    buffer_puts(out, is_whole ? "\n  Its grid:\n" : "\n  The top left of its grid:\n");
    draw_grid(out, maze, window, colour);
    struct buffer answer = {0};
    if (is_bad_output(fault) && add_right_output(&answer, batch, PATIENCE_BRIEF))
        add_both_answers(out, &evidence->output, &answer, "the reference's");
    buffer_free(&answer);
}

void explain_with_clues(struct buffer *out, const struct subject *subject,
                        const struct batch *batch, const struct fault *fault,
                        const struct evidence *evidence, const char *clues, bool colour)
{
    buffer_printf(out, "%s%s%s: ", colour ? "\033[1;31m" : "", verdict_name(fault->verdict),
                  colour ? "\033[0m" : "");
    add_printable(out, subject->name);
    buffer_printf(out, " %s%s.\n  ", verdict_phrase(fault->verdict),
                  subject->build == BUILD_SANITIZED ? " when built with sanitizers" : "");
    add_printable(out, fault->message);
    buffer_puts(out, "\n");
    buffer_puts(out, clues);
    bool names_a_maze = fault->count >= 1 && fault->count <= batch->count;
    const struct maze *maze = &batch->maze[names_a_maze ? fault->count - 1 : batch->count - 1];
    add_input(out, batch, maze);
    if (has_oracle(maze->problem))
        add_routes(out, maze, &evidence->trail, colour);
    else
        add_grid_and_answers(out, batch, maze, fault, evidence, colour);
    if (evidence->errors.length > 0) {
        struct buffer errors = {0};
        buffer_add(&errors, evidence->errors.data, evidence->errors.length);
        buffer_puts(out, "\n  Its standard error begins:\n");
        add_indented(out, buffer_text(&errors), MOST_ERROR_LINES);
        buffer_free(&errors);
    }
}

void explain_fault(struct buffer *out, const struct subject *subject, const struct batch *batch,
                   const struct fault *fault, const struct evidence *evidence, bool colour)
{
    struct fault located = *fault;
    struct buffer clues = find_clues(subject, batch, &located, evidence);
    explain_with_clues(out, subject, batch, &located, evidence, buffer_text(&clues), colour);
    buffer_free(&clues);
}
