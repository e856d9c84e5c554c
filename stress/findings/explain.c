#include "judge/answer/rules.h"
#include "judge/answer/tokens.h"
#include "maze/draw/draw.h"
#include "stress/findings/findings.h"

enum { MOST_ROWS = 16, MOST_COLS = 17, MOST_ERROR_LINES = 6 };

enum { LINES_BEFORE = 2, LINES_AFTER = 2, WIDTH = 32, COLUMNS_BEFORE = 12 };

struct excerpt {
    char text[WIDTH + 8];
    bool exists;
};

/* The line so many after that of the word. A long line is shown from near the word. */
static struct excerpt excerpt_of(const struct buffer *text, struct word word, int offset)
{
    struct excerpt excerpt = {"", false};
    size_t start = 0;
    int64_t wanted = (int64_t)word.line + offset;
    for (int64_t line = 1; line < wanted && start < text->length; start++)
        line += text->data[start] == '\n';
    size_t end = start;
    while (end < text->length && text->data[end] != '\n' && text->data[end] != '\r')
        end++;
    excerpt.exists = wanted >= 1 && start < text->length;
    if (!excerpt.exists) {
        snprintf(excerpt.text, sizeof excerpt.text, "%s", offset == 0 ? "(nothing more)" : "");
        return excerpt;
    }
    size_t from = offset == 0 && word.at > start + WIDTH - COLUMNS_BEFORE && word.at < end
                      ? word.at - COLUMNS_BEFORE
                      : start;
    char shown[WIDTH + 1];
    utf8_printable(shown, sizeof shown, text->data + from, end - from);
    snprintf(excerpt.text, sizeof excerpt.text, "%s%s%s", from > start ? "..." : "", shown,
             end - from > WIDTH ? "..." : "");
    return excerpt;
}

static void add_pair(struct buffer *out, const char *label, const char *left, const char *right,
                     size_t width)
{
    buffer_printf(out, "%9s  ", label);
    add_padded(out, left, *right ? width + 3 : 0);
    buffer_printf(out, "%s\n", right);
}

void add_both_answers(struct buffer *out, const struct finding *finding, const char *answer_title)
{
    AUTO_BUFFER right_output = {0};
    const struct buffer *output = &finding->evidence.output, *answer = &right_output;
    static const char output_title[] = "its output";
    struct word said, due;
    if (!is_bad_output(&finding->fault) || !add_right_output(&right_output, &finding->batch) ||
        !find_difference(output, answer, &said, &due))
        return;
    size_t width = strlen(output_title);
    for (int offset = -LINES_BEFORE; offset <= LINES_AFTER; offset++)
        width = MAX(width, display_width(excerpt_of(output, said, offset).text));
    buffer_puts(out, "\n");
    add_pair(out, "line", output_title, answer_title, width);
    for (int offset = -LINES_BEFORE; offset <= LINES_AFTER; offset++) {
        struct excerpt left = excerpt_of(output, said, offset),
                       right = excerpt_of(answer, due, offset);
        struct words label =
            words_of("%s%" PRId64, offset ? "" : "! ", (int64_t)said.line + offset);
        if (offset == 0 || left.exists || right.exists)
            add_pair(out, offset == 0 || left.exists ? label.text : "", left.text, right.text,
                     width);
    }
    buffer_puts(out, "  ! marks the first difference.\n");
}

static void add_routes(struct buffer *out, const struct maze *maze, const struct trail *theirs,
                       struct route route, bool colour)
{
    struct trail best = trail_of(maze, route);
    struct words time = time_text(maze, (int64_t)route.time, answer_form(maze).unit),
                 best_title = words_of("a best route, %.30s", time.text);
    const char *title = maze->query.rules.wants_field ? "its cells"
                        : route.time == UNREACHABLE   ? "there is no route"
                                                      : best_title.text;
    size_t mark = theirs->count > 0 ? first_wrong_step(maze, theirs) : NO_STEP;
    const struct panel panels[2] = {{"its route", theirs, mark}, {title, &best, NO_STEP}};
    struct place centre =
        mark != NO_STEP ? theirs->place[mark] : maze_place(maze, maze->query.start);
    bool has_both = theirs->count > 0;
    uint32_t panel_width = has_both ? 2 * MOST_COLS : 4 * MOST_COLS;
    struct window window = window_round(maze, centre, MOST_ROWS, panel_width / cell_width(maze));
    buffer_puts(out, "\n");
    draw_panels(out, maze, window, panels + !has_both, has_both ? 2 : 1, colour);
    if (mark != NO_STEP)
        buffer_printf(out, "  ! marks the first wrong step, at (%d,%d).\n", (int)centre.row,
                      (int)centre.col);
    if (window.rows < maze->grid.rows || window.cols < maze->grid.cols)
        buffer_printf(
            out, "  Only rows %u-%u and columns %u-%u are drawn; 'mazebench show' draws all.\n",
            window.corner.row, window.corner.row + window.rows - 1, window.corner.col,
            window.corner.col + window.cols - 1);
    free(best.place);
}

/* Where mazebench does not know the rules, it has no route to draw. */
static void add_grid(struct buffer *out, const struct maze *maze, bool colour)
{
    struct window window = window_round(maze, (struct place){0, 0}, MOST_ROWS,
                                        maze->problem->has_values ? MOST_COLS / 2 : 2 * MOST_COLS);
    bool is_whole = window.rows == maze->grid.rows && window.cols == maze->grid.cols;
    buffer_puts(out, is_whole ? "\n  Its grid:\n" : "\n  The top left of its grid:\n");
    draw_grid(out, maze, window, colour);
}

void add_explanation(struct buffer *out, const struct finding *finding, bool colour)
{
    const struct fault *fault = &finding->fault;
    const struct batch *batch = &finding->batch;
    const struct evidence *evidence = &finding->evidence;
    buffer_printf(out, "%s%s%s: ", colour ? "\033[1;31m" : "", verdict_name(fault->verdict),
                  colour ? "\033[0m" : "");
    bool differs =
        fault->verdict == VERDICT_WRONG_ANSWER && is_reference_alone(batch->maze->problem);
    add_text_line(out, "%s %s%s.", finding->solver,
                  differs ? "differs from the reference" : verdict_phrase(fault->verdict),
                  finding->is_sanitized ? " when built with sanitizers" : "");
    add_text_line(out, "  %s", fault->message);
    buffer_puts(out, finding->clues);
    bool names_a_maze = fault->count >= 1 && fault->count <= batch->count;
    const struct maze *maze = &batch->maze[names_a_maze ? fault->count - 1 : batch->count - 1];
    describe_input(out, batch, maze);
    if (fault->is_unshrunk)
        buffer_puts(out, "  Shrinking ran out of time, so a smaller input may fail too. "
                         "--shrink-time allows more.\n");
    AUTO_ORACLE oracle = {0};
    struct route route = best_route(&oracle, maze);
    if (oracle.time) {
        add_routes(out, maze, &evidence->trail, route, colour);
    } else {
        add_grid(out, maze, colour);
        add_both_answers(out, finding, "the reference's");
    }
    if (evidence->errors.length > 0) {
        AUTO char *errors = xformat("%.*s", (int)evidence->errors.length, evidence->errors.data);
        buffer_puts(out, "\n  Its standard error begins:\n");
        add_indented(out, errors, MOST_ERROR_LINES);
    }
}
